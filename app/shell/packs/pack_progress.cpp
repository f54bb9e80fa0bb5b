#include "app/shell/packs/pack_progress.h"

#include "app/common/store/progress.h"

namespace gridwright {

QString PackProgress::text() const {
    const QString won = Progress::tr("%L1 of %L2").arg(solved).arg(puzzles);
    return stars > 0 ? Progress::tr("%1 · ★ %L2").arg(won).arg(stars) : won;
}

PackProgress progressIn(const Shelf& pack, const Control& control) {
    PackProgress progress;
    for (int place = 0; place < std::ssize(pack.items) && !control.shouldStop(); ++place) {
        if (!pack.items[place].isPlayable()) continue;
        const int stars = Progress(identityOf(*pack.items[place].entry)).glance().record.stars;
        ++progress.puzzles;
        progress.solved += stars > 0 ? 1 : 0;
        progress.stars += stars;
        if (stars == 0 && !progress.next) progress.next = place;
    }
    return progress;
}

} // namespace gridwright
