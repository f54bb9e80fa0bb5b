#pragma once

#include "solver/jump/analysis/wavefront.h"

namespace gridwright::jump {

/// The best score for one starting energy.
struct EnergyPoint {
    std::int64_t energy = 0;
    std::int64_t score = -1;
    /// That of the long charge, or 0.
    int power = 0;
    std::optional<Cell> charger;
};

/// The best score against E, from 0 to the energy past which each unit more simply adds one to the score. Every point
/// is exact. A long range is sampled, and refined to the unit wherever neighbours differ in power or in being
/// winnable. Empty if no energy wins, or if stopped.
std::vector<EnergyPoint> scoreByEnergy(const Level& level, const Control& control = {});

/// Why a level's answer is -1.
struct Diagnosis {
    enum class Cause : std::uint8_t { WalledOff, ShortOfEnergy, ShortOfTime, ShortOfBoth };

    Cause cause = Cause::WalledOff;
    /// The least E that wins in this time, and the least T that wins with this energy.
    std::optional<std::int64_t> leastEnergy;
    std::optional<std::int64_t> leastSeconds;
    /// The cell nearest the target that can be reached.
    Cell furthest;
};

/// Nothing if stopped.
std::optional<Diagnosis> diagnose(const Level& level, const Wavefront& wavefront, const Control& control = {});

} // namespace gridwright::jump
