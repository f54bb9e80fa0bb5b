#include "app/shell/library/library.h"

#include "app/common/local_time.h"
#include "app/common/store/progress.h"
#include "app/common/store/settings.h"
#include "app/common/text.h"
#include "app/entries/sources.h"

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

SharedShelf ownPuzzles(const Control& control) {
    auto shelf = std::make_shared<Shelf>();
    for (const QFileInfo& file : QDir(ownFolder()).entryInfoList(QDir::Files, QDir::Name)) {
        if (control.shouldStop()) break;
        if (auto collection = readPuzzleFile(file.filePath()))
            shelf->add(std::move(*collection), file.filePath());
        else
            shelf->items.push_back(
                {Error{file.fileName().toStdString() + ": " + collection.error().message}, {file.filePath()}});
    }
    return shelf;
}

SharedShelf everything(const Control& control) {
    auto all = std::make_shared<Shelf>();
    std::vector<SharedShelf> shelves = builtInShelves();
    shelves.insert(shelves.end(), {examples(), ownPuzzles(control)});
    for (const SharedShelf& shelf : shelves)
        all->items.insert(all->items.end(), shelf->items.begin(), shelf->items.end());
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
                   Library::tr("File ▸ Add to My puzzles puts the open puzzle here. They are the files in %1.")
                       .arg(QDir::toNativeSeparators(ownFolder())),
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

} // namespace gridwright::library
