#pragma once

#include "app/common/play_view.h"
#include "app/common/playback.h"
#include "app/jump/level_document.h"
#include "app/jump/painter.h"
#include "gridwright/unstable/jump_analysis.h"

class QCheckBox;
class QPushButton;
class QSlider;

namespace gridwright {
class AmountEdit;
class StepList;
} // namespace gridwright

namespace gridwright::jump {

/// Three stars for par, two for nine tenths of it, and one for any finish.
int starsFor(std::int64_t score, std::int64_t par);

class LevelPlayView : public PlayView {
    Q_DECLARE_TR_FUNCTIONS(LevelPlayView)

public:
    explicit LevelPlayView(LevelDocument& document);
    ~LevelPlayView() override { closeProgress(); }

    bool canUndo() const override { return m_track && m_track->moves() > 0; }
    bool canRedo() const override { return m_track && m_track->moves() < static_cast<int>(m_route.size()); }
    void undo() override;
    void redo() override;
    Picture picture() const override { return pictureOf(scene(), m_document.about()); }
    /// Null while the level cannot be played.
    const Track* track() const { return m_track.get(); }
    /// Absent until the coach has caught up with the last move.
    const std::optional<Review>& review() const { return m_review; }

protected:
    void follow() override;
    QJsonObject gameAsJson() const override;
    bool loadGame(const QJsonObject& game) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void buildPanel();
    void buildTimeline();
    Scene scene() const;
    bool isOver() const { return m_track && m_track->end().secondsLeft == 0; }

    void play(const Move& move);
    void jumpTo(Cell cell);
    bool takeKey(const QKeyEvent& event);
    /// Makes the game stand after this many moves of the route. Those after them can be redone.
    void goTo(int moves, bool isPlayed);
    void scrubTo(int tick, bool commits);
    void refresh();
    void showNumbers();

    void askCoach(bool isNews);
    void showCoaching();
    void showResult(bool isNews);
    void hint();
    void waitWhileHarmless();

    LevelDocument& m_document;
    Level m_level;
    Route m_route;
    std::shared_ptr<const Track> m_track;
    std::optional<Review> m_review;
    std::optional<Move> m_advised;
    /// The digits typed so far for the next jump or wait.
    std::int64_t m_typed = 0;
    Playback m_motion;
    Job m_coach;
    Job m_adviser;

    QLabel* m_energy = nullptr;
    QLabel* m_time = nullptr;
    QLabel* m_par = nullptr;
    QLabel* m_stars = nullptr;
    QWidget* m_playing = nullptr;
    QWidget* m_finished = nullptr;
    QPushButton* m_hint = nullptr;
    QPushButton* m_next = nullptr;
    QPushButton* m_again = nullptr;
    AmountEdit* m_waitLength = nullptr;
    QCheckBox* m_coaching = nullptr;
    QCheckBox* m_ghost = nullptr;
    Plot* m_plot = nullptr;
    StepList* m_losses = nullptr;
    QSlider* m_timeline = nullptr;
    QLabel* m_timeCaption = nullptr;
    FoldedAxis m_timeAxis;
};

} // namespace gridwright::jump
