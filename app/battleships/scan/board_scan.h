#pragma once

#include "gridwright/proof.h"

#include <QImage>
#include <QPolygonF>

/// Reading Battleships boards from pictures.
namespace gridwright::battleships {

/// Something that was guessed, or chosen by the rules from close readings.
struct Doubt {
    struct WholeBoard {};
    struct TheFleet {};

    /// The cells or the count that a person should look at.
    std::variant<WholeBoard, TheFleet, std::vector<Cell>, Line> about;
    /// Whole sentences, which name the place.
    QString text;
};

/// One board as it was read.
struct BoardScan {
    /// The grid's outer corners in the picture, without its counts: top left, top right, bottom right, bottom left.
    QPolygonF corners;
    bool hasRowCountsAtLeft = false;
    bool hasColumnCountsAbove = false;
    /// It is well formed, but may have several solutions or none; a doubt then says so.
    Puzzle puzzle;
    /// What a player had marked, where that could be told from the givens. Open on every given.
    Marks marks;
    std::vector<Doubt> doubts;
};

/// Whether every corner turns clockwise, as those of a grid do from wherever it is seen, and its two sides span more
/// than `leastArea`.
bool isGridShaped(const QPolygonF& corners, qreal leastArea = 0);

/// All boards of a picture, in reading order. It fails, saying what to do, if there is none. The first call loads the
/// libraries for pictures, so it belongs in a worker.
Result<std::vector<BoardScan>> scanBoards(const QImage& picture, const Control& control);

/// The board between corners that a person has set, roughly. With no `size`, its columns and rows are counted.
Result<BoardScan> scanBoardAt(const QImage& picture, const QPolygonF& corners, std::optional<QSize> size,
                              const Control& control);

} // namespace gridwright::battleships
