#pragma once

#include "app/battleships/play/advice.h"
#include "app/battleships/question.h"
#include "app/common/playback.h"

#include <QCoreApplication>
#include <QWidget>

class QLabel;
class QPushButton;

namespace gridwright {
class Chooser;
class StepList;
} // namespace gridwright

namespace gridwright::battleships {

class RecapCard;

/// Sums up a finished game, replays it, and says of each mark whether it could be deduced when it was made.
class ReviewPanel : public QWidget {
    Q_OBJECT

public:
    ReviewPanel();

    Playback& playback() { return m_playback; }
    /// Playback's steps are the moves and then the finished board.
    void setMoves(std::vector<JudgedMove> moves, const Game& game);
    Scene sceneOf(const Game& game) const;
    /// Goes to the last move that marked a cell.
    void showMoveOn(Cell cell);
    /// That of the move on show, or else the first. Does nothing if there is none.
    void openMistake();
    /// Why not that mark, from the position in which it was made.
    Question questionOnMistake(const Game& game) const;

signals:
    void mistakeOpened();
    void practiceRequested(gridwright::battleships::Technique technique);

private:
    /// A wrong mark of the move on show: the one that was clicked, or else the first.
    std::optional<Cell> wrongCell() const;
    /// Or else the summary: a low window has no room for both.
    void showMoves(bool isShown);
    void refresh();

    std::vector<JudgedMove> m_moves;
    std::optional<Cell> m_clicked;
    Playback m_playback;
    RecapCard* m_recap;
    StepList* m_list;
    QLabel* m_detail;
    QPushButton* m_why;
    Chooser* m_pages = nullptr;
    QWidget* m_movesPage = nullptr;
};

} // namespace gridwright::battleships
