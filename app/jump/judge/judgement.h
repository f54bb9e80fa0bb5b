#pragma once

#include "app/jump/judge/contestant.h"
#include "gridwright/unstable/jump_analysis.h"
#include "gridwright/unstable/jump_judging.h"

namespace gridwright::jump {

/// How a program has done, so far or in the end.
struct Judgement {
    enum class Stage : std::uint8_t { Compiling, Testing, Shrinking, Diagnosing, Done };

    struct Failure {
        /// The level of the series, and the smallest yet that fails in the same way.
        Level original;
        Level level;
        std::int64_t expected = -1;
        /// False if the time for shrinking ran out first.
        bool isSmallest = false;
        std::optional<Suspicion> suspicion{};
        std::optional<Symptom> symptom{};
        std::vector<Rival> rivals{};
        /// An idea without which the best score is the program's answer.
        std::optional<Idea> missedIdea{};
        std::optional<CrashSite> crashSite{};
    };

    Stage stage = Stage::Compiling;
    Verdict verdict = Verdict::Accepted;
    int passed = 0;
    int cases = 0;
    /// The most that any level of the series took.
    double longestSeconds = 0;
    std::int64_t peakBytes = 0;
    /// To the level of the failure, or from the compiler.
    Reply reply{};
    std::optional<Failure> failure{};
};

/// Runs a program on the series until it fails, and then shrinks that level and looks for the mistake. `advanced` is
/// called on this thread at each step. If it is stopped, the stage is not `Done`. The submission must have no problem.
Judgement judge(const JudgeRequest& request, const Control& control,
                const std::function<void(const Judgement&)>& advanced = {});

} // namespace gridwright::jump
