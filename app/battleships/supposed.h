#pragma once

#include "gridwright/battleships.h"

namespace gridwright::battleships {

/// For each cell, how many suppositions its mark depends on.
using Depths = Grid<std::uint8_t>;

/// The marks that depend on none.
inline Marks firmMarksOf(Marks marks, const Depths& depth) {
    for (int cell = 0; cell < marks.size(); ++cell)
        if (depth[cell] > 0) marks[cell] = Mark::Open;
    return marks;
}

} // namespace gridwright::battleships
