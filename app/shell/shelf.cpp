#include "app/shell/shelf.h"

#include "app/entries/sources.h"

#include <QFileInfo>

namespace gridwright {
namespace {

Result<SharedShelf> shelve(Result<formats::Collection> collection, const QString& name, const QString& path) {
    if (!collection) return collection.error();
    auto shelf = std::make_shared<Shelf>(Shelf{name, path, {}});
    shelf->add(std::move(*collection), path);
    return SharedShelf(shelf);
}

} // namespace

void Shelf::add(formats::Collection collection, const QString& from) {
    int index = 0;
    for (Result<Entry>& entry : collection.entries)
        items.push_back({std::move(entry), {from, index++, collection.format}});
}

std::vector<Entry> Shelf::entries() const {
    std::vector<Entry> read;
    for (const Item& item : items)
        if (item.entry) read.push_back(*item.entry);
    return read;
}

Result<SharedShelf> shelfFromFile(const QString& path) {
    const QFileInfo file(path);
    return shelve(readPuzzleFile(path), file.fileName(), file.absoluteFilePath());
}

Result<SharedShelf> shelfFromText(const QByteArray& text, const QString& name) {
    return shelve(formats::read({text.constData(), static_cast<std::size_t>(text.size())}), name, {});
}

SharedShelf shelfOf(const std::vector<Entry>& entries, const QString& name) {
    return *shelve(formats::Collection{formats::Format::Gridwright, {entries.begin(), entries.end()}}, name, {});
}

} // namespace gridwright
