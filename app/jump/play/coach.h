#pragma once

#include "app/common/play/coach.h"
#include "app/common/play/game_keeper.h"
#include "app/jump/level_document.h"
#include "app/jump/play/game.h"
#include "gridwright/unstable/jump_planning.h"

namespace gridwright::jump {

/// Three stars for par, two for nine tenths of it, and one for any finish; but no more than the help allows.
int starsFor(std::int64_t score, std::int64_t par, const Aids& aids);
std::int64_t leastForTwoStars(std::int64_t par);

/// Says how a plan stands, advises when it is asked to, and scores a game. All three that it is given must outlive it.
class LevelCoach : public Coach {
    Q_OBJECT
public:
    LevelCoach(const Game& game, const LevelDocument& document, GameKeeper& keeper)
        : m_game(game), m_document(document), m_keeper(keeper) {}

    /// To be called after any change of the game. A finish is recorded at once, with as many stars as are certain.
    void judge();
    /// Whether it says what each change loses, which is help.
    void setCommenting(bool commenting);
    /// Says how things stand, in place of any other remark.
    void commentOnPosition();
    /// Keeps the next verdict on a move from replacing the present remark.
    void holdRemark() { m_holdsRemark = true; }

    /// Shows the best next move, and then chooses it.
    void hint();
    void waitWhileHarmless();
    /// What the level turns on, without its route: a campaign level's caption, or its dearest idea. It may be empty.
    QString caption() const;
    /// For a finish below par: the dearest idea that it lacks, or else the place where it lost most.
    QString clue() const;

    const std::optional<Move>& advised() const { return m_advised; }
    /// Of a finished game, once `reviewed`.
    const std::optional<Hindsight>& hindsight() const { return m_hindsight; }

signals:
    void moveChosen(const gridwright::jump::Move& move);

private:
    /// The best scores from the start, from before the last turn, and from after it.
    struct Standing {
        std::int64_t par = -1;
        std::int64_t before = -1;
        std::int64_t now = -1;
        /// A stay that, made longer, would win back what the last turn lost.
        std::optional<Cell> leftEarly{};
        std::int64_t secondsEarly = 0;
    };

    static Known<Standing> standingOf(const Level& level, const Plan& before, const Plan& now, const Control& control);
    void scoreFinish();
    /// Returns whether it is a personal best.
    bool recordFinish(int stars);
    void commentOnTurn(const Standing& standing);
    void describePosition();
    void announceResult();

    const Game& m_game;
    const LevelDocument& m_document;
    GameKeeper& m_keeper;
    bool m_commenting = true;
    bool m_holdsRemark = false;
    std::optional<Standing> m_standing;
    std::optional<Move> m_advised;
    std::optional<Hindsight> m_hindsight;
};

} // namespace gridwright::jump
