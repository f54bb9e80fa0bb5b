#include "app/battleships/board_document.h"

#include "app/battleships/entry.h"
#include "app/battleships/lessons.h"
#include "app/battleships/wording.h"
#include "app/common/store/progress.h"
#include "app/common/text.h"
#include "gridwright/unstable/battleships_analysis.h"
#include "gridwright/unstable/battleships_glance.h"
#include "gridwright/unstable/battleships_tools.h"
#include "solver/core/cells.h"

#include <QJsonObject>

namespace gridwright::battleships {
namespace {

using Path = std::pair<std::vector<Step>, Workload>;

Draft draftOf(const formats::Entry& entry) {
    Draft draft{std::get<Puzzle>(entry.puzzle), {entry.locks.ships.begin(), entry.locks.ships.end()}, entry.locks};
    if (entry.statedSolution && isSolution(draft.puzzle, *entry.statedSolution))
        draft.ships = finishedShips(*entry.statedSolution);
    draft = withPuzzle(draft, draft.puzzle);
    // Counts that are just those of the locked and the given ships were saved while the answer was being drawn.
    if (const Draft bare = cleared(draft); bare.puzzle == draft.puzzle && bare.ships.size() > draft.ships.size())
        return bare;
    return draft;
}

/// A search may take minutes to find any solution of a large board, though its setter has drawn one.
Verdict verdictOnDraft(const Draft& draft, const std::optional<Marks>& drawn, const Control& control) {
    Verdict verdict;
    if (drawn) verdict.another = solutionBySwap(draft.puzzle, draft.ships);
    if (!verdict.another) return solve(draft.puzzle, control);
    verdict.status = Status::Several;
    verdict.solution = drawn;
    return verdict;
}

int unlockedShipsIn(const Draft& draft) {
    const std::vector<Berth> given = shipsGiven(draft);
    return static_cast<int>(std::ranges::count_if(
        draft.ships, [&](const Berth& ship) { return !draft.locks.ships.contains(ship) && !contains(given, ship); }));
}

} // namespace

BoardDocument::BoardDocument(const formats::Entry& entry)
    : DocumentOf(draftOf(entry), entry.about), m_original(entry) {}

std::optional<Marks> BoardDocument::drawnAnswer() const {
    const Marks drawn = marksOf(puzzle(), state().ships);
    return !state().ships.empty() && isSolution(puzzle(), drawn) ? std::optional(drawn) : std::nullopt;
}

bool BoardDocument::hasOwnCounts() const {
    const Puzzle drawn = withShips(state(), state().ships).puzzle;
    return std::ranges::any_of(linesOf(drawn), [&](Line line) {
        return countOf(puzzle(), line) > 0 && countOf(puzzle(), line) != countOf(drawn, line);
    });
}

formats::Entry BoardDocument::entry() const {
    formats::Entry entry{puzzle(), about(), {}, drawnAnswer()};
    entry.locks = state().locks;
    const std::optional<Marks>& stated = m_original.statedSolution;
    const auto isStated = [&](const Berth& ship) { return hasShipOn(*stated, ship); };
    if (!entry.statedSolution && stated && puzzle() == std::get<Puzzle>(m_original.puzzle) &&
        std::ranges::all_of(entry.locks.ships, isStated))
        entry.statedSolution = stated;
    return entry;
}

QString BoardDocument::grade() const { return m_rank ? qs(idOf(*m_rank)) : QString(); }

QByteArray BoardDocument::identity() const { return identityOf(puzzle()); }

bool BoardDocument::isLesson() const {
    return series() == coursePath && (isFirstLesson(puzzle()) || techniqueTaughtOn(puzzle()));
}

bool BoardDocument::opensWithLesson() const {
    return isLesson() && m_wantsLesson.value_or(!Progress(identity()).glance().hasMoves);
}

void BoardDocument::leaveLesson(std::optional<Marks> headStart) {
    m_wantsLesson = false;
    m_headStart = std::move(headStart);
}

QString BoardDocument::draftText() const {
    if (unlockedShipsIn(state()) == 0 || drawnAnswer()) return {};
    if (unlockedShipsIn(state()) < sizeOf(state().ships))
        return tr("the {ship that is|%n ships that are} laid but not locked", nullptr, unlockedShipsIn(state()));
    return tr("the {ship|%n ships} laid so far", nullptr, static_cast<int>(state().ships.size()));
}

QJsonArray BoardDocument::draftAsJson() const {
    QJsonArray ships;
    if (state().ships.size() == state().locks.ships.size() || drawnAnswer()) return ships;
    for (const Berth& ship : state().ships)
        ships << QJsonObject{{"row", ship.first.row},
                             {"column", ship.first.column},
                             {"down", ship.axis == Axis::Down},
                             {"length", ship.length}};
    return ships;
}

void BoardDocument::restoreDraft(const QJsonArray& ships) {
    Draft draft{puzzle(), {}, state().locks};
    Fleet left = puzzle().fleet;
    for (const auto& value : ships) {
        const QJsonObject stored = value.toObject();
        const Berth ship{{stored["row"].toInt(), stored["column"].toInt()},
                         stored["down"].toBool() ? Axis::Down : Axis::Across,
                         stored["length"].toInt()};
        const bool isShip = ship.length > 0 && ship.length <= maxShipLength && puzzle().givens.contains(ship.first);
        if (isShip && canMoor(puzzle(), draft.ships, ship) && left[ship.length]-- > 0) draft.ships.push_back(ship);
    }
    if (!draft.ships.empty()) beginWith(withPuzzle(draft, puzzle()));
}

QString BoardDocument::status() const {
    QStringList parts{Names::factsOf(puzzle())};
    const bool isBeingLaid = m_verdict && m_verdict->status == Status::None && shipsLeftToLay(state()) > 0;
    if (m_verdict) parts << (isBeingLaid ? tr("the fleet is not all laid") : Names::of(m_verdict->status));
    if (m_rank) parts << Names::of(*m_rank);
    // Their length is in parts, which would stand beside the path's steps as if it were in those.
    if (m_workload)
        parts << (m_workload->moments > 0 ? tr("%n hard moment(s)", nullptr, m_workload->moments)
                                          : Names::of(*m_workload));
    if (m_verdict && series().isEmpty() && m_original.statedSolution && puzzle() == std::get<Puzzle>(m_original.puzzle))
        parts << (isSolution(puzzle(), *m_original.statedSolution) ? tr("agrees with the stated answer")
                                                                   : tr("the stated answer breaks the rules"));
    return parts.join(" · ");
}

void BoardDocument::assess() {
    constexpr double timeLimit = 60;
    m_verdict.reset();
    m_rank.reset();
    m_workload.reset();
    m_path.clear();
    assessment().start(
        [this, draft = state(), drawn = drawnAnswer()](const Control& control, const Job::Post& post) {
            const Puzzle& board = draft.puzzle;
            const Verdict verdict = verdictOnDraft(draft, drawn, control.within(timeLimit));
            post([this, verdict] {
                m_verdict = verdict;
                emit assessed();
            });
            const Known<Rank> rank = verdict.status == Status::Unique
                                         ? rankOf(board, *verdict.solution, control.within(timeLimit))
                                         : notKnown;
            if (!rank.isKnown()) return Known<Path>(notKnown);
            post([this, rank] {
                m_rank = rank.value();
                emit assessed();
            });
            // Nobody has asked for the proof, so it is not waited for long.
            constexpr double patience = 10;
            const Control limited = control.within(patience);
            Proof proof = explain(board, limited);
            if (proof.rank == Rank::Unrated || limited.shouldStop()) return Known<Path>(notKnown);
            const Workload work = workloadOf(board, proof.steps);
            return Known<Path>(Path{std::move(proof.steps), work});
        },
        [this](Known<Path> path) {
            if (!path.isKnown()) return;
            std::tie(m_path, m_workload) = std::move(path).value();
            emit assessed();
        });
}

} // namespace gridwright::battleships
