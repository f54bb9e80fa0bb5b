#include "app/battleships/scan/board_scan.h"

#include "app/battleships/scan/doubting.h"
#include "app/battleships/scan/vision_module.h"
#include "app/common/picture_file.h"
#include "gridwright/unstable/battleships_rules.h"
#include "solver/core/cells.h"

#include <QCoreApplication>

namespace gridwright::battleships {
namespace {

using vision::Sighting;

struct Scanning {
    Q_DECLARE_TR_FUNCTIONS(Scanning)
};

Error refusal(const QString& text) { return {text.toStdString()}; }
Error stopped() { return refusal(Scanning::tr("the picture was not read to its end")); }

int shipCellsIn(const Sighting& sighting) {
    return static_cast<int>(std::ranges::count(
        sighting.cells, Mark::Ship, [](const vision::SeenCell& cell) { return markOf(cell.options[0].value); }));
}

/// A calendar, a sudoku or a table also has numbers beside a grid, but no fleet could be so large.
bool couldBeBoard(const Sighting& sighting) {
    const int most = std::max(sumOf(sighting.rowCounts), sumOf(sighting.columnCounts));
    return most > 0 && 2 * most <= sighting.cells.size() + sighting.cells.width();
}

/// A table has strokes in nearly every cell, and hardly a solid shape. So has a board that was filled in with a pen,
/// but there the strokes follow the solution.
bool isTable(const Sighting& sighting, const Verdict& verdict) {
    const auto drawnAs = [&](vision::Drawing drawing) {
        return std::ranges::count(sighting.cells, drawing, &vision::SeenCell::drawing);
    };
    if (drawnAs(vision::Drawing::Nothing) * 4 >= sighting.cells.size() ||
        drawnAs(vision::Drawing::Solid) * 12 >= sighting.cells.size())
        return false;
    const auto isFoundShip = [&](Cell cell) {
        return markOf(sighting.cells[cell].options[0].value) == Mark::Ship && (*verdict.solution)[cell] == Mark::Ship;
    };
    return verdict.status != Status::Unique ||
           std::ranges::count_if(cellsOf(sighting.cells), isFoundShip) * 4 <= shipCellsIn(sighting) * 3;
}

/// Whether a grid has a board's counts, and all its ships drawn in.
bool isAnswerTo(const Sighting& answer, const Sighting& board) {
    if (answer.cells.width() != board.cells.width() || answer.cells.height() != board.cells.height()) return false;
    const std::vector<Line> lines = linesOf(blankPuzzle(board.cells.width(), board.cells.height()));
    const auto differs = [&](Line line) {
        return answer.countOf(line).options[0].value != board.countOf(line).options[0].value;
    };
    return std::ranges::count_if(lines, differs) * 8 <= sizeOf(lines) &&
           shipCellsIn(answer) >= std::max(sumOf(board.rowCounts), 2 * shipCellsIn(board) + 1);
}

} // namespace

bool isGridShaped(const QPolygonF& corners, qreal leastArea) {
    if (corners.size() != 4) return false;
    for (int corner = 0; corner < 4; ++corner) {
        const QPointF in = corners[corner] - corners[(corner + 3) % 4];
        const QPointF out = corners[(corner + 1) % 4] - corners[corner];
        if (!(in.x() * out.y() - in.y() * out.x() > leastArea)) return false;
    }
    return true;
}

Result<std::vector<BoardScan>> scanBoards(const QImage& picture, const Control& control) {
    if (auto problem = problemWithPicture(picture.size())) return *problem;
    Result<std::vector<Sighting>> sightings = sightingsIn(picture, {}, control);
    if (!sightings) return sightings.error();
    std::erase_if(*sightings, std::not_fn(couldBeBoard));
    std::vector<BoardScan> scans;
    for (const Sighting& sighting : *sightings) {
        if (std::ranges::any_of(*sightings, [&](const Sighting& board) { return isAnswerTo(sighting, board); }))
            continue;
        control.report(0.5 + 0.5 * sizeOf(scans) / sizeOf(*sightings));
        const ChosenReading choice = choiceFor(sighting, control);
        if (isTable(sighting, choice.verdict)) continue;
        scans.push_back(scanOf(sighting, choice));
        if (std::ranges::any_of(*sightings, [&](const Sighting& answer) { return isAnswerTo(answer, sighting); }))
            scans.back().doubts.push_back(
                {Doubt::WholeBoard(),
                 Scanning::tr("Another grid seems to show this board's solution, and was left out.")});
    }
    if (control.shouldStop()) return stopped();
    if (scans.empty())
        return refusal(Scanning::tr(
            "no Battleships board was found in the picture; it has to show a whole grid, with its counts beside it"));
    return scans;
}

Result<BoardScan> scanBoardAt(const QImage& picture, const QPolygonF& corners, std::optional<QSize> size,
                              const Control& control) {
    if (auto problem = problemWithPicture(picture.size())) return *problem;
    constexpr qreal roomForAFewCells = 256;
    if (!isGridShaped(corners, roomForAFewCells))
        return refusal(
            Scanning::tr("the corners cross, or lie too close together; put one on each corner of the grid"));
    vision::Request request;
    std::ranges::transform(corners, request.corners.emplace().begin(),
                           [](QPointF corner) { return vision::Point{corner.x(), corner.y()}; });
    if (size) {
        request.columns = std::clamp(size->width(), 1, maxSide);
        request.rows = std::clamp(size->height(), 1, maxSide);
    }
    const Result<std::vector<Sighting>> sightings = sightingsIn(picture, request, control);
    if (!sightings) return sightings.error();
    if (control.shouldStop()) return stopped();
    if (sightings->empty()) return refusal(Scanning::tr("the picture is too small to hold a board"));
    control.report(0.5);
    return scanOf(sightings->front(), choiceFor(sightings->front(), control));
}

} // namespace gridwright::battleships
