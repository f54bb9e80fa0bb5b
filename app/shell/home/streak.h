#pragma once

#include "app/common/store/journal.h"

#include <set>

namespace gridwright {

/// Days in a row on which a daily puzzle was won on its own date.
struct Streak {
    /// The run that is still alive: today does not break it before today is over.
    int days = 0;
    int longest = 0;
    std::set<QDate> kept;
};

/// A date goes by the player's clock at the time. A game that was begun on its date may end up to twelve hours later;
/// and a date that was skipped by travelling east breaks nothing.
Streak streakIn(const Journal& journal, const QDateTime& now);

} // namespace gridwright
