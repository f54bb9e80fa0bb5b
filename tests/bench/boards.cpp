#include "gridwright/unstable/battleships_rules.h"
#include "gridwright/unstable/battleships_setting.h"
#include "solver/battleships/proof/trim.h"
#include "solver/battleships/techniques/ladder.h"
#include "solver/core/cells.h"
#include "tests/bench/bench.h"
#include "tests/support/samples.h"

#include <fmt/format.h>

namespace gridwright::bench {
namespace {

using namespace battleships;

const std::string csplib = "csplib/unsolvable_for_csplib.txt";

/// Times the baseline on classic boards, and checks its counts against ours.
void compareWithBaseline(Bench& bench, const std::vector<Puzzle>& boards, std::int64_t limit, const Series& counts,
                         double milliseconds) {
    std::string input;
    for (const Puzzle& board : boards) {
        std::vector<std::string> hints;
        for (const Cell cell : cellsOf(board.givens))
            if (const auto given = static_cast<int>(board.givens[cell]); given != 0)
                hints.push_back(fmt::format("{} {} {}", ".wctblrm"[given], cell.row, cell.column));
        input += fmt::format("{} {} {} {} {}\n", limit, fmt::join(board.rowCounts, " "),
                             fmt::join(board.columnCounts, " "), hints.size(), fmt::join(hints, " "));
    }
    Series times, theirs;
    for (const auto& [found, micros] : bench.runBaseline("battleships", input)) {
        theirs.add(static_cast<double>(found));
        times.add(micros / 1000);
    }
    if (times.values.empty()) return;
    bench.check(theirs.values == counts.values, "the baseline's counts");
    fmt::print("  baseline {:.0f} ms: {:.1f} x\n", times.total(), times.total() / milliseconds);
}

void countWithoutGivens(Bench& bench, std::vector<Puzzle> boards) {
    const std::string text = samples::bytesOf(bench.data / csplib);
    const std::string label = "Solutions:";
    Series times, counts, work;
    std::size_t at = 0;
    for (Puzzle& board : boards) {
        board.givens = {board.width(), board.height()};
        Count found;
        times.add(millisecondsOf([&] { found = count(board); }));
        counts.add(static_cast<double>(found.solutions));
        work.add(static_cast<double>(found.work));
        at = text.find(label, at) + label.size();
        bench.check(found.solutions == std::stoull(text.substr(at, 20)), "a published count");
    }
    fmt::print("without givens: {:.0f} solutions, total {:.0f} ms; work {:.0f}\n", counts.total(), times.total(),
               work.total());
    compareWithBaseline(bench, boards, 1'000'000'000, counts, times.total());
}

} // namespace

void boardSpeed(Bench& bench) {
    for (const std::string& name : {csplib, std::string("csplib/minizinc"), std::string("large")}) {
        std::vector<Puzzle> boards;
        for (const auto& entry : bench.load(name))
            boards.push_back(samples::boardOf(entry));
        if (boards.empty()) continue;
        solve(boards[0]);
        Series times, work, counts;
        for (const Puzzle& board : boards) {
            Verdict verdict;
            times.add(millisecondsOf([&] { verdict = solve(board); }));
            work.add(static_cast<double>(verdict.work));
            counts.add(verdict.status == Status::Unique ? 1 : 2);
            bench.check(verdict.solution && isSolution(board, *verdict.solution) &&
                            (verdict.status == Status::Unique || name == "csplib/minizinc"),
                        name);
        }
        fmt::print("{}: {} boards, total {:.1f} ms, mean {:.2f}, worst {:.1f}; work {:.0f}\n", name, boards.size(),
                   times.total(), times.mean(), times.most(), work.total());
        if (name != csplib) continue;
        compareWithBaseline(bench, boards, 2, counts, times.total());
        countWithoutGivens(bench, boards);
    }
}

void boardGrowth(Bench& bench) {
    for (const int side : {10, 15, 20, 30, 40}) {
        Series times, work, memory;
        for (int seed = 0; seed < 3; ++seed) {
            const Puzzle board = *generate({Rank::Ensign, side, side, usualFleet(side, side)}, seed);
            Verdict verdict;
            memory.add(megabytesOf([&] { solve(board); }));
            times.add(millisecondsOf([&] { verdict = solve(board); }));
            work.add(static_cast<double>(verdict.work));
            bench.check(verdict.status == Status::Unique, "a generated board");
        }
        fmt::print("{0} x {0}, proper: mean {1:.2f} ms, work {2:.0f}, at most {3:.1f} MB\n", side, times.mean(),
                   work.mean(), memory.most());
    }
    Puzzle bare = *generate({Rank::Seaman, maxSide, maxSide, usualFleet(maxSide, maxSide)}, 1);
    bare.givens = {maxSide, maxSide};
    Status status{};
    const double memory = megabytesOf([&] { status = solve(bare, Control().within(10)).status; });
    bench.check(status != Status::None, "a board that has a solution");
    fmt::print("40 x 40 without givens, for 10 s: {}, {:.0f} MB\n", status == Status::GaveUp ? "gave up" : "settled",
               memory);
}

void proofs(Bench& bench) {
    for (const std::string name : {"csplib/battleship_instances.pl", "boats/easy.txt", "boats/normal.txt",
                                   "boats/tricky.txt", "boats/hard.txt", "janko", "large"}) {
        Series times, leaves, efforts, ranks;
        int searched = 0;
        for (const auto& entry : bench.load(name)) {
            Proof proof;
            times.add(millisecondsOf([&] { proof = explain(samples::boardOf(entry), Control().within(60)); }));
            leaves.add(leafCases(proof.steps));
            efforts.add(effortOf(proof.steps));
            ranks.add(static_cast<int>(proof.rank));
            searched += techniquesUsed(proof.steps).contains(Technique::Search);
            Position end(givenMarks(samples::boardOf(entry)));
            for (Step& step : proof.steps)
                take(step, end);
            bench.check(end.marks() == proof.verdict.solution, name);
        }
        if (times.values.empty()) continue;
        fmt::print(
            "{}: {} boards, {} with search; effort median {}, most {}; leaves median {}, most {}; mean rank {:.2f}; "
            "mean {:.1f} ms, worst {:.1f}\n",
            name, times.values.size(), searched, efforts.median(), efforts.most(), leaves.median(), leaves.most(),
            ranks.mean(), times.mean(), times.most());
    }
}

} // namespace gridwright::bench
