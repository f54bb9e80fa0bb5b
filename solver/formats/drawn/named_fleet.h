#pragma once

#include "gridwright/battleships.h"
#include "solver/formats/drawn/lines.h"

#include <span>

namespace gridwright::formats::drawn {

/// A fleet as the text near a board gives it.
struct NamedFleet {
    /// What the words can mean, the likeliest first. "4 3 2 1" may be lengths, or the numbers of each length.
    std::vector<battleships::Fleet> readings;
    int line = 0;
    /// How many lines it takes.
    int lines = 0;
};

/// The fleet that the first of these lines names, perhaps with those that follow it.
std::optional<NamedFleet> fleetNamedAt(std::span<const TextLine> lines);
/// The fleet, if these lines are nothing but whole ships.
std::optional<NamedFleet> fleetDrawnIn(std::span<const TextLine> lines);

} // namespace gridwright::formats::drawn
