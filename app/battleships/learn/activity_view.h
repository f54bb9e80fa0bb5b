#pragma once

#include "app/battleships/learn/activity.h"
#include "app/battleships/play/hand.h"
#include "app/common/mode_view.h"

#include <QPointer>

class QPushButton;

namespace gridwright::battleships {

class StepCard;
class Toolbox;

/// Shows one activity after another, and passes input on to it. A lesson and a practice put their own heads on it.
class ActivityView : public ModeView {
    Q_DECLARE_TR_FUNCTIONS(ActivityView)
public:
    bool canUndo() const override { return m_activity && m_activity->canUndo(); }
    void undo() override;
    bool showsItsPuzzle() const override { return false; }
    Picture picture() const override { return pictureOf(scene(), {}); }

    const Game& game() const { return m_game; }
    /// Null while the next is being made.
    const Activity* activity() const { return m_activity; }

protected:
    /// The puzzle is shown until there is an activity.
    ActivityView(const Puzzle& puzzle, bool offersHelpPages);

    Game& game() { return m_game; }
    /// Takes it over, and drops the last. It may be null.
    void setActivity(Activity* activity, bool withTools);
    /// The activity has changed, or is another.
    virtual void showProgress() = 0;

    void keyPressEvent(QKeyEvent* event) override;

private:
    Scene scene() const;
    bool takesMarks() const { return m_activity && m_activity->takesMarks(); }
    void changeReading(const std::function<void(Hint&)>& change);
    bool takeBoardKey(const QKeyEvent& event);
    void refresh();

    Game m_game;
    Hand m_hand{m_game};
    QPointer<Activity> m_activity;
    Toolbox* m_toolbox;
    StepCard* m_card;
    QPushButton* m_back;
    QPushButton* m_skip;
    QPushButton* m_help;
};

} // namespace gridwright::battleships
