#pragma once

#include "gridwright/formats.h"

#include <filesystem>

namespace gridwright::bench {

/// One sitting of the benchmark.
class Bench {
public:
    std::filesystem::path data;
    std::filesystem::path baselines;

    /// The puzzles of a file under the data path, or of every puzzle file in a folder there. None without that path.
    std::vector<formats::Entry> load(const std::string& name) const;
    /// Runs a baseline program on some input, and returns the two numbers of each line that it prints.
    std::vector<std::pair<std::int64_t, double>> runBaseline(const std::string& command,
                                                             const std::string& input) const;
    /// Counts a wrong answer, which fails the run.
    void check(bool right, const std::string& what);
    int wrongAnswers() const { return m_wrong; }

private:
    int m_wrong = 0;
};

template <class Work>
double millisecondsOf(Work work) {
    const auto began = Control::Clock::now();
    work();
    return std::chrono::duration<double, std::milli>(Control::Clock::now() - began).count();
}

struct Series {
    std::vector<double> values;

    void add(double value) { values.push_back(value); }
    double total() const;
    double mean() const;
    double median() const { return percentile(50); }
    double percentile(int percent) const;
    double most() const;
};

/// The most memory that `work` holds at once beyond what was held before, in MB.
double megabytesOf(const std::function<void()>& work);

/// A level of one size with a mix of walls and chargers, the same on every run.
jump::Level mixedLevel(int side, std::int64_t seconds, std::uint64_t seed);

/// As the Jump baseline reads it.
std::string baselineInputOf(const jump::Level& level);

void jumpSpeed(Bench& bench);
void jumpGrowth(Bench& bench);
void jumpAnalysis(Bench& bench);
void slowLevels(Bench& bench);
void boardSpeed(Bench& bench);
void boardGrowth(Bench& bench);
void proofs(Bench& bench);
void hints(Bench& bench);
void generators(Bench& bench);
void expertLevels(Bench& bench);
void cancelling(Bench& bench);
void painting(Bench& bench);
void webPages(Bench& bench);
void startup(Bench& bench);

} // namespace gridwright::bench
