#pragma once

#include "app/jump/play/coach.h"

#include <QWidget>

class QLabel;
class QPushButton;

namespace gridwright::jump {

/// What follows a finish: the ways on, and below par a clue and the best route, each for its price in stars.
class EndingBox : public QWidget {
    Q_OBJECT
public:
    /// The coach and the keeper must outlive it.
    EndingBox(const LevelCoach& coach, GameKeeper& keeper, QWidget* waysOn);

    /// Once the coach has reviewed the finish.
    void present(bool isPar);
    /// Forgets what was asked for, as another game begins.
    void beginGame();

    /// Each does nothing unless it is on offer.
    void giveClue();
    void toggleBest();
    bool showsBest() const { return !isHidden() && !m_isPar && m_wantsBest; }

signals:
    void bestToggled();

private:
    void showCluePrice();

    const LevelCoach& m_coach;
    GameKeeper& m_keeper;
    bool m_isPar = false;
    bool m_wantsClue = false;
    bool m_wantsBest = false;
    QLabel* m_caption;
    QPushButton* m_clue;
    QPushButton* m_reveal;
    QLabel* m_cluePrice;
    QWidget* m_clueRow;
    QWidget* m_revealRow;
};

} // namespace gridwright::jump
