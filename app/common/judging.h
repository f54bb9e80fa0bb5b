#pragma once

#include <QStringList>
#include <optional>

namespace gridwright {

/// Somebody's program for a contest problem, as they named it.
struct Submission {
    /// A C++ file that defines the contest's class; or empty, for a command.
    QString source{};
    QStringList command{};
};

struct JudgeRequest {
    Submission submission;
    /// Fixed, so that a program meets the same levels again after it has been mended.
    std::uint64_t seed = 1;
    /// The contest's own number, unless another is asked for.
    std::optional<int> cases{};
    double secondsEach = 2;
    double secondsToShrink = 10;
    /// For the further tests that tell one mistake from another.
    double secondsToProbe = 3;
};

} // namespace gridwright
