#include "app/common/answer.h"
#include "app/entries/entries.h"
#include "gridwright/unstable/jump_analysis.h"
#include "solver/jump/search.h"
#include "tests/bench/bench.h"
#include "tests/support/slow_levels.h"

#include <fmt/format.h>
#include <fstream>

namespace gridwright::bench {
namespace {

using namespace jump;

/// A climb seeks out whatever is slow, the machine's hiccups included, so a time counts only if it comes again.
template <class Work>
double steadyMillisecondsOf(int runs, Work work) {
    double least = millisecondsOf(work);
    while (--runs > 0)
        least = std::min(least, millisecondsOf(work));
    return least;
}

double solving(const Level& level, int runs) {
    return steadyMillisecondsOf(runs, [&] { solve(level); });
}

Answer explained(const Level& level) { return explainAnswer({level, {}, {}, {}}, true, {}); }

/// The level goes to a file in the working folder, so that it can be looked at.
void name(const Level& level, const std::string& file) {
    const formats::Entry entry{level, {}, {}, {}};
    std::ofstream(file) << *formats::write(formats::Format::Gridwright, {&entry, 1});
    fmt::print("  {}, E = {}, T = {}: ", file, level.energy, level.seconds);
}

/// The plain method's answer, and its time in milliseconds; nothing without the baselines.
std::optional<std::pair<std::int64_t, double>> byPlainMethod(const Bench& bench, const Level& level) {
    const auto lines = bench.runBaseline("jump exact", baselineInputOf(level));
    if (lines.empty()) return std::nullopt;
    return std::pair(lines[0].first, lines[0].second / 1000);
}

void reportSolving(Bench& bench, const std::vector<slow::Found>& found, const std::string& stem) {
    for (int top = 0; top < std::ssize(found); ++top) {
        const Level& level = found[top].level;
        Searched searched;
        const double megabytes =
            megabytesOf([&] { searched = *searchRoute(level.tiles, startOf(level), *level.target, {}); });
        const double milliseconds = solving(level, 5);
        name(level, fmt::format("{}-{}.gridwright", stem, top + 1));
        fmt::print("{:.2f} ms, {:.0f} MB, {} labels, {} cells swept", milliseconds, megabytes, searched.labels,
                   searched.sweptCells);
        if (const auto plain = byPlainMethod(bench, level)) {
            fmt::print("; the plain method {:.2f} ms, so {:.2f} of its time", plain->second,
                       milliseconds / plain->second);
            bench.check(plain->first == searched.solution.energy, stem);
        }
        fmt::print("\n");
    }
}

} // namespace

void slowLevels(Bench& bench) {
    for (const auto& [side, levels] : {std::pair(25, 10'000), std::pair(100, 400)}) {
        fmt::print("solve, the slowest of {0} levels of {1} x {1}:\n", levels, side);
        const auto found = slow::climb(side, levels, 1, [](const Level& level) { return solving(level, 2); });
        reportSolving(bench, found, fmt::format("slow-{}", side));
    }
    if (!bench.baselines.empty()) {
        // Below a millisecond nobody minds which is quicker.
        const auto againstPlain = [&](const Level& level) {
            const double milliseconds = solving(level, 3);
            return milliseconds < 0.5 ? milliseconds
                                      : milliseconds / std::max(1.0, byPlainMethod(bench, level)->second) + 0.5;
        };
        fmt::print("solve, the worst against the plain method of 2500 levels of 25 x 25:\n");
        reportSolving(bench, slow::climb(25, 2500, 2, againstPlain), "behind-25");
    }

    constexpr int levels = 600;
    int unpriced = 0;
    const auto found = slow::climb(25, levels, 3, [&](const Level& level) {
        const Answer answer = explained(level);
        unpriced += answer.json.contains("unpricedIdeas") ? 1 : 0;
        return answer.micros;
    });
    fmt::print("explain, the slowest of {} levels of 25 x 25, of which {} had an idea left unpriced:\n", levels,
               unpriced);
    for (int top = 0; top < std::ssize(found); ++top) {
        const Level& level = found[top].level;
        name(level, fmt::format("slow-explain-{}.gridwright", top + 1));
        fmt::print("{:.0f} ms; rivals {:.0f} ms, wavefront {:.0f} ms, curve over E {:.0f} ms\n",
                   steadyMillisecondsOf(3, [&] { explained(level); }),
                   steadyMillisecondsOf(3, [&] { static_cast<void>(rivalsOf(level)); }),
                   steadyMillisecondsOf(3, [&] { static_cast<void>(Wavefront::of(level)); }),
                   steadyMillisecondsOf(3, [&] { static_cast<void>(scoreByEnergy(level)); }));
    }
}

} // namespace gridwright::bench
