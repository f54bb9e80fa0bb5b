#pragma once

#include "solver/formats/drawn/named_fleet.h"

/// Finds the grids and the fleets among the lines of a text.
namespace gridwright::formats::drawn {

/// Rows that follow one another, by their places among the lines.
struct Block {
    std::vector<int> rows;
    /// Whether any has a number beside it.
    bool isCounted = false;
    /// The fleet that is named nearest to it.
    std::optional<NamedFleet> fleet{};
    int fleetAt = 0;
};

/// The lines that name a fleet become `Fleet`, and strokes that are rows of cells `Row`.
std::vector<Block> blocksIn(std::vector<TextLine>& lines);

/// The character that a block's rows have most of, or 0.
char32_t backgroundOf(const std::vector<TextLine>& lines, const std::vector<int>& rows);

} // namespace gridwright::formats::drawn
