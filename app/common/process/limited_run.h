#pragma once

#include "gridwright/core.h"

#include <QStringList>

namespace gridwright {

/// One run of another program. It has the user's own rights: the limits guard against accidents, not against malice.
struct LimitedRun {
    /// The program and its arguments, which no shell ever sees.
    QStringList words;
    QByteArray input;
    /// Where it runs, unless that is empty, and where it is told to put its temporary files.
    QString workingFolder;
    QString scratchFolder;
    /// By the clock on the wall.
    double seconds = 1;
    std::int64_t bytes = 0;
};

inline constexpr qint64 mostOutputBytes = qint64{16} << 20;

struct RunOutcome {
    enum class End : std::uint8_t { Exited, Signalled, NotStarted, OutOfTime, OutOfMemory, Flooded, Stopped };

    End end = End::Exited;
    /// Its exit status, the signal, or the `errno` that kept it from starting.
    int code = 0;
    QByteArray output{};
    QByteArray errors{};
    double seconds = 0;
    /// 0 for a program that was too quick and too small to be measured.
    std::int64_t peakBytes = 0;
};

/// Where the program of that name is. Empty if a bare name is not on the PATH.
QString pathOfProgram(const QString& name);

/// Blocks until the program and all that it started have ended. Any thread may call.
RunOutcome runWithinLimits(const LimitedRun& run, const Control& control);

} // namespace gridwright
