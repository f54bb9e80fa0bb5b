#include "app/battleships/why_not_tool.h"

#include "app/common/board/board_view.h"
#include "app/common/widgets/choosers.h"
#include "app/common/widgets/parts.h"

namespace gridwright::battleships {

WhyNotTool::WhyNotTool(BoardView& board, std::function<const Puzzle&()> puzzle)
    : m_board(board), m_puzzle(std::move(puzzle)), m_how(paragraph({}, "muted")),
      m_kind(new Chooser({tr("Ship cell"), tr("Water"), tr("Whole ship")}, [this](int) { sayHow(); })) {
    sayHow();
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(card(
        {label(tr("Why not?"), "title"),
         paragraph(tr("Put it where you thought it went, and see the shortest reason why it cannot be there.")), m_kind,
         m_how, nullptr, row({nullptr, button(tr("Never mind"), [this] { setOut(false); }, tr("Escape"))})}));
    hide();
    connect(&board, &BoardView::pressed, this, [this](Cell cell, Qt::MouseButton pressed) {
        if (!isOut() || !m_puzzle().givens.contains(cell)) return;
        m_stroke = {cell, cell};
        m_drawn = pressed == Qt::RightButton ? Water : static_cast<Kind>(m_kind->current());
        m_board.update();
    });
    connect(&board, &BoardView::dragged, this, [this](Cell cell) {
        if (!m_stroke || m_drawn == Water) return;
        m_stroke->second = cell;
        m_drawn = WholeShip;
    });
    connect(&board, &BoardView::released, this, [this] {
        if (m_stroke) finish(m_drawn);
    });
}

void WhyNotTool::sayHow() {
    m_how->setText(m_kind->current() == WholeShip
                       ? tr("Drag from one end of the ship to the other; a click is a submarine. By keyboard: hold "
                            "Shift, use the arrows, and let go; or Space for a submarine.")
                       : tr("Click a cell, or right-click for water. By keyboard: the arrows, then S or W. A drag, or "
                            "Shift with the arrows, draws a whole ship."));
}

void WhyNotTool::setOut(bool isOut) {
    if (isOut == this->isOut()) return;
    m_stroke.reset();
    emit toggled(isOut);
    setVisible(isOut);
    m_board.setCursor(isOut ? Qt::WhatsThisCursor : Qt::ArrowCursor);
    m_board.setFocus();
    m_board.update();
}

std::optional<Berth> WhyNotTool::drawnShip() const {
    if (!m_stroke || m_drawn != WholeShip) return std::nullopt;
    const auto [from, to] = *m_stroke;
    const Axis axis = std::abs(to.row - from.row) > std::abs(to.column - from.column) ? Axis::Down : Axis::Across;
    const int by = placeOf(to, axis) - placeOf(from, axis);
    return Berth{along(from, axis, std::min(0, by)), axis, std::abs(by) + 1};
}

void WhyNotTool::finish(Kind kind) {
    const Case guess = kind == WholeShip ? guessOf(m_puzzle(), *drawnShip())
                                         : guessOf(m_stroke->first, kind == Water ? Mark::Water : Mark::Ship);
    setOut(false);
    emit guessed(guess);
}

bool WhyNotTool::takeKey(const QKeyEvent& event) {
    if (!isOut()) return false;
    const Cell cursor = m_board.cursorCell();
    if (event.key() == Qt::Key_Escape || event.key() == Qt::Key_N) {
        setOut(false);
    } else if ((event.key() == Qt::Key_S || event.key() == Qt::Key_W) && m_puzzle().givens.contains(cursor)) {
        m_stroke = {cursor, cursor};
        finish(event.key() == Qt::Key_S ? ShipCell : Water);
    }
    return true;
}

} // namespace gridwright::battleships
