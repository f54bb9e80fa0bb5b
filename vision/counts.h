#pragma once

#include "vision/lattice.h"

namespace gridwright::vision {

/// A grid with its counts.
struct Counted {
    /// Without any row or column of cells that held counts.
    Lattice lattice;
    bool hasRowCountsAtLeft = false;
    bool hasColumnCountsAbove = false;
    std::vector<SeenCount> rowCounts;
    std::vector<SeenCount> columnCounts;

    /// About how many were read, and more if they add up; 0 if too few were for this to be a board.
    double merit() const;
    /// Whether most were read with ease, as letters and digits on their sides are not.
    bool isConvincing() const;
    int countIf(const std::function<bool(const SeenCount&)>& holds) const;
};

/// An axis with no numbers at either side has all its counts hidden. With `needsRows`, the columns' are not looked for
/// if the rows have none.
Counted countsBeside(const Pyramid& picture, const Lattice& lattice, bool needsRows);

} // namespace gridwright::vision
