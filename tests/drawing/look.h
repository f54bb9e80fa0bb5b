#pragma once

#include "design.h"

#include <QFont>

namespace gridwright {
class Random;
}

namespace gridwright::drawing {

/// A design with the choices made for one picture.
struct Look : Design {
    int cellSize = 0;
    double lineWidth = 1;
    double countSize = 0;
    /// Between the grid and its counts.
    double countGap = 0;
    bool hasRowCountsLeft = false;
    bool hasColumnCountsAbove = false;

    QFont fontOfSize(double pixels) const;
};

Look chooseLook(const Design& design, int longerSide, Random& random);

double uniform(Random& random, double least, double most);
QColor blend(const QColor& from, const QColor& to, double share);

} // namespace gridwright::drawing
