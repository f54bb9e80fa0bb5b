#include "solver/formats/trials.h"

#include "gridwright/unstable/battleships_fleets.h"
#include "solver/core/message.h"

#include <algorithm>

namespace gridwright::formats {

using namespace battleships;

void Trials::beginPuzzle() {
    constexpr std::int64_t enoughForMostBoards = 4000;
    m_allowance = std::max<std::int64_t>(m_allowance, 0) + enoughForMostBoards;
    m_share = m_allowance / 2;
}

Status Trials::statusOf(const Puzzle& puzzle) {
    constexpr std::int64_t mostForOne = 1 << 17;
    constexpr std::int64_t workOfSettingUp = 200;
    if (isSpent()) return Status::GaveUp;
    const Verdict verdict = solveWithin(puzzle, std::min(m_share, mostForOne));
    const std::int64_t work = static_cast<std::int64_t>(verdict.work) + workOfSettingUp;
    m_share -= work;
    m_allowance -= work;
    return verdict.status;
}

void doubtOrderOfCounts(Entry& entry, Trials& trials) {
    constexpr int longestQuickSide = 16;
    const auto& puzzle = std::get<Puzzle>(entry.puzzle);
    // Without givens, swapping the counts only mirrors the solutions.
    if (puzzle.width() != puzzle.height() || puzzle.width() > longestQuickSide || problemWith(puzzle) ||
        std::ranges::count(puzzle.givens, Given::None) == puzzle.givens.size())
        return;
    trials.beginPuzzle();
    Puzzle swapped = puzzle;
    std::swap(swapped.rowCounts, swapped.columnCounts);
    const Status status = trials.statusOf(swapped);
    if ((status == Status::Unique || status == Status::Several) && trials.statusOf(puzzle) == Status::None)
        entry.doubts.push_back(translate(
            "Solver", "As it is written the board has no solution, but swapping the two lines of counts gives one."));
}

} // namespace gridwright::formats
