// What Jump offers to the library, the help, the New tab and `generate`.
#include "app/common/text.h"
#include "app/jump/entry.h"
#include "app/jump/wording.h"

#include <QComboBox>
#include <QSpinBox>

namespace gridwright::jump {
namespace {

constexpr std::array difficulties{std::pair(Difficulty::Easy, "easy"), std::pair(Difficulty::Medium, "medium"),
                                  std::pair(Difficulty::Hard, "hard")};

struct Info {
    Q_DECLARE_TR_FUNCTIONS(jump::Info)
public:
    static std::vector<KeyTable> keys() {
        return {{tr("Play"),
                 {{tr("Click a landing"), tr("Jump there")},
                  {tr("Arrow"), tr("Jump one cell")},
                  {tr("Number, then arrow"), tr("Jump that many cells")},
                  {tr("Space or W"), tr("Wait a second, or the number typed first")},
                  {"L", tr("Wait as long as is best")},
                  {"H", tr("Show the best next move; again, make it")},
                  {"P", tr("Pause the clock")},
                  {"B", tr("After a finish: show the best route")},
                  {tr("Enter"), tr("After a finish: the next puzzle, or another try")}}},
                {tr("Edit"),
                 {{"# . * $", tr("Wall, empty cell, start, target")},
                  {"1–9, a–z, A–Z", tr("A charger of power 1–9, 10–35 or 36–61")},
                  {tr("Right click or Delete"), tr("Erase")},
                  {tr("Esc"), tr("Drop the selection")}}}};
    }
};

Generator generatorFor(const Recipe& recipe) { return generatorOf(recipe, Wording::nameOf(recipe.difficulty)); }

Generator daily(int day) {
    return generatorFor({day < 2 ? Difficulty::Easy : day < 5 ? Difficulty::Medium : Difficulty::Hard});
}

GeneratorCommand makeCommand() {
    const auto recipe = std::make_shared<Recipe>();
    const auto takeDifficulty = [recipe](const QString& value) -> std::optional<Error> {
        for (const auto& [difficulty, id] : difficulties)
            if (value.toLower() == id) {
                recipe->difficulty = difficulty;
                return std::nullopt;
            }
        return gridwright::refusalOf(value, "easy, medium or hard");
    };
    return {"Levels that can be won",
            {sizeOption(recipe->width, recipe->height),
             {"--difficulty", "NAME", "easy, medium or hard (medium)", takeDifficulty}},
            [recipe] { return generatorFor(*recipe); }};
}

Level blankLevel(int width, int height) {
    const Cell corner{height - 1, width - 1};
    const std::int64_t walk = corner.row + corner.column;
    return {{width, height}, Cell{}, walk > 0 ? std::optional(corner) : std::nullopt, walk + 5, 2 * walk + 1};
}

NewForm makeForm() {
    const Recipe usual;
    const SizeFields size(usual.width, usual.height, maxSide);
    auto* choice = new QComboBox;
    for (const auto& [difficulty, id] : difficulties)
        choice->addItem(Wording::nameOf(difficulty));
    choice->setCurrentText(Wording::nameOf(usual.difficulty));
    return {{{Info::tr("Difficulty"), choice}, {Info::tr("Size"), size.both}},
            Info::tr("Draw a level"),
            [=] {
                return generatorFor(
                    {difficulties.at(choice->currentIndex()).first, size.width->value(), size.height->value()});
            },
            [=] { return formats::Entry{blankLevel(size.width->value(), size.height->value()), {}, {}, {}}; }};
}

} // namespace

GameInfo infoOf(std::type_identity<Level>) {
    return {.id = "jump",
            .name = Info::tr("Jump"),
            .tagline = Info::tr("Each level adds an idea"),
            .rulesInBrief =
                Info::tr("Stand on the target, the flag, when time runs out, with as much energy as you can. Each "
                         "second, jump k cells in a line for k² energy, or wait on a charger to gain its power."),
            .moreRules = Info::tr("A jump cannot cross a wall, and energy may not fall below 0. Reaching the target "
                                  "early does not end the game."),
            .keys = Info::keys(),
            .helpTopics = {},
            .series = {{Series::Kind::Campaign,
                        Info::tr("Jump campaign"),
                        Info::tr("Each level adds an idea. Match par unaided for three stars."),
                        ":/library/campaign.gridwright",
                        {}}},
            .daily = daily,
            .makeCommand = makeCommand,
            .makeForm = makeForm};
}

} // namespace gridwright::jump
