#include "tests/bench/bench.h"

#include "solver/core/cells.h"
#include "tests/support/samples.h"

#include <QProcess>
#include <fmt/format.h>
#include <fstream>
#include <numeric>
#include <set>
#include <sstream>

#ifdef __GLIBC__
#include <malloc.h>
#endif

namespace gridwright::bench {

std::vector<formats::Entry> Bench::load(const std::string& name) const {
    if (data.empty()) return {};
    if (!is_directory(data / name)) return samples::entriesIn(samples::bytesOf(data / name));
    std::vector<formats::Entry> entries;
    for (const auto& file : std::set(std::filesystem::directory_iterator(data / name), {}))
        if (file.path().stem().extension() != ".solution") append(entries, samples::entriesIn(samples::bytesOf(file)));
    return entries;
}

std::vector<std::pair<std::int64_t, double>> Bench::runBaseline(const std::string& command,
                                                                const std::string& input) const {
    if (baselines.empty()) return {};
    QStringList words = QString::fromStdString(command).split(' ');
    const std::filesystem::path program = baselines / words.takeFirst().toStdString();
    QProcess process;
    process.start(QString::fromStdString(program.string()), words);
    process.write(QByteArray::fromStdString(input));
    process.closeWriteChannel();
    if (!process.waitForFinished(-1)) throw std::runtime_error("cannot run " + program.string());
    std::istringstream output(process.readAllStandardOutput().toStdString());
    std::vector<std::pair<std::int64_t, double>> lines;
    for (std::pair<std::int64_t, double> line; output >> line.first >> line.second;)
        lines.push_back(line);
    return lines;
}

void Bench::check(bool right, const std::string& what) {
    if (right) return;
    ++m_wrong;
    fmt::print("WRONG: {}\n", what);
}

double Series::total() const { return std::accumulate(values.begin(), values.end(), 0.0); }

double Series::mean() const { return total() / sizeOf(values); }

double Series::percentile(int percent) const {
    std::vector<double> sorted = values;
    std::ranges::sort(sorted);
    return sorted.at(sorted.size() * percent / 100);
}

double Series::most() const { return std::ranges::max(values); }

double megabytesOf(const std::function<void()>& work) {
#ifdef __GLIBC__
    const auto peak = [] {
        const std::string status = samples::bytesOf("/proc/self/status");
        return std::stod(status.substr(status.find("VmHWM:") + 6)) / 1024;
    };
    malloc_trim(0);
    // This resets the peak to what is held now.
    std::ofstream("/proc/self/clear_refs") << "5";
    const double before = peak();
    work();
    return std::max(0.0, peak() - before);
#else
    work();
    return std::numeric_limits<double>::quiet_NaN();
#endif
}

} // namespace gridwright::bench
