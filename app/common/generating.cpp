#include "app/common/generating.h"

#include "app/common/widgets/parts.h"
#include "solver/core/text.h"

#include <QCoreApplication>
#include <QLabel>
#include <QRegularExpression>
#include <QSpinBox>

namespace gridwright {
namespace {

struct Generating {
    Q_DECLARE_TR_FUNCTIONS(Generating)
};

} // namespace

GeneratorCommand::Option sizeOption(int& width, int& height) {
    const std::string usual = std::to_string(width) + 'x' + std::to_string(height);
    const auto take = [&width, &height, usual](const QString& value) -> std::optional<Error> {
        const auto size = QRegularExpression("^(\\d{1,9}) ?[xX×] ?(\\d{1,9})$").match(value);
        if (!size.hasMatch()) return refusalOf(value, "a size such as " + usual);
        width = size.captured(1).toInt();
        height = size.captured(2).toInt();
        return std::nullopt;
    };
    return {"--size", "WxH", "Columns by rows (" + usual + ')', take};
}

Error refusalOf(const QString& value, const std::string& wanted) {
    return {excerpt(value.toStdString()) + " is not " + wanted};
}

Result<std::uint64_t> wholeNumberIn(const QString& value, std::uint64_t least, std::uint64_t most) {
    bool valid = false;
    const std::uint64_t number = value.toULongLong(&valid);
    if (valid && number >= least && number <= most) return number;
    return refusalOf(value, "a whole number from " + std::to_string(least) + " to " + std::to_string(most));
}

SizeFields::SizeFields(int usualWidth, int usualHeight, int longestSide)
    : width(spinBox(Generating::tr("Columns"), 1, longestSide)),
      height(spinBox(Generating::tr("Rows"), 1, longestSide)), both(row({width, label("×"), height, nullptr})) {
    width->setValue(usualWidth);
    height->setValue(usualHeight);
}

About aboutGenerated(const QString& grade, std::uint64_t seed) {
    return {Generating::tr("%1, seed %2").arg(grade).arg(seed).toStdString(), {}, {}};
}

} // namespace gridwright
