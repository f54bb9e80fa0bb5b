#pragma once

#include "app/battleships/checking/picture_check.h"
#include "app/battleships/clues/count_typist.h"

#include <QWidget>

class QLabel;
class QPushButton;
class QStackedWidget;

namespace gridwright {
class BoardView;
}

namespace gridwright::battleships {

/// Corrects the cell or the count under a board's cursor, by its buttons or by the board's keys.
class CorrectionPad : public QWidget {
    Q_OBJECT

public:
    CorrectionPad(PictureCheck& check, BoardView& board);

    bool takeKey(const QKeyEvent& event);
    /// To be called when the cursor has been put somewhere.
    void followCursor();
    /// As `CountTypist::unfinished`.
    QString unfinishedCount() const { return m_typist.unfinished(); }

signals:
    void refused(const QString& reason);

private:
    QWidget* makeCellPage();
    QWidget* makeCountPage();
    /// Does nothing while the cursor is on a count.
    void changeCell(const std::function<void(CheckedBoard&, Cell)>& change);
    void setMark(Mark mark);
    bool apply(const std::optional<CountTypist::Typed>& typed);
    void refresh();

    PictureCheck& m_check;
    BoardView& m_board;
    CountTypist m_typist;
    QLabel* m_heading;
    QStackedWidget* m_pages;
    std::vector<std::pair<Given, QPushButton*>> m_givens;
    std::vector<std::pair<Mark, QPushButton*>> m_marks;
    QPushButton* m_switch = nullptr;
};

} // namespace gridwright::battleships
