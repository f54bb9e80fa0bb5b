#include "tests/support/board_formula.h"

#include "solver/core/cells.h"

#include <cadical.hpp>

namespace gridwright::reference {

using namespace battleships;

BoardFormula::BoardFormula(const Puzzle& puzzle)
    : m_puzzle(puzzle), m_solver(std::make_unique<CaDiCaL::Solver>()), m_variables(puzzle.givens.size()),
      m_true(fresh()), m_fleet(fresh()), m_shapes(puzzle.width(), puzzle.height()) {
    m_solver->set("quiet", 1);
    add({m_true});
    for (const Cell cell : cellsOf(puzzle.givens)) {
        for (const int side : {-1, 1})
            add({-isShip(cell), -isShip({cell.row + 1, cell.column + side})});
        m_shapes[cell] = addShape(cell, puzzle.givens[cell]);
    }
    for (const bool isRow : {true, false}) {
        const std::vector<int>& counts = isRow ? puzzle.rowCounts : puzzle.columnCounts;
        for (int index = 0; index < sizeOf(counts); ++index) {
            std::vector<int> cells;
            for (const Cell cell : cellsOf(puzzle.givens))
                if ((isRow ? cell.row : cell.column) == index) cells.push_back(isShip(cell));
            const int holds = m_counts[isRow ? 0 : 1].emplace_back(fresh());
            if (counts[index] != hiddenCount) requireExactly(holds, cells, counts[index]);
        }
    }
    addFleet();
    if (contains(puzzle.rowCounts, hiddenCount) || contains(puzzle.columnCounts, hiddenCount)) addFleetTotal();
}

BoardFormula::~BoardFormula() = default;

int BoardFormula::isShip(Cell cell) const {
    return m_puzzle.givens.contains(cell) ? m_puzzle.givens.indexOf(cell) + 1 : -m_true;
}

int BoardFormula::countHolds(Line line) const { return m_counts[line.axis == Axis::Across ? 0 : 1].at(line.index); }

int BoardFormula::shapeHolds(Cell given) const { return m_shapes[given]; }

BoardFormula::Facts BoardFormula::allClues() const {
    Facts clues(m_shapes.begin(), m_shapes.end());
    append(clues, m_counts[0]);
    append(clues, m_counts[1]);
    clues.push_back(m_fleet);
    return clues;
}

void BoardFormula::add(const std::vector<int>& clause) {
    for (const int literal : clause)
        m_solver->add(literal);
    m_solver->add(0);
}

int BoardFormula::allOf(const Facts& facts) {
    const int all = fresh();
    std::vector<int> converse{all};
    for (const int fact : facts) {
        add({-all, fact});
        converse.push_back(-fact);
    }
    add(converse);
    return all;
}

std::vector<int> BoardFormula::tally(const std::vector<int>& literals, int most) {
    std::vector<int> reached(most + 1, -m_true);
    reached[0] = m_true;
    for (const int literal : literals)
        for (int many = most; many > 0; --many)
            reached[many] = -allOf({-reached[many], -allOf({reached[many - 1], literal})});
    return reached;
}

void BoardFormula::requireExactly(int when, const std::vector<int>& literals, int number) {
    const std::vector<int> reached = tally(literals, number + 1);
    add({-when, reached[number]});
    add({-when, -reached[number + 1]});
}

int BoardFormula::addShape(Cell cell, Given given) {
    const int here = isShip(cell);
    const int up = isShip({cell.row - 1, cell.column});
    const int down = isShip({cell.row + 1, cell.column});
    const int left = isShip({cell.row, cell.column - 1});
    const int right = isShip({cell.row, cell.column + 1});
    switch (given) {
    case Given::None: break;
    case Given::Water: return -here;
    case Given::Ship: return here;
    case Given::Submarine: return allOf({here, -up, -down, -left, -right});
    case Given::Top: return allOf({here, -up, down});
    case Given::Bottom: return allOf({here, up, -down});
    case Given::Left: return allOf({here, -left, right});
    case Given::Right: return allOf({here, left, -right});
    case Given::Middle: return allOf({here, -allOf({-allOf({up, down}), -allOf({left, right})})});
    }
    return m_true;
}

void BoardFormula::addFleet() {
    Grid<std::vector<int>> covers(m_puzzle.width(), m_puzzle.height());
    for (int length = 1; length <= maxShipLength; ++length) {
        if (m_puzzle.fleet[length] == 0) continue;
        std::vector<int> ships;
        for (const Cell first : cellsOf(covers))
            for (const Cell way : {Cell{0, 1}, Cell{1, 0}}) {
                const auto at = [&](int place) {
                    return Cell{first.row + place * way.row, first.column + place * way.column};
                };
                if (!covers.contains(at(length - 1)) || (length == 1 && way.row == 1)) continue;
                Facts body{-isShip(at(-1)), -isShip(at(length))};
                for (int place = 0; place < length; ++place)
                    body.push_back(isShip(at(place)));
                if (length == 1) body.push_back(addShape(first, Given::Submarine));
                ships.push_back(allOf(body));
                for (int place = 0; place < length; ++place)
                    covers[at(place)].push_back(ships.back());
            }
        requireExactly(m_fleet, ships, m_puzzle.fleet[length]);
    }
    for (const Cell cell : cellsOf(covers)) {
        append(covers[cell], {-m_fleet, -isShip(cell)});
        add(covers[cell]);
    }
}

/// This follows from the fleet, but clause learning is too poor at adding up to find it.
void BoardFormula::addFleetTotal() {
    int total = 0;
    for (int length = 1; length <= maxShipLength; ++length)
        total += length * m_puzzle.fleet[length];
    for (const auto order : {&Cell::row, &Cell::column}) {
        std::vector<Cell> cells = cellsOf(m_puzzle.givens);
        std::ranges::stable_sort(cells, {}, order);
        std::vector<int> literals;
        std::ranges::transform(cells, std::back_inserter(literals), [this](Cell cell) { return isShip(cell); });
        requireExactly(m_fleet, literals, total);
    }
}

bool BoardFormula::canHold(const Facts& facts) {
    // Later clauses only define new variables, so the last model still stands. Most questions are settled by it.
    if (!m_model.empty() && std::ranges::all_of(facts, [this](int fact) { return isInModel(fact); })) return true;
    constexpr int satisfiable = 10;
    for (const int fact : facts)
        m_solver->assume(fact);
    if (m_solver->solve() != satisfiable) return false;
    m_model.resize(std::min(m_variables, m_solver->vars()) + 1);
    for (int variable = 1; variable < sizeOf(m_model); ++variable)
        m_model[variable] = m_solver->val(variable) > 0;
    return true;
}

bool BoardFormula::isInModel(int fact) const {
    return std::abs(fact) < sizeOf(m_model) && m_model[std::abs(fact)] == (fact > 0);
}

Marks BoardFormula::arrangement() const {
    Marks marks(m_puzzle.width(), m_puzzle.height());
    for (const Cell cell : cellsOf(marks))
        marks[cell] = isInModel(isShip(cell)) ? Mark::Ship : Mark::Water;
    return marks;
}

} // namespace gridwright::reference
