#pragma once

#include "app/jump/paint/scene.h"
#include "app/jump/paint/tags.h"

namespace gridwright::jump {

/// Dotted arcs with their costs, which turn red at a cross where they fail.
void paintProspect(QPainter& painter, const BoardLayout& layout, const Theme& theme, const Prospect& prospect,
                   TagPlacer& placer);
/// Its words, beside its last cell; or, for one that has no lines, beside the jump that fails.
void paintProspectWords(QPainter& painter, const BoardLayout& layout, const Theme& theme, const Prospect& prospect,
                        TagPlacer& placer);

} // namespace gridwright::jump
