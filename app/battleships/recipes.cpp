#include "app/battleships/recipes.h"

#include "app/battleships/fleet_text.h"
#include "app/battleships/wording.h"
#include "app/common/text.h"
#include "app/common/widgets/parts.h"
#include "gridwright/unstable/battleships_analysis.h"
#include "gridwright/unstable/battleships_setting.h"
#include "gridwright/unstable/battleships_training.h"

#include <QComboBox>
#include <QLineEdit>
#include <QSpinBox>

namespace gridwright::battleships {
namespace {

struct Recipes {
    Q_DECLARE_TR_FUNCTIONS(battleships::Recipes)
};

/// What a board that is to use a technique hides, unless it is told otherwise.
int usualHiddenCountsFor(std::optional<Technique> technique) { return technique == Technique::HiddenCount ? 2 : 0; }

Generator generatorFor(const Recipe& recipe, std::optional<Technique> technique = {}) {
    if (!technique) return generatorOf(recipe, Names::of(recipe.rank));
    return [=](std::uint64_t seed, const Control& control) -> Result<formats::Entry> {
        const Result<Puzzle> puzzle = generateUsing(*technique, recipe, seed, control);
        if (!puzzle) return puzzle.error();
        const QString grade = Recipes::tr("%1 with %2").arg(Names::of(recipe.rank), Names::of(*technique));
        return formats::Entry{*puzzle, aboutGenerated(grade, seed), {}, {}};
    };
}

} // namespace

std::vector<Topic> techniqueTopics() {
    std::vector<Topic> all;
    for (const Technique technique : allTechniques())
        all.push_back({qs(idOf(technique)), Names::of(technique)});
    return all;
}

Generator dailyBoard(int day) {
    constexpr std::array week{Rank::Seaman,  Rank::PettyOfficer, Rank::Ensign,   Rank::Ensign,
                              Rank::Captain, Rank::Captain,      Rank::Commodore};
    return generatorFor({week.at(day)});
}

GeneratorCommand makeGeneratorCommand() {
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
        for (const Topic& topic : techniqueTopics())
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

NewForm makeNewForm() {
    const Recipe usual;
    const SizeFields size(usual.width, usual.height, maxSide);
    auto* rank = new QComboBox;
    for (const Rank each : allRanks)
        rank->addItem(Names::of(each));
    rank->setCurrentIndex(static_cast<int>(usual.rank));
    rank->setToolTip(Recipes::tr("From Seaman, the easiest, to Admiral"));
    auto* fleet = new QLineEdit(fleetText(usual.fleet));
    fleet->setToolTip(Recipes::tr("One length for each ship"));
    QSpinBox* hidden = spinBox(Recipes::tr("Hidden counts"), 0, 2 * maxSide);
    auto* technique = new QComboBox;
    technique->addItem(Recipes::tr("Any"));
    for (const Topic& topic : techniqueTopics())
        technique->addItem(topic.name, topic.id);
    technique->setToolTip(Recipes::tr("One that the simplest way through the board uses"));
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
        if (!ships)
            return Error{Recipes::tr("The fleet cannot be read: %1.").arg(errorText(ships.error())).toStdString()};
        return Recipe{static_cast<Rank>(rank->currentIndex()), size.width->value(), size.height->value(), *ships,
                      hidden->value()};
    };
    const auto generator = [typedRecipe, chosenTechnique](int grade) -> Result<Generator> {
        Result<Recipe> recipe = typedRecipe();
        if (!recipe) return recipe.error();
        recipe->rank = static_cast<Rank>(grade);
        return generatorFor(*recipe, chosenTechnique());
    };
    const auto blank = [typedRecipe]() -> Result<formats::Entry> {
        const Result<Recipe> recipe = typedRecipe();
        if (!recipe) return recipe.error();
        return formats::Entry{blankPuzzle(recipe->width, recipe->height, recipe->fleet), {}, {}, {}};
    };
    return {{{Recipes::tr("Rank"), rank},
             {Recipes::tr("Technique"), technique},
             {Recipes::tr("Size"), size.both},
             {Recipes::tr("Fleet"), fleet},
             {Recipes::tr("Hidden counts"), hidden}},
            Recipes::tr("Draw a board"),
            rank,
            generator,
            blank};
}

} // namespace gridwright::battleships
