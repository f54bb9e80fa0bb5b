#pragma once

#include <QString>

class QWidget;

namespace gridwright {

/// The shortcut sheet, with the rules of both games. It opens at the one with this `GameInfo::id`, if any.
void showRulesAndKeys(QWidget* window, const std::string& game);
void showAbout(QWidget* window);

} // namespace gridwright
