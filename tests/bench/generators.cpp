#include "gridwright/unstable/battleships_training.h"
#include "gridwright/unstable/jump_setting.h"
#include "solver/battleships/proof/rank.h"
#include "solver/core/cells.h"
#include "tests/bench/bench.h"

#include <fmt/format.h>
#include <map>

namespace gridwright::bench {
namespace {

void byTechnique(Bench& bench) {
    using namespace battleships;
    constexpr int seeds = 20;
    for (const Technique technique : allTechniques()) {
        const Recipe recipe{rankOf(technique), 10, 10, classicFleet, technique == Technique::HiddenCount ? 2 : 0};
        Series boards;
        Series positions;
        for (int seed = 0; seed < seeds; ++seed) {
            Puzzle board;
            Exercise exercise;
            boards.add(millisecondsOf([&] { board = *generateUsing(technique, recipe, seed); }));
            positions.add(millisecondsOf([&] { exercise = *generateExercise(technique, seed); }));
            bench.check(techniquesUsed(explain(board).steps).contains(technique) &&
                            nextStep(exercise.puzzle, exercise.marks)->technique == technique,
                        "a board and a position for a technique");
        }
        fmt::print("{} x {}: board mean {:.1f} ms, worst {:.0f}; position mean {:.1f} ms, worst {:.0f}\n", seeds,
                   idOf(technique), boards.mean(), boards.most(), positions.mean(), positions.most());
    }
}

} // namespace

void expertLevels(Bench& bench) {
    using namespace jump;
    constexpr int levels = 100;
    Series times;
    std::map<Idea, int> uses;
    std::map<std::pair<Idea, Idea>, int> pairings;
    for (int seed = 0; seed < levels; ++seed) {
        Level level;
        times.add(millisecondsOf([&] { level = *generate({Difficulty::Expert}, seed); }));
        const Ideas ideas = ideasOf(level, solve(level).value());
        bench.check(grade(level)->difficultyWith(ideas) == Difficulty::Expert, "an expert level");
        for (const Idea idea : ideas.decisive()) {
            ++uses[idea];
            for (const Idea other : ideas.decisive())
                pairings[{idea, other}] += idea < other ? 1 : 0;
        }
    }
    const auto commonest = *std::ranges::max_element(pairings, {}, [](const auto& pairing) { return pairing.second; });
    fmt::print("{} expert levels: mean {:.0f} ms, worst {:.0f}; {} ideas, and the commonest pair, {} with {}, in {}\n",
               levels, times.mean(), times.most(), uses.size(), idOf(commonest.first.first),
               idOf(commonest.first.second), commonest.second);
    bench.check(uses.size() >= 5 && 3 * commonest.second <= levels, "the mix of ideas");
}

void generators(Bench& bench) {
    using namespace battleships;
    byTechnique(bench);
    for (const auto& [side, boards] : {std::pair{10, 100}, std::pair{15, 5}})
        for (const Rank rank : allRanks) {
            const Recipe recipe{rank, side, side, usualFleet(side, side)};
            Series times;
            std::vector<Puzzle> made;
            for (int seed = 0; seed < boards; ++seed) {
                Puzzle board;
                times.add(millisecondsOf([&] { board = *generate(recipe, seed); }));
                const Verdict verdict = solve(board);
                bench.check(verdict.status == Status::Unique && rankOf(board, *verdict.solution).is(recipe.rank) &&
                                !contains(made, board),
                            "a generated board");
                made.push_back(board);
            }
            fmt::print("{0} {1} boards of {2} x {2}: mean {3:.1f} ms, worst {4:.0f}\n", boards, idOf(recipe.rank), side,
                       times.mean(), times.most());
        }
    Series times;
    for (int seed = 0; seed < 100; ++seed) {
        jump::Level level;
        times.add(millisecondsOf([&] { level = *jump::generate({jump::Difficulty::Hard}, seed); }));
        bench.check(jump::grade(level)->difficulty() == jump::Difficulty::Hard, "a generated level");
    }
    fmt::print("100 hard levels: mean {:.1f} ms, worst {:.0f}\n", times.mean(), times.most());
}

} // namespace gridwright::bench
