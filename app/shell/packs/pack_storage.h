#pragma once

#include "app/shell/packs/shelf_changes.h"

/// Reads and writes a pack's file. These wait for the disk, and so belong on a worker.
namespace gridwright {

struct PackVisit {
    /// The file, if it differs from what was known of it.
    SharedShelf found;
    /// Why the file does not hold the pack, to follow its name in a sentence. Empty if it does.
    QString loss;
    /// What came of the change, if there was one, and the pack as it then was written.
    std::optional<Result<Changed>> changed;
    SharedShelf written;
};

/// Compares the file with what is known of it, and makes any change to what it now holds. A file that has gone is made
/// again, and a pack that never had one gets one in My puzzles. A file that cannot be read is left alone.
PackVisit visitPack(const SharedShelf& known, const ShelfChange& change = {});

/// Makes a change to a file that has just been read, or leaves the file as it was. In My puzzles, a file that stands
/// for one title is renamed with it.
Result<SharedShelf> storeChange(const Shelf& before, const QByteArray& bytes);

} // namespace gridwright
