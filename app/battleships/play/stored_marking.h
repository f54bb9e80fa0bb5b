#pragma once

#include "app/battleships/play/marking.h"

#include <QJsonObject>

/// One undo step as a progress file holds it. Automatic water is left out, as it follows from the rest.
namespace gridwright::battleships {

QJsonObject storedStep(const Marking& before, const Marking& after);
/// Nothing if the step is not possible on this puzzle. `before` must have no automatic water.
std::optional<Marking> afterStoredStep(const Puzzle& puzzle, Marking before, const QJsonObject& step);

QJsonArray storedCells(const Marks& board, const std::vector<Cell>& cells);
/// Leaves out those that are not on the board.
std::vector<Cell> cellsStoredIn(const Marks& board, const QJsonValue& indices);

} // namespace gridwright::battleships
