#include "solver/battleships/techniques/grounds.h"

#include "solver/battleships/techniques/reasons.h"
#include "solver/core/cells.h"

namespace gridwright::battleships {

void Grounds::mark(Cell cell) {
    if (!m_survey.puzzle().givens.contains(cell) || m_cited.contains(cell)) return;
    const Mark known = m_survey.position().at(cell);
    if (known == Mark::Open) return;
    m_cited.add({Axis::Across, cell.row}, bit(cell.column));
    (known == Mark::Ship ? m_premises.ship : m_premises.water).push_back(cell);
}

void Grounds::marks(Line line, Bits cells) {
    for (const int place : placesIn(cells & span(0, lengthOf(m_survey.puzzle(), line.axis))))
        mark(cellOn(line, place));
}

void Grounds::shape(Cell cell) {
    mark(cell);
    m_premises.shapes.push_back(cell);
}

void Grounds::count(Line line) {
    if (m_survey.showsCount(line)) return m_premises.counts.push_back(line);
    m_premises.fleet = true;
    for (const Line other : m_survey.lines())
        if (other.axis == line.axis && m_survey.showsCount(other)) m_premises.counts.push_back(other);
}

void Grounds::shipsOn(Line line) {
    count(line);
    marks(line, m_survey.ship(line));
    m_premises.lines.push_back(line);
}

void Grounds::waterOn(Line line) {
    count(line);
    marks(line, ~m_survey.afloat(line));
    m_premises.lines.push_back(line);
}

void Grounds::wholeLine(Line line) {
    waterOn(line);
    marks(line, m_survey.ship(line));
}

void Grounds::focus(Cell cell) {
    mark(cell);
    m_premises.focus.push_back(cell);
}

void Grounds::focus(const Berth& run) {
    for (const Cell cell : bodyOf(run))
        focus(cell);
}

void Grounds::missing(int shortest, int longest) {
    m_premises.fleet = true;
    for (const Berth& ship : m_survey.finishedShips()) {
        if (ship.length < shortest || ship.length > longest) continue;
        marks(lineOf(ship), bitsOf(ship));
        for (const Cell cell : closersOf(ship))
            mark(cell);
    }
}

int Grounds::price(Cell cell) const { return m_cited.contains(cell) ? 0 : 1; }

std::optional<int> Grounds::priceOfOverfilling(const Berth& berth) const {
    const Line line = lineOf(berth);
    if (!m_survey.hasCount(line)) return std::nullopt;
    const int count = m_survey.clues().counts[line];
    if (berth.length > count) return m_survey.showsCount(line) ? 0 : 2;
    const Bits others = m_survey.ship(line) & ~bitsOf(berth);
    if (berth.length + bitCount(others) <= count) return std::nullopt;
    int dearest = 0;
    for (const int place : placesIn(others))
        dearest = std::max(dearest, price(cellOn(line, place)));
    return dearest;
}

void Grounds::ruleOut(const Berth& berth) {
    const Puzzle& puzzle = m_survey.puzzle();
    if (m_survey.berths().contains(berth)) {
        m_premises.ruledOut.push_back(berth);
        return waterOn(m_survey.lineStarvedBy(berth).value());
    }
    const Line line = lineOf(berth);
    const Bits body = bitsOf(berth);
    std::optional<Cell> cheapest;
    const auto consider = [&](Line on, Bits cells) {
        // The last of equals also lies in the way of the berths that come next.
        for (const int place : placesIn(cells))
            if (const Cell cell = cellOn(on, place); !cheapest || price(cell) <= price(*cheapest)) cheapest = cell;
    };
    for (const int side : {-1, 0, 1})
        consider(shifted(line, side), m_survey.ship(shifted(line, side)) & widened(body) & ~(side == 0 ? body : 0));
    consider(line, body & ~m_survey.afloat(line));
    if (cheapest && price(*cheapest) == 0) return;

    for (int place = 0; place < berth.length; ++place) {
        const Cell cell = along(berth.first, berth.axis, place);
        const Given given = puzzle.givens[cell];
        if (markOf(given) == Mark::Ship && given != Given::Ship && given != pieceAt(berth.axis, berth.length, place))
            return shape(cell);
    }
    if (const auto overfilling = priceOfOverfilling(berth);
        overfilling && (!cheapest || *overfilling < price(*cheapest))) {
        count(line);
        if (berth.length <= m_survey.clues().counts[line]) marks(line, m_survey.ship(line) & ~body);
    } else if (cheapest) {
        mark(*cheapest);
    } else {
        missing(berth.length, berth.length); // A finished ship lies there.
    }
}

void Grounds::berthsAre(int length, const BerthSet& left) {
    missing(length, length);
    for (const Line line : m_survey.lines()) {
        if (length == 1 && line.axis == Axis::Down) break;
        for (int first = 0; first + length <= lengthOf(m_survey.puzzle(), line.axis); ++first)
            if (!has(left.firsts(length, line), first)) ruleOut(berthOn(line, first, length));
    }
}

void Grounds::coversAre(Cell cell, const BerthSet& left, int shortest, std::optional<Axis> axis) {
    m_premises.fleet = true;
    const Puzzle& puzzle = m_survey.puzzle();
    const Position& position = m_survey.position();
    for (int length = shortest; length <= m_survey.clues().longest; ++length) {
        if (puzzle.fleet[length] == 0) continue;
        for (const Axis way : axes) {
            if (length == 1 ? way == Axis::Down : axis && way != axis) continue;
            const Line line = lineThrough(cell, way);
            const int place = placeOf(cell, way);
            for (int first = std::max(0, place - length + 1); first <= std::min(place, lengthOf(puzzle, way) - length);
                 ++first) {
                const Berth berth = berthOn(line, first, length);
                if (left.contains(berth)) continue;
                if (m_survey.missing(length) == 0 && (bitsOf(berth) & ~position.afloat(line)) == 0)
                    missing(length, length);
                else
                    ruleOut(berth);
            }
        }
    }
}

Premises Grounds::take(reasons::Any reason) {
    for (auto* cells : {&m_premises.ship, &m_premises.water, &m_premises.shapes, &m_premises.focus})
        sortUnique(*cells);
    sortUnique(m_premises.counts);
    sortUnique(m_premises.lines);
    sortUnique(m_premises.ruledOut);
    attachReason(m_premises, std::move(reason));
    return std::move(m_premises);
}

} // namespace gridwright::battleships
