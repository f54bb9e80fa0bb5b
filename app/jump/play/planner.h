#pragma once

#include "app/jump/play/aim.h"

namespace gridwright::jump {

/// Makes a player's changes to a game, and knows which leg of the plan is being adjusted.
class Planner : public QObject {
    Q_OBJECT
public:
    enum class Change : std::uint8_t {
        /// Moves were added at the end.
        Advanced,
        Adjusted,
        /// A drag is under way, and nothing should be judged yet.
        Dragged,
    };

    /// The game must outlive it.
    explicit Planner(Game& game) : m_game(game), m_aim(game) {}

    const Game& game() const { return m_game; }
    Aim& aim() { return m_aim; }
    const Aim& aim() const { return m_aim; }
    Job& paceJob() { return m_finder.job(); }
    /// To be called when the game has been changed by anything else.
    void catchUp();

    void play(const Move& move);
    /// A way that the plan cannot pay for is taken only if the plan has a stay to adjust. On the player's own cell it
    /// waits a second, or on the target, out the clock. Once the game is over it selects what the plan does there.
    void goTo(Cell cell);
    void waitOutTheClock();

    std::optional<int> selected() const { return m_selected; }
    const Leg* selectedLeg() const;
    void select(int leg);
    /// The latest stay on a cell, or else the latest trip over it. Returns the leg, or null if there is none.
    const Leg* selectLegOn(Cell cell);

    /// These act on the selected leg if it is of their kind, and otherwise on its neighbour.
    void setStay(std::int64_t seconds, bool isDragging = false);
    void lengthenStay(std::int64_t seconds);
    void toggleSpareTime();
    /// Drops the selected trip, or the one after the selected stay, and all that follows.
    void replanFromSelected();
    bool canReplan() const;
    /// Changes the pace of the aim, if there is one; otherwise that of a trip.
    void quicken(int notches);
    /// Those that are open to the selected trip.
    std::optional<Paces> pacesOfSelected() const;

signals:
    void changed(gridwright::jump::Planner::Change change);
    void selectionChanged();
    void refused(const QString& reason);

private:
    /// Says why if no move can be added.
    bool mayGoOn();
    void selectLatest();
    const Leg* selectNearest(bool isStay);
    void advance(Route moves);
    void adjust(Route moves, bool isDragging = false);

    Game& m_game;
    Aim m_aim;
    WayFinder m_finder;
    std::optional<int> m_selected;
    /// Whether the drag that is on has made its turn.
    bool m_amends = false;
};

} // namespace gridwright::jump
