#pragma once

#include "app/common/job.h"
#include "app/jump/play/game.h"
#include "gridwright/unstable/jump_planning.h"

namespace gridwright::jump {

/// Runs a search for a way: at once if that is quick, and otherwise on a worker.
class WayFinder {
public:
    /// Asking again, or cancelling, drops the earlier answer.
    void find(const std::function<Known<Route>(const Control&)>& search,
              const std::function<void(const Route&)>& found);
    Job& job() { return m_job; }

private:
    Job m_job;
};

/// The number of jumps so many notches quicker than this. On a long way a notch is more than one jump.
int quickened(int jumps, int notches, const Paces& paces);

/// The cell that a player points at, and the way there from the end of the plan. It knows nothing of what is best.
class Aim : public QObject {
    Q_OBJECT
public:
    /// The game must outlive it.
    explicit Aim(const Game& game) : m_game(game) {}

    /// Begins with the cheapest way that the plan allows. A wall, or the player's own cell, is no aim.
    void pointAt(std::optional<Cell> cell);
    /// To be called when the plan has changed but ends where it did. A pace that the player chose is kept.
    void reconsider();
    void quicken(int notches);
    /// Calls back with the way as soon as it is known, unless the aim changes first.
    void takeWay(std::function<void(Route)> taker);

    std::optional<Cell> cell() const { return m_cell; }
    /// Nothing if walls are in the way.
    const std::optional<Paces>& paces() const { return m_paces; }
    /// What the plan would be, once the way is known.
    const std::optional<Plan>& outcome() const { return m_outcome; }
    /// The fewest jumps from there to the target, or 0 if that cannot be reached.
    int jumpsHome() const { return m_jumpsHome; }
    Job& job() { return m_finder.job(); }

signals:
    void changed();

private:
    void findWay();

    const Game& m_game;
    std::optional<Cell> m_cell;
    std::optional<Paces> m_paces;
    std::optional<int> m_chosenJumps;
    int m_jumpsHome = 0;
    Route m_way;
    std::optional<Plan> m_outcome;
    std::function<void(Route)> m_taker;
    WayFinder m_finder;
};

} // namespace gridwright::jump
