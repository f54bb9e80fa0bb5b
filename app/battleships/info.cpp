// What Battleships offers to the library, the help, the New tab and `generate`.
#include "app/battleships/entry.h"
#include "app/battleships/fleet_text.h"
#include "app/battleships/learn/practice_view.h"
#include "app/battleships/lessons.h"
#include "app/battleships/solve/technique_help.h"
#include "app/battleships/wording.h"
#include "app/common/text.h"
#include "app/common/widgets/parts.h"
#include "gridwright/unstable/battleships_analysis.h"
#include "gridwright/unstable/battleships_setting.h"

#include <QComboBox>
#include <QLineEdit>
#include <QRandomGenerator>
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
                  {"A, R, O", tr("Accept it, reject it, or reject it and rule out its first move")},
                  {"1–9, 0", tr("Pick a ship of that length, or the longest, and see its berths")},
                  {tr("Space, X, R, Escape"), tr("With a ship: lay it; cross its berth off; turn it; put it back")},
                  {"D, K", tr("Pen or pencil; the next colour")},
                  {"P", tr("Pause the clock")},
                  {tr("Enter, Shift+Enter"), tr("After a win: the next puzzle; the move that marked this cell")}}},
                {tr("Lessons and practice"),
                 {{tr("Enter"), tr("Go on")}, {"H, Shift+H, E", tr("Hint: its next stage; the one before; its end")}}},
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
    lessons.entries.push_back(firstLesson());
    for (const Technique technique : allTechniques())
        lessons.entries.push_back(lessonOn(technique));
    return lessons;
}

std::vector<Series> series() {
    const auto boardsOf = [](Rank rank, const QString& description) -> Series {
        return {Series::Kind::Graded,
                Info::tr("%1 boards").arg(Names::of(rank)),
                description + ' ' + Info::tr("The lightest come first.") + ' ' + Names::workloadExplained(),
                ":/library/ranks/" + qs(idOf(rank)).toLower().replace(' ', '-') + ".gridwright",
                {},
                qs(idOf(rank))};
    };
    return {{Series::Kind::Course, Info::tr("Battleships course"),
             Info::tr("The rules, and then a lesson for each technique, from the simplest up."), coursePath, course},
            boardsOf(Rank::Seaman, Info::tr("The counts and the given pieces are all that you need.")),
            boardsOf(Rank::PettyOfficer, Info::tr("Boards that make you think of how long the ships are.")),
            boardsOf(Rank::Ensign, Info::tr("Boards that ask where the ships can still lie.")),
            boardsOf(Rank::Captain, Info::tr("The hardest boards that need no supposition.")),
            boardsOf(Rank::Commodore, Info::tr("At some point you must suppose, and follow it through.")),
            boardsOf(Rank::Admiral, Info::tr("Boards that take cases within cases."))};
}

std::vector<Topic> topics() {
    std::vector<Topic> all;
    for (const Technique technique : allTechniques())
        all.push_back({qs(idOf(technique)), Names::of(technique)});
    return all;
}

ModeView* makePractice(const QString& topic) {
    return new PracticeView(techniqueNamed(topic.toStdString()).value_or(allTechniques().front()),
                            QRandomGenerator::system()->generate64());
}

/// What a board that is to use a technique hides, unless it is told otherwise.
int usualHiddenCountsFor(std::optional<Technique> technique) { return technique == Technique::HiddenCount ? 2 : 0; }

Generator generatorFor(const Recipe& recipe, std::optional<Technique> technique = {}) {
    if (!technique) return generatorOf(recipe, Names::of(recipe.rank));
    return [=](std::uint64_t seed, const Control& control) -> Result<formats::Entry> {
        const Result<Puzzle> puzzle = generateUsing(*technique, recipe, seed, control);
        if (!puzzle) return puzzle.error();
        const QString grade = Info::tr("%1 with %2").arg(Names::of(recipe.rank), Names::of(*technique));
        return formats::Entry{*puzzle, aboutGenerated(grade, seed), {}, {}};
    };
}

Generator daily(int day) {
    constexpr std::array week{Rank::Seaman,  Rank::PettyOfficer, Rank::Ensign,   Rank::Ensign,
                              Rank::Captain, Rank::Captain,      Rank::Commodore};
    return generatorFor({week.at(day)});
}

GeneratorCommand makeCommand() {
    // The rank and the hidden counts that are not asked for depend on the technique.
    struct Request {
        Recipe recipe;
        std::optional<Rank> rank;
        std::optional<int> hiddenCounts;
        std::optional<Technique> technique;
    };
    const auto asked = std::make_shared<Request>();
    const std::string ranks = "seaman, petty-officer, ensign, captain, commodore or admiral";
    const auto takeRank = [asked, ranks](const QString& value) -> std::optional<Error> {
        asked->rank = rankNamed(value.toStdString());
        return asked->rank ? std::nullopt : std::optional(refusalOf(value, ranks));
    };
    const auto takeTechnique = [asked](const QString& value) -> std::optional<Error> {
        asked->technique = techniqueNamed(value.toStdString());
        if (asked->technique) return std::nullopt;
        QStringList ids;
        for (const Topic& topic : topics())
            ids << topic.id;
        return refusalOf(value, alternativesText(ids).toStdString());
    };
    const auto takeFleet = [asked](const QString& value) -> std::optional<Error> {
        const Result<Fleet> fleet = parseFleet(value);
        if (!fleet) return fleet.error();
        asked->recipe.fleet = *fleet;
        return std::nullopt;
    };
    const auto takeHidden = [asked](const QString& value) -> std::optional<Error> {
        const auto hidden = wholeNumberIn(value, 0, std::uint64_t{2} * maxSide);
        if (!hidden) return hidden.error();
        asked->hiddenCounts = static_cast<int>(*hidden);
        return std::nullopt;
    };
    return {"Boards with one solution",
            {sizeOption(asked->recipe.width, asked->recipe.height),
             {"--rank", "NAME", ranks + " (ensign)", takeRank},
             {"--fleet", "LENGTHS", "One length per ship (4,3,3,2,2,2,1,1,1,1)", takeFleet},
             {"--hide-counts", "N", "How many counts to hide (0)", takeHidden},
             {"--technique", "ID", "One that the board's proof must use, such as overlap; its rank is then the default",
              takeTechnique}},
            [asked] {
                Recipe recipe = asked->recipe;
                recipe.rank = asked->rank.value_or(asked->technique ? rankOf(*asked->technique) : recipe.rank);
                recipe.hiddenCounts = asked->hiddenCounts.value_or(usualHiddenCountsFor(asked->technique));
                return generatorFor(recipe, asked->technique);
            }};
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
    auto* technique = new QComboBox;
    technique->addItem(Info::tr("Any"));
    for (const Topic& topic : topics())
        technique->addItem(topic.name, topic.id);
    technique->setToolTip(Info::tr("One that the simplest way through the board uses"));
    const auto chosenTechnique = [technique] {
        return techniqueNamed(technique->currentData().toString().toStdString());
    };
    QObject::connect(technique, &QComboBox::currentIndexChanged, rank, [=] {
        if (chosenTechnique()) rank->setCurrentIndex(static_cast<int>(rankOf(*chosenTechnique())));
        if (hidden->value() == 0) hidden->setValue(usualHiddenCountsFor(chosenTechnique()));
    });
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
    const auto generator = [typedRecipe, chosenTechnique]() -> Result<Generator> {
        const Result<Recipe> recipe = typedRecipe();
        if (!recipe) return recipe.error();
        return generatorFor(*recipe, chosenTechnique());
    };
    const auto blank = [typedRecipe]() -> Result<formats::Entry> {
        const Result<Recipe> recipe = typedRecipe();
        if (!recipe) return recipe.error();
        return formats::Entry{blankPuzzle(recipe->width, recipe->height, recipe->fleet), {}, {}, {}};
    };
    return {{{Info::tr("Rank"), rank},
             {Info::tr("Technique"), technique},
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
            .tagline = Info::tr("Learn, practise, climb the ranks"),
            .rulesInBrief = Info::tr("Find the hidden fleet. Each number counts the ship cells in its row or column, "
                                     "and no two ships touch, not even at a corner."),
            .moreRules =
                Info::tr("Ships are straight. Pieces that are there from the start are given, and cannot be changed."),
            .keys = Info::keys(),
            .helpTopics = {{Info::tr("Battleships &techniques"), "F2", showTechniques}},
            .series = series(),
            .workExplained = Names::workloadExplained(),
            .isTimed = true,
            .topics = topics(),
            .makePractice = makePractice,
            .daily = daily,
            .makeCommand = makeCommand,
            .makeForm = makeForm};
}

} // namespace gridwright::battleships
