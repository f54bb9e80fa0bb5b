// What Battleships offers to the library, the help, the New tab and `generate`.
#include "app/battleships/entry.h"
#include "app/battleships/fleet_text.h"
#include "app/battleships/lessons.h"
#include "app/battleships/solve/technique_help.h"
#include "app/battleships/wording.h"
#include "app/common/text.h"
#include "app/common/widgets/parts.h"
#include "gridwright/unstable/battleships_analysis.h"
#include "gridwright/unstable/battleships_setting.h"

#include <QComboBox>
#include <QLineEdit>
#include <QSpinBox>

namespace gridwright::battleships {
namespace {

struct Info {
    Q_DECLARE_TR_FUNCTIONS(battleships::Info)
public:
    static std::vector<KeyTable> keys() {
        return {{tr("Play"),
                 {{tr("Click, Space or S"), tr("Mark a ship cell")},
                  {tr("Right click or W"), tr("Mark water")},
                  {tr("Delete"), tr("Clear a cell")},
                  {tr("Click or Space on a count"), tr("Fill the rest of its line with water")},
                  {"H, Shift+H", tr("Hint: its next stage; the one before")},
                  {"E, G", tr("In a hint: skip to its end; take its case over")},
                  {"N", tr("Why not? Ask about a mark or a ship, or a mistake in the review")},
                  {"F", tr("Solve from here, or see a hint whole")},
                  {"C, B", tr("Check for a mistake; go back to before the first")},
                  {"T", tr("Suppose: begin a trial")},
                  {"A, R, O", tr("Accept it, reject it, or reject it and mark the opposite")},
                  {"P", tr("Pause the clock")}}},
                {tr("Edit the clues"),
                 {{"~ o ^ v < > # ?", tr("Water, submarine, the four ends, middle, any ship")},
                  {tr("Digits on a count"), tr("Type it; ? hides it")},
                  {tr("Delete"), tr("Clear a given or hide a count")}}},
                {tr("Edit the answer"),
                 {{"1–9, 0", tr("Take a ship of that length, or the longest left")},
                  {tr("Arrows, then Space"), tr("Carry it, and put it down")},
                  {tr("Shift+arrows"), tr("Move the ship under the cursor")},
                  {tr("R, Delete"), tr("Turn a ship; take it off")},
                  {tr("Click or Space"), tr("Reveal a cell as a given, or hide a count")}}},
                {tr("Solve"),
                 {{tr("Click or Enter"), tr("Why is this cell ship, or water?")},
                  {tr("Right, Left, Space"), tr("Go on, go back, play")},
                  {"Q", tr("Why only these? Also unfolds a step or an idea")},
                  {"L", tr("The next claim for which the same goes")},
                  {"P", tr("Go by part, by step or by idea")},
                  {"S", tr("Skip the present cases")},
                  {"T", tr("The case tree")},
                  {"N", tr("Why not? Ask about a mark or a ship")},
                  {tr("Escape"), tr("Go back from any of those")}}}};
    }
};

formats::Collection course() {
    formats::Collection lessons;
    for (const Technique technique : allTechniques())
        lessons.entries.push_back(lessonOn(technique));
    return lessons;
}

std::vector<Series> series() {
    const auto boardsOf = [](Rank rank, const QString& description) -> Series {
        return {Info::tr("%1 boards").arg(Names::of(rank)),
                description,
                ":/library/ranks/" + qs(idOf(rank)).toLower().replace(' ', '-') + ".gridwright",
                {}};
    };
    return {{Info::tr("Battleships course"), Info::tr("A small board for each technique, from the simplest up."),
             ":/library/course.gridwright", course},
            boardsOf(Rank::Seaman, Info::tr("The counts and the given pieces are all that you need.")),
            boardsOf(Rank::PettyOfficer, Info::tr("Boards that make you think of how long the ships are.")),
            boardsOf(Rank::Ensign, Info::tr("Boards that ask where the ships can still lie.")),
            boardsOf(Rank::Captain, Info::tr("The hardest boards that need no supposition.")),
            boardsOf(Rank::Commodore, Info::tr("At some point you must suppose, and follow it through.")),
            boardsOf(Rank::Admiral, Info::tr("Boards that take cases within cases."))};
}

Generator generatorFor(const Recipe& recipe) { return generatorOf(recipe, Names::of(recipe.rank)); }

Generator daily(int day) {
    constexpr std::array week{Rank::Seaman,  Rank::PettyOfficer, Rank::Ensign,   Rank::Ensign,
                              Rank::Captain, Rank::Captain,      Rank::Commodore};
    return generatorFor({week.at(day)});
}

GeneratorCommand makeCommand() {
    const auto recipe = std::make_shared<Recipe>();
    const std::string ranks = "seaman, petty-officer, ensign, captain, commodore or admiral";
    const auto takeRank = [recipe, ranks](const QString& value) -> std::optional<Error> {
        const auto rank = rankNamed(value.toStdString());
        if (!rank) return refusalOf(value, ranks);
        recipe->rank = *rank;
        return std::nullopt;
    };
    const auto takeFleet = [recipe](const QString& value) -> std::optional<Error> {
        const Result<Fleet> fleet = parseFleet(value);
        if (!fleet) return fleet.error();
        recipe->fleet = *fleet;
        return std::nullopt;
    };
    const auto takeHidden = [recipe](const QString& value) -> std::optional<Error> {
        const auto hidden = wholeNumberIn(value, 0, std::uint64_t{2} * maxSide);
        if (!hidden) return hidden.error();
        recipe->hiddenCounts = static_cast<int>(*hidden);
        return std::nullopt;
    };
    return {"Boards with one solution",
            {sizeOption(recipe->width, recipe->height),
             {"--rank", "NAME", ranks + " (ensign)", takeRank},
             {"--fleet", "LENGTHS", "One length per ship (4,3,3,2,2,2,1,1,1,1)", takeFleet},
             {"--hide-counts", "N", "How many counts to hide (0)", takeHidden}},
            [recipe] { return generatorFor(*recipe); }};
}

NewForm makeForm() {
    const Recipe usual;
    const SizeFields size(usual.width, usual.height, maxSide);
    auto* rank = new QComboBox;
    for (int index = 0; index <= static_cast<int>(Rank::Admiral); ++index)
        rank->addItem(Names::of(static_cast<Rank>(index)));
    rank->setCurrentIndex(static_cast<int>(usual.rank));
    rank->setToolTip(Info::tr("From Seaman, the easiest, to Admiral"));
    auto* fleet = new QLineEdit(fleetText(usual.fleet));
    fleet->setToolTip(Info::tr("One length for each ship"));
    QSpinBox* hidden = spinBox(Info::tr("Hidden counts"), 0, 2 * maxSide);
    for (QSpinBox* side : {size.width, size.height})
        QObject::connect(side, &QSpinBox::valueChanged, fleet, [=] {
            if (!fleet->isModified()) fleet->setText(fleetText(usualFleet(size.width->value(), size.height->value())));
        });
    const auto typedRecipe = [=]() -> Result<Recipe> {
        const Result<Fleet> ships = parseFleet(fleet->text());
        if (!ships) return Error{Info::tr("The fleet cannot be read: %1.").arg(errorText(ships.error())).toStdString()};
        return Recipe{static_cast<Rank>(rank->currentIndex()), size.width->value(), size.height->value(), *ships,
                      hidden->value()};
    };
    const auto generator = [typedRecipe]() -> Result<Generator> {
        const Result<Recipe> recipe = typedRecipe();
        if (!recipe) return recipe.error();
        return generatorFor(*recipe);
    };
    const auto blank = [typedRecipe]() -> Result<formats::Entry> {
        const Result<Recipe> recipe = typedRecipe();
        if (!recipe) return recipe.error();
        return formats::Entry{blankPuzzle(recipe->width, recipe->height, recipe->fleet), {}, {}, {}};
    };
    return {{{Info::tr("Rank"), rank},
             {Info::tr("Size"), size.both},
             {Info::tr("Fleet"), fleet},
             {Info::tr("Hidden counts"), hidden}},
            Info::tr("Draw a board"),
            generator,
            blank};
}

} // namespace

GameInfo infoOf(std::type_identity<Puzzle>) {
    const auto showTechniques = [](QWidget* window) { showTechniqueHelp(window, allTechniques().front()); };
    return {.id = "battleships",
            .name = Info::tr("Battleships"),
            .rulesInBrief = Info::tr("Find the hidden fleet. Each number counts the ship cells in its row or column, "
                                     "and no two ships touch, not even at a corner."),
            .moreRules =
                Info::tr("Ships are straight. Pieces that are there from the start are given, and cannot be changed."),
            .keys = Info::keys(),
            .helpTopics = {{Info::tr("Battleships &techniques"), "F2", showTechniques}},
            .series = series(),
            .daily = daily,
            .makeCommand = makeCommand,
            .makeForm = makeForm};
}

} // namespace gridwright::battleships
