#pragma once

#include "app/common/play/coach.h"
#include "app/common/play/game_keeper.h"
#include "app/jump/level_document.h"
#include "app/jump/play/game.h"
#include "gridwright/unstable/jump_analysis.h"

namespace gridwright::jump {

/// Three stars for par, two for nine tenths of it, and one for any finish; but no more than the help allows.
int starsFor(std::int64_t score, std::int64_t par, const Aids& aids);

/// Says what each move loses, advises on the next, and scores a game. All three that it is given must outlive it.
class LevelCoach : public Coach {
    Q_OBJECT
public:
    LevelCoach(const Game& game, const LevelDocument& document, GameKeeper& keeper)
        : m_game(game), m_document(document), m_keeper(keeper) {}

    /// To be called after any change of the game. A finish is recorded at once, with as many stars as are certain.
    void judge();
    /// Whether it speaks of each move, or only of the end.
    void setCommenting(bool commenting);
    /// Says how things stand, in place of any other remark.
    void commentOnPosition();
    /// Keeps the next verdict on a move from replacing the present remark.
    void holdRemark() { m_holdsRemark = true; }

    /// Shows the best next move, and then chooses it.
    void hint();
    void waitWhileHarmless();

    const std::optional<Move>& advised() const { return m_advised; }
    /// Of a finished game, once `reviewed`.
    const std::optional<Review>& review() const { return m_review; }

signals:
    void moveChosen(const gridwright::jump::Move& move);

private:
    /// The best scores from the start, from before the last move, and from after it.
    struct Standing {
        std::int64_t par = -1;
        std::int64_t before = -1;
        std::int64_t now = -1;
    };

    void judgeLastMove();
    void scoreFinish();
    /// Returns whether it is a personal best.
    bool recordFinish(int stars);
    void commentOnMove(const Standing& standing);
    void announceResult();

    const Game& m_game;
    const LevelDocument& m_document;
    GameKeeper& m_keeper;
    bool m_commenting = true;
    bool m_holdsRemark = false;
    std::optional<Standing> m_standing;
    std::optional<Move> m_advised;
    std::optional<Review> m_review;
};

} // namespace gridwright::jump
