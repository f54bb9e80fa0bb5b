#include "app/jump/edit/drawing.h"

#include "gridwright/unstable/jump_rules.h"
#include "solver/core/cells.h"

#include <cmath>

namespace gridwright::jump {

Area Area::between(Cell a, Cell b) {
    return {{std::min(a.row, b.row), std::min(a.column, b.column)},
            {std::max(a.row, b.row), std::max(a.column, b.column)}};
}

std::vector<Cell> Area::cells() const {
    std::vector<Cell> all;
    for (int row = first.row; row <= last.row; ++row)
        for (int column = first.column; column <= last.column; ++column)
            all.push_back({row, column});
    return all;
}

std::vector<Cell> Area::border() const {
    const Area inside{{first.row + 1, first.column + 1}, {last.row - 1, last.column - 1}};
    std::vector<Cell> all = cells();
    std::erase_if(all, [&](Cell cell) { return inside.contains(cell); });
    return all;
}

Area Area::shifted(int down, int right, const Level& level) const {
    down = std::clamp(down, -first.row, level.tiles.height() - 1 - last.row);
    right = std::clamp(right, -first.column, level.tiles.width() - 1 - last.column);
    return {{first.row + down, first.column + right}, {last.row + down, last.column + right}};
}

std::vector<Cell> lineBetween(Cell from, Cell to) {
    const int steps = std::max(std::abs(to.row - from.row), std::abs(to.column - from.column));
    std::vector<Cell> cells{from};
    for (int step = 1; step <= steps; ++step) {
        const auto part = [&](int a, int b) {
            return static_cast<int>(std::lround(std::lerp(a, b, static_cast<double>(step) / steps)));
        };
        cells.push_back({part(from.row, to.row), part(from.column, to.column)});
    }
    return cells;
}

std::vector<Cell> regionAround(const Level& level, Cell seed) {
    Grid<char> seen(level.tiles.width(), level.tiles.height());
    std::vector<Cell> region{seed};
    seen[seed] = 1;
    for (std::size_t i = 0; i < region.size(); ++i)
        for (const Action direction : directions)
            if (const Cell next = stepped(region[i], direction);
                seen.contains(next) && level.tiles[next] == level.tiles[seed] && std::exchange(seen[next], 1) == 0)
                region.push_back(next);
    std::ranges::reverse(region);
    return region;
}

Level painted(Level level, const std::vector<Cell>& cells, char character) {
    const std::optional<Tile> tile = tileOf(character);
    for (const Cell cell : tile ? cells : std::vector{cells.back()}) {
        if (tile && cells.size() > 1 && (cell == level.start || cell == level.target)) continue;
        for (std::optional<Cell>* place : {&level.start, &level.target})
            if (*place == cell) place->reset();
        level.tiles[cell] = tile.value_or(empty);
        if (!tile) (character == '*' ? level.start : level.target) = cell;
    }
    return level;
}

Level resized(Level level, int width, int height) {
    level.tiles = gridwright::resized(level.tiles, width, height);
    for (std::optional<Cell>* place : {&level.start, &level.target})
        if (*place && !level.tiles.contains(**place)) place->reset();
    return level;
}

std::optional<Level> rearranged(const Level& level, Area& area, Rearrangement how, Cell to) {
    const bool turns = how == Rearrangement::Turn;
    const int width = turns ? area.height() : area.width();
    const int height = turns ? area.width() : area.height();
    Level result = level;
    for (const Cell cell : area.cells())
        result.tiles[cell] = empty;
    if (area.width() * area.height() == level.tiles.size()) result.tiles = Grid<Tile>(width, height);
    if (width > result.tiles.width() || height > result.tiles.height()) return std::nullopt;
    to = {std::min(to.row, result.tiles.height() - height), std::min(to.column, result.tiles.width() - width)};
    const Area landing{to, {to.row + height - 1, to.column + width - 1}};

    const auto moved = [&](Cell cell) {
        Cell inside{cell.row - area.first.row, cell.column - area.first.column};
        if (turns) inside = {inside.column, inside.row};
        if (turns || how == Rearrangement::Mirror) inside.column = width - 1 - inside.column;
        if (how == Rearrangement::Flip) inside.row = height - 1 - inside.row;
        return Cell{to.row + inside.row, to.column + inside.column};
    };
    for (const Cell cell : area.cells())
        result.tiles[moved(cell)] = level.tiles[cell];
    for (std::optional<Cell>* place : {&result.start, &result.target}) {
        if (*place && area.contains(**place))
            *place = moved(**place);
        else if (*place && landing.contains(**place))
            place->reset();
    }
    area = landing;
    return result;
}

} // namespace gridwright::jump
