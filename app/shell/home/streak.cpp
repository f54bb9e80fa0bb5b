#include "app/shell/home/streak.h"

namespace gridwright {
namespace {

bool isOnTime(const Win& win, QDate day) {
    constexpr qint64 longestOverrun = 12 * 60 * 60;
    if (!win.finished.isValid()) return false;
    return win.finished.date() <= day || (win.begun.date() <= day && win.begun.secsTo(win.finished) <= longestOverrun);
}

/// Whether a moment comes no later than the day after one that was kept, by the clock at which that one was.
bool follows(const QDateTime& moment, QDate day, const std::pair<const QDate, QDateTime>& kept) {
    const QDate next = kept.first.addDays(1);
    return day <= next || moment.toOffsetFromUtc(kept.second.offsetFromUtc()).date() <= next;
}

} // namespace

Streak streakIn(const Journal& journal, const QDateTime& now) {
    std::map<QDate, QDateTime> kept;
    for (const Win& win : journal.wins)
        if (const auto daily = journal.dailies.find(win.puzzle);
            daily != journal.dailies.end() && isOnTime(win, daily->second))
            kept.emplace(daily->second, win.finished);
    Streak streak;
    for (auto day = kept.begin(); day != kept.end(); ++day) {
        streak.days = day != kept.begin() && follows(day->second, day->first, *std::prev(day)) ? streak.days + 1 : 1;
        streak.longest = std::max(streak.longest, streak.days);
        streak.kept.insert(day->first);
    }
    if (!kept.empty() && !follows(now, now.date(), *kept.rbegin())) streak.days = 0;
    return streak;
}

} // namespace gridwright
