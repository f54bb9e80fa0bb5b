#pragma once

#include "app/common/board/board_layout.h"

namespace gridwright {

/// A board in some position, ready to be drawn on any surface. It owns all that it shows, so it can be handed to a
/// worker thread.
struct Picture {
    QString title;
    QString author;
    /// What a solver on paper needs besides the grid, such as the energy and the time.
    QString facts;
    BoardShape shape;
    std::function<void(QPainter&, const BoardLayout&, const Theme&)> paint;
    /// Drawn in a strip under the board, if there is one.
    std::function<void(QPainter&, const QRectF&, const Theme&)> paintLegend;
};

/// A solution told step by step. The first slide is the bare puzzle.
struct Walkthrough {
    struct Slide {
        QString heading;
        QString text;
        /// How many cases it lies inside.
        int depth = 0;
        /// The number of movements in it, each of which has frames between its beginning and its end.
        int movements = 0;
    };

    std::vector<Slide> slides;
    std::function<Picture(int slide, double fraction)> pictureOf;
};

/// The size at which a picture is comfortable to look at, with or without its title.
QSize naturalSize(const Picture& picture, bool titled, int longestSide = 640);
void paintPicture(QPainter& painter, const QRectF& area, const Picture& picture, const Theme& theme, bool titled);

} // namespace gridwright
