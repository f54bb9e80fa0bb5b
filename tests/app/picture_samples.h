#pragma once

#include "app/battleships/checking/picture_check.h"
#include "tests/support/samples.h"

/// Readings of pictures, made up so that what is done with them can be tested apart from the reader.
namespace gridwright::battleships {

inline QImage plainPicture(QColor colour = Qt::white) {
    QImage picture(600, 400, QImage::Format_RGB32);
    picture.fill(colour);
    return picture;
}

inline BoardScan scanOf(const Puzzle& puzzle, std::vector<Doubt> doubts = {}, QRectF grid = {50, 50, 200, 200}) {
    return {QPolygonF({grid.topLeft(), grid.topRight(), grid.bottomRight(), grid.bottomLeft()}),
            false,
            false,
            puzzle,
            Marks(puzzle.width(), puzzle.height()),
            std::move(doubts)};
}

/// It has one solution, and two without its given.
inline Puzzle smallBoard() { return samples::board("fleet: 2 1\n... 2\n... 0\n..o 1\n1 1 1\n"); }

/// Finds these boards. Between corners it reads the small board, or an empty one of the size asked for.
inline Scanner scannerOf(const std::vector<BoardScan>& scans) {
    return {[scans](const QImage&, const Control&) -> Result<std::vector<BoardScan>> {
                if (scans.empty()) return Error{"there is no grid; crop the picture"};
                return scans;
            },
            [](const QImage&, const QPolygonF& corners, std::optional<QSize> size, const Control&) {
                BoardScan scan = scanOf(size ? blankPuzzle(size->width(), size->height(), {0, 1}) : smallBoard());
                scan.corners = corners;
                return Result(scan);
            }};
}

} // namespace gridwright::battleships
