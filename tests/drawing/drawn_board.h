#pragma once

#include "gridwright/battleships.h"

#include <QImage>

namespace gridwright {
class Random;
}

/// Pictures of boards as sites, apps and papers draw them, for testing the reading of pictures.
namespace gridwright::drawing {

struct Style {
    std::string name;
    /// The reader was developed without a look at these, so they say how it does on what is new to it.
    bool isHeldBack = false;
    /// Whether it draws a player's marks otherwise than givens.
    bool showsMarks = false;
    /// Sizes, fonts, colours, sides and surroundings vary with `random`. `marks` is open on the givens, and wholly
    /// open unless `showsMarks`.
    std::function<QImage(const battleships::Puzzle&, const battleships::Marks& marks, Random& random)> draw;
};

const std::vector<Style>& allStyles();

/// As if photographed: at a slant, under uneven light, blurred, grainy and compressed.
QImage photographed(const QImage& picture, Random& random);

} // namespace gridwright::drawing
