#include "app/entries/sharing.h"

#include "app/battleships/entry.h"
#include "app/common/export/seedless.h"
#include "app/common/text.h"
#include "app/jump/entry.h"

namespace gridwright {

Entry sharedEntryOf(const Entry& entry) {
    Entry shared{entry.puzzle, entry.about, {}, {}};
    shared.about.title = titleWithoutSeed(qs(entry.about.title)).toStdString();
    if (std::visit([](const auto& puzzle) { return noteSpoils(puzzle); }, entry.puzzle)) shared.about.note.clear();
    return shared;
}

} // namespace gridwright
