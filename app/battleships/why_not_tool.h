#pragma once

#include "app/battleships/question.h"

#include <QWidget>

class QLabel;

namespace gridwright {
class BoardView;
class Chooser;
} // namespace gridwright

namespace gridwright::battleships {

/// A card that, while it is out, takes the next stroke on a board as a guess to be refuted.
class WhyNotTool : public QWidget {
    Q_OBJECT
public:
    /// Both must outlive it.
    WhyNotTool(BoardView& board, std::function<const Puzzle&()> puzzle);

    bool isOut() const { return !isHidden(); }
    void setOut(bool isOut);
    /// The ship that is being drawn.
    std::optional<Berth> drawnShip() const;
    /// S and W guess at the cursor, and Escape puts the tool away.
    bool takeKey(const QKeyEvent& event);

signals:
    void toggled(bool isOut);
    void guessed(const gridwright::battleships::Case& guess);

private:
    enum Kind : std::uint8_t { ShipCell, Water, WholeShip };

    void sayHow();
    void finish(Kind kind);

    BoardView& m_board;
    std::function<const Puzzle&()> m_puzzle;
    QLabel* m_how;
    Chooser* m_kind;
    /// Where the stroke began and where it is now, and what it draws.
    std::optional<std::pair<Cell, Cell>> m_stroke;
    Kind m_drawn = ShipCell;
};

} // namespace gridwright::battleships
