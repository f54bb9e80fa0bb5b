#include "solver/jump/analysis/outlook.h"

#include "solver/core/cells.h"

namespace gridwright::jump {
namespace {

/// A depth-first search, as for finding cut vertices. The cells under one are numbered on from it without a gap.
struct Tree {
    struct Node {
        int number = -1;
        int end = 0;
        /// The lowest number that a cell under it, or it, is next to.
        int lowest = 0;
        int parent = -1;
        int nextDirection = 0;
        int strongestUnder = 0;
    };

    std::vector<Node> nodes;
    std::vector<int> cells;

    Tree(const Terrain& terrain, int root) : nodes(terrain.size()) {
        const auto enter = [&](int cell, int parent) {
            nodes[cell] = {sizeOf(cells), 0, sizeOf(cells), parent, 0, terrain.power(cell)};
            cells.push_back(cell);
            return cell;
        };
        for (int cell = enter(root, -1); cell >= 0;) {
            Node& node = nodes[cell];
            if (node.nextDirection == 4) {
                node.end = sizeOf(cells);
                cell = node.parent;
                if (cell < 0) continue;
                nodes[cell].lowest = std::min(nodes[cell].lowest, node.lowest);
                nodes[cell].strongestUnder = std::max(nodes[cell].strongestUnder, node.strongestUnder);
            } else if (const int direction = node.nextDirection++; terrain.room(cell, direction) > 0) {
                const int next = cell + terrain.stride(direction);
                if (nodes[next].number < 0)
                    cell = enter(next, cell);
                else
                    node.lowest = std::min(node.lowest, nodes[next].number);
            }
        }
    }
};

} // namespace

Outlook::Outlook(const Terrain& terrain, int root) : m_strongest(terrain.size()) {
    const Tree tree(terrain, root);
    const int count = sizeOf(tree.cells);
    std::vector<int> strongestBefore(count + 1);
    std::vector<int> strongestFrom(count + 1);
    for (int number = 0, back = count - 1; number < count; ++number, --back) {
        strongestBefore[number + 1] = std::max(strongestBefore[number], terrain.power(tree.cells[number]));
        strongestFrom[back] = std::max(strongestFrom[back + 1], terrain.power(tree.cells[back]));
    }
    for (const int cell : tree.cells) {
        const Tree::Node& node = tree.nodes[cell];
        // Without this cell, a branch that leads nowhere above it stands alone. All else hangs together.
        std::vector<const Tree::Node*> alone;
        int rest = std::max(strongestBefore[node.number], strongestFrom[node.end]);
        for (int number = node.number + 1; number < node.end; number = tree.nodes[tree.cells[number]].end) {
            const Tree::Node& branch = tree.nodes[tree.cells[number]];
            if (branch.lowest >= node.number)
                alone.push_back(&branch);
            else
                rest = std::max(rest, branch.strongestUnder);
        }
        for (int direction = 0; direction < 4; ++direction) {
            if (terrain.room(cell, direction) == 0) continue;
            const int next = tree.nodes[cell + terrain.stride(direction)].number;
            const auto branch = std::ranges::find_if(
                alone, [&](const Tree::Node* one) { return next >= one->number && next < one->end; });
            m_strongest[cell][direction] = static_cast<Tile>(branch == alone.end() ? rest : (*branch)->strongestUnder);
        }
    }
}

} // namespace gridwright::jump
