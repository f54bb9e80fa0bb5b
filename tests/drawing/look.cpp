#include "look.h"

#include "solver/core/random.h"

#include <algorithm>
#include <cmath>

namespace gridwright::drawing {
namespace {

/// All colours shift together, so that their contrast survives.
Palette varied(Palette palette, Random& random) {
    const int hueShift = random.between(-18, 18);
    const int valueShift = random.between(-8, 8);
    for (QColor* colour :
         {&palette.page, &palette.cell, &palette.line, &palette.text, &palette.ship, &palette.water, &palette.accent}) {
        const int hue = (std::max(colour->hsvHue(), 0) + hueShift + 360) % 360;
        const int value = std::clamp(colour->value() + valueShift, 0, 255);
        *colour = QColor::fromHsv(hue, colour->hsvSaturation(), value).toRgb();
    }
    return palette;
}

} // namespace

QFont Look::fontOfSize(double pixels) const {
    QFont result(QString::fromLatin1(font));
    result.setPixelSize(static_cast<int>(std::lround(pixels)));
    result.setBold(isBold);
    // Coloured fringes would depend on the machine's font settings.
    result.setStyleStrategy(QFont::NoSubpixelAntialias);
    return result;
}

Look chooseLook(const Design& design, int longerSide, Random& random) {
    Look look{design};
    look.palette = varied(design.palette, random);
    look.cellSize = random.between(22, std::clamp(860 / longerSide, 22, 70));
    look.lineWidth = look.cellSize > 40 && random.percent(45) ? 2 : 1;
    const bool isBoxed = design.counts == Counts::RoundBadges || design.counts == Counts::SquareBadges;
    look.countSize = std::max(13.0, look.cellSize * uniform(random, 0.42, isBoxed ? 0.54 : 0.64));
    look.countGap = design.counts == Counts::TableCells ? 0 : look.cellSize * uniform(random, 0.03, 0.2);
    look.hasRowCountsLeft = random.percent(45);
    look.hasColumnCountsAbove = random.percent(look.hasRowCountsLeft ? 75 : 25);
    look.pieceSize = std::min(0.96, design.pieceSize + uniform(random, -0.04, 0.04));
    return look;
}

double uniform(Random& random, double least, double most) {
    return least + (most - least) * random.below(10001) / 10000;
}

QColor blend(const QColor& from, const QColor& to, double share) {
    const auto between = [share](int a, int b) { return static_cast<int>(std::lround(a + (b - a) * share)); };
    return {between(from.red(), to.red()), between(from.green(), to.green()), between(from.blue(), to.blue())};
}

} // namespace gridwright::drawing
