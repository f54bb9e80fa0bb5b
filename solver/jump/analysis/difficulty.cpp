#include "gridwright/unstable/jump_setting.h"

#include "gridwright/unstable/jump_analysis.h"
#include "solver/jump/terrain.h"

#include <algorithm>

namespace gridwright::jump {

Difficulty Grading::difficulty() const {
    const std::int64_t missed = par - std::ranges::max(scores);
    return missed == 0 ? Difficulty::Easy : 4 * missed < par + 1 ? Difficulty::Medium : Difficulty::Hard;
}

Difficulty Grading::difficultyWith(const Ideas& ideas) const {
    return missesATenth(std::ranges::max(scores), par) && ideas.decisive().size() >= 2 ? Difficulty::Expert
                                                                                       : difficulty();
}

Known<Grading> grade(const Level& level, const Control& control) {
    const std::vector<int> walk = walkingDistances(Terrain(level.tiles), level.tiles.indexOf(level.start.value()));
    int nearest = unreachable;
    int strongest = 0;
    for (int cell = 0; cell < level.tiles.size(); ++cell)
        if (level.tiles[cell] > 0 && walk[cell] != unreachable) {
            nearest = std::min(nearest, walk[cell]);
            strongest = std::max<int>(strongest, level.tiles[cell]);
        }
    const auto bestWith = [&](auto keep) {
        Level plain = level;
        plain.tiles = keepingChargers(level.tiles, keep);
        return solve(plain, control.quiet());
    };
    const auto par = bestWith([](int) { return true; });
    const auto straight = bestWith([](int) { return false; });
    const auto byNearest = bestWith([&](int cell) { return walk[cell] == nearest; });
    const auto byStrongest = bestWith([&](int cell) { return level.tiles[cell] == strongest; });
    if (!par || !straight || !byNearest || !byStrongest) return notKnown;
    return Grading{par->energy, {straight->energy, byNearest->energy, byStrongest->energy}};
}

} // namespace gridwright::jump
