#include "app/battleships/solve/case_tree.h"

#include "solver/core/cells.h"

namespace gridwright::battleships {

std::vector<CaseNode> caseTreeOf(const Timeline& timeline) {
    std::vector<CaseNode> nodes;
    // The nodes that the beat at hand lies in, outermost first.
    std::vector<int> open;
    int leaves = 0;
    const auto enter = [&](int beat) {
        nodes.push_back({beat, beat, open.empty() ? -1 : open.back(), sizeOf(open), 1, leaves});
        open.push_back(sizeOf(nodes) - 1);
    };
    const auto leave = [&](int beat) {
        CaseNode& node = nodes[open.back()];
        if (leaves == node.leavesBefore) ++leaves;
        node.leaves = leaves - node.leavesBefore;
        node.last = beat;
        open.pop_back();
    };
    for (int beat = 0; beat < timeline.size(); ++beat) {
        const BeatKind kind = timeline[beat].kind;
        if (open.empty() && (kind == BeatKind::Opening || kind == BeatKind::Supposition)) {
            leaves = 0;
            enter(beat);
        }
        if (kind == BeatKind::Supposition) enter(beat);
        while (sizeOf(open) > 1 && timeline[nodes[open.back()].first].end == beat)
            leave(beat);
        if (kind == BeatKind::Closing && timeline[beat].depth == 0) leave(beat);
    }
    return nodes;
}

} // namespace gridwright::battleships
