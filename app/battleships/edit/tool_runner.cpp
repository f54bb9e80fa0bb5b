#include "app/battleships/edit/tool_runner.h"

#include "app/battleships/edit/lock_tool.h"
#include "app/battleships/edit/tool_wording.h"
#include "solver/core/cells.h"

#include <QRandomGenerator>

namespace gridwright::battleships {
namespace {

/// For the tools that may search without end. On the largest boards a single try takes a good part of a minute.
Control withTimeFor(const Draft& draft, const Control& control) {
    return control.within(std::max(20.0, draft.puzzle.givens.size() / 10.0));
}

/// Once a sketch has all its counts, nothing else would tell those that were typed from those that follow the ships.
Draft withTypedCountsLocked(const Draft& before, Draft after) {
    if (!lacksCounts(before) || lacksCounts(after)) return after;
    for (const Line line : linesOf(before.puzzle))
        if (const int typed = countOf(before.puzzle, line);
            typed != hiddenCount && typed == countOf(after.puzzle, line))
            after.locks.counts.insert(line);
    return after;
}

} // namespace

ToolRunner::ToolRunner(BoardDocument& document) : m_document(document) {
    connect(&document, &Document::changed, this, [this] {
        if (m_job.isRunning() && m_document.state() != m_start) m_job.cancel();
    });
}

void ToolRunner::shuffle() {
    run({Purpose::Laying,
         [](const Draft& draft, std::uint64_t seed, const Control& control) {
             return battleships::shuffle(draft, seed, withTimeFor(draft, control));
         },
         tr("No other way was found to lay the fleet with these locks.")});
}

void ToolRunner::fillInTheRest() {
    run({Purpose::Laying,
         [](const Draft& draft, std::uint64_t seed, const Control& control) {
             return battleships::fillInTheRest(draft, seed, withTimeFor(draft, control));
         },
         tr("The whole fleet is laid.")});
}

void ToolRunner::clear() {
    run({Purpose::Clearing, [](const Draft& draft, std::uint64_t, const Control&) { return cleared(draft); },
         tr("The ships that are left are locked, or their givens are. Unlock them to clear them.")});
}

void ToolRunner::laySolution() {
    run({Purpose::Laying,
         [](const Draft& draft, std::uint64_t, const Control& control) {
             return battleships::laySolution(draft, control);
         },
         tr("The ships lie so already.")});
}

void ToolRunner::makeUnique() {
    run({Purpose::Clues,
         [](const Draft& draft, std::uint64_t seed, const Control& control) {
             return battleships::makeUnique(draft, seed, control);
         },
         tr("Nothing needed changing.")});
}

void ToolRunner::removeSpareGivens() {
    const Locks& locks = m_document.state().locks;
    run({Purpose::Clues,
         [](const Draft& draft, std::uint64_t, const Control& control) { return withoutSpareGivens(draft, control); },
         locks.symmetry != Symmetry::None ? tr("Every given is needed, locked, or kept for the symmetry.")
         : locks.givens.empty()           ? tr("Every given is needed.")
                                          : tr("Every given is needed or locked.")});
}

void ToolRunner::aimFor(const Target& target) {
    emit aiming(target);
    run({Purpose::Clues,
         [target](const Draft& draft, std::uint64_t seed, const Control& control) {
             return battleships::aimFor(draft, target, seed, withTimeFor(draft, control));
         },
         tr("This is already a proper %1.").arg(ToolWording::of(target)), target});
}

void ToolRunner::run(const Tool& tool) {
    emit started();
    m_start = m_document.state();
    m_job.start([work = tool.work, draft = m_start, seed = QRandomGenerator::global()->generate64()](
                    const Control& control) { return work(draft, seed, control); },
                [this, tool, before = m_start](const Reworked& result) {
                    if (const auto* hindrance = std::get_if<Hindrance>(&result))
                        return emit reported(noticeOfHindrance(tool, *hindrance));
                    const Draft after = withTypedCountsLocked(before, std::get<Draft>(result));
                    if (after == before) return emit reported({tool.idleText});
                    m_document.edit(after);
                    if (const ToolNotice notice = noticeOfChange(tool, before, after); !notice.text.isEmpty())
                        emit reported(notice);
                });
}

ToolNotice ToolRunner::noticeOfChange(const Tool& tool, const Draft& before, const Draft& after) {
    QStringList sentences = ToolWording::changes(before, after);
    Locks lost;
    for (const Cell cell : givensLost(before.puzzle, after.puzzle))
        lost.givens.insert(cell);

    std::vector<Berth> moved = before.ships;
    std::erase_if(moved, [&](const Berth& ship) { return contains(after.ships, ship); });
    // A fleet that is partly laid was laid by hand.
    if (!moved.empty() && tool.purpose != Purpose::Clearing && awaitsFleet(before)) {
        lost.ships.insert(moved.begin(), moved.end());
        sentences.prepend(tr("Moved %1.").arg(ToolWording::of(Locks{{}, lost.ships})));
    } else if (tool.purpose == Purpose::Clues && before.ships != after.ships) {
        const QString deed = moved.empty() ? tr("Laid the fleet") : tr("Moved %n ship(s)", nullptr, sizeOf(moved));
        sentences.prepend(m_areShipsInSight ? deed + '.' : tr("%1, as Draw the answer shows.").arg(deed));
    }
    if (const int locked = sizeOf(after.locks.ships) - sizeOf(before.locks.ships); locked > 0)
        sentences.prepend(
            tr("Locked {your ship|your %n ships}, so that Shuffle moves only the rest.", nullptr, locked));
    if (const Locks typed{.counts = locksLost(after.locks, before.locks).counts}; typed != Locks{})
        sentences
            << tr("Locked %1, as you typed {it|them}.", nullptr, sizeOf(typed.counts)).arg(ToolWording::of(typed));
    if (!unpairedGivens(before.puzzle, before.locks.symmetry).empty() &&
        unpairedGivens(after.puzzle, after.locks.symmetry).empty())
        sentences << tr("The givens are now symmetric.");
    if (tool.target) sentences.prepend(tr("This is now a proper %1.").arg(ToolWording::of(*tool.target)));

    if (lost == Locks{}) return {sentences.join(' ')};
    const auto lockAndRetry = [this, tool, lost] {
        m_document.undo();
        LockTool(m_document).lock(lost);
        run(tool);
    };
    return {sentences.join(' '), false, tr("Undo, lock and retry"), lockAndRetry};
}

ToolNotice ToolRunner::noticeOfHindrance(const Tool& tool, const Hindrance& hindrance) {
    const Draft& draft = m_document.state();
    ToolNotice notice{ToolWording::of(hindrance, draft, tool.target), true};
    const bool isOpen = std::holds_alternative<hindrances::NotFound>(hindrance);
    const auto* tooEasy = std::get_if<hindrances::TooEasy>(&hindrance);
    const auto* noneHidden = std::get_if<hindrances::NoHiddenCount>(&hindrance);
    const bool shipsCouldHelp =
        tooEasy ? tooEasy->shipsCouldHelp
                : isOpen && !awaitsFleet(draft) && sizeOf(draft.locks.ships) < shipsIn(draft.puzzle.fleet);
    const bool countsCouldHelp = tooEasy      ? tooEasy->countsCouldHelp
                                 : noneHidden ? noneHidden->countsCouldHelp
                                              : isOpen && (showsUnlockedCount(draft) || lacksCounts(draft));

    std::optional<Target> wider = tool.target;
    if (wider && shipsCouldHelp && !std::exchange(wider->mayMoveShips, true))
        notice.remedy = tr("Let it move ships");
    else if (wider && countsCouldHelp && !std::exchange(wider->mayHideCounts, true))
        notice.remedy = tr("Let it hide counts");
    else if (isOpen)
        notice.remedy = tr("Try again");
    if (!notice.remedy.isEmpty()) notice.action = [this, tool, wider] { wider ? aimFor(*wider) : run(tool); };
    return notice;
}

} // namespace gridwright::battleships
