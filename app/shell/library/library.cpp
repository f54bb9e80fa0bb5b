#include "app/shell/library/library.h"

#include "app/common/local_time.h"
#include "app/common/store/progress.h"
#include "app/common/store/settings.h"
#include "app/common/text.h"
#include "app/shell/files/dialogs.h"

#include <QDir>

namespace gridwright::library {
namespace {

struct Library {
    Q_DECLARE_TR_FUNCTIONS(Library)
};

SharedShelf seriesShelf(const Series& series) {
    if (!series.make) return *shelfFromFile(series.path);
    auto shelf = std::make_shared<Shelf>();
    shelf->path = series.path;
    shelf->add(series.make(), series.path);
    return shelf;
}

std::vector<Section> builtInSections() {
    std::vector<Section> sections;
    for (const GameInfo& game : allGames())
        for (const Series& series : game.series)
            sections.push_back({series.name, series.description,
                                [series](const Control&) { return seriesShelf(series); }, game.id, series});
    return sections;
}

/// Packs come first, each as one item.
SharedShelf ownPuzzles(const Control& control) {
    auto shelf = std::make_shared<Shelf>();
    std::vector<Shelf::Item>& items = shelf->items;
    for (const QFileInfo& file : QDir(ownFolder()).entryInfoList(QDir::Files, QDir::Name)) {
        if (control.shouldStop()) break;
        const Source source{file.absoluteFilePath()};
        if (const Result<SharedShelf> read = shelfFromFile(source.path); !read)
            items.push_back({Error{file.fileName().toStdString() + ": " + read.error().message}, source});
        else if ((*read)->pack)
            items.push_back({Error{}, source, *read});
        else
            items.insert(items.end(), (*read)->items.begin(), (*read)->items.end());
    }
    std::ranges::stable_partition(items, &Shelf::Item::isPack);
    return shelf;
}

SharedShelf everything(const Control& control) {
    auto all = std::make_shared<Shelf>();
    std::vector<SharedShelf> shelves = builtInShelves();
    shelves.insert(shelves.end(), {examples(), ownPuzzles(control)});
    for (const SharedShelf& shelf : shelves)
        for (const Shelf::Item& item : shelf->items)
            std::ranges::copy(item.puzzles(), std::back_inserter(all->items));
    return all;
}

} // namespace

int examplesSection() { return static_cast<int>(builtInSections().size()) + 1; }

int ownSection() { return examplesSection() + 1; }

std::vector<Section> sections() {
    std::vector<Section> all = builtInSections();
    all.insert(all.begin(),
               {Library::tr("Today"), Library::tr("A new puzzle of each game every day, harder as the week goes on."),
                [](const Control& control) { return daily(localNow().date(), control); }});
    all.push_back({Library::tr("Examples"),
                   Library::tr("The examples of the two problems, from TopCoder and MATLAB Cody."),
                   [](const Control&) { return examples(); }});
    all.push_back({Library::tr("My puzzles"),
                   Library::tr("Your packs and puzzles. To put one here, choose “Add to My puzzles” in the File menu."),
                   ownPuzzles});
    all.push_back({Library::tr("All puzzles"), Library::tr("Every shelf in one, to search through."), everything});
    return all;
}

std::vector<SharedShelf> builtInShelves() {
    std::vector<SharedShelf> shelves;
    for (const Section& section : builtInSections())
        shelves.push_back(section.load({}));
    return shelves;
}

SharedShelf builtInShelf(const QString& path) {
    for (const GameInfo& game : allGames())
        for (const Series& series : game.series)
            if (series.path == path) return seriesShelf(series);
    const Result<SharedShelf> file = shelfFromFile(path);
    return file ? *file : nullptr;
}

SharedShelf examples() { return *shelfFromFile(":/library/examples.gridwright"); }

std::optional<Place> unfinishedAfter(const Entry& entry, const QString& path, const QString& grade) {
    std::vector<Series> series = gameOf(entry).series;
    auto first = std::ranges::find(series, path, &Series::path);
    if (first != series.end())
        ++first;
    else if (!grade.isEmpty())
        first = std::ranges::find(series, grade, &Series::grade);
    std::ranges::rotate(series, first);
    for (const Series& one : series) {
        const SharedShelf shelf = seriesShelf(one);
        for (int index = 0; index < std::ssize(shelf->items); ++index)
            if (const Result<Entry>& other = shelf->items[index].entry;
                other && other->puzzle != entry.puzzle && !Progress(identityOf(*other)).glance().record.finished)
                return Place{shelf, index};
    }
    return std::nullopt;
}

SharedShelf daily(QDate date, const Control& control) {
    std::vector<Entry> entries;
    for (const GameInfo& game : gamesByName())
        if (Result<Entry> entry = game.daily(date.dayOfWeek() - 1)(date.toString("yyyyMMdd").toULongLong(), control)) {
            entry->about.title = Library::tr("%1, %2").arg(game.name, date.toString(Qt::ISODate)).toStdString();
            entries.push_back(*entry);
        }
    Shelf shelf = *shelfOf(entries, Library::tr("Today"));
    shelf.day = date;
    return std::make_shared<const Shelf>(std::move(shelf));
}

QString ownFolder() { return settings::dataPath("library"); }

bool isOwn(const QString& path) {
    return !path.isEmpty() && QFileInfo(path).absolutePath() == QDir(ownFolder()).absolutePath();
}

QString freePathFor(const QString& title, const QString& former) {
    const QString stem = QDir(ownFolder()).absoluteFilePath(fileNameFor(title));
    QString path = stem + ".gridwright";
    for (int number = 2; path != former && QFile::exists(path); ++number)
        path = stem + QString(" %1.gridwright").arg(number);
    return path;
}

} // namespace gridwright::library
