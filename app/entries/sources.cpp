#include "app/entries/sources.h"

#include "app/battleships/scan/board_scan.h"
#include "app/common/picture_file.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace gridwright {

Result<formats::Collection> readTextOrPicture(const QByteArray& bytes) {
    if (!isPicture(bytes)) return formats::read({bytes.constData(), static_cast<std::size_t>(bytes.size())});
    const Result<QImage> picture = decodePicture(bytes);
    if (!picture) return picture.error();
    const Result<std::vector<battleships::BoardScan>> scans = battleships::scanBoards(*picture, {});
    if (!scans) return scans.error();
    formats::Collection collection;
    for (const battleships::BoardScan& scan : *scans) {
        formats::Entry entry;
        entry.puzzle = scan.puzzle;
        for (const battleships::Doubt& doubt : scan.doubts)
            entry.doubts.push_back(doubt.text.toStdString());
        collection.entries.emplace_back(std::move(entry));
    }
    return collection;
}

bool isPuzzleText(const QString& argument) {
    static const QRegularExpression marks(R"(^\s*(https?://|\d+x\d+\S*[:#])|battleship/\d+/\d+/|\n)",
                                          QRegularExpression::CaseInsensitiveOption);
    return argument.contains(marks) && !QFileInfo::exists(argument);
}

} // namespace gridwright
