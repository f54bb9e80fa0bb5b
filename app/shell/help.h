#pragma once

#include <QString>

class QWidget;

namespace gridwright {

/// The shortcut sheet, with the rules of both games.
void showRulesAndKeys(QWidget* window);
void showAbout(QWidget* window);

} // namespace gridwright
