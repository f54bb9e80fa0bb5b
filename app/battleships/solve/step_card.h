#pragma once

#include "app/battleships/solve/timeline.h"

#include <QWidget>

class QLabel;
class QPushButton;

namespace gridwright::battleships {

/// The name, rank and sentence of a beat, with the suppositions in force.
class StepCard : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(StepCard)

public:
    /// `withHelp` adds a link to the technique's help page.
    explicit StepCard(bool withHelp);

    void showBeat(const Timeline& timeline, int beat);
    void showNote(const QString& heading, const QString& text);

private:
    QLabel* m_heading;
    QLabel* m_rank;
    QLabel* m_trail;
    QLabel* m_sentence;
    QPushButton* m_help;
    bool m_withHelp;
    Technique m_technique = Technique::LineFull;
};

} // namespace gridwright::battleships
