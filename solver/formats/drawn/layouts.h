#pragma once

#include "solver/formats/drawn/rows.h"

/// Works out which character of a drawing is in which cell.
namespace gridwright::formats::drawn {

struct Layout {
    Grid<char32_t> symbols;
    std::vector<int> rowCounts;
    std::vector<int> columnCounts;
    /// The line of each row.
    std::vector<int> lines;
    /// How far-fetched it is, from 0.
    int cost = 0;
    std::vector<std::string> doubts{};
};

/// The ways in which rows that have their counts beside them fit a line of column counts.
std::vector<Layout> layoutsWith(const std::vector<TextLine>& rows, const TextLine& columnCounts);
/// The same for rows whose counts are a list too.
std::vector<Layout> layoutsWith(const std::vector<TextLine>& rows, const TextLine& rowCounts,
                                const TextLine& columnCounts);

} // namespace gridwright::formats::drawn
