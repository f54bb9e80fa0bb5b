#include "gridwright/unstable/battleships_locks.h"
#include "solver/core/cells.h"
#include "solver/core/exhaustive.h"

namespace gridwright::battleships {
namespace {

std::vector<Cell> imagesOf(const Puzzle& puzzle, Symmetry symmetry, Cell cell) {
    const Cell opposite{puzzle.height() - 1 - cell.row, puzzle.width() - 1 - cell.column};
    switch (symmetry) {
    case Symmetry::None: return {};
    case Symmetry::HalfTurn: return {opposite};
    case Symmetry::LeftRight: return {{cell.row, opposite.column}};
    case Symmetry::TopBottom: return {{opposite.row, cell.column}};
    case Symmetry::BothMirrors: return {opposite, {cell.row, opposite.column}, {opposite.row, cell.column}};
    case Symmetry::QuarterTurn: return {opposite, {cell.column, opposite.row}, {opposite.column, cell.row}};
    case Symmetry::Diagonal: return {{cell.column, cell.row}};
    }
    noSuchValue();
}

} // namespace

std::string_view idOf(Symmetry symmetry) {
    switch (symmetry) {
    case Symmetry::None: return "none";
    case Symmetry::HalfTurn: return "half-turn";
    case Symmetry::LeftRight: return "left-right";
    case Symmetry::TopBottom: return "top-bottom";
    case Symmetry::BothMirrors: return "both-mirrors";
    case Symmetry::QuarterTurn: return "quarter-turn";
    case Symmetry::Diagonal: return "diagonal";
    }
    noSuchValue();
}

bool suits(Symmetry symmetry, const Puzzle& puzzle) {
    return puzzle.width() == puzzle.height() || (symmetry != Symmetry::QuarterTurn && symmetry != Symmetry::Diagonal);
}

std::vector<Cell> orbitOf(const Puzzle& puzzle, Symmetry symmetry, Cell cell) {
    std::vector<Cell> orbit = imagesOf(puzzle, symmetry, cell);
    orbit.push_back(cell);
    sortUnique(orbit);
    return orbit;
}

void completeSymmetry(Puzzle& puzzle, const Marks& answer, Symmetry symmetry) {
    for (const Cell given : cellsWithGivens(puzzle))
        for (const Cell cell : imagesOf(puzzle, symmetry, given))
            if (puzzle.givens[cell] == Given::None) puzzle.givens[cell] = pieceOf(answer, cell);
}

std::vector<Cell> unpairedGivens(const Puzzle& puzzle, Symmetry symmetry) {
    std::vector<Cell> cells = cellsWithGivens(puzzle);
    std::erase_if(cells, [&](Cell given) {
        return std::ranges::none_of(imagesOf(puzzle, symmetry, given),
                                    [&](Cell cell) { return puzzle.givens[cell] == Given::None; });
    });
    return cells;
}

} // namespace gridwright::battleships
