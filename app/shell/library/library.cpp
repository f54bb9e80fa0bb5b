#include "app/shell/library/library.h"

#include "app/battleships/lessons.h"
#include "app/battleships/wording.h"
#include "app/common/store/settings.h"
#include "app/common/text.h"
#include "app/entries/generation.h"
#include "app/entries/sources.h"
#include "gridwright/unstable/battleships_analysis.h"

#include <QDir>

namespace gridwright::library {
namespace {

using battleships::Rank;

struct Library {
    Q_DECLARE_TR_FUNCTIONS(Library)
};

SharedShelf builtIn(const QString& name) { return *shelfFromFile(":/library/" + name + ".gridwright"); }

Section builtInSection(const QString& file, const QString& name, const QString& description) {
    return {name, description, [file](const Control&) { return builtIn(file); }};
}

SharedShelf course(const Control&) {
    formats::Collection lessons;
    for (const battleships::Technique technique : battleships::allTechniques())
        lessons.entries.push_back(battleships::lessonOn(technique));
    auto shelf = std::make_shared<Shelf>();
    shelf->path = ":/library/course.gridwright";
    shelf->add(std::move(lessons), shelf->path);
    return shelf;
}

std::vector<Section> builtInSections() {
    std::vector<Section> sections{builtInSection("campaign", Library::tr("Jump campaign"),
                                                 Library::tr("Each level adds an idea. Match par for three stars.")),
                                  {Library::tr("Battleships course"),
                                   Library::tr("A small board for each technique, from the simplest up."), course}};
    const QStringList descriptions{Library::tr("The counts and the given pieces are all that you need."),
                                   Library::tr("Boards that make you think of how long the ships are."),
                                   Library::tr("Boards that ask where the ships can still lie."),
                                   Library::tr("The hardest boards that need no supposition."),
                                   Library::tr("At some point you must suppose, and follow it through."),
                                   Library::tr("Boards that take cases within cases.")};
    for (int index = 0; index <= static_cast<int>(Rank::Admiral); ++index) {
        const auto rank = static_cast<Rank>(index);
        sections.push_back(builtInSection("ranks/" + qs(idOf(rank)).toLower().replace(' ', '-'),
                                          Library::tr("%1 boards").arg(battleships::Names::of(rank)),
                                          descriptions[index]));
    }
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

} // namespace

std::vector<Section> sections() {
    std::vector<Section> all = builtInSections();
    all.insert(all.begin(),
               {Library::tr("Today"), Library::tr("A new puzzle of each game every day, harder as the week goes on."),
                [](const Control& control) { return daily(QDate::currentDate(), control); }});
    all.push_back(builtInSection("examples", Library::tr("Examples"),
                                 Library::tr("The examples of the two problems, from TopCoder and MATLAB Cody.")));
    all.push_back({Library::tr("My puzzles"),
                   Library::tr("File ▸ Add to My puzzles puts the open puzzle here. They are the files in %1.")
                       .arg(QDir::toNativeSeparators(ownFolder())),
                   ownPuzzles});
    return all;
}

std::vector<SharedShelf> builtInShelves() {
    std::vector<SharedShelf> shelves;
    for (const Section& section : builtInSections())
        shelves.push_back(section.load({}));
    return shelves;
}

SharedShelf examples() { return builtIn("examples"); }

SharedShelf daily(QDate date, const Control& control) {
    using jump::Difficulty;
    constexpr std::array ranks{Rank::Seaman,  Rank::PettyOfficer, Rank::Ensign,   Rank::Ensign,
                               Rank::Captain, Rank::Captain,      Rank::Commodore};
    const int day = date.dayOfWeek() - 1;
    const std::array<AnyRecipe, 2> recipes{battleships::Recipe{ranks.at(day)},
                                           jump::Recipe{day < 2   ? Difficulty::Easy
                                                        : day < 5 ? Difficulty::Medium
                                                                  : Difficulty::Hard}};
    const QStringList titles{Library::tr("Battleships, %1"), Library::tr("Jump, %1")};
    std::vector<Entry> entries;
    for (const AnyRecipe& recipe : recipes)
        if (Result<Entry> entry = generateEntry(recipe, date.toString("yyyyMMdd").toULongLong(), control)) {
            entry->about.title = titles[boardIn(*entry) ? 0 : 1].arg(date.toString(Qt::ISODate)).toStdString();
            entries.push_back(*entry);
        }
    return shelfOf(entries, Library::tr("Today"));
}

QString ownFolder() { return settings::dataPath("library"); }

} // namespace gridwright::library
