#pragma once

#include "app/common/play/play_view.h"
#include "app/common/playback.h"
#include "app/jump/painter.h"
#include "app/jump/play/coach.h"

class QCheckBox;
class QPushButton;

namespace gridwright {

class StepList;
} // namespace gridwright

namespace gridwright::jump {

class TimeBar;

/// Draws a `Game` and its coach's remarks, and passes input on to them.
class LevelPlayView : public PlayView {
    Q_DECLARE_TR_FUNCTIONS(LevelPlayView)
public:
    /// The most moves that are drawn behind the player while a game is on.
    static constexpr int longestTrail = 100;

    explicit LevelPlayView(LevelDocument& document);
    ~LevelPlayView() override { putGameAway(); }

    bool canUndo() const override { return m_game.canUndo(); }
    bool canRedo() const override { return m_game.canRedo(); }
    void undo() override { goTo(m_game.moves() - 1); }
    void redo() override;
    bool isFinished() const override { return m_game.isPlayable() && m_game.score() >= 0; }
    Picture picture() const override { return pictureOf(scene(), m_document.about()); }

    const Game& game() const { return m_game; }
    Scene scene() const;

protected:
    std::optional<QByteArray> takeUpPuzzle() override;
    QJsonObject gameAsJson() const override { return m_game.toJson(); }
    bool loadGame(const QJsonObject& game) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void buildPanel();
    bool isOn() const { return m_game.isPlayable() && !m_game.isOver(); }

    void play(const Move& move);
    void jumpTo(Cell cell);
    void goTo(int moves);
    void goToSecond(std::int64_t second);
    bool takeKey(const QKeyEvent& event);

    /// Call after any change of the game. With `advances`, its last move is animated.
    void refresh(bool advances);
    void showNumbers();
    void showReview();
    void revealBest();

    LevelDocument& m_document;
    Game m_game;
    LevelCoach m_coach;
    /// The moves that are drawn, which end with the last.
    std::shared_ptr<const Track> m_trail;
    Playback m_motion;
    /// The digits typed so far for the next jump or wait.
    std::int64_t m_typed = 0;
    /// Whether a finished game is set against the best route, which would spoil another try.
    bool m_showsBest = false;

    QLabel* m_energy = nullptr;
    QLabel* m_time = nullptr;
    QLabel* m_par = nullptr;
    QWidget* m_playing = nullptr;
    QWidget* m_finished = nullptr;
    QWidget* m_comparison = nullptr;
    QPushButton* m_reveal = nullptr;
    QPushButton* m_hint = nullptr;
    QCheckBox* m_ghost = nullptr;
    Plot* m_plot = nullptr;
    StepList* m_losses = nullptr;
    TimeBar* m_timeBar = nullptr;
};

} // namespace gridwright::jump
