#include "gridwright/unstable/battleships_analysis.h"
#include "solver/battleships/setting/givens.h"
#include "solver/battleships/setting/laying.h"
#include "solver/battleships/setting/technique_use.h"
#include "solver/core/cells.h"

namespace gridwright::battleships {
namespace {

std::vector<Line> unlockedLinesOf(const Draft& draft) {
    std::vector<Line> lines = linesOf(draft.puzzle);
    std::erase_if(lines, [&](Line line) { return draft.locks.counts.contains(line); });
    return lines;
}

/// Tries the least change first: other givens, and only then more hidden counts and other berths.
class Aimer {
public:
    /// `ships` must solve the draft. `layouts` is what other fleets must obey, if any may be tried.
    Aimer(Draft draft, const std::vector<Berth>& ships, std::optional<Demands> layouts, const Target& target,
          Random& random, const Control& control)
        : m_draft(std::move(draft)), m_answer(marksOf(m_draft.puzzle, ships)), m_layouts(std::move(layouts)),
          m_target(target), m_random(random), m_control(control), m_quiet(control.quiet()) {
        completeSymmetry(m_draft.puzzle, m_answer, m_draft.locks.symmetry);
    }

    Reworked run() {
        if (isMetAlready()) return m_draft;
        if (auto hindrance = proofOfFailure()) return *hindrance;
        const bool givensMayDo = !isHopeless(m_draft, m_answer);
        // Other fleets are endless, and most are dropped at a glance. The sets of givens for one soon repeat.
        const int round = std::max(8, 20'000 / m_answer.size());
        const int tries = round * (m_layouts ? 100 : m_target.mayHideCounts ? 20 : m_target.technique ? 5 : 2);
        const int headStart = givensMayDo ? round / 4 : 0;
        int tried = 0;
        for (; tried < tries && !m_control.shouldStop(); ++tried) {
            const bool givensOnly = givensMayDo && (tried < headStart || tried % 8 == 0);
            if (auto found = attempt(tried, givensOnly); found && !m_control.shouldStop()) return std::move(*found);
            m_control.report(std::max(static_cast<double>(tried) / tries, tried / (tried + 4.0 * round)));
        }
        return hindrances::NotFound{tried};
    }

private:
    bool usesTheTechnique(const Puzzle& puzzle) const {
        return !m_target.technique || proofUses(*m_target.technique, puzzle, m_quiet);
    }

    bool isMetAlready() const {
        return isAtMost(m_target.rank, m_draft.puzzle, m_answer, m_quiet) &&
               !isEasierThan(m_target.rank, m_draft.puzzle, m_answer, m_quiet) && usesTheTechnique(m_draft.puzzle) &&
               !m_control.shouldStop();
    }

    static Puzzle withHeldGivensOnly(const Draft& draft) {
        Puzzle bare = draft.puzzle;
        for (const Cell cell : cellsWithGivens(bare))
            if (!isHeld(bare, draft.locks, cell)) bare.givens[cell] = Given::None;
        return bare;
    }

    bool lacksHiddenCount(const Puzzle& puzzle) const {
        return m_target.technique == Technique::HiddenCount && !contains(puzzle.rowCounts, hiddenCount) &&
               !contains(puzzle.columnCounts, hiddenCount);
    }

    /// Whether no choice of givens can meet the target, since more of them only make a board easier.
    bool isHopeless(const Draft& draft, const Marks& answer) const {
        return lacksHiddenCount(draft.puzzle) ||
               isEasierThan(m_target.rank, withHeldGivensOnly(draft), answer, m_quiet);
    }

    std::optional<Hindrance> proofOfFailure() const {
        Draft countless = m_draft;
        for (const Line line : unlockedLinesOf(m_draft))
            countOf(countless.puzzle, line) = hiddenCount;
        const Draft& barest = m_target.mayHideCounts ? countless : m_draft;
        if (lacksHiddenCount(barest.puzzle)) return hindrances::NoHiddenCount{!lacksHiddenCount(countless.puzzle)};
        if (m_layouts || !isHopeless(barest, m_answer)) return std::nullopt;
        const Known<Rank> rank = rankOf(withHeldGivensOnly(barest), m_answer, m_quiet);
        const hindrances::TooEasy found{rank.isKnown() ? rank.value() : Rank::Unrated,
                                        !Demands::ofLocks(m_draft, lockedShipsOf(m_draft)).leaveNoChoice(),
                                        !isHopeless(countless, m_answer)};
        return m_control.shouldStop() ? Hindrance(hindrances::NotFound{}) : found;
    }

    /// A few at first, and more as the tries go on.
    void hideSomeCounts(Draft& draft, int tried) {
        std::vector<Line> shown = unlockedLinesOf(draft);
        std::erase_if(shown, [&](Line line) { return countOf(draft.puzzle, line) == hiddenCount; });
        m_random.shuffle(shown);
        constexpr int triesForEachMore = 60;
        shown.resize(std::min(sizeOf(shown), m_random.between(1, 2 + tried / triesForEachMore)));
        for (const Line line : shown)
            countOf(draft.puzzle, line) = hiddenCount;
    }

    std::optional<Draft> attempt(int tried, bool givensOnly) {
        Draft trial = m_draft;
        Marks answer = m_answer;
        const bool movesShips = !givensOnly && m_layouts && (!m_target.mayHideCounts || tried % 4 != 1);
        if (movesShips) {
            const Demands::Laid laid = m_layouts->atRandom(m_random, m_quiet);
            const auto* ships = std::get_if<std::vector<Berth>>(&laid);
            if (!ships) return std::nullopt;
            // Drawn ships keep `withShips` from taking a board without counts for a new one.
            trial.ships = *ships;
            trial.puzzle = withHeldGivensOnly(trial);
            trial = withShips(std::move(trial), *ships);
            answer = marksOf(trial.puzzle, *ships);
        }
        if (!givensOnly && m_target.mayHideCounts && (!movesShips || tried % 2 == 1 || lacksHiddenCount(trial.puzzle)))
            hideSomeCounts(trial, tried);
        if (!givensOnly && isHopeless(trial, answer)) return std::nullopt;

        // Each try lets go of more of the present givens.
        const Locks& locks = trial.locks;
        for (const Cell given : cellsWithGivens(trial.puzzle))
            if (!isHeld(trial.puzzle, locks, given) && m_random.percent(5 * tried))
                takeBack(trial.puzzle, locks.symmetry, given);
        if (!clueForRank(trial.puzzle, answer, m_target.rank, m_random, m_quiet, locks)) return std::nullopt;
        return usesTheTechnique(trial.puzzle) ? std::optional(std::move(trial)) : std::nullopt;
    }

    Draft m_draft;
    Marks m_answer;
    std::optional<Demands> m_layouts;
    const Target& m_target;
    Random& m_random;
    const Control& m_control;
    Control m_quiet;
};

} // namespace

bool awaitsFleet(const Draft& draft) {
    if (!draft.ships.empty()) return fleetOf(draft.ships) != draft.puzzle.fleet;
    return std::ranges::none_of(unlockedLinesOf(draft), [&](Line line) { return countOf(draft.puzzle, line) > 0; });
}

bool showsUnlockedCount(const Draft& draft) {
    return std::ranges::any_of(unlockedLinesOf(draft),
                               [&](Line line) { return countOf(draft.puzzle, line) != hiddenCount; });
}

int shipsLeftToLay(const Draft& draft) {
    const bool isCleared = awaitsFleet(draft) && !lacksCounts(draft) && showsUnlockedCount(draft);
    return draft.ships.empty() && !isCleared ? 0 : shipsIn(draft.puzzle.fleet) - sizeOf(shipsLaid(draft));
}

Reworked aimFor(const Draft& draft, const Target& target, std::uint64_t seed, const Control& control) {
    if (target.technique && rankOf(*target.technique) > target.rank)
        throw std::invalid_argument("the technique is above the rank");
    Random random(seed);
    const bool laysFleet = lacksCounts(draft) ? isSketch(draft, control)
                                              : awaitsFleet(draft) && !Demands(draft.puzzle, {}).leaveNoChoice();
    // A few counts on a board that lacks the rest were typed, and do not merely follow ships.
    const bool keepsTypedClues = lacksCounts(draft) && showsUnlockedCount(draft) && !target.mayMoveShips;
    std::optional<Demands> layouts;
    if (laysFleet && keepsTypedClues)
        layouts = Demands(draft.puzzle, {});
    else if (laysFleet || target.mayMoveShips)
        layouts = Demands::ofLocks(draft, target.mayMoveShips ? lockedShipsOf(draft) : draft.ships);

    Demands::Laid laid = laysFleet ? layouts->atRandom(random, control) : answerTo(draft, control);
    const bool startsAfresh = laysFleet || (layouts && std::holds_alternative<Hindrance>(laid));
    if (startsAfresh && !laysFleet) laid = layouts->atRandom(random, control);
    if (const auto* hindrance = std::get_if<Hindrance>(&laid)) return *hindrance;
    if (layouts && layouts->leaveNoChoice()) layouts.reset();
    const auto& ships = std::get<std::vector<Berth>>(laid);
    return Aimer(startsAfresh ? withShips(draft, ships) : draft, ships, std::move(layouts), target, random, control)
        .run();
}

} // namespace gridwright::battleships
