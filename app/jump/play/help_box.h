#pragma once

#include "app/jump/play/coach.h"

#include <QWidget>

class QAction;

namespace gridwright::jump {

/// What a kind of help costs, in the words that stand wherever it is offered.
QString priceOf(Aid aid);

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
    GameKeeper& m_keeper;
    QAction* m_coaching = nullptr;
    QAction* m_ghost = nullptr;
};

} // namespace gridwright::jump
