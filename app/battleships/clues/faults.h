#pragma once

#include "gridwright/unstable/battleships_rules.h"
#include "gridwright/unstable/battleships_setting.h"

#include <QString>

/// Why clues that someone has copied leave no solution.
namespace gridwright::battleships {

/// The sums of counts that cannot be the fleet's: the commonest fault, and the easiest to mend. One that falls short is
/// not wrong while a count of it is hidden.
struct WrongSums {
    std::optional<int> rows{};
    std::optional<int> columns{};
    int fleet = 0;

    bool any() const { return rows || columns; }
    /// Whether the two agree with each other, so that the fleet is the likelier to be wrong.
    bool blameFleet() const { return rows && rows == columns; }
    /// Empty if there are none.
    QString text() const;
};

WrongSums wrongSumsOf(const Puzzle& puzzle);

QString clashText(const Clash& clash);
/// As a scene marks it.
std::vector<Violation> violationsOf(const Clash& clash);

} // namespace gridwright::battleships
