#include "gridwright/unstable/jump_analysis.h"
#include "gridwright/unstable/jump_ideas.h"
#include "gridwright/unstable/jump_rules.h"
#include "solver/core/cells.h"
#include "solver/jump/search.h"
#include "tests/bench/bench.h"
#include "tests/support/jump_reference.h"
#include "tests/support/samples.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace gridwright::bench {
namespace {

using namespace jump;

std::size_t labelsOf(const Level& level) { return searchRoute(level.tiles, startOf(level), *level.target, {})->labels; }

void compareWithBaseline(Bench& bench, const std::vector<formats::Entry>& entries, double milliseconds) {
    std::string input;
    for (const auto& entry : entries)
        input += baselineInputOf(samples::levelOf(entry));
    Series times;
    for (const auto& line : bench.runBaseline("jump baseline", input))
        times.add(line.second / 1000);
    if (!times.values.empty())
        fmt::print("  baseline {:.0f} ms: {:.0f} x\n", times.total(), times.total() / milliseconds);
}

void analyse(const std::string& name, const std::vector<Level>& levels) {
    if (levels.empty()) return;
    Series wavefronts, rivals, curves, frames, ideas, memory;
    std::size_t unpriced = 0;
    for (const Level& level : levels)
        memory.add(megabytesOf([&] {
            std::optional<Wavefront> wavefront;
            wavefronts.add(millisecondsOf([&] { wavefront = Wavefront::of(level).value(); }));
            frames.add(millisecondsOf([&] { wavefront.value().at(level.seconds); }));
            rivals.add(millisecondsOf([&] { static_cast<void>(rivalsOf(level)); }));
            const Solution best = solve(level).value();
            ideas.add(millisecondsOf([&] { unpriced += ideasOf(level, best).unpriced.size(); }));
            curves.add(millisecondsOf([&] { static_cast<void>(scoreByEnergy(level)); }));
        }));
    fmt::print("{}, mean/worst ms: wavefront {:.1f}/{:.1f}, rivals {:.1f}/{:.1f}, curve over E {:.1f}/{:.1f}, one heat "
               "map {:.2f}/{:.2f}, ideas {:.1f}/{:.1f} with {} unpriced; at most {:.0f} MB\n",
               name, wavefronts.mean(), wavefronts.most(), rivals.mean(), rivals.most(), curves.mean(), curves.most(),
               frames.mean(), frames.most(), ideas.mean(), ideas.most(), unpriced, memory.most());
}

} // namespace

std::string baselineInputOf(const Level& level) {
    return fmt::format("{} {} {}\n{}\n", level.tiles.height(), level.energy, level.seconds,
                       fmt::join(rowsOf(level), "\n"));
}

Level mixedLevel(int side, std::int64_t seconds, std::uint64_t seed) {
    Random random(seed);
    Level level{{side, side}, Cell{0, 0}, Cell{side - 1, side - 1}, 20, seconds};
    for (int cell = 1; cell + 1 < level.tiles.size(); ++cell) {
        if (random.percent(15))
            level.tiles[cell] = wall;
        else if (random.percent(8))
            level.tiles[cell] = static_cast<Tile>(random.between(1, maxPower));
    }
    return level;
}

void jumpSpeed(Bench& bench) {
    for (const std::string name : {"examples", "contest-size", "large"}) {
        const auto entries = bench.load("jump/" + name + ".txt");
        if (entries.empty()) continue;
        Series times, labels, memory;
        for (const auto& entry : entries) {
            const Level& level = samples::levelOf(entry);
            memory.add(megabytesOf([&] { labels.add(static_cast<double>(labelsOf(level))); }));
        }
        for (const auto& entry : entries) {
            const Level& level = samples::levelOf(entry);
            Solution solution;
            times.add(millisecondsOf([&] { solution = solve(level).value(); }));
            bench.check(solution.energy == entry.statedEnergy &&
                            reference::scoreOfRoute(level, solution.route).value_or(-1) == solution.energy,
                        fmt::format("{}, line {}", name, entry.line));
        }
        fmt::print("{}: {} levels, total {:.1f} ms, mean {:.2f}, worst {:.2f}; {:.0f} labels; at most {:.0f} MB\n",
                   name, entries.size(), times.total(), times.mean(), times.most(), labels.total(), memory.most());
        if (name == "contest-size") compareWithBaseline(bench, entries, times.total());
    }
}

void jumpGrowth(Bench&) {
    for (const int side : {12, 25, 50, 100})
        for (const std::int64_t seconds : {std::int64_t{100}, std::int64_t{1'000'000}, maxAmount}) {
            Series times, labels, memory;
            for (int seed = 0; seed < 20; ++seed) {
                const Level level = mixedLevel(side, seconds, seed);
                memory.add(megabytesOf([&] { labels.add(static_cast<double>(labelsOf(level))); }));
                times.add(millisecondsOf([&] { solve(level); }));
            }
            fmt::print("{0} x {0}, T = {1}: mean {2:.2f} ms, {3:.0f} labels, at most {4:.1f} MB\n", side, seconds,
                       times.mean(), labels.mean(), memory.most());
        }
}

void jumpAnalysis(Bench& bench) {
    analyse("generated 25 x 25", {mixedLevel(25, 100, 1), mixedLevel(25, 1'000'000'000, 2)});
    for (const std::string name : {"contest-size", "large"}) {
        std::vector<Level> levels;
        for (const auto& entry : bench.load("jump/" + name + ".txt"))
            levels.push_back(samples::levelOf(entry));
        analyse(name, levels);
    }
}

} // namespace gridwright::bench
