#pragma once

#include "app/cli/batch.h"
#include "app/common/export/booklet/booklet.h"
#include "app/common/judging.h"
#include "app/entries/generation.h"

namespace gridwright::cli {

/// What is absent was not asked for, and is as usual for the kind of file and the number of puzzles.
struct ExportRequest {
    std::string path;
    std::optional<bool> withSolutions;
    std::optional<std::string> title;
    std::optional<std::string> author;
    std::optional<bool> hasCover;
    std::optional<bool> hasRules;
    std::optional<std::size_t> perPage;
    std::optional<print::Paper> paper;
};

Exit solveCommand(const Request& request);
Exit explainCommand(const Request& request);
Exit countCommand(const Request& request, const CountRequest& counting);
Exit generateCommand(const FixedSeries& series, std::size_t puzzles, std::uint64_t seed, double timeout);
Exit judgeCommand(const JudgeRequest& request, bool asJson);
Exit convertCommand(const Request& request, formats::Format format);
Exit exportCommand(const Request& request, const ExportRequest& exporting);

} // namespace gridwright::cli
