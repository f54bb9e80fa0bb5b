// What Battleships offers to Home, the library and the help.
#include "app/battleships/entry.h"
#include "app/battleships/learn/practice_view.h"
#include "app/battleships/lessons.h"
#include "app/battleships/recipes.h"
#include "app/battleships/solve/technique_help.h"
#include "app/battleships/wording.h"
#include "app/common/text.h"
#include "gridwright/unstable/battleships_analysis.h"

#include <QRandomGenerator>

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
                 {{tr("Enter"), tr("Go on")}, {"H, Shift+H, E", tr("Hint: its next stage; the one before; its end")}},
                 KeyPlace::Practice},
                {tr("Edit the clues"),
                 {{"~ o ^ v < > # ?", tr("Water, submarine, the four ends, middle, any ship")},
                  {tr("A digit or ? on a count"), tr("Type it or hide it, and go on to the next")},
                  {tr("+ and two digits"), tr("A count of 10 or more, as in +12")},
                  {tr("Backspace"), tr("Take back the count just typed")},
                  {tr("Delete"), tr("Clear a given or hide a count")},
                  {"K", tr("Lock or unlock a given or a count, which no tool then changes")},
                  {tr("Right click or Shift+Space"), tr("The menu of a cell or a count")}},
                 KeyPlace::Edit},
                {tr("Edit the answer"),
                 {{"1–9, 0", tr("Take a ship of that length, or the longest left")},
                  {tr("Arrows, then Space"), tr("Carry it, and put it down")},
                  {tr("Shift+arrows"), tr("Move the ship under the cursor")},
                  {tr("R, Delete"), tr("Turn a ship; take it off")},
                  {tr("Click or Space"), tr("Reveal a cell as a given, or hide a count")},
                  {"K, Shift+K", tr("Lock or unlock what is under the cursor; the ship under a given")},
                  {tr("Right click or Shift+Space"), tr("The menu of a cell or a count")}},
                 KeyPlace::Edit},
                {tr("The editor's tools"),
                 {{"A", tr("Aim for a rank or a technique")},
                  {"U, Shift+U", tr("Make unique; remove spare givens")},
                  {"F, Shift+F", tr("In Draw the answer: fill in the rest, or use the solution; shuffle")}},
                 KeyPlace::Edit},
                {tr("The editor's solving path"),
                 {{tr("P, Escape"), tr("Go to its first hard moment; back to the board")},
                  {tr("Left, Right"), tr("The step before; the next")},
                  {tr("Up, Down"), tr("The hard moment before; the next")},
                  {tr("Click or Space"), tr("Show the step on the board")},
                  {tr("Double click or Enter"), tr("Have it explained in Solve")}},
                 KeyPlace::Edit},
                {tr("Check a pasted screenshot or photo"),
                 {{"Ctrl+V, Ctrl+O", tr("Paste or open a picture of a board, in any tab; or drop it on the window")},
                  {tr("Enter"), tr("Play the board")},
                  {tr("The keys of the clues"), tr("Correct the given or the count under the cursor")},
                  {"Shift+W, Shift+S", tr("Make a cell your own mark: water; ship")},
                  {"G", tr("Switch a cell between a given and your own mark")},
                  {"N, Shift+N, C", tr("The next doubt; the one before; confirm it")},
                  {"F", tr("Correct the fleet")},
                  {"P", tr("Show both, the picture alone, or the reading alone")},
                  {"K", tr("Show the whole picture, with the corners of the grid")},
                  {tr("Space, arrows"), tr("There: take the next corner; move it, finely with Shift")},
                  {tr("Page Up, Page Down"), tr("The other boards of the picture")}},
                 KeyPlace::Picture},
                {tr("Solve"),
                 {{tr("Click, or Shift+arrows and Enter"), tr("Why is this cell ship, or water?")},
                  {tr("Right or Enter, Left, Space"), tr("Go on, go back, play")},
                  {"Q", tr("Why only these? Also unfolds a step or an idea")},
                  {"L", tr("The next claim for which the same goes")},
                  {"P", tr("Go by part, by step or by idea")},
                  {"S", tr("Skip the present cases")},
                  {"T", tr("The case tree")},
                  {"N", tr("Why not? Ask about a mark or a ship")},
                  {tr("Escape"), tr("Go back from any of those")}},
                 KeyPlace::Solve}};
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

ModeView* makePractice(const QString& topic) {
    return new PracticeView(techniqueNamed(topic.toStdString()).value_or(allTechniques().front()),
                            QRandomGenerator::system()->generate64());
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
            .topics = techniqueTopics(),
            .makePractice = makePractice,
            .daily = dailyBoard,
            .makeCommand = makeGeneratorCommand,
            .makeForm = makeNewForm};
}

} // namespace gridwright::battleships
