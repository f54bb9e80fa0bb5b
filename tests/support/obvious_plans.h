#pragma once

#include "gridwright/jump.h"

/// How a Jump level is played at first sight.
namespace gridwright::reference {

/// How well a choice of chargers is carried out.
enum class Skill : std::uint8_t {
    /// Walks from each to the next, on just enough charge, and has the best stay and way home from the last.
    Walking,
    /// Has the best stays and strides throughout.
    Perfect,
};

/// The score of landing on these chargers in turn, and charging on no other. -1 if that does not finish.
std::int64_t scoreBy(const jump::Level& level, const std::vector<Cell>& chargers, Skill skill);

/// The best score of five choices, each of which ends on the strongest charger from which it finishes. One goes
/// straight there, and one takes in every stronger charger, nearest first. The others make one stop: at the nearest
/// charger, at the strongest in reach, or at the one that is least out of the way.
std::int64_t obviousScore(const jump::Level& level, Skill skill);

} // namespace gridwright::reference
