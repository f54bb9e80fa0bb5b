#include "app/common/export/seedless.h"

#include <QCoreApplication>
#include <QRegularExpression>

namespace gridwright {
namespace {

QRegularExpression patternOf(const QString& form) {
    return QRegularExpression(QRegularExpression::anchoredPattern(
        QRegularExpression::escape(form).replace("\\%1", "(.+)").replace("\\%2", "\\d{1,20}")));
}

} // namespace

QString titleWithoutSeed(const QString& title) {
    // The form is that of `aboutGenerated`. A file may have been generated in English, whatever the language is now.
    constexpr const char* form = "%1, seed %2";
    static const std::array patterns{patternOf(QCoreApplication::translate("Generating", form)), patternOf(form)};
    for (const QRegularExpression& pattern : patterns)
        if (const auto match = pattern.match(title); match.hasMatch()) return match.captured(1);
    return title;
}

} // namespace gridwright
