#pragma once

#include "solver/jump/rules.h"

#include <string_view>

namespace gridwright::jump {

/// Someone's route held against the optimum.
struct Review {
    /// The positions along its legal moves, and the best score still to be had from each.
    std::vector<Position> positions;
    std::vector<std::int64_t> best;
    /// Why the move after those is illegal, if there is one.
    Refusal refusal = Refusal::None;

    int legalMoves() const { return static_cast<int>(positions.size()) - 1; }
    /// The losses of a finished game add up to par less its score.
    std::int64_t lossOf(int move) const { return best[move] - best[move + 1]; }
    std::optional<int> firstLosingMove() const;
};

/// Nothing if stopped.
std::optional<Review> review(const Level& level, const Route& route, const Control& control = {});

/// The longest wait that keeps the best score from a position: 0 if any wait loses, or if nothing can be won.
std::optional<std::int64_t> longestHarmlessWait(const Level& level, const Position& position,
                                                const Control& control = {});

/// "R1 D1 W7 U1".
std::string routeText(const Route& route);
/// Reads that form, and also words ("right 2, wait 7"), bare letters ("RRD") and the command line's JSON.
Result<Route> parseRoute(std::string_view text);

} // namespace gridwright::jump
