#include "app/battleships/learn/rules_lesson.h"

#include "solver/core/cells.h"

namespace gridwright::battleships {
namespace {

/// From names such as "A1 C1".
std::vector<Cell> cellsNamed(const QString& names) {
    std::vector<Cell> cells;
    for (const QString& name : names.split(' '))
        cells.push_back({name[1].digitValue() - 1, name[0].unicode() - 'A'});
    return cells;
}

Line rowNumbered(int number) { return {Axis::Across, number - 1}; }
Line columnLettered(char letter) { return {Axis::Down, letter - 'A'}; }

} // namespace

RulesLesson::RulesLesson(Game& game, Puzzle puzzle) : Challenge(game), m_puzzle(std::move(puzzle)) {
    m_tasks = {{tr("Find the five ships"),
                tr("The tray above shows the fleet. You win by marking where all its ships lie. Each number says how "
                   "many cells of its row or column are ship.\n\nRow 2 has a 0, so it is all water. Click that 0 to "
                   "fill the row."),
                Mark::Water,
                cellsNamed("A2 B2 C2 D2 E2 F2"),
                {},
                {rowNumbered(2)}},
               {tr("Right-click marks water"),
                tr("Column B has a 0 too.\n\nThis time mark its cells yourself: right-click each, or drag with the "
                   "right button. By keyboard: the arrows, and W."),
                Mark::Water,
                cellsNamed("B1 B3 B4 B5 B6"),
                {},
                {columnLettered('B')}},
               {tr("Ships never touch"),
                tr("Pieces with a porthole are given. The round one at F6 is a submarine: a whole ship in one "
                   "cell.\n\nNo ship touches another, not even at a corner. Mark water all round it."),
                Mark::Water, cellsNamed("E5 F5 E6"), cellsNamed("F6")},
               {tr("An end points the way"),
                tr("C1 is the end of a longer ship, which goes on from its flat side.\n\nClick D1 to mark it as ship. "
                   "By keyboard: S."),
                Mark::Ship, cellsNamed("D1"), cellsNamed("C1")},
               {tr("A middle has two neighbours"),
                tr("The square at A4 is the middle of a ship, and ships are straight. The edge and the water leave it "
                   "only one way to lie.\n\nMark the cells above and below it as ship."),
                Mark::Ship, cellsNamed("A3 A5"), cellsNamed("A4")},
               {tr("A full line is water elsewhere"),
                tr("Row 1 now has both of its 2 ship cells, at C1 and D1.\n\nClick that 2 to fill the rest of the row "
                   "with water."),
                Mark::Water,
                cellsNamed("A1 E1 F1"),
                {},
                {rowNumbered(1)}},
               {tr("The tray keeps count of the fleet"),
                tr("A count that is met turns pale, and a finished ship is ticked off in the tray. One destroyer, of "
                   "two cells, is still missing, and column F needs two more cells.\n\nDrag the destroyer from the "
                   "tray onto F3–F4. By keyboard: 2, the arrows, and Space."),
                Mark::Ship,
                cellsNamed("F3 F4"),
                {},
                {columnLettered('F')}}};
}

void RulesLesson::begin() {
    beginFrom(m_puzzle, givenMarks(m_puzzle));
    beginHere();
}

QString RulesLesson::caption() const { return tr("Step %1 of %2").arg(m_task + 1).arg(m_tasks.size()); }

bool RulesLesson::isDone(const Task& wanted) const {
    const Marks firm = game().now().firm();
    return std::ranges::all_of(wanted.cells, [&](Cell cell) { return firm[cell] == wanted.mark; });
}

Page RulesLesson::prompt() const {
    Page page = pageSaying(task().heading, task().text);
    Highlights& shown = page.scene.highlights;
    shown.focus = task().focus;
    shown.counts = task().lines;
    shown.targets = task().cells;
    std::erase_if(shown.targets, [&](Cell cell) { return page.scene.marks[cell] == task().mark; });
    return page;
}

void RulesLesson::takeRightMarks(const Game::Changes& made) {
    if (std::ranges::none_of(made, [&](const auto& one) { return contains(task().cells, one.first); }))
        return refuse(tr("Right, but one thing at a time"),
                      tr("%1, and we will come to that.").arg(claimOf(made[0].first, made[0].second)));
    if (!isDone(task())) return;
    const auto open = std::ranges::find_if(m_tasks, [&](const Task& one) { return !isDone(one); });
    if (open == m_tasks.end()) return emit done();
    m_task = open - m_tasks.begin();
    beginHere();
}

} // namespace gridwright::battleships
