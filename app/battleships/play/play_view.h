#pragma once

#include "app/battleships/play/coach.h"
#include "app/battleships/play/hand.h"
#include "app/common/play/play_view.h"

class QAction;
class QPushButton;

namespace gridwright::battleships {

class HintPanel;
class PaceView;
class ReviewPanel;
class Toolbox;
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
    bool isFinished() const override { return isWon(); }
    Picture picture() const override { return pictureOf(scene(), m_document.about()); }
    const Game& game() const { return m_game; }
    const BoardCoach& coach() const { return m_coach; }
    /// Goes on from what a player had marked in a picture of this board. It must be in sight.
    void takeFromPicture(const Marks& marks);

protected:
    std::optional<QByteArray> takeUpPuzzle() override;
    QJsonObject gameAsJson() const override { return m_game.toJson(); }
    bool loadGame(const QJsonObject& game) override;
    void keyPressEvent(QKeyEvent* event) override;
    void showEvent(QShowEvent* event) override;

private:
    QWidget* makeActions();
    QWidget* makeOptions();
    void connectParts();
    Scene scene() const;
    /// The same with what follows the pointer, which no export shows.
    Scene liveScene() const;
    /// A game is not won in the middle of a stroke.
    bool isWon() const { return !m_hand.isStroking() && m_game.isWon(); }
    void refresh();
    void showAdvice();
    void warnIfUnsolvable();
    void takeOutWhyNot();
    /// Has Solve show the reply.
    void ask(Question question);
    void showFleet();
    void showSolverBeside(bool shown);
    /// Call after any change of the game; and the second if the player has made a new move.
    void moved();
    void finishMove();
    void travel(int states);

    BoardDocument& m_document;
    Game m_game;
    BoardCoach m_coach;
    Hand m_hand{m_game};

    QWidget* m_actions = nullptr;
    QWidget* m_clockRow = nullptr;
    QWidget* m_finished = nullptr;
    QPushButton* m_lesson = nullptr;
    QPushButton* m_hint = nullptr;
    QWidget* m_remark = nullptr;
    QWidget* m_questions = nullptr;
    HintPanel* m_hintPanel = nullptr;
    WhyNotTool* m_whyNot = nullptr;
    QPushButton* m_rewind = nullptr;
    QAction* m_autoWater = nullptr;
    QAction* m_countsLeft = nullptr;
    Toolbox* m_toolbox = nullptr;
    PaceView* m_pace = nullptr;
    ReviewPanel* m_review = nullptr;
    TransportBar* m_transport = nullptr;
};

} // namespace gridwright::battleships
