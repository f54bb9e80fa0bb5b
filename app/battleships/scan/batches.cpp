#include "app/battleships/scan/batches.h"

#include "gridwright/unstable/battleships_rules.h"
#include "solver/core/cells.h"

#include <set>

namespace gridwright::battleships {
namespace {

using vision::Drawing;
using vision::Sighting;

Mark markAt(const Sighting& sighting, Cell cell) { return markOf(sighting.cells[cell].options[0].value); }

/// The cells of lines that have nothing open, and water of this look in them. No setter gives a whole line away.
std::set<Cell> finishedLinesOf(const Sighting& sighting, const std::vector<Cell>& water) {
    const Puzzle board = blankPuzzle(sighting.cells.width(), sighting.cells.height());
    std::set<Cell> finished;
    for (const Line line : linesOf(board)) {
        const std::vector<Cell> cells = cellsOn(board, line);
        const auto isOpen = [&](Cell cell) { return markAt(sighting, cell) == Mark::Open; };
        const auto isOwn = [&](Cell cell) { return std::ranges::binary_search(water, cell); };
        if (std::ranges::none_of(cells, isOpen) && std::ranges::count_if(cells, isOwn) >= 3)
            finished.insert(cells.begin(), cells.end());
    }
    return finished;
}

/// Givens are scattered; a player's marks come in runs.
double shareInRuns(const std::vector<Cell>& cells) {
    const auto hasNeighbour = [&](Cell cell) {
        return std::ranges::any_of(cells, [&](Cell other) {
            return std::abs(cell.row - other.row) + std::abs(cell.column - other.column) == 1;
        });
    };
    return static_cast<double>(std::ranges::count_if(cells, hasNeighbour)) / sizeOf(cells);
}

std::vector<Batch> byLook(const Sighting& sighting, Mark mark, bool partsPips) {
    std::map<std::pair<int, bool>, Batch> looks;
    for (const Cell cell : cellsOf(sighting.cells))
        if (markAt(sighting, cell) == mark)
            looks[{sighting.cells[cell].look, partsPips && sighting.cells[cell].hasPip}].cells.push_back(cell);
    std::vector<Batch> batches;
    for (auto& [look, batch] : looks) {
        batch.isShip = mark == Mark::Ship;
        batch.hasRival = looks.size() > 1;
        batches.push_back(batch);
    }
    return batches;
}

std::vector<Batch> shipBatchesOf(const Sighting& sighting, bool isPlayed) {
    std::vector<Batch> batches = byLook(sighting, Mark::Ship, isPlayed);
    const auto drawingOf = [&](const Batch& batch) { return sighting.cells[batch.cells[0]].drawing; };
    const auto isByHand = [&](const Batch& batch) {
        return drawingOf(batch) == Drawing::Scribble || drawingOf(batch) == Drawing::SmallSquare;
    };
    std::ranges::stable_sort(batches, {}, [&](const Batch& batch) {
        return std::tuple(isByHand(batch), !sighting.cells[batch.cells[0]].hasPip, shareInRuns(batch.cells) > 0.5,
                          drawingOf(batch) != Drawing::Solid, isPlayed ? sizeOf(batch.cells) : -sizeOf(batch.cells));
    });
    for (Batch& batch : batches) {
        const bool isFirst = &batch == batches.data();
        // With no other sign of play, a few stray pieces are likelier to be givens that came out differently.
        batch.seemsPlayed = isPlayed ? !isFirst || isByHand(batch) : !isFirst && shareInRuns(batch.cells) > 0.5;
        batch.mayBeGiven = isFirst || !isByHand(batch) || !isPlayed;
    }
    return batches;
}

std::vector<Batch> waterBatchesOf(const Sighting& sighting) {
    std::vector<Batch> looks = byLook(sighting, Mark::Water, false);
    std::ranges::stable_sort(looks, {}, [](const Batch& batch) { return sizeOf(batch.cells); });
    std::vector<Batch> batches;
    for (const Batch& look : looks) {
        const std::set<Cell> finished = finishedLinesOf(sighting, look.cells);
        Batch filled = look;
        Batch rest = look;
        std::erase_if(filled.cells, [&](Cell cell) { return !finished.contains(cell); });
        std::erase_if(rest.cells, [&](Cell cell) { return finished.contains(cell); });
        const double share = static_cast<double>(sizeOf(rest.cells)) / sighting.cells.size();
        const bool isInRuns = sizeOf(look.cells) >= 4 && shareInRuns(look.cells) > 0.7;
        filled.seemsPlayed = true;
        rest.seemsPlayed = share > (filled.cells.empty() ? 0.25 : 0.08) || (look.hasRival && isInRuns) ||
                           (isInRuns && shareInRuns(look.cells) > 0.9 && sizeOf(look.cells) >= 6);
        for (const Batch& batch : {rest, filled})
            if (!batch.cells.empty()) batches.push_back(batch);
    }
    return batches;
}

/// Whether every piece of one look has the sign of a given, and no piece of another.
bool singlesOutGivens(const Sighting& sighting) {
    std::set<int> pipped;
    std::set<int> plain;
    for (const Cell cell : cellsOf(sighting.cells))
        if (markAt(sighting, cell) == Mark::Ship)
            (sighting.cells[cell].hasPip ? pipped : plain).insert(sighting.cells[cell].look);
    return pipped.size() == 1 && !plain.empty() && !plain.contains(*pipped.begin());
}

} // namespace

std::vector<Batch> batchesOf(const Sighting& sighting) {
    std::vector<Batch> batches = waterBatchesOf(sighting);
    append(batches,
           shipBatchesOf(sighting, std::ranges::any_of(batches, &Batch::seemsPlayed) || singlesOutGivens(sighting)));
    return batches;
}

} // namespace gridwright::battleships
