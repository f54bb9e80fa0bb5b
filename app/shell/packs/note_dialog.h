#pragma once

#include "app/entries/entries.h"

#include <functional>

class QWidget;

namespace gridwright {

/// Asks for a puzzle's author and note, and returns at once. Unlike the editor, it does not show the answer.
void askForNote(QWidget* parent, const QString& heading, const Entry& entry,
                const std::function<void(const About&)>& given);

} // namespace gridwright
