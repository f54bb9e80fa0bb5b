#pragma once

#include "app/jump/play/coach.h"

#include <QFrame>

class QCheckBox;
class QPushButton;

namespace gridwright::jump {

/// All the help that a game can ask for, in one place. Any of it ends an unaided run.
class HelpBox : public QFrame {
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
    QCheckBox* m_coaching;
    QCheckBox* m_ghost;
};

} // namespace gridwright::jump
