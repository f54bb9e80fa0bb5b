#pragma once

#include "app/common/export/booklet/booklet.h"

/// The options last chosen. A lone puzzle's are kept apart from those of several, except for the paper.
namespace gridwright {

print::BookletOptions rememberedBookletFor(std::size_t puzzles);
void rememberBookletFor(std::size_t puzzles, const print::BookletOptions& options);

} // namespace gridwright
