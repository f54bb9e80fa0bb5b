#pragma once

#include "app/battleships/edit/solving_path.h"

#include <QFrame>

class QLabel;
class QPushButton;

namespace gridwright::battleships {

class PathBars;

/// Under the editor's board: where along the solving path the hard moments fall.
class PathStrip : public QFrame {
    Q_OBJECT

public:
    explicit PathStrip(BoardDocument& document);

    /// What the board is to show in place of the draft, if anything.
    std::optional<Scene> moment() const;
    /// Unless the setter sees the answer anyway, no moment is shown until one has been asked for on this board.
    void setAnswerInSight(bool isInSight);
    void setAimedFor(std::optional<Technique> technique);
    /// Whether a moment of this board has been asked for.
    bool hasTold() const { return m_wasAsked; }

signals:
    void momentChanged();
    void answerShown();
    void solveRequested();

private:
    bool mayTell() const { return m_isAnswerInSight || m_wasAsked; }
    void refresh();
    void tell();
    void openInSolve();

    BoardDocument& m_document;
    SolvingPath m_path;
    bool m_isAnswerInSight = false;
    bool m_wasAsked = false;
    QLabel* m_caption;
    QLabel* m_legend;
    QPushButton* m_solve;
    PathBars* m_bars;
};

} // namespace gridwright::battleships
