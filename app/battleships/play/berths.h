#pragma once

#include "gridwright/proof.h"

namespace gridwright::battleships {

/// Where a ship could still be laid, by the rules alone and with no deduction: on no water, touching no other ship,
/// within the counts, and true to the givens' shapes. Ships that are finished already are left out.
std::vector<Berth> openBerths(const Puzzle& puzzle, const Marks& marks, int length);

} // namespace gridwright::battleships
