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
    /// The ghost comes back by itself only where it can cost no star: after three of them, or a look at the answer.
    void beginGame();

signals:
    void ghostToggled();

private:
    GameKeeper& m_keeper;
    QCheckBox* m_ghost;
};

} // namespace gridwright::jump
