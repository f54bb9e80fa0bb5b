#pragma once

#include "app/battleships/solve/timeline.h"

#include <memory>

class QWidget;

namespace gridwright::battleships {

/// The first use of a technique on its lesson's board, as a proof of one step. Null if there is none.
std::unique_ptr<Timeline> exampleOf(Technique technique);

/// Opens the help pages, beside the window, at one technique.
void showTechniqueHelp(QWidget* window, Technique technique);

} // namespace gridwright::battleships
