#pragma once

#include "gridwright/proof.h"

#include <map>

namespace gridwright::battleships {

/// What a player jots on a board. No rule and no hint takes any notice of it.
struct Notes {
    static constexpr int colours = 3;

    /// A berth that has been ruled out, inside this many trials.
    struct Crossing {
        Berth berth;
        int depth = 0;

        bool operator==(const Crossing&) const = default;
    };

    std::map<Cell, Mark> pencilled;
    /// From 1.
    std::map<Cell, int> coloured;
    std::vector<Crossing> crossed;

    bool operator==(const Notes&) const = default;
    bool isCrossed(const Berth& berth) const {
        return std::ranges::find(crossed, berth, &Crossing::berth) != crossed.end();
    }
};

} // namespace gridwright::battleships
