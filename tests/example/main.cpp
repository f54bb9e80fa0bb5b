#include <gridwright/formats.h>
#include <gridwright/proof.h>

#include <iostream>

int main() {
    using namespace gridwright;
    std::cout << JumpingOnTheGrid().maxEnergy({"*$.", "#2.", "..."}, 2, 10) << '\n';

    const auto file = formats::read("gridwright 1\n[battleships]\nfleet: 2 1\n... 2\n... 0\n... 1\n1 1 1\n");
    if (!file || !file->entries[0]) return 1;
    const auto& board = std::get<battleships::Puzzle>(file->entries[0]->puzzle);
    std::cout << battleships::count(board).solutions << '\n';
    for (const battleships::Step& step : battleships::explain(board).steps)
        std::cout << idOf(step.technique) << '\n';
}
