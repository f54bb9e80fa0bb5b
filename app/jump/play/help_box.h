#pragma once

#include "app/jump/play/coach.h"

#include <QWidget>

class QAction;
class QLabel;

namespace gridwright::jump {

/// What a kind of help costs, in the words that stand wherever it is offered. Help already had counts too.
QString priceOf(Aid aid, const GameKeeper& keeper);

/// All the help that a game can ask for: Hint, and a menu of the rest. Any of it ends an unaided run.
class HelpBox : public QWidget {
    Q_OBJECT
public:
    /// Both must outlive it.
    HelpBox(LevelCoach& coach, GameKeeper& keeper);

    bool showsGhost() const;
    /// A new game has no help until it asks. One that is resumed goes on with what it had.
    void beginGame();

signals:
    void ghostToggled();

private:
    void showHintPrice();

    GameKeeper& m_keeper;
    QLabel* m_hintPrice;
    QAction* m_coaching = nullptr;
    QAction* m_ghost = nullptr;
};

} // namespace gridwright::jump
