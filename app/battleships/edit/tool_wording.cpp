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
        const bool hasLocks = draft.locks != Locks{.symmetry = draft.locks.symmetry};
        const QString claim = found.shipsCouldHelp && found.countsCouldHelp
                                  ? ToolWording::tr("%1 is impossible unless ships move or counts are hidden.")
                              : found.shipsCouldHelp  ? ToolWording::tr("%1 is impossible unless ships move.")
                              : found.countsCouldHelp ? ToolWording::tr("%1 is impossible unless counts are hidden.")
                              : hasLocks              ? ToolWording::tr("%1 is impossible with these locks.")
                                                      : ToolWording::tr("%1 is impossible with this size and fleet.");
        const QString cause =
            draft.locks.givens.empty() ? ToolWording::tr("Even with no given, the rank is only %1.")
            : draft.locks.symmetry == Symmetry::None
                ? ToolWording::tr("Even with no given but the locked ones, the rank is only %1.")
                : ToolWording::tr("Even with no given but the locked ones and their partners, the rank is only %1.");
        return claim.arg(Names::of(target.value().rank)) + ' ' + cause.arg(Names::of(found.rank)) + adviceOnLocks();
    }

    QString operator()(const hindrances::NoHiddenCount& found) const {
        return found.countsCouldHelp
                   ? ToolWording::tr("That technique is impossible while no count is hidden.")
                   : ToolWording::tr("That technique needs a hidden count, but all counts are locked.");
    }

    QString operator()(const hindrances::NotFound& found) const {
        if (target && found.tries == 0)
            return ToolWording::tr("No %1 was found in the time tried, though there may be one.")
                       .arg(ToolWording::of(*target)) +
                   adviceOnLocks();
        if (!target)
            return ToolWording::tr(
                "No way to lay the fleet was found in the time tried, though there may be one. Fewer "
                "ships or locks, or a larger board, would help.");
        return ToolWording::tr("No %1 was found in %Ln {try|tries}, though there may be one.", nullptr, found.tries)
                   .arg(ToolWording::of(*target)) +
               adviceOnLocks();
    }

    /// Follows another sentence. Givens come first, as they narrow the search the most.
    QString adviceOnLocks() const {
        const Locks& locks = draft.locks;
        if (!locks.givens.empty())
            return ' ' + ToolWording::tr("Unlocking {the given|some of the %n locked givens} may help.", nullptr,
                                         sizeOf(locks.givens));
        if (!locks.ships.empty()) return ' ' + ToolWording::tr("Unlocking ships may help.");
        return locks.counts.empty() ? QString() : ' ' + ToolWording::tr("Unlocking counts may help.");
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
    std::vector<Line> hidden;
    std::vector<Line> filled;
    std::vector<Line> retyped;
    const bool wereTyped = before.ships.empty() && shipsLeftToLay(before) == 0;
    for (const Line line : linesOf(after.puzzle)) {
        const int was = countOf(before.puzzle, line);
        const int now = countOf(after.puzzle, line);
        if (was == now) continue;
        if (now == hiddenCount)
            hidden.push_back(line);
        else if (was == hiddenCount)
            filled.push_back(line);
        else if (wereTyped)
            retyped.push_back(line);
    }

    QStringList sentences;
    if (!filled.empty()) sentences << tr("Filled in %1.").arg(countsText(filled));
    if (!retyped.empty()) sentences << tr("Changed %1.").arg(countsText(retyped));
    if (!added.empty()) sentences << tr("Added %1.").arg(givensText(added));
    if (!hidden.empty()) sentences << tr("Hid %1.").arg(countsText(hidden));
    if (!removed.empty()) sentences << tr("Removed %1.").arg(givensText(removed));
    if (!changed.empty()) sentences << tr("Changed %1.").arg(givensText(changed));
    return sentences;
}

QString ToolWording::overridden(const Draft& before, const Draft& after) {
    Locks removed;
    Locks changed;
    for (const Cell cell : givensLost(before.puzzle, after.puzzle))
        if (before.locks.givens.contains(cell))
            (after.puzzle.givens[cell] == Given::None ? removed : changed).givens.insert(cell);
    for (const Line line : before.locks.counts)
        if (countOf(before.puzzle, line) != countOf(after.puzzle, line)) changed.counts.insert(line);
    QStringList sentences;
    if (removed != Locks{}) sentences << tr("That removed what was locked: %1.").arg(of(removed));
    if (changed != Locks{}) sentences << tr("That changed what was locked: %1.").arg(of(changed));
    return sentences.join(' ');
}

QString ToolWording::surplusOf(const Puzzle& puzzle, const std::vector<Cell>& givens) {
    const Fleet given = fleetOf(shipsGiven({puzzle, {}, {{givens.begin(), givens.end()}}}));
    for (int length = 1; length <= maxShipLength; ++length) {
        const int allowed = puzzle.fleet[length];
        if (given[length] <= allowed) continue;
        return tr("The givens show %1 %2, but the fleet has %3.")
            .arg(QString::number(given[length]), Names::ofShips(length, given[length]),
                 allowed == 0 ? tr("none") : tr("only %1").arg(allowed));
    }
    return {};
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
