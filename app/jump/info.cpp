// What Jump offers to the library, the help, the New tab and `generate`.
#include "app/common/text.h"
#include "app/jump/campaign.h"
#include "app/jump/course/course_view.h"
#include "app/jump/entry.h"
#include "app/jump/idea_wording.h"
#include "app/jump/judge/judge_answer.h"
#include "app/jump/judge/judge_view.h"
#include "app/jump/tool_ids.h"
#include "app/jump/wording.h"

#include <QComboBox>
#include <QSpinBox>

namespace gridwright::jump {
namespace {

constexpr std::array difficulties{std::pair(Difficulty::Easy, "easy"), std::pair(Difficulty::Medium, "medium"),
                                  std::pair(Difficulty::Hard, "hard"), std::pair(Difficulty::Expert, "expert")};

struct Info {
    Q_DECLARE_TR_FUNCTIONS(jump::Info)
public:
    static std::vector<KeyTable> keys() {
        return {{tr("Play"),
                 {{tr("Point, then click"), tr("See the way to a cell, then go there")},
                  {tr("Shift+Arrow, then Enter"), tr("The same")},
                  {tr("Wheel, or Q and C"), tr("Make that way, or a planned trip, quicker or cheaper")},
                  {tr("Arrow"), tr("Jump one cell, or the number typed first")},
                  {tr("Space or W"), tr("Wait a second, or the number typed first")},
                  {tr("+ and −"), tr("Lengthen or shorten the picked stay")},
                  {"A", tr("Give it all the spare time")},
                  {tr("Page Up and Down"), tr("Pick another part of the plan")},
                  {tr("Right click"), tr("Pick the stay on that cell, or the trip over it")},
                  {tr("Delete"), tr("Replan from the picked part")},
                  {"R", tr("Restart")},
                  {"H", tr("Help: show the best next move; again, make it")},
                  {"L", tr("Help: wait as long as is best")},
                  {"H", tr("After a finish: a clue, which leaves two stars at most")},
                  {"B", tr("After a finish: show or hide the best route, which leaves one star at most")},
                  {tr("Enter"), tr("After a finish: another try, or at par the next level")}}},
                {tr("Edit"),
                 {{"# . * $", tr("Wall, empty cell, start, flag")},
                  {"1–9, a–z, A–Z", tr("A charger of power 1–9, 10–35 or 36–61")},
                  {tr("Right click or Delete"), tr("Erase")},
                  {tr("Alt+1 to Alt+6"), tr("Pencil, line, outline, rectangle, fill, select")},
                  {tr("Alt+7 to Alt+9"), tr("Mirror, flip, turn")},
                  {"Ctrl+C, Ctrl+X, Ctrl+V", tr("Copy or cut the selection, and paste it at the cursor")},
                  {tr("Esc"), tr("Drop the selection")}},
                 KeyPlace::Edit},
                {tr("For programmers"),
                 {{"F3", tr("The course on how Jump is solved")},
                  {tr("Alt+Left and Alt+Right"), tr("Turn its pages")},
                  {"F4", tr("Test my program")},
                  {tr("F5, Esc"), tr("Run the tests, or cancel them")}},
                 KeyPlace::Tool}};
    }
};

Generator generatorFor(const Recipe& recipe) { return generatorOf(recipe, Wording::nameOf(recipe.difficulty)); }

Generator daily(int day) {
    return generatorFor({day < 2 ? Difficulty::Easy : day < 5 ? Difficulty::Medium : Difficulty::Hard});
}

GeneratorCommand makeCommand() {
    struct Asked {
        Recipe recipe;
        std::optional<Difficulty> difficulty;
    };
    const auto asked = std::make_shared<Asked>();
    const auto takeDifficulty = [asked](const QString& value) -> std::optional<Error> {
        for (const auto& [difficulty, id] : difficulties)
            if (value.toLower() == id) {
                asked->difficulty = difficulty;
                return std::nullopt;
            }
        return gridwright::refusalOf(value, "easy, medium, hard or expert");
    };
    QStringList ids;
    for (const Idea idea : allIdeas)
        ids << qs(idOf(idea));
    const std::string anyIdea = alternativesText(ids).toStdString();
    const auto takeIdea = [asked, anyIdea](const QString& value) -> std::optional<Error> {
        asked->recipe.idea = ideaNamed(value.toLower().toStdString());
        if (asked->recipe.idea) return std::nullopt;
        return gridwright::refusalOf(value, anyIdea);
    };
    return {
        "Levels that can be won",
        {sizeOption(asked->recipe.width, asked->recipe.height),
         {"--difficulty", "NAME", "easy, medium, hard or expert (medium)", takeDifficulty},
         {"--idea", "ID", "For an expert level to turn on: " + anyIdea, takeIdea}},
        [asked] {
            Recipe recipe = asked->recipe;
            recipe.difficulty = asked->difficulty.value_or(recipe.idea ? Difficulty::Expert : recipe.difficulty);
            return generatorFor(recipe);
        },
        {{"--contest", "The levels of \"gridwright judge\" with their answers: all 122, of seed 1", contestSeries()}}};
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
    auto* idea = new QComboBox;
    idea->addItem(Info::tr("Any"));
    for (const Idea one : allIdeas)
        idea->addItem(IdeaWording::nameOf(one));
    // Only an expert level turns on an idea, so each field keeps the other true.
    const int expert = choice->count() - 1;
    QObject::connect(idea, &QComboBox::currentIndexChanged, choice, [=](int index) {
        if (index > 0) choice->setCurrentIndex(expert);
    });
    QObject::connect(choice, &QComboBox::currentIndexChanged, idea, [=](int index) {
        if (index != expert) idea->setCurrentIndex(0);
    });
    return {{{Info::tr("Difficulty"), choice}, {Info::tr("Idea"), idea}, {Info::tr("Size"), size.both}},
            Info::tr("Draw a level"),
            choice,
            [=](int grade) {
                Recipe recipe{difficulties.at(grade).first, size.width->value(), size.height->value()};
                if (idea->currentIndex() > 0) recipe.idea = allIdeas.at(idea->currentIndex() - 1);
                return generatorFor(recipe);
            },
            [=] { return formats::Entry{blankLevel(size.width->value(), size.height->value()), {}, {}, {}}; }};
}

} // namespace

GameInfo infoOf(std::type_identity<Level>) {
    return {.id = "jump",
            .name = Info::tr("Jump"),
            .tagline = Info::tr("Plan a route, and find its idea"),
            .rulesInBrief = Wording::rulesInBrief(),
            .moreRules = Wording::moreRules(),
            .keys = Info::keys(),
            .helpTopics = {},
            .series = {campaignSeries()},
            .daily = daily,
            .makeCommand = makeCommand,
            .makeForm = makeForm,
            .tools = {{courseToolId, Info::tr("How Jump is solved"), Info::tr("How &Jump is solved"), "F3",
                       [] { return new CourseView; }},
                      {judgeToolId, Info::tr("Test my program"), Info::tr("Test my &program"), "F4",
                       [] { return new JudgeView; }}}};
}

} // namespace gridwright::jump
