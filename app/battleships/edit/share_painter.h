#pragma once

#include "app/battleships/painter.h"

namespace gridwright::battleships {

/// A scene's heat map over a drawn answer, on the cells that another solution has otherwise. The board's own painter
/// shows it only on open cells.
void paintSharesOverAnswer(QPainter& painter, const BoardLayout& layout, const Theme& theme, const Scene& scene);

} // namespace gridwright::battleships
