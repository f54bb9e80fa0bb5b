#include "solver/core/cells.h"
#include "solver/jump/contest/families.h"

namespace gridwright::jump {
namespace {

constexpr int largeFamilies = static_cast<int>(Family::Heavy) - static_cast<int>(Family::Thin) + 1;
constexpr int largeRounds = 6;
constexpr int lap = contestCases - exampleCount;
static_assert(smallRounds + rulesRounds + ideasRounds + largeFamilies * largeRounds == lap);

struct Slot {
    Family family = Family::Example;
    int round = 0;
};

Slot slotOf(int index) {
    if (index < exampleCount) return {Family::Example, index};
    const int laps = (index - exampleCount) / lap;
    int place = (index - exampleCount) % lap;
    for (const auto& [family, rounds] :
         {Slot{Family::Small, smallRounds}, Slot{Family::Rules, rulesRounds}, Slot{Family::Ideas, ideasRounds}}) {
        if (place < rounds) return {family, laps * rounds + place};
        place -= rounds;
    }
    return {static_cast<Family>(static_cast<int>(Family::Thin) + place % largeFamilies),
            laps * largeRounds + place / largeFamilies};
}

/// One of the eight ways to turn and mirror it, as a program may treat one direction unlike the others.
Level turned(const Level& level, int way) {
    const bool swaps = (way & 1) != 0;
    const int width = level.tiles.width();
    const int height = level.tiles.height();
    const auto moved = [&](Cell cell) {
        if ((way & 2) != 0) cell.row = height - 1 - cell.row;
        if ((way & 4) != 0) cell.column = width - 1 - cell.column;
        return swaps ? Cell{cell.column, cell.row} : cell;
    };
    Level other{swaps ? Grid<Tile>(height, width) : level.tiles, moved(*level.start), moved(*level.target),
                level.energy, level.seconds};
    for (const Cell cell : cellsOf(level.tiles))
        other.tiles[moved(cell)] = level.tiles[cell];
    return other;
}

Level levelFor(const Slot& slot, Random& random) {
    const int way = random.below(8);
    if (slot.family == Family::Example) return exampleLevel(slot.round);
    // A thin level keeps its axis, so that there are both kinds.
    return turned(levelOf(slot.family, slot.round, random), slot.family == Family::Thin ? way & 6 : way);
}

} // namespace

Family familyOfCase(int index) { return slotOf(index).family; }

Known<ContestCase> contestCase(std::uint64_t seed, int index, const Control& control) {
    Random random(mix(seed) + index);
    const Slot slot = slotOf(index);
    Level level = levelFor(slot, random);
    const auto best = solve(level, control.quiet());
    if (!best) return notKnown;
    return ContestCase{slot.family, std::move(level), best->energy};
}

} // namespace gridwright::jump
