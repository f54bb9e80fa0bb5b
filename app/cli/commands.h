#pragma once

#include "app/cli/batch.h"
#include "app/common/judging.h"
#include "app/entries/generation.h"

namespace gridwright::cli {

Exit solveCommand(const Request& request);
Exit explainCommand(const Request& request);
Exit countCommand(const Request& request, const CountRequest& counting);
Exit generateCommand(const FixedSeries& series, std::size_t puzzles, std::uint64_t seed, double timeout);
Exit judgeCommand(const JudgeRequest& request, bool asJson);
Exit convertCommand(const Request& request, formats::Format format);
Exit exportCommand(const Request& request, const std::string& path, bool withSolutions);

} // namespace gridwright::cli
