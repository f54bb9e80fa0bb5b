#pragma once

#include "gridwright/unstable/battleships_reasons.h"

#include <optional>
#include <vector>

namespace gridwright::battleships {

/// What is drawn on a board to show a reason. Each member is one kind of figure.
struct Highlights {
    std::vector<Cell> focus;
    std::vector<Line> lines;
    std::vector<Line> counts;
    /// The marks that the reason rests on.
    std::vector<Cell> cited;
    std::vector<Berth> berths;
    std::vector<Berth> struckBerths;
    std::vector<std::vector<Cell>> blocks;
    std::optional<reasons::Fillings> fillings;
};

Highlights highlightsOf(const Step& step);

} // namespace gridwright::battleships
