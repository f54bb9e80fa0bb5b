#pragma once

#include "app/common/game_info.h"

class QWidget;

namespace gridwright {

/// The shortcut sheet, with the rules of both games. It opens at the one with this `GameInfo::id`, if any, and
/// lists the keys of that place first.
void showRulesAndKeys(QWidget* window, const std::string& game, KeyPlace place);
void showAbout(QWidget* window);

} // namespace gridwright
