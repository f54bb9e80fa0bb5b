#pragma once

#include "gridwright/formats.h"

namespace gridwright::formats {

/// The solving that a reader may do to check a guess. Reading cannot be cancelled, so a whole file has one allowance of
/// work, and no board may use it all.
class Trials {
public:
    void beginPuzzle();
    /// Whether this puzzle has had its share.
    bool isSpent() const { return m_share <= 0; }
    battleships::Status statusOf(const battleships::Puzzle& puzzle);

private:
    std::int64_t m_allowance = 1 << 20;
    std::int64_t m_share = 0;
};

/// For a format that does not label its two lines of counts: says so if the board has a solution only with them
/// swapped.
void doubtOrderOfCounts(Entry& entry, Trials& trials);

} // namespace gridwright::formats
