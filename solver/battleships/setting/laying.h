#pragma once

#include "gridwright/unstable/battleships_tools.h"
#include "solver/core/random.h"

namespace gridwright::battleships {

/// All that a fleet has to obey: some clues, and ships that stay where they are.
class Demands {
public:
    Demands(Puzzle clues, std::vector<Berth> ships);
    /// The locked clues of a draft.
    static Demands ofLocks(const Draft& draft, std::vector<Berth> ships);

    /// A whole fleet that obeys them, and why there is none otherwise.
    using Laid = std::variant<std::vector<Berth>, Hindrance>;
    Laid atRandom(Random& random, const Control& control) const;
    /// The first that the solver finds.
    Laid bySolver(const Control& control) const;
    /// Whether a short search proves that only one fleet does.
    bool leaveNoChoice() const;

private:
    std::optional<std::vector<Berth>> tryAtRandom(Random& random, const Control& control) const;
    Hindrance contradiction(const Control& control) const;

    Puzzle m_clues;
    std::vector<Berth> m_ships;
    /// The clues, with the ships as givens.
    Puzzle m_board;
    /// The ships that a given of the clues denies, which that board cannot show.
    hindrances::Contradiction m_denied;
};

inline std::vector<Berth> lockedShipsOf(const Draft& draft) {
    return {draft.locks.ships.begin(), draft.locks.ships.end()};
}

/// Whether the counts that a draft lacks are for a tool to fill in. Clues that settle the answer are a board already,
/// however few of them are counts.
bool isSketch(const Draft& draft, const Control& control);

/// The drawn answer, or else a solution of the clues that has the locked ships.
Demands::Laid answerTo(const Draft& draft, const Control& control);

} // namespace gridwright::battleships
