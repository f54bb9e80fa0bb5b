#include "solver/battleships/setting/laying.h"

#include "gridwright/unstable/battleships_fleets.h"
#include "solver/battleships/setting/arrangement.h"
#include "solver/battleships/techniques/ladder.h"
#include "solver/core/cells.h"

namespace gridwright::battleships {
namespace {

/// The berths for the ship that is laid next. A ship cell without a ship has the fewest, so it comes first.
std::vector<Berth> nextBerths(const Survey& survey) {
    if (!survey.unfinishedRuns().empty()) return survey.berths().listCovering(survey.unfinishedRuns().front().first);
    return survey.berths().list(survey.longestMissing());
}

} // namespace

Demands::Demands(Puzzle clues, std::vector<Berth> ships)
    : m_clues(std::move(clues)), m_ships(std::move(ships)), m_board(m_clues) {
    for (const Berth& ship : m_ships)
        for (int place = 0; place < ship.length; ++place) {
            const Cell cell = along(ship.first, ship.axis, place);
            const Given piece = pieceAt(ship.axis, ship.length, place);
            const Given given = std::exchange(m_board.givens[cell], piece);
            if (given != Given::None && given != Given::Ship && given != piece) m_denied = {{{}, {cell}}, {ship}};
        }
}

Demands Demands::ofLocks(const Draft& draft, std::vector<Berth> ships) {
    Puzzle clues = blankPuzzle(draft.puzzle.width(), draft.puzzle.height(), draft.puzzle.fleet);
    for (const Cell cell : draft.locks.givens)
        clues.givens[cell] = draft.puzzle.givens[cell];
    for (const Line line : draft.locks.counts)
        countOf(clues, line) = countOf(draft.puzzle, line);
    return {std::move(clues), std::move(ships)};
}

std::optional<std::vector<Berth>> Demands::tryAtRandom(Random& random, const Control& control) const {
    constexpr int mostBerthsTried = 8;
    const Clues clues(m_board);
    Position position(givenMarks(m_board));
    if (!deduce(clues, position, Rank::PettyOfficer, control)) return std::nullopt;
    while (!control.shouldStop()) {
        const Survey survey(clues, position);
        if (survey.longestMissing() == 0)
            return isSolution(m_board, position.marks()) ? std::optional(survey.finishedShips()) : std::nullopt;
        std::vector<Berth> berths = nextBerths(survey);
        random.shuffle(berths);
        berths.resize(std::min(sizeOf(berths), mostBerthsTried));
        const auto moors = [&](const Berth& berth) {
            Position moored = position;
            moored.moor(berth);
            if (moored.openCells() == position.openCells() || !deduce(clues, moored, Rank::PettyOfficer, control))
                return false;
            position = moored;
            return true;
        };
        if (std::ranges::none_of(berths, moors)) break;
    }
    return std::nullopt;
}

Demands::Laid Demands::atRandom(Random& random, const Control& control) const {
    if (!m_denied.ships.empty()) return m_denied;
    if (m_board == blankPuzzle(m_board.width(), m_board.height(), m_board.fleet)) {
        // That one also packs a fleet that barely fits.
        if (auto ships = randomArrangement(m_board, random, control)) return std::move(*ships);
        if (plainMisfit(m_board)) return hindrances::Contradiction{};
    }
    constexpr int tries = 40;
    for (int tried = 0; tried < tries; ++tried)
        if (auto ships = tryAtRandom(random, control)) return std::move(*ships);
    return bySolver(control);
}

Demands::Laid Demands::bySolver(const Control& control) const {
    if (!m_denied.ships.empty()) return m_denied;
    const Verdict verdict = solve(m_board, control.quiet());
    if (verdict.solution) return finishedShips(*verdict.solution);
    return verdict.status == Status::None ? contradiction(control) : hindrances::NotFound{};
}

bool Demands::leaveNoChoice() const {
    constexpr std::uint64_t work = 20'000;
    return solveWithin(m_board, work).status == Status::Unique;
}

Hindrance Demands::contradiction(const Control& control) const {
    // If there is no time to narrow it down, all that was demanded is to blame.
    Clash all{linesOf(m_board), cellsWithGivens(m_board), false};
    std::erase_if(all.counts, [&](Line line) { return countOf(m_board, line) == hiddenCount; });
    const Known<Clash> least = findClash(m_board, control);
    hindrances::Contradiction found{least.isKnown() ? least.value() : all};
    for (const Berth& ship : m_ships) {
        const auto isOfShip = [&](Cell cell) { return covers(ship, cell); };
        if (std::ranges::any_of(found.clues.givens, isOfShip)) found.ships.push_back(ship);
    }
    std::erase_if(found.clues.givens, [&](Cell cell) { return m_clues.givens[cell] == Given::None; });
    return found;
}

bool isSketch(const Draft& draft, const Control& control) {
    if (!lacksCounts(draft) || Demands(draft.puzzle, {}).leaveNoChoice()) return false;
    // A large board without any count can take the solver long, and a short search settles one that has givens enough.
    return awaitsFleet(draft) || solve(draft.puzzle, control.quiet()).status != Status::Unique;
}

Demands::Laid answerTo(const Draft& draft, const Control& control) {
    if (isSolution(draft.puzzle, marksOf(draft.puzzle, draft.ships))) return draft.ships;
    return Demands(draft.puzzle, lockedShipsOf(draft)).bySolver(control);
}

} // namespace gridwright::battleships
