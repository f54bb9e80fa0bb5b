#include "gridwright/unstable/battleships_rules.h"
#include "gridwright/unstable/battleships_setting.h"
#include "solver/battleships/proof/trim.h"
#include "solver/battleships/search/engine.h"
#include "solver/battleships/techniques/ladder.h"
#include "solver/core/cells.h"
#include "tests/bench/bench.h"
#include "tests/support/samples.h"

#include <QCoreApplication>
#include <QJsonDocument>
#include <QJsonValue>
#include <QProcess>
#include <fmt/format.h>
#include <fmt/ranges.h>
#include <set>

#ifdef __linux__
#include <sched.h>
#endif

namespace gridwright::bench {
namespace {

using namespace battleships;

const std::string csplib = "csplib/unsolvable_for_csplib.txt";

/// As the baseline reads them.
std::string boardsAsBaselineInput(const std::vector<Puzzle>& boards, std::int64_t limit) {
    std::string input;
    for (const Puzzle& board : boards) {
        std::vector<std::string> hints;
        for (const Cell cell : cellsOf(board.givens))
            if (const auto given = static_cast<int>(board.givens[cell]); given != 0)
                hints.push_back(fmt::format("{} {} {}", ".wctblrm"[given], cell.row, cell.column));
        input += fmt::format("{} {} {} {} {}\n", limit, fmt::join(board.rowCounts, " "),
                             fmt::join(board.columnCounts, " "), hints.size(), fmt::join(hints, " "));
    }
    return input;
}

/// The solutions that a program found on each board, and the sum of the times that it gave.
struct Answered {
    std::vector<std::int64_t> counts;
    double milliseconds = 0;
};

/// Runs the real program afresh, so that all it pays for being cold is in its `micros`.
Answered runCommand(const QStringList& arguments, [[maybe_unused]] bool onOneProcessor) {
    QProcess process;
#ifdef __linux__
    if (onOneProcessor)
        process.setChildProcessModifier([] {
            cpu_set_t only{};
            CPU_SET(sched_getcpu(), &only);
            sched_setaffinity(0, sizeof only, &only);
        });
#endif
    process.start(QCoreApplication::applicationDirPath() + "/gridwright", arguments);
    if (!process.waitForFinished(-1)) throw std::runtime_error("cannot run gridwright");
    Answered found;
    while (process.canReadLine()) {
        const QJsonDocument answer = QJsonDocument::fromJson(process.readLine());
        found.counts.push_back(answer["solutions"].toInteger(answer["status"].toString() == "unique" ? 1 : -1));
        found.milliseconds += answer["micros"].toDouble() / 1000;
    }
    return found;
}

/// Runs the baseline and the command in turn, as the machine's speed drifts, and gives the medians.
void raceWithBaseline(Bench& bench, QStringList arguments, const std::string& baselineInput,
                      const std::vector<std::int64_t>& counts, int rounds) {
    const std::string command = arguments.join(' ').toStdString();
    arguments << "--json" << QString::fromStdString((bench.data / csplib).string());
    Series baseline;
    std::array<Series, 2> times;
    for (int round = 0; round < rounds; ++round) {
        Answered theirs;
        for (const auto& [found, micros] : bench.runBaseline("battleships", baselineInput)) {
            theirs.counts.push_back(found);
            theirs.milliseconds += micros / 1000;
        }
        bench.check(bench.baselines.empty() || theirs.counts == counts, "the baseline's counts");
        baseline.add(theirs.milliseconds);
        for (const bool onOneProcessor : {false, true}) {
            const Answered ours = runCommand(arguments, onOneProcessor);
            bench.check(ours.counts == counts, "the answers of gridwright " + command);
            times[onOneProcessor].add(ours.milliseconds);
        }
    }
    for (const bool onOneProcessor : {true, false}) {
        const double time = times[onOneProcessor].median();
        fmt::print("  gridwright {}, on {}: {:.1f} ms", command, onOneProcessor ? "one processor" : "all", time);
        if (baseline.median() > 0)
            fmt::print("; baseline {:.0f} ms: {:.1f} x", baseline.median(), baseline.median() / time);
        fmt::print("\n");
    }
}

void countWithoutGivens(Bench& bench, std::vector<Puzzle> boards) {
    const std::string text = samples::bytesOf(bench.data / csplib);
    const std::string label = "Solutions:";
    std::vector<std::int64_t> published;
    for (std::size_t at = 0; Puzzle& board : boards) {
        board.givens = {board.width(), board.height()};
        at = text.find(label, at) + label.size();
        published.push_back(std::stoll(text.substr(at, 20)));
    }
    for (const Instructions instructions : std::set{Instructions::Portable, quickestInstructions()}) {
        Series times, counts, work;
        for (std::size_t board = 0; board < boards.size(); ++board) {
            Enumeration search{.onSolution = {}, .inAnyOrder = true};
            times.add(millisecondsOf([&] { searchBitboards(boards[board], search, {}, {}, instructions); }));
            counts.add(static_cast<double>(search.found));
            work.add(static_cast<double>(search.work));
            bench.check(std::cmp_equal(search.found, published[board]), "a published count");
        }
        fmt::print("without givens, {}: {:.0f} solutions, total {:.0f} ms; work {:.0f}\n",
                   instructions == Instructions::Avx2 ? "AVX2" : "portable", counts.total(), times.total(),
                   work.total());
    }
    raceWithBaseline(bench, {"count", "--ignore-givens"}, boardsAsBaselineInput(boards, 1'000'000'000), published, 3);
}

} // namespace

void boardSpeed(Bench& bench) {
    for (const std::string& name : {csplib, std::string("csplib/minizinc"), std::string("large")}) {
        std::vector<Puzzle> boards;
        for (const auto& entry : bench.load(name))
            boards.push_back(samples::boardOf(entry));
        if (boards.empty()) continue;
        Series times, work;
        for (const Puzzle& board : boards) {
            Verdict verdict;
            times.add(millisecondsOf([&] { verdict = solve(board); }));
            work.add(static_cast<double>(verdict.work));
            bench.check(verdict.solution && isSolution(board, *verdict.solution) &&
                            (verdict.status == Status::Unique || name == "csplib/minizinc"),
                        name);
        }
        fmt::print("{}: {} boards, total {:.1f} ms, mean {:.2f}, worst {:.1f}; work {:.0f}\n", name, boards.size(),
                   times.total(), times.mean(), times.most(), work.total());
        if (name != csplib) continue;
        raceWithBaseline(bench, {"solve"}, boardsAsBaselineInput(boards, 2),
                         std::vector<std::int64_t>(boards.size(), 1), 9);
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
