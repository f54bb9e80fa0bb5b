#pragma once

#include "app/battleships/board_document.h"
#include "app/battleships/painter.h"
#include "app/battleships/play/advice.h"
#include "app/common/play_view.h"

class QCheckBox;
class QPushButton;

namespace gridwright::battleships {

class FleetView;
class PaceView;
class ReviewPanel;

class BoardPlayView : public PlayView {
    Q_DECLARE_TR_FUNCTIONS(BoardPlayView)

public:
    explicit BoardPlayView(BoardDocument& document);
    ~BoardPlayView() override { closeProgress(); }

    bool canUndo() const override { return m_game.at() > 0; }
    bool canRedo() const override { return m_game.at() + 1 < static_cast<int>(m_game.history().size()); }
    void undo() override { travel(-1); }
    void redo() override { travel(1); }
    Picture picture() const override { return pictureOf(scene(), m_document.about()); }
    const Game& game() const { return m_game; }

protected:
    void follow() override;
    QJsonObject gameAsJson() const override;
    bool loadGame(const QJsonObject& game) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    /// A drag changes the cells that are as its first was, and keeps to the line in which it first moves.
    struct Stroke {
        Cell anchor;
        Mark from = Mark::Open;
        Mark to = Mark::Open;
        std::optional<Axis> axis;
        bool changed = false;
    };
    enum class HintStage : std::uint8_t { None, Where, Why };

    QWidget* makeControls();
    Scene scene() const;
    void refresh();
    void sayHowThingsStand();
    /// Call after any change of the game.
    void moved();
    void finishMove();
    void travel(int states);
    void act(const std::function<void()>& change);
    void win(bool isNews);
    void playAgain();

    void press(Cell place, Qt::MouseButton button);
    void drag(Cell cell);
    void markCursor(Mark mark);

    void hint();
    void takeAdvice(Advice advice);
    void check();
    void rewind();

    BoardDocument& m_document;
    Game m_game;
    bool m_following = false;
    std::optional<Stroke> m_stroke;
    Advice m_advice;
    HintStage m_hintStage = HintStage::None;
    int m_hints = 0;
    bool m_won = false;
    Job m_coach;
    Job m_judge;

    QWidget* m_playing = nullptr;
    QWidget* m_finished = nullptr;
    QWidget* m_trialButtons = nullptr;
    QLabel* m_stars = nullptr;
    QLabel* m_trials = nullptr;
    QPushButton* m_hint = nullptr;
    QPushButton* m_technique = nullptr;
    QPushButton* m_rewind = nullptr;
    QCheckBox* m_autoWater = nullptr;
    FleetView* m_fleet = nullptr;
    PaceView* m_pace = nullptr;
    ReviewPanel* m_review = nullptr;
    TransportBar* m_transport = nullptr;
};

} // namespace gridwright::battleships
