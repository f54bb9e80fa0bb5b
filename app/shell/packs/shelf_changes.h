#pragma once

#include "app/shell/shelf.h"

#include <QStringList>

/// Changes to a native file of puzzles. Each is worked out on the file as it is when its turn comes, and finds the
/// puzzles that it is about by what they are, so it keeps whatever another program has done meanwhile.
namespace gridwright {

struct Changed {
    QByteArray bytes;
    /// The puzzles to be selected: those that were moved or edited, the first that was added, or the one that has taken
    /// the place of those removed.
    std::vector<int> places{};
    /// What was done, in a few words.
    QString report{};
    /// What the user should know of it, a sentence each.
    QStringList notices{};
    /// The former places of the puzzles that it takes out of the file.
    std::vector<int> lost{};
};

/// An error is a cause that follows a colon.
using ShelfChange = std::function<Result<Changed>(const Shelf& now)>;
/// Items of one file, as they were seen.
using Picked = std::vector<Shelf::Item>;

/// A pack stands for all that is in it.
std::vector<Result<Entry>> entriesOf(const Picked& picked);
/// In order. It fails if one of them is there no more.
Result<std::vector<int>> placesOf(const Picked& picked, const Shelf& now);

namespace changes {

/// At the end. A puzzle that is there already is left out, as the two would share one game.
ShelfChange adding(std::vector<Result<Entry>> entries);
/// At the end, even if another drawing is still as empty.
ShelfChange addingBlank(Entry blank);
/// Together, so that the first of them comes to this place, or as near as it can.
ShelfChange movingTo(Picked picked, int place);
ShelfChange movingBy(Picked picked, int places);
ShelfChange removing(Picked picked);
ShelfChange renaming(Shelf::Item item, const QString& title);
/// Gives a puzzle this author and note.
ShelfChange annotating(Shelf::Item item, const About& about);
ShelfChange replacing(Shelf::Item item, Entry entry);
/// Sets the title, the author or the note of a pack.
ShelfChange describing(std::string About::* field, const QString& text);
/// Makes a pack of a list. A pack stays as it is.
ShelfChange makingPack(const QString& title);
/// An undo or a redo, from one state of the file to another. It fails if the file is no longer as it was `seen`.
ShelfChange restoring(QByteArray seen, QByteArray wanted);

} // namespace changes

/// The title of one, or the number of several.
QString nameOf(const Picked& picked);

} // namespace gridwright
