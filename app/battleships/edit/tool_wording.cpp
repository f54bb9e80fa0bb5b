#include "app/battleships/edit/tool_wording.h"

#include "app/battleships/wording.h"
#include "app/common/text.h"
#include "solver/core/cells.h"
#include "solver/core/exhaustive.h"

namespace gridwright::battleships {
namespace {

QString givensText(const std::vector<Cell>& cells) {
    return ToolWording::tr("the given(s) at %1", nullptr, sizeOf(cells)).arg(cellsText(cells));
}

QString countsText(const std::vector<Line>& lines) {
    constexpr int mostNamed = 8;
    return sizeOf(lines) > mostNamed
               ? ToolWording::tr("%n count(s)", nullptr, sizeOf(lines))
               : ToolWording::tr("the count(s) of %1", nullptr, sizeOf(lines)).arg(Names::of(lines));
}

QString shipsText(const std::vector<Berth>& ships) {
    constexpr int mostNamed = 5;
    return sizeOf(ships) > mostNamed
               ? ToolWording::tr("%n ship(s)", nullptr, sizeOf(ships))
               : ToolWording::tr("the ship(s) on %1", nullptr, sizeOf(ships)).arg(listText(Names::each(ships)));
}

struct HindranceText {
    const Draft& draft;
    const std::optional<Target>& target;

    QString operator()(const hindrances::Contradiction& found) const {
        const Locks blamed{{found.clues.givens.begin(), found.clues.givens.end()},
                           {found.ships.begin(), found.ships.end()},
                           {found.clues.counts.begin(), found.clues.counts.end()}};
        if (blamed == Locks{})
            return ToolWording::tr("The fleet does not fit on this board. Choose fewer ships or a larger board.");
        const bool blamesLock = locksLost(blamed, draft.locks) != blamed;
        return (blamesLock
                    ? ToolWording::tr("That is impossible: no fleet agrees with %1. Unlock or change one of them.")
                    : ToolWording::tr("That is impossible: no fleet agrees with %1. Change one of them."))
            .arg(ToolWording::of(blamed));
    }

    QString operator()(const hindrances::TooEasy& found) const {
        const QString cause =
            draft.locks.givens.empty() ? ToolWording::tr("with no given at all, the counts already make it %2")
            : draft.locks.symmetry == Symmetry::None
                ? ToolWording::tr("with the counts, the locked givens alone already make it %2")
                : ToolWording::tr("with the counts, the locked givens and their partners alone already make it %2");
        const QString claim = found.shipsCouldHelp ? ToolWording::tr("%1 is impossible with these ships: ")
                                                   : ToolWording::tr("%1 is impossible with these locks: ");
        const QString text = (claim + cause + '.').arg(Names::of(target.value().rank), Names::of(found.rank));
        return found.shipsCouldHelp || found.countsCouldHelp ? text
                                                             : text + ' ' + ToolWording::tr("Unlock something first.");
    }

    QString operator()(const hindrances::NoHiddenCount& found) const {
        return found.countsCouldHelp
                   ? ToolWording::tr("That technique is impossible while no count is hidden.")
                   : ToolWording::tr("That technique needs a hidden count, but all counts are locked.");
    }

    QString operator()(const hindrances::NotFound& found) const {
        if (target && found.tries == 0)
            return ToolWording::tr("No %1 was found in the time tried, though there may be one.")
                .arg(ToolWording::of(*target));
        if (!target)
            return ToolWording::tr(
                "No way to lay the fleet was found in the time tried, though there may be one. Fewer "
                "ships or locks, or a larger board, would help.");
        return ToolWording::tr("No %1 was found in %Ln {try|tries}, though there may be one.", nullptr, found.tries)
            .arg(ToolWording::of(*target));
    }
};

} // namespace

QString ToolWording::of(Symmetry symmetry) {
    switch (symmetry) {
    case Symmetry::None: return tr("No symmetry");
    case Symmetry::HalfTurn: return tr("Half turn");
    case Symmetry::LeftRight: return tr("Left and right");
    case Symmetry::TopBottom: return tr("Top and bottom");
    case Symmetry::BothMirrors: return tr("Both mirrors");
    case Symmetry::QuarterTurn: return tr("Quarter turn");
    case Symmetry::Diagonal: return tr("Diagonal");
    }
    noSuchValue();
}

QString ToolWording::of(const Locks& locks) {
    QStringList parts;
    if (!locks.givens.empty()) parts << givensText({locks.givens.begin(), locks.givens.end()});
    if (!locks.ships.empty()) parts << shipsText({locks.ships.begin(), locks.ships.end()});
    if (!locks.counts.empty()) parts << countsText({locks.counts.begin(), locks.counts.end()});
    return listText(parts);
}

QString ToolWording::of(const Target& target) {
    if (!target.technique) return tr("%1 board").arg(Names::of(target.rank));
    return tr("%1 board that uses “%2”").arg(Names::of(target.rank), Names::of(*target.technique));
}

QStringList ToolWording::changes(const Draft& before, const Draft& after) {
    std::vector<Cell> removed;
    std::vector<Cell> changed;
    for (const Cell cell : givensLost(before.puzzle, after.puzzle))
        (after.puzzle.givens[cell] == Given::None ? removed : changed).push_back(cell);
    std::vector<Cell> added = cellsWithGivens(after.puzzle);
    std::erase_if(added, [&](Cell cell) { return before.puzzle.givens[cell] != Given::None; });
    std::vector<Line> hidden = linesOf(after.puzzle);
    std::erase_if(hidden, [&](Line line) {
        return countOf(after.puzzle, line) != hiddenCount || countOf(before.puzzle, line) == hiddenCount;
    });

    QStringList sentences;
    if (!added.empty()) sentences << tr("Added %1.").arg(givensText(added));
    if (!hidden.empty()) sentences << tr("Hid %1.").arg(countsText(hidden));
    if (!removed.empty()) sentences << tr("Removed %1.").arg(givensText(removed));
    if (!changed.empty()) sentences << tr("Changed %1.").arg(givensText(changed));
    return sentences;
}

QString ToolWording::of(const Hindrance& hindrance, const Draft& draft, const std::optional<Target>& target) {
    return std::visit(HindranceText{draft, target}, hindrance);
}

std::vector<Cell> givensLost(const Puzzle& before, const Puzzle& after) {
    std::vector<Cell> cells = cellsWithGivens(before);
    std::erase_if(cells, [&](Cell cell) { return after.givens[cell] == before.givens[cell]; });
    return cells;
}

} // namespace gridwright::battleships
