#pragma once

#include "app/battleships/play/hand.h"

#include <QWidget>

class QLabel;
class QPushButton;

namespace gridwright {
class BoardView;
class Chooser;
} // namespace gridwright

namespace gridwright::battleships {

class Tray;

/// The tray, the pens and the buttons of a trial. It passes a board's input on to a `Hand`.
class Toolbox : public QWidget {
    Q_OBJECT
public:
    /// The board and the hand must outlive it. `takesInput` is asked before each move.
    Toolbox(BoardView& board, Hand& hand, std::function<bool()> takesInput);

    void showFound(const Fleet& found);
    /// Whether the pens and Suppose are on show.
    void setToolsShown(bool shown) { m_tools->setVisible(shown); }
    /// Puts them behind a link, until that or one of their keys is used.
    void foldTools() { setFolded(true); }
    /// Shows the hand and its game as they now are.
    void refresh();
    bool takeKey(const QKeyEvent& event);

private:
    void setFolded(bool isFolded);
    QWidget* makePens();
    QWidget* makeShipRow();
    QWidget* makeTrialRow();
    void connectBoard();
    void connectTray();
    bool takeShipKey(int key);
    /// A key changes what is held while the focus stays on the board, so a screen reader would not notice.
    void announceHand();
    /// For a button.
    std::function<void()> ifTaken(std::function<void()> action);

    BoardView& m_board;
    Hand& m_hand;
    std::function<bool()> m_takesInput;
    std::optional<Cell> m_carriedTo;

    Tray* m_tray;
    QWidget* m_tools = nullptr;
    QPushButton* m_unfold = nullptr;
    QWidget* m_unfolded = nullptr;
    Chooser* m_pens = nullptr;
    QWidget* m_shipRow = nullptr;
    QLabel* m_berths = nullptr;
    QPushButton* m_turn = nullptr;
    QWidget* m_trialRow = nullptr;
    QLabel* m_supposing = nullptr;
    QPushButton* m_opposite = nullptr;
};

} // namespace gridwright::battleships
