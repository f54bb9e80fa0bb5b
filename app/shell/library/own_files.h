#pragma once

#include "app/shell/packs/shelf_changes.h"

/// Changes to the files of My puzzles. They wait for the disk, and so belong on a worker. Whatever they take out of a
/// file goes to the desktop's trash first, and if it cannot, the file stays as it is.
namespace gridwright {

/// One file, before and after.
struct Alteration {
    QString path;
    /// Empty if it was not there, or could not be read.
    QByteArray before;
    /// Null if it has gone.
    SharedShelf after;
};

struct Alterations {
    std::vector<Alteration> made;
    /// Why it stopped, if it did.
    std::optional<Error> failure;
};

Alterations renameOwn(const Shelf::Item& item, const QString& title);
Alterations replaceOwn(const Shelf::Item& item, const Entry& entry);
/// The items may be of several files.
Alterations trashOwn(const Picked& picked);
/// Brings files back as they were, unless they have been changed since. The trash keeps its copies. Taking back
/// what this returns does it all again.
Alterations takeBack(const std::vector<Alteration>& alterations);

} // namespace gridwright
