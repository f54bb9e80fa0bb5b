#pragma once

#include "app/entries/entries.h"

#include <functional>

class QWidget;

namespace gridwright {

/// Asks for a puzzle's author and note without showing its answer, as the editor would, and returns at once.
void askForNote(QWidget* parent, const QString& heading, const Entry& entry,
                const std::function<void(const About&)>& given);

} // namespace gridwright
