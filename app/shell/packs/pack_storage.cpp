#include "app/shell/packs/pack_storage.h"

#include "app/common/store/files.h"
#include "app/common/text.h"
#include "app/shell/library/library.h"
#include "app/shell/library/trash.h"
#include "gridwright/unstable/files.h"

#include <QCoreApplication>
#include <QDir>

namespace gridwright {
namespace {

struct Storage {
    Q_DECLARE_TR_FUNCTIONS(Storage)
};

/// That of a pack, or of a file's only puzzle.
QString soleTitleOf(const Shelf& shelf) {
    if (shelf.pack) return qs(shelf.pack->title);
    return shelf.items.size() == 1 && shelf.items[0].entry ? qs(shelf.items[0].entry->about.title) : QString();
}

Result<SharedShelf> shelfAt(const QString& path, const QByteArray& bytes) {
    return shelfFromText(bytes, QFileInfo(path).fileName(), path);
}

/// `known` itself, if the file is as it was.
Result<SharedShelf> readAgain(const SharedShelf& known) {
    const Result<QByteArray> bytes = readFile(known->path, formats::maxFileBytes);
    if (!bytes) return bytes.error();
    if (!bytes->isEmpty() && *bytes == known->bytes) return known;
    Result<SharedShelf> shelf = shelfAt(known->path, *bytes);
    // The reader would go on to advise on getting a board in.
    if (!shelf && formats::isInNoFormat(bytes->toStdString()))
        return Error{Storage::tr("this text is in no format that Gridwright reads").toStdString(), shelf.error().line};
    if (shelf && !(*shelf)->source().isIn(formats::Format::Gridwright))
        return Error{Storage::tr("it is now in another format").toStdString()};
    return shelf;
}

} // namespace

Result<SharedShelf> storeChange(const Shelf& before, const QByteArray& bytes) {
    Result<SharedShelf> after = shelfAt(before.path, bytes);
    if (!after) return after;
    const QString title = soleTitleOf(**after);
    QString path = before.path.isEmpty() ? library::freePathFor(title) : before.path;
    if (library::isOwn(path)) QDir().mkpath(library::ownFolder());
    if (const auto failure = saveFile(path, bytes)) return Error{failure->toStdString()};
    const bool isRetitled = title != soleTitleOf(before) && (*after)->items.size() == before.items.size();
    if (library::isOwn(path) && isRetitled && !title.isEmpty())
        if (const QString named = library::freePathFor(title, path); named != path && QFile::rename(path, named))
            path = named;
    return path == before.path ? after : shelfAt(path, bytes);
}

PackVisit visitPack(const SharedShelf& known, const ShelfChange& change) {
    PackVisit visit;
    const bool isThere = QFileInfo::exists(known->path);
    const Result<SharedShelf> now = isThere ? readAgain(known) : known;
    if (!now)
        visit.loss = Storage::tr("cannot be read (%1)").arg(errorText(now.error()));
    else if (!isThere && !known->path.isEmpty())
        visit.loss = Storage::tr("has been moved or deleted");
    else if (*now != known)
        visit.found = *now;
    if (!change) return visit;
    if (!now || (*now)->bytes.isEmpty()) {
        visit.changed = Error{Storage::tr("its file %1").arg(visit.loss).toStdString()};
        return visit;
    }
    visit.changed = change(**now);
    if (!*visit.changed || (isThere && (*visit.changed)->bytes == (*now)->bytes)) return visit;
    if (const Result<SharedShelf> written = storeChange(**now, (*visit.changed)->bytes)) {
        visit.written = *written;
        visit.loss.clear();
        // Undo brings them back even if the trash does not take them, but only until the program ends.
        if (const std::vector<int>& lost = (*visit.changed)->lost; !lost.empty()) trashCopyOf(lost, **now);
    } else {
        visit.changed = Error{Storage::tr("its file cannot be written (%1); File › Save as makes a copy to edit")
                                  .arg(errorText(written.error()))
                                  .toStdString()};
    }
    return visit;
}

} // namespace gridwright
