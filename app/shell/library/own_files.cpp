#include "app/shell/library/own_files.h"

#include "app/common/store/files.h"
#include "app/shell/library/trash.h"
#include "app/shell/packs/pack_storage.h"

#include <QCoreApplication>
#include <QFileInfo>
#include <map>

namespace gridwright {
namespace {

struct OwnFiles {
    Q_DECLARE_TR_FUNCTIONS(OwnFiles)
};

Result<Alteration> alter(const QString& path, const ShelfChange& change) {
    const Result<SharedShelf> file = shelfFromFile(path);
    if (!file) return file.error();
    if (!(*file)->source().isIn(formats::Format::Gridwright))
        return Error{OwnFiles::tr("%1 is not in Gridwright's own format; open the puzzle and add it to My puzzles anew")
                         .arg((*file)->name)
                         .toStdString()};
    const Result<Changed> changed = change(**file);
    if (!changed) return changed.error();
    if (const auto failure = changed->lost.empty() ? std::nullopt : trashCopyOf(changed->lost, **file)) return *failure;
    const Result<SharedShelf> after = storeChange(**file, changed->bytes);
    if (!after) return after.error();
    return Alteration{path, (*file)->bytes, *after};
}

Result<Alteration> trashFrom(const QString& path, const Picked& picked) {
    if (const Result<SharedShelf> file = shelfFromFile(path);
        file && !picked.front().pack && (*file)->items.size() > picked.size())
        return alter(path, changes::removing(picked));
    const Result<QByteArray> bytes = readFile(path, formats::maxFileBytes);
    if (const auto failure = moveToTrash(path)) return *failure;
    return Alteration{path, bytes ? *bytes : QByteArray(), nullptr};
}

Result<Alteration> restore(const Alteration& alteration) {
    const QString path = alteration.after ? alteration.after->path : alteration.path;
    const Result<QByteArray> now = QFile::exists(path) ? readFile(path, formats::maxFileBytes) : QByteArray();
    const auto refusal = [&](const QString& text) { return Error{text.arg(QFileInfo(path).fileName()).toStdString()}; };
    if (!now || *now != (alteration.after ? alteration.after->bytes : QByteArray()))
        return refusal(OwnFiles::tr("%1 has been changed since; the trash has whatever was removed"));
    if (alteration.before.isEmpty()) {
        if (!alteration.after)
            return refusal(OwnFiles::tr("%1 cannot be put back as it was; look for it in the trash"));
        if (const auto failure = moveToTrash(path)) return *failure;
        return Alteration{path, *now, nullptr};
    }
    if (alteration.after) {
        const Result<SharedShelf> back = storeChange(*alteration.after, alteration.before);
        if (!back) return back.error();
        return Alteration{path, *now, *back};
    }
    if (const auto failure = saveFile(path, alteration.before)) return Error{failure->toStdString()};
    const Result<SharedShelf> back = shelfFromFile(path);
    return Alteration{path, {}, back ? *back : nullptr};
}

/// Returns whether to go on.
bool note(Alterations& all, const Result<Alteration>& one) {
    if (one)
        all.made.push_back(*one);
    else
        all.failure = Error{one.error().message};
    return !all.failure;
}

Alterations only(const Result<Alteration>& one) {
    Alterations all;
    note(all, one);
    return all;
}

} // namespace

Alterations renameOwn(const Shelf::Item& item, const QString& title) {
    return only(alter(item.source.path,
                      item.pack ? changes::describing(&About::title, title) : changes::renaming(item, title)));
}

Alterations replaceOwn(const Shelf::Item& item, const Entry& entry) {
    return only(alter(item.source.path, changes::replacing(item, entry)));
}

Alterations trashOwn(const Picked& picked) {
    std::map<QString, Picked> byFile;
    for (const Shelf::Item& item : picked)
        byFile[item.source.path].push_back(item);
    Alterations all;
    for (const auto& [path, items] : byFile)
        if (!note(all, trashFrom(path, items))) break;
    return all;
}

Alterations takeBack(const std::vector<Alteration>& alterations) {
    Alterations all;
    for (const Alteration& alteration : alterations)
        if (!note(all, restore(alteration))) break;
    return all;
}

} // namespace gridwright
