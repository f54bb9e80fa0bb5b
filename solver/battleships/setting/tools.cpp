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
    kept.locks.ships.insert(draft.ships.begin(), draft.ships.end());
    Draft withAllGivens = kept;
    for (const Cell cell : cellsWithGivens(draft.puzzle))
        withAllGivens.locks.givens.insert(cell);
    Random random(seed);
    Demands::Laid laid = Demands::ofLocks(withAllGivens, draft.ships).atRandom(random, control);
    if (std::holds_alternative<Hindrance>(laid) && withAllGivens != kept)
        laid = Demands::ofLocks(kept, draft.ships).atRandom(random, control);
    return withFleet(kept, laid);
}

Draft cleared(const Draft& draft) { return withShips(draft, lockedShipsOf(draft)); }

Reworked laySolution(const Draft& draft, const Control& control) {
    const Demands::Laid laid = Demands(draft.puzzle, lockedShipsOf(draft)).bySolver(control);
    return withFleet(draft, laid);
}

Reworked makeUnique(const Draft& draft, const Control& control) { return withGivensBy(makeUnique, draft, control); }

Reworked withoutSpareGivens(const Draft& draft, const Control& control) {
    return withGivensBy(withoutSpareGivens, draft, control);
}

} // namespace gridwright::battleships
