#include "gridwright/unstable/jump_judging.h"
#include "solver/core/cells.h"

#include <numeric>

namespace gridwright::jump {
namespace {

enum class Axis : std::uint8_t { Rows, Columns };

int linesOf(const Level& level, Axis axis) { return axis == Axis::Rows ? level.tiles.height() : level.tiles.width(); }

/// Takes out some neighbouring lines. A start or a target among them moves to the line that takes their place.
std::optional<Level> withoutLines(const Level& level, Axis axis, int first, int count) {
    const int left = linesOf(level, axis) - count;
    int Cell::* const line = axis == Axis::Rows ? &Cell::row : &Cell::column;
    const auto moved = [&](Cell cell) {
        cell.*line = std::min(left - 1, cell.*line < first ? cell.*line : std::max(first, cell.*line - count));
        return cell;
    };
    Level less{axis == Axis::Rows ? Grid<Tile>(level.tiles.width(), left) : Grid<Tile>(left, level.tiles.height()),
               moved(*level.start), moved(*level.target), level.energy, level.seconds};
    if (less.start == less.target) return std::nullopt;
    for (const Cell cell : cellsOf(level.tiles))
        if (cell.*line < first || cell.*line >= first + count) less.tiles[moved(cell)] = level.tiles[cell];
    less.tiles[*less.start] = less.tiles[*less.target] = empty;
    return less;
}

/// Each change that it keeps makes the level smaller in some way, and larger in none that comes before: its area, its
/// numbers of chargers and of walls, its powers, E and T.
class Shrinker {
public:
    Shrinker(Level level, const std::function<bool(const Level&)>& fails, Amounts amounts, const Control& control)
        : m_level(std::move(level)), m_fails(fails), m_amounts(amounts), m_control(control) {}

    Level run() {
        // A program that fails on everything is done with in one try.
        if (tryOut({{2, 1}, Cell{0, 0}, Cell{0, 1}, 1, 1})) return m_level;
        for (Level before; before != m_level && !m_control.shouldStop();) {
            before = m_level;
            lower(Amounts::Round);
            dropLines({{0, 0}});
            clear([](Tile tile) { return tile > 0; });
            if (before != m_level) continue;
            // Exact amounts leave no slack for a smaller grid, so they come only when all else is done.
            lower(m_amounts);
            dropLines({{1, 0}, {0, 1}, {1, 1}});
            weakenChargers();
            if (before == m_level) clear([](Tile tile) { return tile == wall; });
        }
        return m_level;
    }

private:
    bool tryOut(const Level& level) {
        if (level == m_level || level.energy < 1 || level.seconds < 1 || m_control.shouldStop() || !m_fails(level))
            return false;
        m_level = level;
        return true;
    }

    /// `with` gives the level for a value. It tries 1, 10, 100 and so on, and then halves the gap that is left.
    template <class With>
    void lowerOne(std::int64_t failing, Amounts amounts, With with) {
        std::int64_t passing = 0;
        for (std::int64_t value = 1; value < failing; value *= 10)
            (tryOut(with(value)) ? failing : passing) = value;
        while (amounts == Amounts::Least && failing - passing > 1) {
            const std::int64_t value = std::midpoint(passing, failing);
            (tryOut(with(value)) ? failing : passing) = value;
        }
    }

    void lower(Amounts amounts) {
        for (std::int64_t Level::* const amount : {&Level::seconds, &Level::energy})
            lowerOne(m_level.*amount, amounts, [&](std::int64_t value) {
                Level level = m_level;
                level.*amount = value;
                return level;
            });
    }

    void weakenChargers() {
        for (int cell = 0; cell < m_level.tiles.size(); ++cell)
            lowerOne(m_level.tiles[cell], m_amounts, [&](std::int64_t power) {
                Level level = m_level;
                level.tiles[cell] = static_cast<Tile>(power);
                return level;
            });
    }

    /// Each saving is the energy and the seconds that go with a line, for a failure that needs them to be just so.
    void dropLines(const std::vector<std::pair<int, int>>& savings) {
        for (const int count : {16, 8, 4, 3, 2, 1})
            for (const Axis axis : {Axis::Rows, Axis::Columns})
                for (int first = linesOf(m_level, axis) - count; first >= 0 && count < linesOf(m_level, axis);
                     first = std::min(first - std::max(1, count / 2), linesOf(m_level, axis) - count))
                    if (const auto less = withoutLines(m_level, axis, first, count))
                        for (const auto& [energy, seconds] : savings)
                            if (tryOut({less->tiles, less->start, less->target, less->energy - energy * count,
                                        less->seconds - seconds * count}))
                                break;
    }

    /// Empties all such cells at once, then half of them at a time, and so on.
    template <class IsWanted>
    void clear(IsWanted isWanted) {
        std::vector<Cell> cells = cellsOf(m_level.tiles);
        for (int count = sizeOf(cells); count > 0; count /= 2) {
            std::erase_if(cells, [&](Cell cell) { return !isWanted(m_level.tiles[cell]); });
            count = std::min(count, sizeOf(cells));
            for (int first = 0; first < sizeOf(cells); first += count) {
                Level level = m_level;
                for (int index = first; index < std::min(first + count, sizeOf(cells)); ++index)
                    level.tiles[cells[index]] = empty;
                tryOut(level);
            }
        }
    }

    Level m_level;
    const std::function<bool(const Level&)>& m_fails;
    Amounts m_amounts;
    const Control& m_control;
};

} // namespace

Level shrunk(Level level, const std::function<bool(const Level&)>& fails, Amounts amounts, const Control& control) {
    return Shrinker(std::move(level), fails, amounts, control).run();
}

} // namespace gridwright::jump
