#include "app/battleships/checking/checked_board.h"

#include "app/battleships/painter.h"
#include "solver/core/cells.h"
#include "solver/core/exhaustive.h"

namespace gridwright::battleships {
namespace {

/// Settles the doubts that are about a `Subject` and pass a test.
template <class Subject, class Test>
void settle(CheckedBoard::State& state, Test test) {
    for (int doubt = 0; doubt < sizeOf(state.isSettled); ++doubt)
        if (const auto* subject = std::get_if<Subject>(&state.read.doubts[doubt].about); subject && test(*subject))
            state.isSettled[doubt] = true;
}

} // namespace

CheckedBoard::State::State(BoardScan scan)
    : read(std::move(scan)), puzzle(read.puzzle), marks(resized(read.marks, puzzle.width(), puzzle.height())),
      isSettled(read.doubts.size()) {
    read.marks = marks;
}

Marks CheckedBoard::position() const { return givenMarks(withMarks(puzzle(), marks())); }

bool CheckedBoard::isChecked(Cell cell) const { return contains(now().checkedCells, cell); }

std::vector<Cell> CheckedBoard::placesOf(int doubt) const {
    const auto& about = doubts()[doubt].about;
    if (const auto* line = std::get_if<Line>(&about)) return {placeOfCount(puzzle(), *line)};
    const auto* cells = std::get_if<std::vector<Cell>>(&about);
    std::vector<Cell> places = cells ? *cells : std::vector<Cell>();
    std::ranges::stable_partition(places, [this](Cell cell) { return !isChecked(cell); });
    return places;
}

bool CheckedBoard::wasCorrectedAt(int doubt) const {
    const BoardScan& read = now().read;
    const auto differs = [&](Cell cell) {
        return puzzle().givens[cell] != read.puzzle.givens[cell] || marks()[cell] != read.marks[cell];
    };
    return std::visit(Overloaded{[&](Doubt::WholeBoard) { return isCorrected(); },
                                 [&](Doubt::TheFleet) { return puzzle().fleet != read.puzzle.fleet; },
                                 [&](Line line) { return countOf(puzzle(), line) != countOf(read.puzzle, line); },
                                 [&](const std::vector<Cell>& cells) { return std::ranges::any_of(cells, differs); }},
                      doubts()[doubt].about);
}

std::optional<Cell> CheckedBoard::lastGivenChanged() const {
    Puzzle before = puzzleBefore();
    for (const Cell cell : cellsOf(marks()))
        if (before.givens.contains(cell) && before.givens[cell] != puzzle().givens[cell]) {
            before.givens[cell] = puzzle().givens[cell];
            return before == puzzle() ? std::optional(cell) : std::nullopt;
        }
    return std::nullopt;
}

void CheckedBoard::record(State next) {
    if (next.puzzle != puzzle() || next.marks != marks() || next.isSettled != now().isSettled ||
        next.checkedCells != now().checkedCells)
        m_history.push(std::move(next));
}

void CheckedBoard::setCell(Cell cell, Given given, Mark mark) {
    State next = now();
    next.puzzle.givens[cell] = given;
    next.marks[cell] = mark;
    for (int doubt = 0; doubt < sizeOf(doubts()); ++doubt)
        if (contains(placesOf(doubt), cell)) next.checkedCells.push_back(cell);
    sortUnique(next.checkedCells);
    settle<std::vector<Cell>>(next, [&](const std::vector<Cell>& cells) {
        return contains(cells, cell) &&
               std::ranges::all_of(cells, [&](Cell one) { return contains(next.checkedCells, one); });
    });
    record(std::move(next));
}

void CheckedBoard::setGiven(Cell cell, Given given) { setCell(cell, given, Mark::Open); }

void CheckedBoard::setMark(Cell cell, Mark mark) { setCell(cell, Given::None, mark); }

void CheckedBoard::switchOwner(Cell cell) {
    const Mark mark = position()[cell];
    if (mark == Mark::Open) return;
    if (puzzle().givens[cell] != Given::None) return setMark(cell, mark);
    const Given read = now().read.puzzle.givens[cell];
    setGiven(cell, markOf(read) == mark ? read : mark == Mark::Ship ? Given::Ship : Given::Water);
}

void CheckedBoard::setCount(Line line, int count) {
    State next = now();
    countOf(next.puzzle, line) = count;
    settle<Line>(next, [line](Line doubted) { return doubted == line; });
    record(std::move(next));
}

void CheckedBoard::setFleet(const Fleet& fleet) {
    State next = now();
    next.puzzle.fleet = fleet;
    settle<Doubt::TheFleet>(next, [](Doubt::TheFleet) { return true; });
    record(std::move(next));
}

void CheckedBoard::setSettled(int doubt, bool isSettled) {
    State next = now();
    next.isSettled[doubt] = isSettled;
    const std::vector<Cell> places = placesOf(doubt);
    if (!isSettled) std::erase_if(next.checkedCells, [&](Cell cell) { return contains(places, cell); });
    record(std::move(next));
}

} // namespace gridwright::battleships
