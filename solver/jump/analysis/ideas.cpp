#include "gridwright/unstable/jump_ideas.h"

#include "solver/core/cells.h"
#include "solver/core/exhaustive.h"
#include "solver/jump/analysis/idea_watches.h"
#include "solver/jump/analysis/watched_search.h"

namespace gridwright::jump {
namespace {

/// A route as a watch has followed it.
struct Followed {
    /// The start, the stops, and the target.
    std::vector<Cell> places;
    /// The place from which it set out on the stretch where the watch saw something; -1 if it saw nothing.
    int stretch = -1;
    /// The first charger that it went over though it could have stopped there.
    std::optional<Cell> passed;
};

Followed follow(Watch& watch, const Level& level, const Terrain& terrain, const Route& route) {
    Followed followed{{level.start.value()}, -1, {}};
    Watch::Traveller traveller{level.tiles.indexOf(*level.start), 0, watch.firstMemory()};
    for (const Move& move : route) {
        const int stretch = sizeOf(followed.places) - 1;
        const bool isWatched = followed.stretch < 0;
        const Cell cell = level.tiles.cellAt(traveller.cell);
        if (move.action != Action::Wait) {
            const int length = static_cast<int>(move.amount);
            const int to = level.tiles.indexOf(stepped(cell, move.action, length));
            if (const int passed = chargerPassed(terrain, traveller.cell, to, length, traveller.power);
                passed >= 0 && !followed.passed)
                followed.passed = level.tiles.cellAt(passed);
            if (isWatched) traveller.memory = watch.memoryAfterJump(traveller, to, length);
            traveller.cell = to;
        } else if (level.tiles[cell] > traveller.power) {
            if (isWatched) traveller.memory = watch.memoryAfterStop(traveller);
            traveller.power = terrain.power(traveller.cell);
            followed.places.push_back(cell);
        }
        if (isWatched && traveller.memory == Watch::seen) followed.stretch = stretch;
    }
    if (traveller.power < watch.leastFinalPower()) followed.stretch = sizeOf(followed.places) - 1;
    followed.places.push_back(level.target.value());
    return followed;
}

std::vector<std::pair<Idea, std::int64_t>> pricesIn(const Ideas& ideas) {
    std::vector<std::pair<Idea, std::int64_t>> prices;
    prices.reserve(ideas.held.size());
    for (const HeldIdea& held : ideas.held)
        prices.emplace_back(held.idea, held.without.energy);
    return prices;
}

} // namespace

std::string_view idOf(Idea idea) {
    switch (idea) {
    case Idea::Overcharge: return "overcharge";
    case Idea::Overshoot: return "overshoot";
    case Idea::Refusal: return "refusal";
    case Idea::Ladder: return "ladder";
    case Idea::LongWay: return "long-way";
    case Idea::BackFirst: return "back-first";
    case Idea::Sprint: return "sprint";
    case Idea::PassBy: return "pass-by";
    }
    noSuchValue();
}

std::optional<Idea> ideaNamed(std::string_view id) {
    for (const Idea idea : allIdeas)
        if (idOf(idea) == id) return idea;
    return std::nullopt;
}

std::vector<int> stopsOf(const Level& level, const Route& route) {
    const std::vector<Position> positions = replay(level, startOf(level), route);
    std::vector<int> stops;
    Tile power = 0;
    for (int move = 0; move < sizeOf(route); ++move)
        if (route[move].action == Action::Wait && level.tiles[positions[move].cell] > power) {
            power = level.tiles[positions[move].cell];
            stops.push_back(move);
        }
    return stops;
}

std::vector<Cell> sightingOf(Idea idea, const Level& level, const Route& route) {
    const Terrain terrain(level.tiles);
    const auto [places, stretch, passed] = follow(*watchFor(idea, level, terrain), level, terrain, route);
    if (stretch < 0) return {};
    switch (idea) {
    case Idea::Overcharge:
    case Idea::LongWay: return {places[stretch], places[stretch + 1]};
    case Idea::Overshoot: return {places.back()};
    case Idea::Refusal: return {strongestChargerOf(level, terrain).value()};
    case Idea::Ladder: return {places.begin() + 1, places.end() - 1};
    case Idea::BackFirst:
    case Idea::Sprint: return {places[1]};
    case Idea::PassBy: return {passed.value()};
    }
    noSuchValue();
}

Known<Solution> bestWithout(Idea idea, const Level& level, const Control& control) {
    const Terrain terrain(level.tiles);
    const Ceilings ceilings(terrain, level.tiles.indexOf(level.target.value()), control);
    const auto best = bestUnseenBy(*watchFor(idea, level, terrain), ceilings, startOf(level), 0, control);
    if (!best.isKnown()) return notKnown;
    return best->solution;
}

const HeldIdea* Ideas::find(Idea idea) const {
    const auto found = std::ranges::find(held, idea, &HeldIdea::idea);
    return found == held.end() ? nullptr : &*found;
}

std::vector<Idea> Ideas::decisive() const {
    std::vector<Idea> found;
    for (const HeldIdea& one : held)
        if (isDecisive(one)) found.push_back(one.idea);
    return found;
}

Ideas ideasOf(const Level& level, const Solution& best, const Control& control, Pricing pricing) {
    Ideas ideas{best.energy, {}, {}};
    if (best.energy < 0) return ideas;
    const Terrain terrain(level.tiles);
    std::optional<Ceilings> ceilings;
    constexpr std::int64_t workForEachCell = 160'000;
    constexpr int contestCells = 625;
    const std::int64_t work = workForEachCell * std::max(contestCells, level.tiles.size());
    Patience patience;
    if (pricing == Pricing::Prompt) patience.work = work;
    for (const Idea idea : allIdeas) {
        std::vector<Cell> cells = sightingOf(idea, level, best.route);
        if (cells.empty()) continue;
        if (!ceilings) ceilings.emplace(terrain, level.tiles.indexOf(*level.target), control);
        // One idea that is hard to price must leave something for the others, which seldom need much.
        patience.work = std::max(patience.work, work / 20);
        const auto without = bestUnseenBy(*watchFor(idea, level, terrain), *ceilings, startOf(level), 0, control,
                                          best.energy, &patience);
        if (!without.isKnown())
            ideas.unpriced.push_back(idea);
        else if (without->solution.energy < best.energy)
            ideas.held.push_back({idea, std::move(cells), without->solution});
    }
    std::ranges::stable_sort(ideas.held, {}, [](const HeldIdea& held) { return held.without.energy; });
    return ideas;
}

Known<std::vector<Cell>> idleChargersOf(const Level& level, const Ideas& ideas, const Control& control) {
    if (!ideas.unpriced.empty()) return notKnown;
    std::vector<Cell> idle;
    for (const Cell cell : cellsOf(level.tiles)) {
        if (level.tiles[cell] <= 0) continue;
        Level lacking = level;
        lacking.tiles[cell] = empty;
        const auto best = solve(lacking, control.quiet());
        if (!best) return notKnown;
        if (best->energy != ideas.par) continue;
        const Ideas left = ideasOf(lacking, *best, control.quiet());
        if (!left.unpriced.empty()) return notKnown;
        if (pricesIn(left) == pricesIn(ideas)) idle.push_back(cell);
    }
    return idle;
}

} // namespace gridwright::jump
