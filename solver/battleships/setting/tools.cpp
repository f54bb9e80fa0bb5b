#include "gridwright/unstable/battleships_tools.h"

#include "solver/battleships/setting/laying.h"
#include "solver/core/cells.h"

namespace gridwright::battleships {
namespace {

Reworked withFleet(const Draft& draft, const Demands::Laid& laid) {
    if (const auto* hindrance = std::get_if<Hindrance>(&laid)) return *hindrance;
    Draft next = withShips(draft, std::get<std::vector<Berth>>(laid));
    completeSymmetry(next.puzzle, marksOf(next.puzzle, next.ships), next.locks.symmetry);
    return next;
}

using GivensTool = Result<Puzzle> (*)(Puzzle, const Marks&, const Locks&, const Control&);

Reworked withGivensBy(GivensTool tool, Draft draft, const Control& control) {
    const Demands::Laid answer = answerTo(draft, control);
    if (const auto* hindrance = std::get_if<Hindrance>(&answer)) return *hindrance;
    const Result<Puzzle> puzzle =
        tool(draft.puzzle, marksOf(draft.puzzle, std::get<std::vector<Berth>>(answer)), draft.locks, control);
    if (!puzzle) return hindrances::NotFound{};
    draft.puzzle = *puzzle;
    return draft;
}

} // namespace

Reworked shuffle(const Draft& draft, std::uint64_t seed, const Control& control) {
    constexpr int tries = 20;
    const Demands demands = Demands::ofLocks(draft, lockedShipsOf(draft));
    Random random(seed);
    for (int tried = 1;; ++tried) {
        Reworked result = withFleet(draft, demands.atRandom(random, control));
        const Draft* shuffled = std::get_if<Draft>(&result);
        if (!shuffled || tried == tries || !std::ranges::is_permutation(shuffled->ships, draft.ships)) return result;
    }
}

Reworked fillInTheRest(const Draft& draft, std::uint64_t seed, const Control& control) {
    Draft kept = draft;
    const std::vector<Berth> given = shipsGiven(draft);
    for (const Berth& ship : draft.ships)
        if (!contains(given, ship)) kept.locks.ships.insert(ship);
    Draft withAllGivens = kept;
    for (const Cell cell : cellsWithGivens(draft.puzzle))
        withAllGivens.locks.givens.insert(cell);
    Random random(seed);
    const Demands all = lacksCounts(draft) ? Demands(draft.puzzle, {}) : Demands::ofLocks(withAllGivens, draft.ships);
    Demands::Laid laid = all.atRandom(random, control);
    if (std::holds_alternative<Hindrance>(laid) && (withAllGivens != kept || lacksCounts(draft)))
        laid = Demands::ofLocks(kept, draft.ships).atRandom(random, control);
    return withFleet(kept, laid);
}

Draft cleared(const Draft& draft) { return withShips(draft, lockedShipsOf(draft)); }

Reworked laySolution(const Draft& draft, const Control& control) {
    const Demands::Laid laid = Demands(draft.puzzle, lockedShipsOf(draft)).bySolver(control);
    Draft drawn = draft;
    // Drawn ships keep `withShips` from filling in the counts that a finished board hides.
    if (const auto* ships = std::get_if<std::vector<Berth>>(&laid); ships && !isSketch(draft, control))
        drawn.ships = *ships;
    return withFleet(drawn, laid);
}

Reworked makeUnique(const Draft& draft, std::uint64_t seed, const Control& control) {
    if (!isSketch(draft, control)) return withGivensBy(makeUnique, draft, control);
    Random random(seed);
    const Reworked counted = withFleet(draft, Demands(draft.puzzle, {}).atRandom(random, control));
    const Draft* board = std::get_if<Draft>(&counted);
    return board ? withGivensBy(makeUnique, *board, control) : counted;
}

Reworked withoutSpareGivens(const Draft& draft, const Control& control) {
    return withGivensBy(withoutSpareGivens, draft, control);
}

} // namespace gridwright::battleships
