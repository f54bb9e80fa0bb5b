#pragma once

#include "app/common/answer.h"
#include "app/common/generating.h"
#include "app/jump/judge/judgement.h"

/// The judge's part in the commands and in files.
namespace gridwright::jump {

/// What `judge` prints. It has given up if it was stopped, and has a difference unless the program was accepted.
Result<Answer> judgeAnswer(const JudgeRequest& request, const Control& control);

/// The failing level, with its answer. There must be one.
formats::Entry failingEntryOf(const Judgement& judgement);

/// The judge's series with its answers.
FixedSeries contestSeries();

} // namespace gridwright::jump
