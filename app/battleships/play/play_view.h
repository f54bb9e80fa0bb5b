#pragma once

#include "app/battleships/play/coach.h"
#include "app/battleships/play/stroke.h"
#include "app/common/play/play_view.h"

class QCheckBox;
class QPushButton;

namespace gridwright::battleships {

class FleetView;
class HintPanel;
class PaceView;
class ReviewPanel;
class WhyNotTool;

/// Draws a `Game` and its coach's remarks, and passes input on to them.
class BoardPlayView : public PlayView {
    Q_DECLARE_TR_FUNCTIONS(BoardPlayView)

public:
    explicit BoardPlayView(BoardDocument& document);
    ~BoardPlayView() override { putGameAway(); }

    bool canUndo() const override { return m_game.history().canUndo(); }
    bool canRedo() const override { return m_game.history().canRedo(); }
    void undo() override { travel(-1); }
    void redo() override { travel(1); }
    Picture picture() const override { return pictureOf(scene(), m_document.about()); }
    const Game& game() const { return m_game; }
    const BoardCoach& coach() const { return m_coach; }

protected:
    std::optional<QByteArray> takeUpPuzzle() override;
    QJsonObject gameAsJson() const override { return m_game.toJson(); }
    bool loadGame(const QJsonObject& game) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    QWidget* makeControls();
    Scene scene() const;
    /// A game is not won in the middle of a stroke.
    bool isWon() const { return !m_stroke && m_game.isWon(); }
    void refresh();
    void showAdvice();
    void warnIfUnsolvable();
    void takeOutWhyNot();
    /// Has Solve show the reply.
    void ask(Question question);
    /// Call after any change of the game.
    void moved();
    void finishMove();
    void travel(int states);
    void act(const std::function<void()>& change);

    void press(Cell place, Qt::MouseButton button);
    void drag(Cell cell);
    void markCursor(Mark mark);

    BoardDocument& m_document;
    Game m_game;
    BoardCoach m_coach;
    std::optional<Stroke> m_stroke;

    QWidget* m_playing = nullptr;
    QWidget* m_finished = nullptr;
    QWidget* m_trialButtons = nullptr;

    QLabel* m_trials = nullptr;
    QPushButton* m_hint = nullptr;
    QWidget* m_options = nullptr;
    QWidget* m_remark = nullptr;
    QWidget* m_questions = nullptr;
    HintPanel* m_hintPanel = nullptr;
    WhyNotTool* m_whyNot = nullptr;
    QPushButton* m_rewind = nullptr;
    QCheckBox* m_autoWater = nullptr;
    FleetView* m_fleet = nullptr;
    PaceView* m_pace = nullptr;
    ReviewPanel* m_review = nullptr;
    TransportBar* m_transport = nullptr;
};

} // namespace gridwright::battleships
