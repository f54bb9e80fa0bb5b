#include "app/shell/shelf.h"

#include "app/common/store/files.h"

#include <QFileInfo>

namespace gridwright {
namespace {

Result<SharedShelf> shelve(const QByteArray& bytes, const QString& name, const QString& path) {
    auto collection = formats::read({bytes.constData(), static_cast<std::size_t>(bytes.size())});
    if (!collection) return collection.error();
    auto shelf = std::make_shared<Shelf>(Shelf{name, path, {}, bytes});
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
    const Result<QByteArray> bytes = readFile(path, formats::maxFileBytes);
    if (!bytes) return bytes.error();
    return shelve(*bytes, file.fileName(), file.absoluteFilePath());
}

Result<SharedShelf> shelfFromText(const QByteArray& text, const QString& name) { return shelve(text, name, {}); }

std::optional<int> placeOnShelf(const Shelf& shelf, const Entry& entry, int likely) {
    const auto holds = [&](int index) {
        const auto& [held, source] = shelf.items[index];
        return held && held->puzzle == entry.puzzle &&
               (source.format != formats::Format::Gridwright || nativeText(*held) == nativeText(entry));
    };
    const int size = static_cast<int>(shelf.items.size());
    if (likely >= 0 && likely < size && holds(likely)) return likely;
    for (int index = 0; index < size; ++index)
        if (holds(index)) return index;
    return std::nullopt;
}

SharedShelf shelfOf(const std::vector<Entry>& entries, const QString& name) {
    auto shelf = std::make_shared<Shelf>(Shelf{name, {}, {}});
    shelf->add({formats::Format::Gridwright, {entries.begin(), entries.end()}}, {});
    return shelf;
}

} // namespace gridwright
