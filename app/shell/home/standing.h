#pragma once

#include "app/common/export/picture.h"
#include "app/common/store/journal.h"
#include "app/common/store/progress.h"
#include "app/shell/library/library.h"
#include "app/shell/packs/pack_progress.h"

namespace gridwright {

/// How far the player has come, gathered from the progress files and the journal.
struct Standing {
    struct OnShelf {
        int puzzles = 0;
        int solved = 0;
        int stars = 0;
    };
    struct Resumable {
        library::Place place;
        qint64 milliseconds = 0;
        Picture position;
    };

    /// By the place of the section in the library. Those of the series, the examples and the user's own are there.
    std::map<int, OnShelf> shelves;
    /// Those of My puzzles, the one that was last played or changed first.
    std::vector<std::pair<SharedShelf, PackProgress>> packs;
    /// Over all puzzles, wherever they came from.
    int solved = 0;
    int stars = 0;
    bool isNewcomer = true;
    /// The unfinished game that was played last, apart from today's puzzles, which have cards of their own.
    std::optional<Resumable> resumable;
    /// The course's first lesson that is not done.
    std::optional<library::Place> nextLesson;
    /// A puzzle to offer when there is neither.
    std::optional<library::Place> nextPuzzle;
    /// Its wins begin with those that only the records of the graded shelves know of.
    Journal journal;
};

/// Reads the disk, and so belongs on a worker. A game on a puzzle in `alsoKnown` can be resumed even if its file does
/// not hold the puzzle.
Standing gatherStanding(const std::vector<SharedShelf>& alsoKnown, QDate today, const Control& control);

/// The puzzles of a date, with what is known of each.
struct Dailies {
    SharedShelf shelf;
    std::vector<Summary> summaries;
    std::vector<Progress::Glance> glances;
    /// Of those that are in play.
    std::vector<std::optional<Picture>> positions;
};
Dailies gatherDailies(QDate day, const Control& control);

} // namespace gridwright
