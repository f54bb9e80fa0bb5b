#include "app/shell/shelf.h"

#include "app/common/store/files.h"
#include "app/common/text.h"
#include "gridwright/unstable/files.h"

#include <QCoreApplication>
#include <QFileInfo>

namespace gridwright {
namespace {

/// The first readable item that passes a test, trying `likely` before the others.
template <class Test>
std::optional<int> findItem(const Shelf& shelf, int likely, Test test) {
    const int size = static_cast<int>(shelf.items.size());
    const auto passes = [&](int index) {
        return shelf.items[index].entry && test(*shelf.items[index].entry, shelf.items[index].source);
    };
    if (likely >= 0 && likely < size && passes(likely)) return likely;
    for (int index = 0; index < size; ++index)
        if (passes(index)) return index;
    return std::nullopt;
}

} // namespace

void Shelf::add(formats::Collection collection, const QString& from) {
    int index = 0;
    for (Result<Entry>& entry : collection.entries)
        items.push_back({std::move(entry), {from, index++, collection.format}});
}

QString Shelf::title() const { return pack && !pack->title.empty() ? shownTitle(pack->title) : name; }

int Shelf::numberOf(int place) const {
    if (items[place].source.isBuiltIn()) return items[place].source.index + 1;
    // The packs of My puzzles come first, and have no numbers.
    if (items.front().pack)
        return place + 1 - static_cast<int>(std::ranges::partition_point(items, &Item::isPack) - items.begin());
    // One that cannot be read has no title, and goes by its neighbour's.
    for (const int near : {place, place - 1, place + 1})
        if (near >= 0 && near < std::ssize(items) && items[near].entry)
            return formats::exampleNumberOf(*items[near].entry).value_or(near + 1) + place - near;
    return place + 1;
}

std::optional<int> Shelf::playableFrom(int place, int direction) const {
    for (place += direction; place >= 0 && place < std::ssize(items); place += direction)
        if (items[place].isPlayable()) return place;
    return std::nullopt;
}

std::vector<Entry> Shelf::entries() const {
    std::vector<Entry> read;
    for (const Item& item : items)
        if (item.entry) read.push_back(*item.entry);
    return read;
}

Result<SharedShelf> shelfFromFile(const QString& path) {
    const QFileInfo file(path);
    const Result<QByteArray> bytes = readFile(path, formats::maxFileBytes);
    if (!bytes) return bytes.error();
    return shelfFromText(*bytes, file.fileName(), file.absoluteFilePath());
}

Result<SharedShelf> shelfFromText(const QByteArray& bytes, const QString& name, const QString& path) {
    auto collection = formats::readAsStored({bytes.constData(), static_cast<std::size_t>(bytes.size())},
                                            path.isEmpty() ? formats::TextOrigin::Paste : formats::TextOrigin::File);
    if (!collection) return collection.error();
    auto shelf = std::make_shared<Shelf>(Shelf{name, path, {}, bytes});
    shelf->pack = collection->pack;
    shelf->add({collection->format, std::move(collection->entries)}, path);
    for (Shelf::Item& item : shelf->items)
        item.source.isDrawn = collection->isDrawn;
    return SharedShelf(shelf);
}

std::optional<int> placeOnShelf(const Shelf& shelf, const Entry& entry, int likely) {
    return findItem(shelf, likely, [&](const Entry& held, const Source& source) {
        return held.puzzle == entry.puzzle &&
               (!source.isIn(formats::Format::Gridwright) || nativeText(held) == nativeText(entry));
    });
}

std::optional<int> retitledOnShelf(const Shelf& shelf, const Entry& entry, int likely) {
    return findItem(shelf, likely, [&](const Entry& held, const Source&) { return held.puzzle == entry.puzzle; });
}

std::optional<int> counterpartOnShelf(const Shelf& shelf, const Entry& entry, int likely) {
    const std::string& title = entry.about.title;
    const QStringList lines = qs(nativeText(entry)).split('\n');
    const auto likeness = [&](const Entry& held) -> std::ptrdiff_t {
        if (title.empty() || held.about.title != title) return 0;
        std::ptrdiff_t shared = 0;
        // A row of the grid says more than a value that many puzzles have.
        for (const QString& line : qs(nativeText(held)).split('\n'))
            if (lines.contains(line)) shared += line.contains(':') ? 1 : 3;
        return shared;
    };
    std::ptrdiff_t closest = 1;
    for (const Shelf::Item& item : shelf.items)
        closest = std::max(closest, item.entry ? likeness(*item.entry) : 0);
    if (const auto namesake =
            findItem(shelf, likely, [&](const Entry& held, const Source&) { return likeness(held) == closest; }))
        return namesake;
    if (const auto renamed = retitledOnShelf(shelf, entry, likely)) return renamed;
    if (likely < 0 || likely >= std::ssize(shelf.items)) return std::nullopt;
    const Result<Entry>& held = shelf.items[likely].entry;
    const bool keepsTitles = shelf.source().isIn(formats::Format::Gridwright);
    const bool isAlike =
        held && held->puzzle.index() == entry.puzzle.index() && (!keepsTitles || held->about.title == title);
    return isAlike || shelf.items.size() == 1 ? std::optional(likely) : std::nullopt;
}

SharedShelf shelfOf(const std::vector<Entry>& entries, const QString& name) {
    auto shelf = std::make_shared<Shelf>(Shelf{name, {}, {}});
    shelf->add({formats::Format::Gridwright, {entries.begin(), entries.end()}}, {});
    return shelf;
}

QString quotedTitle(const QString& title) {
    constexpr int longest = 40;
    return QCoreApplication::translate("Shelf", "“%1”").arg(title.size() > longest ? title.left(longest) + "…" : title);
}

} // namespace gridwright
