#include "app/battleships/hulls.h"

#include "gridwright/unstable/battleships_rules.h"
#include "solver/core/cells.h"

namespace gridwright::battleships {

std::vector<Hull> hullsOf(const Puzzle& puzzle, const Marks& marks) {
    const auto mayReach = [&](Cell from, Cell to) {
        const Given given = puzzle.givens[from];
        return marks[from] != Mark::Water && given != Given::Submarine &&
               continuationOf(given, from).value_or(to) == to;
    };
    const auto mayJoin = [&](Cell cell, Cell next) {
        return marks.contains(next) && mayReach(cell, next) && mayReach(next, cell);
    };
    const auto joins = [&](Cell cell, Cell next) { return mayJoin(cell, next) && marks[next] == Mark::Ship; };
    const auto endAt = [&](Cell cell, Cell next) {
        if (!mayJoin(cell, next)) return Hull::End::Round;
        return puzzle.givens[cell] == Given::Middle ? Hull::End::Cut : Hull::End::Blunt;
    };
    std::vector<Hull> hulls;
    for (const Cell cell : cellsOf(marks))
        for (const Axis axis : axes) {
            if (marks[cell] != Mark::Ship || joins(cell, along(cell, axis, -1))) continue;
            Berth run{cell, axis, 1};
            while (joins(lastCellOf(run), along(cell, axis, run.length)))
                ++run.length;
            if (run.length > 1)
                hulls.push_back(
                    {run, endAt(cell, along(cell, axis, -1)), endAt(lastCellOf(run), along(cell, axis, run.length))});
        }
    return hulls;
}

QRectF rectOf(const BoardLayout& layout, const Berth& cells, qreal inset) {
    return layout.rectOf(cells.first).united(layout.rectOf(lastCellOf(cells))).adjusted(inset, inset, -inset, -inset);
}

QPainterPath pathOf(const BoardLayout& layout, const Hull& hull) {
    // In cells, along the hull from the edge of its first, and across from its keel.
    constexpr qreal halfBeam = 0.36;
    const auto insetAt = [](Hull::End end) { return end == Hull::End::Cut ? 0.0 : 0.5 - halfBeam; };
    const auto widthOfCurveAt = [](Hull::End end) {
        return end == Hull::End::Round ? 2 * halfBeam : end == Hull::End::Blunt ? 0.3 : 0.001;
    };
    const qreal left = insetAt(hull.first);
    const qreal right = hull.cells.length - insetAt(hull.last);
    const qreal bow = widthOfCurveAt(hull.first);
    const qreal stern = widthOfCurveAt(hull.last);
    QPainterPath path({left + bow / 2, -halfBeam});
    path.arcTo(left, -halfBeam, bow, bow, 90, 90);
    path.arcTo(left, halfBeam - bow, bow, bow, 180, 90);
    path.arcTo(right - stern, halfBeam - stern, stern, stern, 270, 90);
    path.arcTo(right - stern, -halfBeam, stern, stern, 0, 90);
    path.closeSubpath();
    const QRectF first = layout.rectOf(hull.cells.first);
    const qreal cell = layout.cell;
    return (hull.cells.axis == Axis::Across ? QTransform(cell, 0, 0, cell, first.left(), first.center().y())
                                            : QTransform(0, cell, cell, 0, first.center().x(), first.top()))
        .map(path);
}

} // namespace gridwright::battleships
