#pragma once

#include "app/battleships/play/advice.h"

namespace gridwright::battleships {

/// A finished game summed up by technique.
struct Recap {
    struct Tally {
        /// Nothing for the routine: Seaman techniques that gave no trouble on a board that needed more.
        std::optional<Technique> technique;
        int found = 0;
        int hinted = 0;
        int missed = 0;
        qint64 milliseconds = 0;

        bool operator==(const Tally&) const = default;
    };

    /// Those that took the longest come first.
    std::vector<Tally> tallies;
    /// The one that was hinted or missed most often, or else the one that took the longest.
    std::optional<Technique> toPractise;
    /// The move that was thought about the longest, as an index of the moves.
    std::optional<int> longestThought;
};

/// A move counts for the hint that gave it, or the step that it missed, or else the hardest technique that it needed.
Recap recapOf(const Game& game, const std::vector<JudgedMove>& moves);

} // namespace gridwright::battleships
