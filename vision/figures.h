#pragma once

#include "vision/lattice.h"

namespace gridwright::vision {

/// What is drawn in one cell, as far as that cell alone tells.
struct Figure {
    /// Never `Tint`: a cell of one colour is `Nothing`, whatever that colour is.
    Drawing drawing = Drawing::Nothing;
    /// The colour round the drawing, and its own.
    Colour ground;
    Colour ink;
    /// How much the lightness changes from one side of the cell to the other, as at the edge of a shadow.
    float shading = 0;
    /// Its longer side, in cells.
    double size = 0;
    /// Whether a solid shape has a dot or a sign in its middle.
    bool hasPip = false;
    /// Something was seen that is only just too faint, or only just clear enough, to count.
    bool isFaint = false;
    /// The pieces of ship that its outline could be.
    Options<Given> shapes{{Given::Middle, 0}};
};

Grid<Figure> figuresIn(const Pyramid& picture, const Lattice& lattice);

} // namespace gridwright::vision
