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
};

/// The last is the user's own.
std::vector<Section> sections();

/// In the order in which a newcomer should meet them.
std::vector<SharedShelf> builtInShelves();
/// The one with this path, or null.
SharedShelf builtInShelf(const QString& path);
SharedShelf examples();
/// One puzzle of each game, the same for everyone on that date.
SharedShelf daily(QDate date, const Control& control = {});
QString ownFolder();

} // namespace gridwright::library
