#pragma once

#include "gridwright/formats.h"
#include "gridwright/unstable/battleships_rules.h"
#include "gridwright/unstable/known.h"

namespace gridwright {
class Random;
}

/// Making Battleships boards.
namespace gridwright::battleships {

/// Whether a ship can lie on a berth without leaving the board or touching one of `others`.
bool canMoor(const Puzzle& puzzle, const std::vector<Berth>& others, const Berth& berth);

/// The board's fleet at random, whatever its counts and givens; or why it does not fit.
Result<std::vector<Berth>> randomArrangement(const Puzzle& puzzle, Random& random, const Control& control = {});

/// Ship on the berths, and water elsewhere.
Marks marksOf(const Puzzle& puzzle, const std::vector<Berth>& ships);

/// Makes the shown counts and the givens true of an answer. Hidden counts stay hidden.
void fitCluesTo(Puzzle& puzzle, const Marks& answer);

/// A fleet of the classic pattern that fills about as much of a board as the classic one does.
Fleet usualFleet(int width, int height);

struct Recipe {
    Rank rank = Rank::Ensign;
    int width = 10;
    int height = 10;
    Fleet fleet = classicFleet;
    int hiddenCounts = 0;
};

/// A proper board of exactly the rank asked for, with no given to spare. A seed always gives the same board.
Result<Puzzle> generate(const Recipe& recipe, std::uint64_t seed, const Control& control = {});

// The tools below change a board's givens. `answer` must be one of its solutions, and stays one. They keep the locked
// givens, and leave the board with the symmetry of the locks, even if that takes more givens.

/// Adds as few givens as it can find that leave only the answer.
Result<Puzzle> makeUnique(Puzzle puzzle, const Marks& answer, const Locks& locks = {}, const Control& control = {});

/// Removes givens from a proper board for as long as it stays proper.
Result<Puzzle> withoutSpareGivens(Puzzle puzzle, const Marks& answer, const Locks& locks = {},
                                  const Control& control = {});

/// Counts and givens that no arrangement obeys, though one obeys any fewer. Empty if the fleet does not fit at all.
struct Clash {
    std::vector<Line> counts;
    std::vector<Cell> givens;
    /// False if some could not be shown to be needed in reasonable time.
    bool minimal = true;
};

/// The board must have no solution.
Known<Clash> findClash(Puzzle puzzle, const Control& control = {});

} // namespace gridwright::battleships
