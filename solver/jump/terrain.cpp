#include "solver/jump/terrain.h"

#include <algorithm>
#include <bit>
#include <cstdlib>

namespace gridwright::jump {
namespace {

/// Dial's queue: a ring of buckets with a bit for each that is in use.
class CostQueue {
public:
    CostQueue(int widestGap, int expected)
        : m_heads(std::bit_ceil(static_cast<unsigned>(widestGap) + 64), -1), m_used(m_heads.size() / 64) {
        m_items.reserve(expected);
    }

    bool empty() const { return m_waiting == 0; }

    void push(std::int64_t cost, int cell) {
        const std::size_t slot = cost & (m_heads.size() - 1);
        m_items.push_back({cell, m_heads[slot]});
        m_heads[slot] = static_cast<int>(m_items.size()) - 1;
        m_used[slot / 64] |= std::uint64_t{1} << slot % 64;
        ++m_waiting;
    }

    /// The least cost in the queue, given that none is below `from`.
    std::int64_t leastCost(std::int64_t from) const {
        for (;;) {
            const std::size_t slot = from & (m_heads.size() - 1);
            if (const std::uint64_t ahead = m_used[slot / 64] >> slot % 64) return from + std::countr_zero(ahead);
            from += static_cast<std::int64_t>(64 - slot % 64);
        }
    }

    int pop(std::int64_t cost) {
        const std::size_t slot = cost & (m_heads.size() - 1);
        const Item item = m_items[m_heads[slot]];
        m_heads[slot] = item.next;
        if (item.next < 0) m_used[slot / 64] &= ~(std::uint64_t{1} << slot % 64);
        --m_waiting;
        return item.cell;
    }

private:
    struct Item {
        int cell;
        int next;
    };
    std::vector<int> m_heads;
    std::vector<std::uint64_t> m_used;
    std::vector<Item> m_items;
    int m_waiting = 0;
};

} // namespace

Terrain::Terrain(const Grid<Tile>& tiles)
    : m_tiles(tiles), m_strides{-tiles.width(), -1, tiles.width(), 1}, m_room(tiles.size()) {
    const int width = tiles.width();
    const int height = tiles.height();
    // `run` counts the open cells that lie behind, without a branch, as walls cannot be guessed.
    const auto measure = [&](int cell, int cells, int direction) {
        for (int run = 0; cells > 0; --cells, cell -= m_strides[direction]) {
            m_room[cell][direction] = static_cast<std::uint8_t>(run);
            run = (run + 1) * static_cast<int>(tiles[cell] != wall);
        }
    };
    for (int row = 0; row < height; ++row) {
        measure(row * width, width, opposite(right));
        measure(row * width + width - 1, width, right);
    }
    for (int column = 0; column < width; ++column) {
        measure(column, height, opposite(down));
        measure((height - 1) * width + column, height, down);
    }
}

int Terrain::jumpLength(int from, int to) const {
    const int apart = std::abs(to - from);
    return apart < m_tiles.width() ? apart : apart / m_tiles.width();
}

int longestUsefulJump(int price) {
    int length = 1;
    while (length < maxSide && 2 * ((length + 1) / 2) * ((length + 2) / 2) <= price)
        ++length;
    return length;
}

std::vector<int> walkingDistances(const Terrain& terrain, int from) {
    std::vector<int> distances(terrain.size(), unreachable);
    // One to spare, as a neighbour is written before it is known to be new: that saves a branch that cannot be guessed.
    std::vector<int> queue(terrain.size() + 1);
    int queued = 0;
    queue[queued++] = from;
    distances[from] = 0;
    for (int taken = 0; taken < queued; ++taken) {
        const int cell = queue[taken];
        const int onward = distances[cell] + 1;
        for (int direction = 0; direction < 4; ++direction) {
            const int to = cell + terrain.stride(direction) * std::min(1, terrain.room(cell, direction));
            queue[queued] = to;
            queued += distances[to] == unreachable ? 1 : 0;
            distances[to] = std::min(distances[to], onward);
        }
    }
    return distances;
}

std::vector<int> jumpDistances(const Terrain& terrain, int from) {
    std::vector<int> distances(terrain.size(), unreachable);
    // The first cell of a line to be reached covers all of it. A bit for each axis says that one has.
    std::vector<std::uint8_t> covered(terrain.size());
    std::vector<int> queue(terrain.size());
    int queued = 0;
    queue[queued++] = from;
    distances[from] = 0;
    for (int taken = 0; taken < queued; ++taken)
        for (const int direction : {Terrain::down, Terrain::right}) {
            const int cell = queue[taken];
            if (covered[cell] >> direction & 1) continue;
            const int stride = terrain.stride(direction);
            const int last = cell + stride * terrain.room(cell, direction);
            for (int to = cell - stride * terrain.room(cell, Terrain::opposite(direction)); to <= last; to += stride) {
                covered[to] |= 1 << direction;
                if (distances[to] != unreachable) continue;
                distances[to] = distances[cell] + 1;
                queue[queued++] = to;
            }
        }
    return distances;
}

Fares::Fares(const Terrain& terrain, int price, const std::vector<Goal>& goals) : Fares(terrain.size(), price) {
    std::vector<int> cells;
    for (const Goal& goal : goals) {
        m_keys[goal.cell] = goal.cost << jumpBits;
        cells.push_back(goal.cell);
    }
    spreadFrom(terrain, std::move(cells));
}

Fares Fares::byWayOfCharger(const Terrain& terrain, const Fares& onward, const Cutoff& cutoff) {
    Fares fares(terrain.size(), onward.m_price);
    std::vector<int> chargers;
    for (int cell = 0; cell < terrain.size(); ++cell)
        if (terrain.power(cell) == onward.m_price && onward.reaches(cell)) {
            fares.m_keys[cell] = onward.m_keys[cell];
            chargers.push_back(cell);
        }
    fares.spreadFrom(terrain, std::move(chargers), cutoff);
    return fares;
}

void Fares::spreadFrom(const Terrain& terrain, std::vector<int> sources, const Cutoff& cutoff) {
    const int longest = longestUsefulJump(m_price);
    std::array<std::int64_t, maxSide + 1> fare{};
    for (int length = 1; length <= longest; ++length)
        fare[length] = (std::int64_t{length * length + m_price} << jumpBits) + 1;

    // Sources may lie further apart in cost than the ring is wide, so each joins only when its turn comes.
    std::vector<std::pair<std::int64_t, int>> waiting;
    waiting.reserve(sources.size());
    for (const int cell : sources)
        waiting.emplace_back(cost(cell), cell);
    std::ranges::sort(waiting, std::greater{});

    CostQueue queue(longest * longest + m_price, 3 * terrain.size());
    std::int64_t* const keys = m_keys.data();
    for (std::int64_t now = 0, enough = noWay; now < enough && (!queue.empty() || !waiting.empty());) {
        now = queue.empty() ? noWay : queue.leastCost(now);
        int cell = 0;
        if (!waiting.empty() && waiting.back().first <= now) {
            std::tie(now, cell) = waiting.back();
            waiting.pop_back();
        } else {
            cell = queue.pop(now);
        }
        if (cost(cell) != now) continue;
        if (cell == cutoff.cell) enough = cutoff.costThatMatters(*this);
        const std::int64_t key = keys[cell];
        for (int direction = 0; direction < 4; ++direction) {
            const int room = std::min(longest, terrain.room(cell, direction));
            const int stride = terrain.stride(direction);
            for (int length = 1, to = cell + stride; length <= room; ++length, to += stride) {
                if (keys[to] <= key) break; // Whatever lies beyond is cheaper from there.
                const std::int64_t offer = key + fare[length];
                if (offer >= keys[to]) continue;
                if ((offer ^ keys[to]) >> jumpBits) queue.push(offer >> jumpBits, to);
                keys[to] = offer;
                m_next[to] = static_cast<std::int16_t>(cell);
            }
        }
    }
}

void Fares::extendToGoal(std::vector<int>& path) const {
    while (m_next[path.back()] >= 0)
        path.push_back(m_next[path.back()]);
}

std::vector<int> Fares::ends() const {
    std::vector<int> ends(m_next.size(), -1);
    std::vector<int> way;
    for (int cell = 0; cell < std::ssize(ends); ++cell) {
        way.assign(1, cell);
        while (ends[way.back()] < 0 && m_next[way.back()] >= 0)
            way.push_back(m_next[way.back()]);
        const int end = ends[way.back()] < 0 ? way.back() : ends[way.back()];
        for (const int landing : way)
            ends[landing] = end;
    }
    return ends;
}

} // namespace gridwright::jump
