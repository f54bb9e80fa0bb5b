#include "solver/battleships/techniques/techniques.h"

namespace gridwright::battleships::techniques {
namespace {

struct Heading {
    Axis axis;
    int sign;
};

std::optional<Heading> headingOf(Given given) {
    switch (given) {
    case Given::Top: return Heading{Axis::Down, 1};
    case Given::Bottom: return Heading{Axis::Down, -1};
    case Given::Left: return Heading{Axis::Across, 1};
    case Given::Right: return Heading{Axis::Across, -1};
    case Given::None:
    case Given::Water:
    case Given::Submarine:
    case Given::Middle:
    case Given::Ship: break;
    }
    return std::nullopt;
}

/// Calls `visit(cell, mark)` for the four sides of an end piece or a submarine.
template <class Visit>
void forEachSide(Cell cell, Given given, Visit visit) {
    const auto heading = headingOf(given);
    for (const Axis axis : axes)
        for (const int sign : {-1, 1})
            visit(along(cell, axis, sign),
                  heading && heading->axis == axis && heading->sign == sign ? Mark::Ship : Mark::Water);
}

/// Whether a middle piece's ship cannot lie along an axis; and if `grounds` is given, why.
bool isBlocked(const Survey& survey, Cell cell, Axis axis, Grounds* grounds = nullptr) {
    for (const int sign : {-1, 1}) {
        const Cell ahead = along(cell, axis, sign);
        const Cell aside = along(cell, crossing(axis), sign);
        const bool stopped = survey.position().at(ahead) == Mark::Water;
        if (!stopped && survey.position().at(aside) != Mark::Ship) continue;
        if (grounds) grounds->mark(stopped ? ahead : aside);
        return true;
    }
    const Line line = lineThrough(cell, axis);
    if (!survey.showsCount(line) || bitCount(beside(bit(placeOf(cell, axis))) & survey.open(line)) <= survey.need(line))
        return false;
    if (grounds) grounds->shipsOn(line);
    return true;
}

void brokenShape(const Survey& survey, Findings& out, Cell cell) {
    const Given given = survey.puzzle().givens[cell];
    if (given == Given::Middle) {
        if (!isBlocked(survey, cell, Axis::Across) || !isBlocked(survey, cell, Axis::Down)) return;
        return out.breach(Technique::BlockedMiddle, Breach::WrongShape, [&](Grounds& grounds) {
            grounds.shape(cell);
            grounds.focus(cell);
            for (const Axis axis : axes)
                isBlocked(survey, cell, axis, &grounds);
        });
    }
    forEachSide(cell, given, [&](Cell side, Mark wanted) {
        if (const Mark mark = survey.position().at(side); mark == Mark::Open || mark == wanted) return;
        out.breach(Technique::EndPiece, Breach::WrongShape, [&](Grounds& grounds) {
            grounds.shape(cell);
            grounds.focus(cell);
            grounds.mark(side);
        });
    });
}

} // namespace

void brokenRules(const Survey& survey, Findings& out) {
    for (const Line line : survey.lines()) {
        if (!survey.showsCount(line)) continue;
        if (survey.need(line) < 0)
            return out.breach(Technique::LineFull, Breach::TooManyInLine, [&](Grounds& g) { g.shipsOn(line); });
        if (survey.slack(line) < 0)
            return out.breach(Technique::LineForced, Breach::TooFewInLine, [&](Grounds& g) { g.waterOn(line); });
    }
    for (Line row{Axis::Across, 0}; row.index < survey.puzzle().height(); ++row.index) {
        const Line next = shifted(row, 1);
        if (const Bits touching = survey.ship(row) & beside(survey.ship(next)))
            return out.breach(Technique::NoTouching, Breach::ShipsTouch, [&](Grounds& grounds) {
                grounds.focus(cellOn(row, lowest(touching)));
                grounds.focus(cellOn(next, lowest(beside(bit(lowest(touching))) & survey.ship(next))));
            });
    }
    for (const Cell cell : survey.clues().pieces)
        brokenShape(survey, out, cell);
}

void lineFull(const Survey& survey, Findings& out) {
    for (const Line line : survey.lines()) {
        if (survey.open(line) == 0 || survey.need(line) != 0 || !survey.showsCount(line)) continue;
        out.water(line, span(0, lengthOf(survey.puzzle(), line.axis)) & ~survey.ship(line));
        out.because(survey, Technique::LineFull, [&](Grounds& grounds) { grounds.shipsOn(line); });
    }
}

void lineForced(const Survey& survey, Findings& out) {
    for (const Line line : survey.lines()) {
        if (survey.open(line) == 0 || survey.slack(line) != 0 || !survey.showsCount(line)) continue;
        out.ship(line, survey.afloat(line));
        out.because(survey, Technique::LineForced, [&](Grounds& grounds) { grounds.waterOn(line); });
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
            out.because(survey, Technique::NoTouching,
                        [&](Grounds& grounds) { grounds.focus(berthOn(line, lowest(run), bitCount(run))); });
        }
    }
}

void endPiece(const Survey& survey, Findings& out) {
    for (const Cell cell : survey.clues().pieces) {
        const Given given = survey.puzzle().givens[cell];
        if (!headingOf(given)) continue;
        forEachSide(cell, given, [&](Cell side, Mark mark) { mark == Mark::Ship ? out.ship(side) : out.water(side); });
        out.because(survey, Technique::EndPiece, [&](Grounds& grounds) {
            grounds.shape(cell);
            grounds.focus(cell);
        });
    }
}

void blockedMiddle(const Survey& survey, Findings& out) {
    for (const Cell cell : survey.clues().pieces) {
        if (survey.puzzle().givens[cell] != Given::Middle) continue;
        for (const Axis axis : axes) {
            if (!isBlocked(survey, cell, axis)) continue;
            for (const int sign : {-1, 1}) {
                out.water(along(cell, axis, sign));
                out.ship(along(cell, crossing(axis), sign));
            }
            out.because(survey, Technique::BlockedMiddle, [&](Grounds& grounds) {
                grounds.shape(cell);
                grounds.focus(cell);
                grounds.details().berths = {{along(cell, crossing(axis), -1), crossing(axis), 3}};
                isBlocked(survey, cell, axis, &grounds);
            });
        }
    }
}

} // namespace gridwright::battleships::techniques
