#include "app/cli/console.h"

#include "solver/core/text.h"

#include <cstdio>
#include <system_error>
#ifdef Q_OS_WIN
#include <io.h>
#else
#include <chrono>
#include <mutex>
#include <optional>
#include <unistd.h>
#endif

namespace gridwright::cli {
namespace {

constexpr int barWidth = 30;

void tell(const std::string& text) { static_cast<void>(std::fputs(text.c_str(), stderr)); }

bool isTerminal(std::FILE* stream) { return isatty(fileno(stream)) != 0; }

struct Bar {
    std::mutex mutex;
    const bool isWanted = isTerminal(stderr);
    const bool sharesOutput = isTerminal(stdout);
    const std::chrono::steady_clock::time_point due = std::chrono::steady_clock::now() + std::chrono::milliseconds(200);
    std::optional<int> percent;

    void clear() {
        if (std::exchange(percent, std::nullopt)) tell('\r' + std::string(barWidth + 8, ' ') + '\r');
    }
};

Bar& bar() {
    static Bar theBar;
    return theBar;
}

} // namespace

Exit print(std::string_view results) {
    const std::string text = withoutControls(results, "\n\t");
    std::unique_lock lock(bar().mutex, std::defer_lock);
    if (bar().sharesOutput) {
        lock.lock();
        bar().clear();
    }
    if (std::fwrite(text.data(), 1, text.size(), stdout) == text.size() && std::fflush(stdout) == 0)
        return Exit::Answered;
    const std::string cause = std::generic_category().message(errno);
    if (lock) lock.unlock();
    return complain(Cli::tr("the output could not be written: %1").arg(QString::fromStdString(cause)).toStdString());
}

void remark(const std::string& message) {
    const std::scoped_lock lock(bar().mutex);
    bar().clear();
    tell("gridwright: " + withoutControls(message) + '\n');
}

Exit complain(const std::string& message) {
    remark(message);
    return Exit::BadInput;
}

QString gaveUpText(double timeout) {
    return Cli::tr("gave up after %1 s; a longer --timeout may settle it").arg(timeout);
}

void showProgress(double share) {
    if (!bar().isWanted || std::chrono::steady_clock::now() < bar().due) return;
    const int percent = std::clamp(static_cast<int>(share * 100), 0, 100);
    const std::scoped_lock lock(bar().mutex);
    if (std::exchange(bar().percent, percent) == percent) return;
    const int filled = percent * barWidth / 100;
    tell("\r[" + std::string(filled, '#') + std::string(barWidth - filled, '.') + "] " + std::to_string(percent) +
         "% ");
}

void clearProgress() {
    const std::scoped_lock lock(bar().mutex);
    bar().clear();
}

} // namespace gridwright::cli
