#include "app/shell/library/trash.h"

#include "app/common/store/files.h"
#include "app/shell/library/library.h"
#include "gridwright/unstable/packs.h"

#include <QCoreApplication>
#include <QDir>
#include <QStandardPaths>

namespace gridwright {
namespace {

struct Trash {
    Q_DECLARE_TR_FUNCTIONS(Trash)
};

} // namespace

std::optional<Error> moveToTrash(const QString& path) {
    // Where it cannot make this folder, Qt 6.4 moves the file into the working directory and reports success.
    const QString folder = QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + "/Trash";
    QFile file(path);
    if (!QDir().mkpath(folder)) return Error{Trash::tr("there is no trash at %1").arg(folder).toStdString()};
    if (file.moveToTrash()) return std::nullopt;
    return Error{Trash::tr("the trash did not take it (%1)").arg(file.errorString()).toStdString()};
}

std::optional<Error> trashCopyOf(const std::vector<int>& places, const Shelf& file) {
    const Result<std::string> bytes = formats::withPuzzlesInOrder(file.bytes.toStdString(), places);
    if (!bytes) return bytes.error();
    const Result<Entry>& first = file.items[places.front()].entry;
    QDir().mkpath(library::ownFolder());
    const QString path = library::freePathFor(first ? titleOf(*first) : QString());
    if (const auto failure = saveFile(path, QByteArray::fromStdString(*bytes))) return Error{failure->toStdString()};
    auto failure = moveToTrash(path);
    if (failure) QFile::remove(path);
    return failure;
}

} // namespace gridwright
