#include "gridwright/unstable/battleships_setting.h"

#include "solver/battleships/setting/givens.h"
#include "solver/core/cells.h"
#include "solver/core/message.h"

#include <algorithm>

namespace gridwright::battleships {

Result<Puzzle> generate(const Recipe& recipe, std::uint64_t seed, const Control& control) {
    if (recipe.width < 1 || recipe.height < 1 || recipe.width > maxSide || recipe.height > maxSide)
        return Error{translate("Solver", "the size must be from 1 x 1 to the limit of 40 x 40")};
    const Puzzle blank = blankPuzzle(recipe.width, recipe.height, recipe.fleet);
    if (auto problem = problemWith(blank)) return *problem;
    if (shipsIn(recipe.fleet) == 0) return Error{translate("Solver", "the fleet needs at least one ship")};
    std::vector<Line> lines = linesOf(blank);
    if (recipe.hiddenCounts < 0 || recipe.hiddenCounts > recipe.width + recipe.height)
        return Error{translate("Solver", "the board has only %n counts to hide", nullptr, sizeOf(lines))};

    Random random(seed);
    const int attempts = std::clamp(150'000 / blank.givens.size(), 60, 3000);
    for (int attempt = 0; attempt < attempts; ++attempt) {
        const auto ships = randomArrangement(blank, random, control);
        if (control.shouldStop()) break;
        if (!ships) return ships.error();
        const Marks answer = marksOf(blank, *ships);
        Puzzle puzzle = blank;
        random.shuffle(lines);
        for (std::size_t i = recipe.hiddenCounts; i < lines.size(); ++i)
            countOf(puzzle, lines[i]) = marksOn(answer, lines[i], Mark::Ship);
        if (clueForRank(puzzle, answer, recipe.rank, random, control.quiet())) return puzzle;
        control.report((attempt + 1) / (attempt + 6.0));
    }
    if (control.shouldStop()) return Error{stoppedMessage};
    return Error{translate("Solver",
                           "no %1 board turned up in %n tries with this size and fleet; choose a lower rank, a larger "
                           "board or more ships",
                           nullptr, attempts)
                     .arg(idOf(recipe.rank))};
}

} // namespace gridwright::battleships
