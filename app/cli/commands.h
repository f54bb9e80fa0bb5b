#pragma once

#include "app/cli/batch.h"
#include "app/entries/generation.h"

namespace gridwright::cli {

Exit solveCommand(const Request& request);
Exit explainCommand(const Request& request);
Exit countCommand(const Request& request, std::uint64_t limit, bool ignoresGivens);
Exit generateCommand(const AnyRecipe& recipe, std::size_t puzzles, std::uint64_t seed);
Exit convertCommand(const Request& request, formats::Format format);
Exit exportCommand(const Request& request, const std::string& path, bool withSolutions);

/// What `solve` says, which `explain` begins with.
Answer answerOf(const Entry& entry, const std::optional<jump::Solution>& solution);
Answer answerOf(const Entry& entry, const battleships::Verdict& verdict);

Answer explainLevel(const Entry& entry, const Control& control);
Answer explainBoard(const Entry& entry, const Control& control, bool asJson);

} // namespace gridwright::cli
