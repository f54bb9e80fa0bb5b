#include "app/entries/sources.h"

#include "app/common/store/files.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace gridwright {

Result<formats::Collection> readPuzzleFile(const QString& path) {
    const Result<QByteArray> bytes = readFile(path, formats::maxFileBytes);
    if (!bytes) return bytes.error();
    return formats::read({bytes->constData(), static_cast<std::size_t>(bytes->size())});
}

bool isPuzzleText(const QString& argument) {
    static const QRegularExpression marks(R"(^\s*(https?://|\d+x\d+\S*:)|battleship/\d+/\d+/|\n)",
                                          QRegularExpression::CaseInsensitiveOption);
    return argument.contains(marks) && !QFileInfo::exists(argument);
}

} // namespace gridwright
