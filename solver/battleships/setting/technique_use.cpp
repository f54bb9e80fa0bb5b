#include "solver/battleships/setting/technique_use.h"

#include "solver/battleships/techniques/ladder.h"

namespace gridwright::battleships {

bool mayUse(Technique technique, const Puzzle& puzzle) {
    if (rankOf(technique) >= Rank::Commodore || rankOf(technique) == Rank::Seaman) return true;
    const Clues clues(puzzle);
    Position position(givenMarks(puzzle));
    while (std::optional<Step> step = findDirectStep(clues, position)) {
        if (step->technique == technique) return true;
        take(*step, position);
    }
    // The rest lies beyond a case.
    return position.openCells() > 0;
}

bool proofUses(Technique technique, const Puzzle& puzzle, const Control& control) {
    return mayUse(technique, puzzle) &&
           std::ranges::count(explain(puzzle, control).steps, technique, &Step::technique) > 0;
}

} // namespace gridwright::battleships
