#pragma once

#include "solver/battleships/rules.h"
#include "solver/core/random.h"

/// Tools that change a board's givens. `answer` must be one of its solutions, and stays one.
namespace gridwright::battleships {

/// Adds as few givens as it can find that leave only the answer.
Result<Puzzle> makeUnique(const Puzzle& puzzle, const Marks& answer, const Control& control = {});

/// Removes givens from a proper board for as long as it stays proper.
Result<Puzzle> withoutSpareGivens(Puzzle puzzle, const Marks& answer, const Control& control = {});

/// Adds givens at random until a rank's techniques finish the board, then removes all that they can do without.
/// Returns whether the board then has exactly that rank, and not a lower one.
bool clueForRank(Puzzle& puzzle, const Marks& answer, Rank rank, Random& random, const Control& control);

/// Adjusts the givens, keeping those there are if it can, until the board has exactly this rank.
Result<Puzzle> aimForRank(const Puzzle& puzzle, const Marks& answer, Rank rank, const Control& control = {});

/// Counts and givens that no arrangement obeys, though one obeys any fewer. Empty if the fleet does not fit at all.
struct Clash {
    std::vector<Line> counts;
    std::vector<Cell> givens;
    /// False if some could not be shown to be needed in reasonable time.
    bool minimal = true;
};

/// The board must have no solution. Nothing if stopped.
std::optional<Clash> findClash(Puzzle puzzle, const Control& control = {});

} // namespace gridwright::battleships
