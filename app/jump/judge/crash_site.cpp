#include "app/jump/judge/crash_site.h"

#include <QRegularExpression>

namespace gridwright::jump {

QStringList flagsForTracing() { return {"-O0", "-g", "-fsanitize=address,return", "-D_GLIBCXX_ASSERTIONS"}; }

std::optional<CrashSite> crashSiteIn(const QString& report, const QString& sourcePath, const QString& sourceText) {
    const QRegularExpression place(QRegularExpression::escape(sourcePath) + R"(:(\d+))");
    const int line = place.match(report).captured(1).toInt();
    if (line == 0) return std::nullopt;
    constexpr int longest = 100;
    const QString code = sourceText.section('\n', line - 1, line - 1).simplified();
    return CrashSite{line, code.size() > longest ? code.left(longest) + "…" : code};
}

} // namespace gridwright::jump
