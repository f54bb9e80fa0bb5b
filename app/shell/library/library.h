#pragma once

#include "app/shell/shelf.h"

#include <QDate>

/// The puzzles that come with the program, and the user's own.
namespace gridwright::library {

struct Section {
    QString name;
    QString description;
    /// May take a while, and runs on a worker.
    std::function<SharedShelf(const Control&)> load;
    /// For a game's series.
    std::string game{};
    std::optional<Series> series{};
};

/// Stored sessions know a section by its place, so a new one goes at the end.
std::vector<Section> sections();
int examplesSection();
int ownSection();

/// In the order in which a newcomer should meet them.
std::vector<SharedShelf> builtInShelves();
/// The one with this path, or null.
SharedShelf builtInShelf(const QString& path);
SharedShelf examples();
/// A puzzle on a shelf.
struct Place {
    SharedShelf shelf;
    int index = 0;

    const Entry& entry() const { return *shelf->items[index].entry; }
};
/// The next built-in puzzle of the same game that has not been finished. The search begins after the series with this
/// path, or else with the one of this grade, and goes round.
std::optional<Place> unfinishedAfter(const Entry& entry, const QString& path, const QString& grade);
/// One puzzle of each game, the same for everyone on that date.
SharedShelf daily(QDate date, const Control& control = {});
QString ownFolder();
/// Whether a file is one of My puzzles.
bool isOwn(const QString& path);
/// For a new file of My puzzles, or a new name for the one at `former`.
QString freePathFor(const QString& title, const QString& former = {});

} // namespace gridwright::library
