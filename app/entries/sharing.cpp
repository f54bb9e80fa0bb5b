#include "app/entries/sharing.h"

#include "app/common/export/seedless.h"
#include "app/common/text.h"

namespace gridwright {

Entry sharedEntryOf(const Entry& entry) {
    Entry shared{entry.puzzle, entry.about, {}, {}};
    shared.about.title = titleWithoutSeed(qs(entry.about.title)).toStdString();
    if (noteSpoils(entry)) shared.about.note.clear();
    return shared;
}

} // namespace gridwright
