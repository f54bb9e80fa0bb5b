#pragma once

#include <QDateTime>
#include <functional>

namespace gridwright {

/// Where the time of day comes from. A test puts its own here.
inline std::function<QDateTime()> wallClock = [] { return QDateTime::currentDateTime(); };

/// The present, fixed to the present offset from UTC, so that it keeps its date wherever the user goes later.
inline QDateTime localNow() {
    const QDateTime now = wallClock();
    return now.toOffsetFromUtc(now.offsetFromUtc());
}

} // namespace gridwright
