#pragma once

#include "app/battleships/board_document.h"

class QMenu;
class QPushButton;

/// Locks and symmetry in menus. The document must outlive them.
namespace gridwright::battleships {

void addLocksAt(QMenu& menu, BoardDocument& document, Cell place, bool seesShips);
/// `cursor` gives the place that is pointed at, and whether ships are in sight.
QPushButton* locksButton(BoardDocument& document, const std::function<std::pair<Cell, bool>()>& cursor);
/// It bears the name of the symmetry that is on, for as long as the givens have it. `tell` gets the news of a choice.
QPushButton* symmetryButton(BoardDocument& document, const std::function<void(const QString&)>& tell);

} // namespace gridwright::battleships
