#include "solver/battleships/techniques/techniques.h"

namespace gridwright::battleships::techniques {
namespace {

/// Calls `visit(cell, mark)` for the four sides of an end piece or a submarine.
template <class Visit>
void forEachSide(Cell cell, Given given, Visit visit) {
    const auto onward = continuationOf(given, cell);
    for (const Axis axis : axes)
        for (const int sign : {-1, 1})
            visit(along(cell, axis, sign), along(cell, axis, sign) == onward ? Mark::Ship : Mark::Water);
}

/// Why a middle piece's ship cannot lie along an axis, if it cannot; cited in `grounds`, if given.
std::optional<reasons::BlockedMiddle> blockageOf(const Survey& survey, Cell cell, Axis axis,
                                                 Grounds* grounds = nullptr) {
    using Obstacle = reasons::BlockedMiddle::Obstacle;
    const Berth otherWay{along(cell, crossing(axis), -1), crossing(axis), 3};
    for (const int sign : {-1, 1}) {
        const Cell ahead = along(cell, axis, sign);
        const Cell aside = along(cell, crossing(axis), sign);
        const bool stopped = survey.position().at(ahead) == Mark::Water;
        if (!stopped && survey.position().at(aside) != Mark::Ship) continue;
        if (grounds) grounds->mark(stopped ? ahead : aside);
        if (!stopped) return {{otherWay, Obstacle::ShipAlongside, {}}};
        return {{otherWay, survey.puzzle().givens.contains(ahead) ? Obstacle::Water : Obstacle::Edge, ahead}};
    }
    const Line line = lineThrough(cell, axis);
    if (!survey.showsCount(line) || bitCount(beside(bit(placeOf(cell, axis))) & survey.open(line)) <= survey.need(line))
        return std::nullopt;
    if (grounds) grounds->shipsOn(line);
    return {{otherWay, Obstacle::Count, {}}};
}

reasons::ShipsInLine citeShips(const Survey& survey, Grounds& grounds, Line line) {
    grounds.shipsOn(line);
    return {line, bitCount(survey.ship(line))};
}

reasons::RoomInLine citeRoom(const Survey& survey, Grounds& grounds, Line line) {
    grounds.waterOn(line);
    return {line, bitCount(survey.afloat(line))};
}

void brokenShape(const Survey& survey, Findings& out, Cell cell) {
    const Given given = survey.puzzle().givens[cell];
    if (given == Given::Middle) {
        if (!blockageOf(survey, cell, Axis::Across) || !blockageOf(survey, cell, Axis::Down)) return;
        return out.breach(Technique::BlockedMiddle, Breach::WrongShape, [&](Grounds& grounds) {
            grounds.shape(cell);
            grounds.focus(cell);
            for (const Axis axis : axes)
                blockageOf(survey, cell, axis, &grounds);
            return reasons::GivenPiece{given};
        });
    }
    forEachSide(cell, given, [&](Cell side, Mark wanted) {
        if (const Mark mark = survey.position().at(side); mark == Mark::Open || mark == wanted) return;
        out.breach(Technique::EndPiece, Breach::WrongShape, [&](Grounds& grounds) {
            grounds.shape(cell);
            grounds.focus(cell);
            grounds.mark(side);
            return reasons::GivenPiece{given};
        });
    });
}

} // namespace

void brokenRules(const Survey& survey, Findings& out) {
    for (const Line line : survey.lines()) {
        if (!survey.showsCount(line)) continue;
        if (survey.need(line) < 0)
            return out.breach(Technique::LineFull, Breach::TooManyInLine,
                              [&](Grounds& grounds) { return citeShips(survey, grounds, line); });
        if (survey.slack(line) < 0)
            return out.breach(Technique::LineForced, Breach::TooFewInLine,
                              [&](Grounds& grounds) { return citeRoom(survey, grounds, line); });
    }
    for (Line row{Axis::Across, 0}; row.index < survey.puzzle().height(); ++row.index) {
        const Line next = shifted(row, 1);
        if (const Bits touching = survey.ship(row) & beside(survey.ship(next)))
            return out.breach(Technique::NoTouching, Breach::ShipsTouch, [&](Grounds& grounds) {
                grounds.focus(cellOn(row, lowest(touching)));
                grounds.focus(cellOn(next, lowest(beside(bit(lowest(touching))) & survey.ship(next))));
                return reasons::ShipCorners{};
            });
    }
    for (const Cell cell : survey.clues().pieces)
        brokenShape(survey, out, cell);
}

void lineFull(const Survey& survey, Findings& out) {
    for (const Line line : survey.lines()) {
        if (survey.open(line) == 0 || survey.need(line) != 0 || !survey.showsCount(line)) continue;
        out.water(line, span(0, lengthOf(survey.puzzle(), line.axis)) & ~survey.ship(line));
        out.because(survey, Technique::LineFull, [&](Grounds& grounds) { return citeShips(survey, grounds, line); });
    }
}

void lineForced(const Survey& survey, Findings& out) {
    for (const Line line : survey.lines()) {
        if (survey.open(line) == 0 || survey.slack(line) != 0 || !survey.showsCount(line)) continue;
        out.ship(line, survey.afloat(line));
        out.because(survey, Technique::LineForced, [&](Grounds& grounds) { return citeRoom(survey, grounds, line); });
    }
}

void noTouching(const Survey& survey, Findings& out) {
    for (const Cell cell : survey.clues().pieces) {
        if (survey.puzzle().givens[cell] != Given::Submarine) continue;
        for (const int side : {-1, 0, 1})
            out.water({Axis::Across, cell.row + side},
                      side == 0 ? beside(bit(cell.column)) : widened(bit(cell.column)));
        out.because(survey, Technique::NoTouching, [&](Grounds& grounds) {
            grounds.shape(cell);
            grounds.focus(cell);
            return reasons::SubmarineRing{};
        });
    }
    for (Line row{Axis::Across, 0}; row.index < survey.puzzle().height(); ++row.index) {
        const Bits openNear = survey.open(shifted(row, -1)) | survey.open(shifted(row, 1));
        for (const int column : placesIn(survey.ship(row) & beside(openNear))) {
            const Cell cell = cellOn(row, column);
            const Axis axis = has(beside(survey.ship(row)), column) ? Axis::Across : Axis::Down;
            const Line line = lineThrough(cell, axis);
            const Bits run = runAround(survey.ship(line), placeOf(cell, axis));
            for (const int side : {-1, 1})
                out.water(shifted(line, side), beside(run));
            out.because(survey, Technique::NoTouching, [&](Grounds& grounds) {
                grounds.focus(berthOn(line, lowest(run), bitCount(run)));
                return reasons::ShipCorners{};
            });
        }
    }
}

void endPiece(const Survey& survey, Findings& out) {
    for (const Cell cell : survey.clues().pieces) {
        const Given given = survey.puzzle().givens[cell];
        if (!continuationOf(given, cell)) continue;
        forEachSide(cell, given, [&](Cell side, Mark mark) {
            if (mark == Mark::Ship)
                out.ship(side);
            else
                out.water(side);
        });
        out.because(survey, Technique::EndPiece, [&](Grounds& grounds) {
            grounds.shape(cell);
            grounds.focus(cell);
            return reasons::GivenPiece{given};
        });
    }
}

void blockedMiddle(const Survey& survey, Findings& out) {
    for (const Cell cell : survey.clues().pieces) {
        if (survey.puzzle().givens[cell] != Given::Middle) continue;
        for (const Axis axis : axes) {
            if (!blockageOf(survey, cell, axis)) continue;
            for (const int sign : {-1, 1}) {
                out.water(along(cell, axis, sign));
                out.ship(along(cell, crossing(axis), sign));
            }
            out.because(survey, Technique::BlockedMiddle, [&](Grounds& grounds) {
                grounds.shape(cell);
                grounds.focus(cell);
                return blockageOf(survey, cell, axis, &grounds).value();
            });
        }
    }
}

} // namespace gridwright::battleships::techniques
