#pragma once

#include "app/shell/shelf.h"

#include <QStringList>

/// The one way in which puzzles are saved: first what would be written and what that would lose is worked out, and
/// only then, if nothing is lost or the user agrees, is it written.
namespace gridwright {

struct SaveRequest {
    QString path;
    formats::Format format = formats::Format::Gridwright;
    std::vector<Entry> entries;

    /// For a puzzle that goes back into its own file: how it read there, and where.
    struct Origin {
        Entry entry;
        int index = 0;
        /// The whole file as it was last seen, or null. One that has gone is made again from this.
        SharedShelf file;
        /// Whether a draft is about to turn a finished puzzle into unfinished clues.
        bool becomesDraft = false;
    };
    std::optional<Origin> origin;
    /// For a list of which all is saved.
    SharedShelf wholeList;
};

struct SavePlan {
    QString path;
    /// Absent if the file is to stay as it is.
    std::optional<QByteArray> bytes;
    /// Where the first of the puzzles will be in the file.
    int index = 0;
    /// What would no longer be in any file, each as a noun phrase.
    QStringList losses;
    /// What the user should know of the file once it is written, a sentence each.
    std::vector<std::string> notices;
    /// Whether another program has changed the puzzle in the file; and if so, what can be read in its place.
    bool isChangedOnDisk = false;
    std::optional<Shelf::Item> onDisk;
    /// What the finished puzzle is called, if a half-drawn one is to take its place.
    QString replacedByDraft;
    /// Whether a file that had gone is made again as it was last seen.
    bool remakesFile = false;
    /// The file as the plan found it, or nothing if there was none.
    std::optional<QByteArray> fingerprint;
};

/// Changes nothing.
Result<SavePlan> planSave(const SaveRequest& request);
/// Refuses if the file has changed since the plan was made. On failure the file is as it was.
std::optional<Error> carryOut(const SavePlan& plan);

} // namespace gridwright
