#include "solver/battleships/setting/givens.h"

#include "gridwright/unstable/battleships_locks.h"
#include "solver/battleships/proof/rank.h"
#include "solver/battleships/search/engine.h"
#include "solver/core/cells.h"
#include "solver/core/message.h"

namespace gridwright::battleships {
namespace {

/// Gives a cell away, with those that the symmetry pairs it with.
void give(Puzzle& puzzle, const Marks& answer, Symmetry symmetry, Cell cell) {
    for (const Cell each : orbitOf(puzzle, symmetry, cell))
        puzzle.givens[each] = pieceOf(answer, each);
}

/// The first cell of each set of givens that may go together.
std::vector<Cell> looseGivens(const Puzzle& puzzle, const Locks& locks) {
    std::vector<Cell> cells = cellsWithGivens(puzzle);
    std::erase_if(cells, [&](Cell cell) {
        return isHeld(puzzle, locks, cell) || orbitOf(puzzle, locks.symmetry, cell).front() != cell;
    });
    return cells;
}

/// The cells that a rank's techniques leave open; for an Admiral, those on which another solution differs. None means
/// that the board is proper and of that rank at most.
std::vector<Cell> cellsInDoubt(const Puzzle& puzzle, const Marks& answer, Rank rank, const Control& control) {
    const Clues clues(puzzle);
    const Position goal(answer);
    Position position(givenMarks(puzzle));
    if (finishes(clues, position, &goal, std::min(rank, Rank::Captain), control).is(true)) return {};
    std::vector<Cell> cells = cellsOf(answer);
    // A small board's second solution is far quicker to find than the end of the Commodore's tries.
    if (rank == Rank::Admiral || (rank == Rank::Commodore && fitsBitboards(puzzle))) {
        const Verdict verdict = solve(withMarks(puzzle, position.marks()), control);
        if (verdict.status == Status::Unique && rank == Rank::Admiral) return {};
        if (verdict.status == Status::Several) {
            const Marks& other = *verdict.solution == answer ? *verdict.another : *verdict.solution;
            std::erase_if(cells, [&](Cell cell) { return other[cell] == answer[cell]; });
            return cells;
        }
    }
    if (rank == Rank::Commodore && finishes(clues, position, &goal, rank, control).is(true)) return {};
    std::erase_if(cells, [&](Cell cell) { return position.at(cell) != Mark::Open; });
    return cells;
}

/// Tries the candidates in order, until none can go.
void strip(Puzzle& puzzle, const Marks& answer, Rank rank, Symmetry symmetry, std::vector<Cell> candidates,
           const Control& control) {
    const auto goes = [&](Cell cell) {
        if (control.shouldStop()) return false;
        Grid<Given> givens = puzzle.givens;
        takeBack(puzzle, symmetry, cell);
        if (isAtMost(rank, puzzle, answer, control)) return true;
        puzzle.givens = std::move(givens);
        return false;
    };
    // Uniqueness only suffers from fewer givens, but the techniques have cut-offs that make no such promise.
    while (std::erase_if(candidates, goes) > 0 && rank != Rank::Admiral) {
    }
}

/// Of some cells in doubt, the one whose given leaves the fewest solutions.
Cell mostTelling(Puzzle& puzzle, const Marks& answer, Symmetry symmetry, std::vector<Cell> cells, Random& random,
                 const Control& control) {
    random.shuffle(cells);
    std::ranges::stable_partition(cells, [&](Cell cell) { return answer[cell] == Mark::Ship; });
    cells.resize(std::min<std::size_t>(cells.size(), fitsBitboards(puzzle) ? 24 : 1));
    Cell best = cells[0];
    std::uint64_t fewest = puzzle.givens.size() <= 100 ? 3000 : 30;
    for (std::size_t i = 0; cells.size() > 1 && i < cells.size() && fewest > 1; ++i) {
        give(puzzle, answer, symmetry, cells[i]);
        const Count left = count(puzzle, {fewest}, control);
        takeBack(puzzle, symmetry, cells[i]);
        if (!left.complete) continue;
        fewest = left.solutions;
        best = cells[i];
    }
    return best;
}

} // namespace

void takeBack(Puzzle& puzzle, Symmetry symmetry, Cell cell) {
    for (const Cell each : orbitOf(puzzle, symmetry, cell))
        puzzle.givens[each] = Given::None;
}

bool isHeld(const Puzzle& puzzle, const Locks& locks, Cell cell) {
    return std::ranges::any_of(orbitOf(puzzle, locks.symmetry, cell),
                               [&](Cell each) { return locks.givens.contains(each); });
}

bool isAtMost(Rank rank, const Puzzle& puzzle, const Marks& answer, const Control& control) {
    return cellsInDoubt(puzzle, answer, rank, control).empty();
}

bool isEasierThan(Rank rank, const Puzzle& puzzle, const Marks& answer, const Control& control) {
    return rank != Rank::Seaman && isAtMost(static_cast<Rank>(static_cast<int>(rank) - 1), puzzle, answer, control);
}

Result<Puzzle> makeUnique(Puzzle puzzle, const Marks& answer, const Locks& locks, const Control& control) {
    completeSymmetry(puzzle, answer, locks.symmetry);
    const int attempts = puzzle.givens.size() <= 100 ? 12 : fitsBitboards(puzzle) ? 3 : 1;
    // Proving a large board unique from few givens can take for ever; a board that can be deduced is unique too.
    const Rank rank = fitsBitboards(puzzle) ? Rank::Admiral : Rank::Captain;
    const Control quiet = control.quiet();
    Random random(1);
    std::optional<Puzzle> best;
    for (int attempt = 0; attempt < attempts; ++attempt) {
        Puzzle trial = puzzle;
        std::vector<Cell> added;
        for (std::vector<Cell> doubt;
             !(doubt = cellsInDoubt(trial, answer, rank, quiet)).empty() && !control.shouldStop();) {
            if (attempt % 2 == 1) doubt = cellsInDoubt(trial, answer, Rank::Captain, quiet);
            if (control.shouldStop()) break;
            added.push_back(mostTelling(trial, answer, locks.symmetry, doubt, random, quiet));
            give(trial, answer, locks.symmetry, added.back());
        }
        strip(trial, answer, rank, locks.symmetry, added, quiet);
        if (control.shouldStop()) return Error{stoppedMessage};
        if (!best || cellsWithGivens(trial).size() < cellsWithGivens(*best).size()) best = trial;
        if (cellsWithGivens(*best).size() <= cellsWithGivens(puzzle).size() + 1) break;
        control.report((attempt + 1.0) / attempts);
    }
    return *best;
}

Result<Puzzle> withoutSpareGivens(Puzzle puzzle, const Marks& answer, const Locks& locks, const Control& control) {
    completeSymmetry(puzzle, answer, locks.symmetry);
    const std::vector<Cell> givens = looseGivens(puzzle, locks);
    for (int i = 0; i < sizeOf(givens); ++i) {
        strip(puzzle, answer, Rank::Admiral, locks.symmetry, {givens[i]}, control.quiet());
        control.report((i + 1.0) / sizeOf(givens));
    }
    if (control.shouldStop()) return Error{stoppedMessage};
    return puzzle;
}

bool clueForRank(Puzzle& puzzle, const Marks& answer, Rank rank, Random& random, const Control& control,
                 const Locks& locks) {
    completeSymmetry(puzzle, answer, locks.symmetry);
    // Past the smallest boards, start from one that deduction finishes: solving a bare one can take minutes.
    const Rank adding = puzzle.givens.size() <= 100 ? rank : std::min(rank, Rank::Captain);
    for (std::vector<Cell> doubt; !(doubt = cellsInDoubt(puzzle, answer, adding, control)).empty();) {
        if (control.shouldStop()) return false;
        // Most cells are water, but a board of water givens is dull: give a ship cell a second chance.
        Cell cell = random.pick(doubt);
        if (answer[cell] == Mark::Water && rank != Rank::Admiral) cell = random.pick(doubt);
        give(puzzle, answer, locks.symmetry, cell);
    }
    std::vector<Cell> givens = looseGivens(puzzle, locks);
    random.shuffle(givens);
    strip(puzzle, answer, rank, locks.symmetry, givens, control);
    return !isEasierThan(rank, puzzle, answer, control) && !control.shouldStop();
}

Known<Clash> findClash(Puzzle puzzle, const Control& control) {
    Clash clash;
    const auto stillClashes = [&] {
        constexpr double secondsPerTry = 0.5;
        const Clues clues(puzzle);
        if (Position position(givenMarks(puzzle)); finishes(clues, position, nullptr, Rank::Captain, control).is(true))
            return true;
        const Count found = count(puzzle, {1}, control.quiet().within(secondsPerTry));
        clash.minimal &= found.complete || found.solutions > 0;
        return found.complete;
    };
    // Counts go first: a clash between a few givens is easier to see than one spread over many lines.
    const std::vector<Line> lines = linesOf(puzzle);
    for (int i = 0; i < sizeOf(lines) && !control.shouldStop(); ++i) {
        const int shown = std::exchange(countOf(puzzle, lines[i]), hiddenCount);
        if (shown == hiddenCount || stillClashes()) continue;
        countOf(puzzle, lines[i]) = shown;
        clash.counts.push_back(lines[i]);
        control.report(static_cast<double>(i) / sizeOf(lines));
    }
    for (const Cell cell : cellsWithGivens(puzzle)) {
        const Given given = std::exchange(puzzle.givens[cell], Given::None);
        if (control.shouldStop() || stillClashes()) continue;
        puzzle.givens[cell] = given;
        clash.givens.push_back(cell);
    }
    if (control.shouldStop()) return notKnown;
    return clash;
}

} // namespace gridwright::battleships
