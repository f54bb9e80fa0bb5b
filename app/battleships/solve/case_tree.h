#pragma once

#include "app/battleships/solve/timeline.h"

namespace gridwright::battleships {

/// An outermost step with cases, or one case. A node's children follow it in the list of all nodes.
struct CaseNode {
    /// The beat at which it begins, and the one whose position sums it up.
    int first = 0;
    int last = 0;
    int parent = -1;
    /// 0 for an outermost step.
    int depth = 0;
    /// The leaves that lie under it, which is its width in a drawing; and how many of its own tree lie before it.
    int leaves = 1;
    int leavesBefore = 0;
};

std::vector<CaseNode> caseTreeOf(const Timeline& timeline);

} // namespace gridwright::battleships
