#pragma once

#include <QStringList>
#include <optional>

namespace gridwright::jump {

/// With these a compiler makes a program that says where it dies.
QStringList flagsForTracing();

struct CrashSite {
    int line = 0;
    QString code;
};

/// The innermost place in a source file that such a program's last words name.
std::optional<CrashSite> crashSiteIn(const QString& report, const QString& sourcePath, const QString& sourceText);

} // namespace gridwright::jump
