#pragma once

#include "app/entries/entries.h"

#include <QDate>
#include <memory>

namespace gridwright {

/// Where a puzzle is kept. One that was pasted, drawn or generated has no path.
struct Source {
    QString path;
    int index = 0;
    formats::Format format = formats::Format::Gridwright;
    /// Whether it is drawn in text, in a layout that no format writes.
    bool isDrawn = false;

    /// Whether a writer of this format keeps the layout.
    bool isIn(formats::Format written) const { return !isDrawn && format == written; }
    bool isBuiltIn() const { return path.startsWith(':'); }
    bool isFile() const { return !path.isEmpty() && !isBuiltIn(); }
};

/// A list of puzzles: those of a file, or a part of the library.
struct Shelf {
    struct Item {
        Result<Entry> entry;
        Source source;
        /// In My puzzles a whole pack is one item, which has no entry.
        std::shared_ptr<const Shelf> pack{};

        /// Itself, or those of its pack.
        std::span<const Item> puzzles() const { return pack ? std::span(pack->items) : std::span(this, 1); }
        bool isPack() const { return pack != nullptr; }
        bool isPlayable() const { return entry && !problemWith(*entry); }
    };

    QString name;
    QString path;
    std::vector<Item> items;
    /// The file or the text that it was read from, if it was read from one.
    QByteArray bytes{};
    /// Valid if these are the daily puzzles of a date.
    QDate day{};
    /// The title, author and note of a pack. No other file can be empty.
    std::optional<About> pack{};

    /// Of the file as a whole.
    Source source() const { return items.empty() ? Source{path} : items.front().source; }
    /// A pack's own, or else its name.
    QString title() const;
    void add(formats::Collection collection, const QString& from);
    /// What an item is called by. It counts from 1, but a built-in puzzle keeps its number in its series on any shelf,
    /// and a statement's example the number that the statement gives it.
    int numberOf(int place) const;
    /// The nearest place before or after this one whose puzzle can be played. `direction` is 1 or −1.
    std::optional<int> playableFrom(int place, int direction) const;
    /// The puzzles that could be read.
    std::vector<Entry> entries() const;
};

using SharedShelf = std::shared_ptr<const Shelf>;

Result<SharedShelf> shelfFromFile(const QString& path);
Result<SharedShelf> shelfFromText(const QByteArray& bytes, const QString& name, const QString& path = {});
/// Where a shelf holds a puzzle, as far as its format can hold it; `likely` is tried first.
std::optional<int> placeOnShelf(const Shelf& shelf, const Entry& entry, int likely);
/// The same, whatever its title, author and note.
std::optional<int> retitledOnShelf(const Shelf& shelf, const Entry& entry, int likely);

/// Where it holds what another program has made of that puzzle: the likest under the same title, or the same one under
/// another. Position alone counts only where no title tells against it.
std::optional<int> counterpartOnShelf(const Shelf& shelf, const Entry& entry, int likely);

SharedShelf shelfOf(const std::vector<Entry>& entries, const QString& name);
/// “A title”, cut short if it is long.
QString quotedTitle(const QString& title);

} // namespace gridwright
