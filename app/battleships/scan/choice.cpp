#include "app/battleships/scan/choice.h"

#include "app/battleships/scan/fleet_options.h"
#include "gridwright/unstable/battleships_rules.h"
#include "solver/core/cells.h"

#include <queue>
#include <span>

namespace gridwright::battleships {
namespace {

using vision::Sighting;

constexpr double costOfSeveral = 4;
/// Enough for one clear thing to be wrong and a close one besides, but not for two clear things.
constexpr double mostCost = 17;
/// A count that is this clear is overruled only if no other, within that margin, could be overruled in its place.
constexpr double clearCount = 6;
constexpr double rivalMargin = 3;
constexpr int mostSolves = 400;
constexpr int mostReadings = 20'000;
/// Those two limits end the search on all but large boards, so that a reading seldom depends on the machine.
constexpr double secondsForFirst = 3;
constexpr double secondsForOthers = 1.5;

/// A way to depart from the plainest reading.
struct Change {
    double cost = 0;
    /// Two changes with the same subject exclude each other.
    const void* subject = nullptr;
    std::function<void(ChosenReading&)> apply;
    bool overrulesClearCount = false;
};

ChosenReading plainestOf(const Sighting& sighting) {
    ChosenReading choice{blankPuzzle(sighting.cells.width(), sighting.cells.height()), batchesOf(sighting), {}, {}};
    for (const Line line : linesOf(choice.drawn))
        countOf(choice.drawn, line) = sighting.countOf(line).options[0].value;
    for (const Cell cell : cellsOf(sighting.cells))
        choice.drawn.givens[cell] = sighting.cells[cell].options[0].value;
    return choice;
}

void addChangesOfHand(std::vector<Change>& changes, const std::vector<Batch>& batches) {
    const auto isGivenShip = [](const Batch& batch) { return batch.isShip && !batch.seemsPlayed; };
    const auto given = std::ranges::find_if(batches, isGivenShip) - batches.begin();
    for (int index = 0; index < sizeOf(batches); ++index) {
        const Batch& batch = batches[index];
        if (!batch.mayBeGiven) continue;
        const auto flip = [index](ChosenReading& choice) { choice.batches[index].seemsPlayed ^= true; };
        const double asGivens = 1.2 + std::min(0.6, 0.02 * sizeOf(batch.cells));
        changes.push_back({batch.seemsPlayed ? asGivens : batch.hasRival ? 5 : 9, &batch, flip});
        if (batch.isShip && batch.seemsPlayed && given < sizeOf(batches))
            changes.push_back({1.1, &batch, [flip, given](ChosenReading& choice) {
                                   flip(choice);
                                   choice.batches[given].seemsPlayed = true;
                               }});
    }
}

/// Some programs draw every given ship cell as a disc or as a square, whatever its shape.
void addChangesOfShape(std::vector<Change>& changes, const ChosenReading& plainest) {
    const Grid<Given> givens = plainest.puzzle().givens;
    const auto ships = std::ranges::count(givens, Mark::Ship, markOf);
    for (const Given shape : {Given::Submarine, Given::Middle}) {
        const auto alike = std::ranges::count(givens, shape);
        if (alike < 2 || (shape == Given::Submarine && alike < ships)) continue;
        changes.push_back({alike == ships ? 3.0 : 5.0, &plainest, [shape](ChosenReading& choice) {
                               choice.shapeless = shape;
                               for (const Cell cell : cellsOf(choice.drawn.givens))
                                   if (choice.drawn.givens[cell] == shape) choice.drawn.givens[cell] = Given::Ship;
                           }});
    }
}

/// The cheapest first.
std::vector<Change> changesTo(const ChosenReading& plainest, const Sighting& sighting) {
    std::vector<Change> changes;
    for (const Line line : linesOf(plainest.drawn)) {
        const auto& options = sighting.countOf(line).options;
        for (const auto& [count, cost] : std::span(options).subspan(1))
            changes.push_back({cost, &options,
                               [line, to = count](ChosenReading& choice) { countOf(choice.drawn, line) = to; },
                               cost >= clearCount && count != hiddenCount});
    }
    for (const Cell cell : cellsOf(sighting.cells)) {
        const auto& options = sighting.cells[cell].options;
        for (const auto& [given, cost] : std::span(options).subspan(1))
            changes.push_back(
                {cost, &options, [cell, to = given](ChosenReading& choice) { choice.drawn.givens[cell] = to; }});
    }
    addChangesOfHand(changes, plainest.batches);
    addChangesOfShape(changes, plainest);
    std::ranges::stable_sort(changes, {}, &Change::cost);
    return changes;
}

/// A set of changes by their rising numbers, with or without a fleet.
struct Candidate {
    double cost = 0;
    std::vector<int> changes;
    std::optional<Fleet> fleet;

    bool operator>(const Candidate& other) const {
        return std::tie(cost, changes, fleet) > std::tie(other.cost, other.changes, other.fleet);
    }
};

/// Goes through the readings in order of cost. A set of changes leads to two dearer ones, with the next change added
/// or put in place of its last, so each set comes once.
class Search {
public:
    explicit Search(const Sighting& sighting)
        : m_sighting(sighting), m_plainest(plainestOf(sighting)), m_changes(changesTo(m_plainest, sighting)) {
        m_queue.emplace();
    }

    ChosenReading run(const Control& control) {
        std::optional<ChosenReading> best;
        double bound = mostCost;
        bool awaitsRival = false;
        int solves = 0;
        const Control others = control.quiet().within(secondsForOthers);
        for (int readings = 0; readings < mostReadings && solves < mostSolves && !others.shouldStop(); ++readings) {
            if (m_queue.empty() || m_queue.top().cost >= bound) break;
            const Candidate candidate = m_queue.top();
            m_queue.pop();
            if (!candidate.fleet) {
                expand(candidate);
                continue;
            }
            ChosenReading choice = choiceOf(candidate);
            const Puzzle puzzle = choice.puzzle();
            if (!violations(puzzle, givenMarks(puzzle)).empty()) continue;
            choice.verdict = solve(puzzle, ++solves == 1 ? control.quiet().within(secondsForFirst) : others);
            const double cost = candidate.cost + (choice.verdict.status == Status::Unique ? 0 : costOfSeveral);
            if (choice.verdict.status == Status::None || (best && cost >= bound)) continue;
            if (choice.verdict.status == Status::GaveUp && (best || solves > 1)) break;
            if (trustsFaultyPlayer(choice)) continue;
            if (awaitsRival && isRival(choice, *best)) return fallback(control);
            if (awaitsRival) continue;
            awaitsRival = choice.verdict.status == Status::Unique && isBold(candidate);
            bound = awaitsRival ? cost + rivalMargin : std::min(bound, cost);
            best = std::move(choice);
        }
        return best ? *best : fallback(control);
    }

private:
    bool isBold(const Candidate& candidate) const {
        return std::ranges::any_of(candidate.changes,
                                   [&](int change) { return m_changes[change].overrulesClearCount; });
    }

    /// Marks that seem to be a player's may stand in for givens among them, but not if that player has gone wrong.
    bool trustsFaultyPlayer(const ChosenReading& choice) const {
        constexpr int manyMarks = 6;
        const auto isWrong = [&](Cell cell) {
            return markOf(choice.drawn.givens[cell]) != (*choice.verdict.solution)[cell];
        };
        int trusted = 0;
        bool hasErred = false;
        for (int index = 0; index < sizeOf(choice.batches); ++index) {
            const Batch& batch = choice.batches[index];
            if (batch.seemsPlayed)
                hasErred |= choice.verdict.status == Status::Unique && std::ranges::any_of(batch.cells, isWrong);
            else if (m_plainest.batches[index].seemsPlayed)
                trusted += sizeOf(batch.cells);
        }
        return hasErred && trusted >= manyMarks;
    }

    static bool isRival(const ChosenReading& choice, const ChosenReading& best) {
        return choice.verdict.status == Status::Unique && choice.verdict.solution != best.verdict.solution;
    }

    ChosenReading choiceOf(const Candidate& candidate) const {
        ChosenReading choice = m_plainest;
        for (const int change : candidate.changes)
            m_changes[change].apply(choice);
        if (candidate.fleet) choice.drawn.fleet = *candidate.fleet;
        return choice;
    }

    void expand(const Candidate& candidate) {
        const int next = candidate.changes.empty() ? 0 : candidate.changes.back() + 1;
        if (next < sizeOf(m_changes) && next > 0) {
            Candidate other = candidate;
            other.cost += m_changes[next].cost - m_changes[next - 1].cost;
            other.changes.back() = next;
            m_queue.push(other);
        }
        const auto clashesWithLast = [&](int change) {
            return change != next - 1 && m_changes[change].subject == m_changes[next - 1].subject;
        };
        if (std::ranges::any_of(candidate.changes, clashesWithLast)) return;
        if (next < sizeOf(m_changes)) {
            Candidate longer = candidate;
            longer.cost += m_changes[next].cost;
            longer.changes.push_back(next);
            m_queue.push(longer);
        }
        for (const auto& [fleet, cost] : fleetsFor(choiceOf(candidate).drawn))
            m_queue.push({candidate.cost + cost, candidate.changes, fleet});
    }

    const vision::Options<Fleet>& fleetsFor(const Puzzle& puzzle) {
        const auto [known, isNew] = m_fleets.try_emplace({puzzle.rowCounts, puzzle.columnCounts});
        if (isNew) known->second = fleetOptionsFor(puzzle, m_sighting.fleets);
        return known->second;
    }

    ChosenReading fallback(const Control& control) {
        ChosenReading choice = m_plainest;
        const vision::Options<Fleet>& fleets = fleetsFor(choice.drawn);
        choice.drawn.fleet = fleets.empty() ? nearestFleetFor(choice.drawn, m_sighting.fleets) : fleets[0].value;
        choice.verdict = solve(choice.puzzle(), control.quiet().within(0.5));
        return choice;
    }

    const Sighting& m_sighting;
    const ChosenReading m_plainest;
    const std::vector<Change> m_changes;
    std::priority_queue<Candidate, std::vector<Candidate>, std::greater<>> m_queue;
    std::map<std::pair<std::vector<int>, std::vector<int>>, vision::Options<Fleet>> m_fleets;
};

} // namespace

Puzzle ChosenReading::puzzle() const {
    Puzzle puzzle = drawn;
    for (const Batch& batch : batches)
        for (const Cell cell : batch.cells)
            if (batch.seemsPlayed) puzzle.givens[cell] = Given::None;
    return puzzle;
}

ChosenReading choiceFor(const Sighting& sighting, const Control& control) { return Search(sighting).run(control); }

} // namespace gridwright::battleships
