#pragma once

#include "vision/figures.h"

namespace gridwright::vision {

struct Ground {
    /// Whether the cell's own colour is that of an open cell.
    bool isOpen = true;
    /// The colour that an open cell would have here, under this light.
    Colour open;
};

/// Light changes little from one cell to the next, and a tint changes at once; so cells are of one colour where a
/// chain of like neighbours joins them.
Grid<Ground> groundsOf(const Grid<Figure>& figures);

/// How much bluer than another a colour is, whatever their lightness.
float bluerBy(const Colour& colour, const Colour& other);

} // namespace gridwright::vision
