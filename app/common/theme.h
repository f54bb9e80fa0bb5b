#pragma once

#include <QColor>
#include <QFont>
#include <QPen>

namespace gridwright {

/// Whose a route or a curve is.
enum class Owner : std::uint8_t { Player, Solver, Other };

struct Theme {
    bool dark = false;
    QColor window, surface, border, text, muted, accent, onAccent, selection;
    /// Outlines what a step rests on.
    QColor premise;
    QColor danger, dangerFill, success;
    QColor tile, wall, weakCharger, strongCharger, chargerInk, marker, best;
    QColor water, wave, ship, given, supposed;
    /// The ends of the heat maps' scale. Text in `text` is readable on both.
    QColor cold, hot;

    /// Solid blue is the player's, dashed purple the solver's best, and dotted grey any other, wherever they are drawn.
    QPen penOf(Owner owner, qreal width) const;

    static const Theme& light();
    static const Theme& night();
    /// The one that the window is in.
    static const Theme& current();
};

enum class ThemeChoice : std::uint8_t { System, Light, Dark };

/// Sets the application's style, palette and font.
void applyTheme(ThemeChoice choice);

/// The font for text drawn on boards and pages.
QFont drawingFont(qreal pixels, QFont::Weight weight = QFont::Normal);
QColor blend(const QColor& from, const QColor& to, qreal share);
QColor faded(QColor colour, qreal opacity);

} // namespace gridwright
