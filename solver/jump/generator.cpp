#include "gridwright/unstable/jump_setting.h"

#include "gridwright/unstable/jump_analysis.h"
#include "solver/core/cells.h"
#include "solver/core/message.h"
#include "solver/core/random.h"
#include "solver/jump/expert.h"
#include "solver/jump/search.h"
#include "solver/jump/terrain.h"

namespace gridwright::jump {
namespace {

struct Room {
    Cell corner;
    int width = 0;
    int height = 0;
};

class Designer {
public:
    Designer(const Recipe& recipe, std::uint64_t seed) : m_recipe(recipe), m_random(seed) {}

    /// A candidate, which may yet turn out too easy, too hard or unwinnable.
    std::optional<Level> sketch() {
        m_level = {Grid<Tile>(m_recipe.width, m_recipe.height), {}, {}, 0, 1};
        m_rooms.clear();
        divide({{0, 0}, m_recipe.width, m_recipe.height});
        m_random.shuffle(m_rooms);
        m_level.start = spotIn(m_rooms[0]);
        m_walk = walkingDistances(Terrain(m_level.tiles), m_level.tiles.indexOf(*m_level.start));
        m_level.target = m_level.start;
        for (int tries = 0; tries < 4; ++tries)
            if (const Cell spot = spotIn(m_random.pick(m_rooms)); walkTo(spot) > walkTo(*m_level.target))
                m_level.target = spot;
        if (m_level.target == m_level.start) return std::nullopt;
        const std::vector<Cell> chargers = placeChargers();
        const int nearest = chargers.empty() ? walkTo(*m_level.target) : walkTo(chargers.front());
        const int journey = std::max(walkTo(*m_level.target), chargers.empty() ? 0 : walkTo(chargers.back()));
        m_level.energy = nearest + m_random.below(2 + nearest / 2);
        m_level.seconds = std::min(journey, 60 + journey / 3) + m_random.between(2, 8 + std::min(journey, 30));
        return m_level;
    }

private:
    int walkTo(Cell cell) const { return m_walk[m_level.tiles.indexOf(cell)]; }

    Cell spotIn(const Room& room) {
        const int row = room.corner.row + m_random.below(room.height);
        return {row, room.corner.column + m_random.below(room.width)};
    }

    /// Walls lie on odd lines and doors on even ones, so that no later wall can block a door.
    void divide(const Room& room) {
        const int largest = std::max(20, m_recipe.width * m_recipe.height / 16);
        const bool upright = room.width > room.height;
        const int across = upright ? room.width : room.height;
        const int length = upright ? room.height : room.width;
        if (across < 5 || length < 2 || room.width * room.height <= m_random.between(largest / 2, largest))
            return m_rooms.push_back(room);
        const int gaps = (across - 1) / 2;
        const int cut = 1 + 2 * m_random.between(gaps / 3, gaps - 1 - gaps / 4);
        const auto cellAt = [&](int into, int place) {
            return upright ? Cell{room.corner.row + place, room.corner.column + into}
                           : Cell{room.corner.row + into, room.corner.column + place};
        };
        for (int place = 0; place < length; ++place)
            m_level.tiles[cellAt(cut, place)] = wall;
        for (int doors = length > 4 && m_random.percent(55) ? 2 : 1; doors > 0; --doors)
            m_level.tiles[cellAt(cut, 2 * m_random.below((length + 1) / 2))] = empty;
        const int rest = across - cut - 1;
        divide(upright ? Room{room.corner, cut, length} : Room{room.corner, length, cut});
        divide(upright ? Room{cellAt(cut + 1, 0), rest, length} : Room{cellAt(cut + 1, 0), length, rest});
    }

    /// A room each, nearest first. They grow stronger with distance, so that each tempts the player one stage further.
    std::vector<Cell> placeChargers() {
        const int wanted = 2 + static_cast<int>(m_recipe.difficulty) + m_random.below(2);
        std::vector<Cell> cells;
        for (int i = 0; i < wanted; ++i)
            if (const Cell spot = spotIn(m_rooms[i % m_rooms.size()]);
                spot != m_level.start && spot != m_level.target && !contains(cells, spot))
                cells.push_back(spot);
        std::ranges::stable_sort(cells, {}, [&](Cell cell) { return walkTo(cell); });
        int power = m_random.between(1, 4);
        for (const Cell cell : cells) {
            m_level.tiles[cell] = static_cast<Tile>(std::min(power, maxPower));
            power += m_random.between(1, power + 3);
        }
        return cells;
    }

    const Recipe& m_recipe;
    Random m_random;
    Level m_level;
    std::vector<Room> m_rooms;
    std::vector<int> m_walk;
};

bool isWorthPlaying(const Level& level, Difficulty difficulty, const Control& control) {
    // Which of the best routes it is decides what a seed gives, so the method is fixed.
    const auto searched = searchRoute(level.tiles, startOf(level), *level.target, control, Method::Labels);
    // A par near 0 leaves nothing to lose but the game.
    constexpr int leastPar = 10;
    if (!searched || searched->solution.energy < leastPar) return false;
    const auto charges = std::ranges::count_if(phasesOf(level, searched->solution.route), [](const Phase& phase) {
        return phase.kind == Phase::Kind::TopUp || phase.kind == Phase::Kind::LongCharge;
    });
    if (charges < (difficulty == Difficulty::Hard ? 2 : 1)) return false;
    const auto grading = grade(level, control);
    return grading.isKnown() && grading->difficulty() == difficulty;
}

} // namespace

Result<Level> generate(const Recipe& recipe, std::uint64_t seed, const Control& control) {
    if (recipe.width < 1 || recipe.height < 1 || recipe.width > maxSide || recipe.height > maxSide)
        return Error{translate("Solver", "the size must be from 1 x 1 to the limit of 100 x 100")};
    if (recipe.difficulty == Difficulty::Expert) return expertLevel(recipe, seed, control);
    if (recipe.idea) return Error{translate("Solver", "only an expert level can be asked to turn on an idea")};
    constexpr int attempts = 4000;
    Designer designer(recipe, seed);
    for (int attempt = 0; attempt < attempts; ++attempt) {
        if (control.shouldStop()) return Error{stoppedMessage};
        const auto level = designer.sketch();
        if (level && isWorthPlaying(*level, recipe.difficulty, control.quiet())) return *level;
        control.report(attempt / (attempt + 20.0));
    }
    return Error{translate("Solver", "a %1 x %2 grid is too small for a level of that difficulty; choose a larger one")
                     .arg(recipe.width, recipe.height)};
}

} // namespace gridwright::jump
