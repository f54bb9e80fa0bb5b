#pragma once

#include "app/jump/track.h"
#include "gridwright/unstable/jump_analysis.h"
#include "gridwright/unstable/jump_teaching.h"

#include <map>
#include <memory>

namespace gridwright::jump {

/// The pages of the course, in their order.
enum class Subject : std::uint8_t { Table, TooSlow, CostPerCell, OneStay, Arrivals, Program };
inline constexpr int subjectCount = 6;

/// By second.
using TableRows = std::map<std::int64_t, Grid<std::int64_t>>;

/// What the solver finds on a level for one page.
struct Insight {
    Level level;
    std::int64_t score = -1;
    /// Null if the score is -1.
    std::shared_ptr<const Track> best{};
    std::optional<Cell> mainCharger{};
    Stay stay{};
    double secondsToSolve = 0;

    /// The first rows of the table; or for `TooSlow` the first, those from which the target's entry only rises, and the
    /// last.
    TableRows rows{};
    /// The last stretch of the target's entries to have begun by T.
    std::optional<Stretch> steady{};
    /// How many seconds the best route would not spend on its long stay if T were the contest's longest.
    std::optional<std::int64_t> secondsBesideLongestStay{};
    std::vector<Arrival> arrivals{};
};

inline constexpr int mostTableRows = 60;
inline constexpr int mostArrivals = 24;

Known<Insight> insightInto(Subject subject, const Level& level, Cell cell, const Control& control);

} // namespace gridwright::jump
