#pragma once

#include "gridwright/battleships.h"
#include "solver/core/random.h"

namespace gridwright::reference {

/// One way of drawing a board in text. It shares no code with the reader.
struct DrawingStyle {
    enum class Place : std::uint8_t { Before, After, Both, Listed };
    enum class Frame : std::uint8_t { None, Bar, Box, Unicode, EveryCell };

    explicit DrawingStyle(Random& random);
    std::string draw(const battleships::Puzzle& puzzle) const;

    Place rowCounts;
    Place columnCounts;
    Frame frame;
    /// Between two cells.
    std::string gap;
    /// For each `Given`.
    std::vector<std::string> symbols;
    std::string hidden;
    /// Before each line.
    std::string margin;
    bool namesLines;
    /// How lists are written, and how the fleet is; 0 leaves it out.
    int listForm;
    int fleetForm;
    bool fleetLeads;
};

} // namespace gridwright::reference
