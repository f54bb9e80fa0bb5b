#pragma once

#include "app/common/play/play_view.h"
#include "app/jump/paint/kept_painter.h"
#include "app/jump/paint/painter.h"
#include "app/jump/play/controls.h"
#include "app/jump/play/motion.h"

#include <QPointer>

namespace gridwright::jump {

class EndingBox;
class Gauges;
class HelpBox;
class LegCard;
class PlanList;
class ReviewPanel;

/// Draws a `Game`, its planner's aim and its coach's remarks.
class LevelPlayView : public PlayView {
    Q_DECLARE_TR_FUNCTIONS(LevelPlayView)
public:
    explicit LevelPlayView(LevelDocument& document);
    ~LevelPlayView() override { putGameAway(); }

    bool canUndo() const override { return m_game.canUndo(); }
    bool canRedo() const override { return m_game.canRedo(); }
    void undo() override { goTo(m_game.turns() - 1); }
    void redo() override;
    bool isFinished() const override { return m_game.isPlayable() && m_game.score() >= 0; }
    Picture picture() const override;

    const Game& game() const { return m_game; }
    Scene scene() const;

protected:
    std::optional<QByteArray> takeUpPuzzle() override;
    QJsonObject gameAsJson() const override { return m_game.toJson(); }
    bool loadGame(const QJsonObject& game) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void buildPanel();
    QString describe(Cell cell) const;
    Runner bestRunner() const;
    void goTo(int turns);
    void notePlanned(Planner::Change change);

    /// Call after any change of the game. With `advances`, the figure runs through its new moves.
    void refresh(bool advances);
    void showPlan();
    void showGauges();
    void showResult();
    void selectBlamedLeg();
    void celebrateOnArrival();

    LevelDocument& m_document;
    Game m_game;
    Planner m_planner{m_game};
    LevelCoach m_coach;
    Controls m_controls;
    Motion m_motion;
    KeptPainter m_painter;
    /// While the review is shown: the best route that is most like it.
    std::shared_ptr<const Track> m_nearestBest;
    bool m_hasFinishedOnce = false;
    /// Whether the player has just finished, and that has yet to be celebrated.
    bool m_owesFanfare = false;
    QPointer<QWidget> m_fanfare;

    Gauges* m_gauges;
    LegCard* m_legCard;
    PlanList* m_planList;
    HelpBox* m_help;
    ReviewPanel* m_review;
    EndingBox* m_ending;
    QPushButton* m_waitOut = nullptr;
    QPushButton* m_restart = nullptr;
    QLabel* m_planHeading = nullptr;
    QWidget* m_coachCard = nullptr;
};

} // namespace gridwright::jump
