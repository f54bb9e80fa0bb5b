#pragma once

#include "gridwright/core.h"

#include <algorithm>

namespace gridwright {

/// "A" to "Z", then "AA", as in a spreadsheet.
inline std::string columnName(int column) {
    const char last = static_cast<char>('A' + column % 26);
    return column < 26 ? std::string(1, last) : columnName(column / 26 - 1) + last;
}

inline std::string cellName(Cell cell) { return columnName(cell.column) + std::to_string(cell.row + 1); }

/// Every cell of a grid, row by row.
template <class T>
std::vector<Cell> cellsOf(const Grid<T>& grid) {
    std::vector<Cell> cells;
    cells.reserve(grid.size());
    for (int row = 0; row < grid.height(); ++row)
        for (int column = 0; column < grid.width(); ++column)
            cells.push_back({row, column});
    return cells;
}

/// A grid of another size that keeps the top left of `grid`.
template <class T>
Grid<T> resized(const Grid<T>& grid, int width, int height) {
    Grid<T> result(width, height);
    for (const Cell cell : cellsOf(result))
        if (grid.contains(cell)) result[cell] = grid[cell];
    return result;
}

template <class T>
void sortUnique(std::vector<T>& items) {
    std::ranges::sort(items);
    items.erase(std::unique(items.begin(), items.end()), items.end());
}

template <class T>
void append(std::vector<T>& to, const std::vector<T>& more) {
    to.insert(to.end(), more.begin(), more.end());
}

template <class Range, class T>
bool contains(const Range& range, const T& value) {
    return std::ranges::find(range, value) != range.end();
}

template <class Range>
int sizeOf(const Range& range) {
    return static_cast<int>(range.size());
}

} // namespace gridwright
