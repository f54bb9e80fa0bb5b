#pragma once

#include "app/common/text.h"
#include "gridwright/core.h"

#include <QLineEdit>

namespace gridwright {

/// Puts a title, an author or a note in a field, from its start, and limits what can be typed there. What a file
/// brought is never cut short by being shown.
inline void showAboutText(QLineEdit& field, std::string About::* member, const QString& text) {
    constexpr int longestNote = 32'767;
    field.setMaxLength(std::max(member == &About::note ? longestNote : longestTitle, static_cast<int>(text.size())));
    field.setText(text);
    field.setCursorPosition(0);
}

} // namespace gridwright
