#pragma once

#include "app/common/playback.h"
#include "app/jump/paint/scene.h"
#include "app/jump/play/game.h"

#include <QVariantAnimation>

namespace gridwright::jump {

/// Where the figure is drawn on its way to the end of a plan. The game never waits for it.
class Motion : public QObject {
    Q_OBJECT
public:
    /// The most moves that are drawn behind the player while a game is on.
    static constexpr int longestTrail = 100;

    Motion();

    /// With `advances`, the figure runs on from where the plan ended before; otherwise it is at the end at once.
    void follow(const Game& game, bool advances);
    void cheer();

    bool hasArrived() const { return !m_playback.isPlaying(); }
    Runner runner() const { return {m_trail, Owner::Player, m_playback.position(), false}; }
    /// The second of the game at which it is, which may fall inside a jump.
    double second() const;
    std::int64_t energy() const { return m_trail->energyAt(m_trail->secondAt(m_playback.position())); }
    double cheering() const {
        return m_cheer.state() == QAbstractAnimation::Running ? m_cheer.currentValue().toReal() : 0;
    }

signals:
    void moved();

private:
    std::shared_ptr<const Track> m_trail;
    /// The second at which the trail begins, and the number of jumps in the whole plan.
    std::int64_t m_firstSecond = 0;
    int m_jumpsMade = 0;
    Playback m_playback;
    QVariantAnimation m_cheer;
};

} // namespace gridwright::jump
