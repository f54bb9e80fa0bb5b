#pragma once

#include "solver/battleships/techniques/techniques.h"

#include <string_view>

namespace gridwright::battleships {

/// All that the solver knows of a technique.
struct TechniqueRecord {
    std::string_view id;
    Rank rank = Rank::Unrated;
    /// Null for a technique with cases, which the prover applies.
    void (*find)(const Survey&, Findings&) = nullptr;
    /// A check for broken rules that the techniques of this rank and above rely on.
    void (*check)(const Survey&, Findings&) = nullptr;
};

TechniqueRecord recordOf(Technique technique);

} // namespace gridwright::battleships
