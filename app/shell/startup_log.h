#pragma once

#include <QLoggingCategory>

namespace gridwright {

/// Tells of the stages of a start, when `QT_LOGGING_RULES=gridwright.startup.info=true` asks. The benchmark times them.
inline const QLoggingCategory& startupLog() {
    static const QLoggingCategory category("gridwright.startup", QtWarningMsg);
    return category;
}

} // namespace gridwright
