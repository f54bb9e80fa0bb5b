#include "gridwright/unstable/jump_analysis.h"

#include "solver/core/cells.h"

namespace gridwright::jump {
namespace {

/// Fills in the best scores between two known ones. They never rise along a route, so where the ends are equal, so is
/// all between.
bool fillBest(const Level& level, Review& result, int first, int last, const Control& control) {
    if (result.best[first] == result.best[last])
        std::fill(result.best.begin() + first, result.best.begin() + last, result.best[last]);
    if (result.best[first] == result.best[last] || last - first < 2) return true;
    const int middle = (first + last) / 2;
    const auto solution = solveFrom(level, result.positions[middle], control);
    if (!solution) return false;
    result.best[middle] = solution->energy;
    return fillBest(level, result, first, middle, control) && fillBest(level, result, middle, last, control);
}

} // namespace

std::optional<int> Review::firstLosingMove() const {
    for (int move = 0; move < legalMoves(); ++move)
        if (lossOf(move) > 0) return move;
    return std::nullopt;
}

Known<Review> review(const Level& level, const Route& route, const Control& control) {
    Review result{replay(level, startOf(level), route), {}, Refusal::None};
    const int moves = result.legalMoves();
    if (moves < sizeOf(route)) result.refusal = refusalOf(level, result.positions.back(), route[moves]);
    const auto atFirst = solve(level, control.quiet());
    const auto atLast = solveFrom(level, result.positions.back(), control.quiet());
    if (!atFirst || !atLast) return notKnown;
    result.best.assign(moves + 1, atFirst->energy);
    result.best.back() = atLast->energy;
    if (!fillBest(level, result, 0, moves, control.quiet())) return notKnown;
    return result;
}

Known<std::int64_t> longestHarmlessWait(const Level& level, const Position& position, const Control& control) {
    const auto now = solveFrom(level, position, control.quiet());
    if (!now) return notKnown;
    if (now->energy < 0 || now->route.empty()) return 0;
    std::int64_t harmless = now->route[0].action == Action::Wait ? now->route[0].amount : 0;
    // The answer is nearly always that or a little more, so gallop up from it before halving.
    for (std::int64_t harmful = position.secondsLeft + 1, stride = 1; harmful - harmless > 1;
         stride *= stride < maxAmount ? 2 : 1) {
        const std::int64_t wait = std::min(harmless + stride, (harmless + harmful) / 2);
        const auto later = solveFrom(level, after(level, position, {Action::Wait, wait}), control.quiet());
        if (!later) return notKnown;
        if (later->energy == now->energy)
            harmless = wait;
        else
            harmful = wait;
    }
    return harmless;
}

} // namespace gridwright::jump
