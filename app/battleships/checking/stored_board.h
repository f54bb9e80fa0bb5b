#pragma once

#include "app/battleships/checking/checked_board.h"

#include <QJsonObject>

/// A checked board as it is kept with the open tabs, without its undo steps. It is a stored format.
namespace gridwright::battleships {

QJsonObject storedBoard(const CheckedBoard& board);
/// Nothing if the object is damaged.
std::optional<CheckedBoard> boardStoredIn(const QJsonObject& json);

} // namespace gridwright::battleships
