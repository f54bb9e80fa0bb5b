#pragma once

#include "app/battleships/play/coach.h"

#include <QWidget>

class QPushButton;

namespace gridwright::battleships {

class StepCard;

/// The hint that a coach is giving. It hides itself while there is none.
class HintPanel : public QWidget {
    Q_OBJECT
public:
    /// The coach must outlive it.
    explicit HintPanel(BoardCoach& coach);

    /// The card's keys, with Shift+H, E, G and Escape.
    bool takeKey(const QKeyEvent& event);

signals:
    void wholeArgumentRequested();

private:
    void refresh();

    BoardCoach& m_coach;
    StepCard* m_card;
    QPushButton* m_back;
    QPushButton* m_skip;
    QPushButton* m_handOver;
    QPushButton* m_whole;
};

} // namespace gridwright::battleships
