#include "solver/jump/analysis/idea_watches.h"

#include "solver/core/exhaustive.h"

#include <map>

namespace gridwright::jump {
namespace {

/// Counts what has been spent on speed since the last stop.
class OverchargeWatch : public Watch {
    int afterJump(const Traveller& from, int, int length) override {
        if (from.power == 0) return 0;
        const int onSpeed = from.memory + length * length - length;
        return onSpeed < from.power ? onSpeed : seenIfItStops;
    }
    int afterStop(const Traveller&) override { return 0; }
    bool counts() const override { return true; }
};

class OvershootWatch : public Watch {
public:
    explicit OvershootWatch(int target) : m_target(target) {}

private:
    int afterJump(const Traveller& from, int to, int length) override {
        for (int cell = from.cell; cell != to; cell += (to - from.cell) / length)
            if (cell == m_target) return seen;
        return 0;
    }

    int m_target;
};

class RefusalWatch : public Watch {
public:
    explicit RefusalWatch(int strongest) : m_strongest(strongest) {}
    int leastFinalPower() const override { return m_strongest; }

private:
    int m_strongest;
};

class LadderWatch : public Watch {
    int afterStop(const Traveller& at) override { return at.memory == 0 ? 1 : seenIfItStops; }
    bool counts() const override { return true; }
};

/// Remembers the cell of the last stop.
class LongWayWatch : public Watch {
public:
    LongWayWatch(const Terrain& terrain, int start) : m_terrain(terrain), m_start(start) {}
    int firstMemory() const override { return m_start; }

private:
    int afterJump(const Traveller& from, int to, int length) override {
        std::vector<std::int16_t>& walk = m_walks[from.memory];
        if (walk.empty())
            for (const int cells : walkingDistances(m_terrain, from.memory))
                walk.push_back(static_cast<std::int16_t>(cells == unreachable ? -1 : cells));
        return walk[to] == walk[from.cell] + length ? from.memory : seen;
    }
    int afterStop(const Traveller& at) override { return at.cell; }

    const Terrain& m_terrain;
    int m_start;
    std::map<int, std::vector<std::int16_t>> m_walks;
};

class BackFirstWatch : public Watch {
public:
    BackFirstWatch(const Terrain& terrain, int start, int target)
        : m_fromStart(walkingDistances(terrain, start)), m_toTarget(walkingDistances(terrain, target)),
          m_direct(m_toTarget[start]) {}

private:
    int afterStop(const Traveller& at) override {
        return at.power == 0 && m_toTarget[at.cell] == m_fromStart[at.cell] + m_direct ? seen : 0;
    }

    std::vector<int> m_fromStart;
    std::vector<int> m_toTarget;
    int m_direct;
};

class SprintWatch : public Watch {
    int afterJump(const Traveller& from, int, int length) override {
        return from.power == 0 && length > 1 ? seenIfItStops : 0;
    }
    bool counts() const override { return true; }
};

class PassByWatch : public Watch {
public:
    explicit PassByWatch(const Terrain& terrain) : m_terrain(terrain) {}

private:
    int afterJump(const Traveller& from, int to, int length) override {
        return chargerPassed(m_terrain, from.cell, to, length, from.power) < 0 ? 0 : seenIfItStops;
    }
    bool counts() const override { return true; }

    const Terrain& m_terrain;
};

} // namespace

int chargerPassed(const Terrain& terrain, int from, int to, int length, int power) {
    const int stride = (to - from) / length;
    for (int cell = from; cell != to; cell += stride)
        if (terrain.power(cell) > power) return cell;
    return -1;
}

std::optional<Cell> strongestChargerOf(const Level& level, const Terrain& terrain) {
    const std::vector<int> walk = walkingDistances(terrain, level.tiles.indexOf(level.start.value()));
    std::optional<Cell> strongest;
    for (int cell = 0; cell < terrain.size(); ++cell)
        if (walk[cell] != unreachable && terrain.power(cell) > (strongest ? level.tiles[*strongest] : 0))
            strongest = level.tiles.cellAt(cell);
    return strongest;
}

std::unique_ptr<Watch> watchFor(Idea idea, const Level& level, const Terrain& terrain) {
    const int start = level.tiles.indexOf(level.start.value());
    const int target = level.tiles.indexOf(level.target.value());
    switch (idea) {
    case Idea::Overcharge: return std::make_unique<OverchargeWatch>();
    case Idea::Overshoot: return std::make_unique<OvershootWatch>(target);
    case Idea::Refusal:
        return std::make_unique<RefusalWatch>(level.tiles[strongestChargerOf(level, terrain).value_or(*level.start)]);
    case Idea::Ladder: return std::make_unique<LadderWatch>();
    case Idea::LongWay: return std::make_unique<LongWayWatch>(terrain, start);
    case Idea::BackFirst: return std::make_unique<BackFirstWatch>(terrain, start, target);
    case Idea::Sprint: return std::make_unique<SprintWatch>();
    case Idea::PassBy: return std::make_unique<PassByWatch>(terrain);
    }
    noSuchValue();
}

} // namespace gridwright::jump
