#include "app/jump/play/controls.h"

#include "app/common/text.h"

#include <QKeyEvent>

namespace gridwright::jump {

Controls::Controls(BoardView& board, Planner& planner, LevelCoach& coach)
    : m_board(board), m_planner(planner), m_coach(coach) {
    board.takeWheel = [this](int notches) { turnWheel(notches); };
    connect(&board, &BoardView::pressed, this, &Controls::press);
    connect(&board, &BoardView::hovered, this, [this](std::optional<Cell> cell) {
        m_hovered = cell;
        m_planner.aim().pointAt(cell);
    });
}

void Controls::press(Cell cell, Qt::MouseButton button) {
    if (button == Qt::RightButton)
        m_planner.selectLegOn(cell);
    else
        m_planner.goTo(cell);
}

void Controls::turnWheel(int notches) {
    if (!m_hovered) return;
    // A key may have dropped the aim while the pointer stayed where it was.
    m_planner.aim().pointAt(m_hovered);
    if (m_planner.aim().cell()) return m_planner.quicken(notches);
    const Leg* leg = m_planner.selectLegOn(*m_hovered);
    if (leg && leg->isStay)
        m_planner.lengthenStay(notches);
    else if (leg)
        m_planner.quicken(notches);
}

void Controls::point(Cell step) {
    const Cell from = m_board.cursorCell();
    const Cell to{from.row + step.row, from.column + step.column};
    if (m_board.shape().contains(to)) m_board.pointWithKeys(to);
}

bool Controls::takeNumberKey(int key) {
    if (key >= Qt::Key_0 && key <= Qt::Key_9 && !m_planner.game().isOver()) {
        m_typed = std::min(10 * m_typed + key - Qt::Key_0, maxAmount);
        m_coach.holdRemark();
        m_coach.say(numberText(m_typed), tr("Press an arrow to jump that far, W to wait that long, or + or − to change "
                                            "the stay by that much. Esc forgets the number."));
        return true;
    }
    if (m_typed == 0 || (key != Qt::Key_Escape && key != Qt::Key_Backspace)) return false;
    m_typed = 0;
    m_coach.commentOnPosition();
    return true;
}

bool Controls::takeKey(const QKeyEvent& event) {
    const Game& game = m_planner.game();
    if (!game.isPlayable()) return false;
    if (takeNumberKey(event.key())) return true;
    const std::int64_t amount = std::max<std::int64_t>(1, m_typed);
    if (const auto arrow = arrowOf(event)) {
        if (event.modifiers() & Qt::ShiftModifier)
            point(*arrow);
        else
            m_planner.play({jumpBetween({}, *arrow)->action, amount});
        return true;
    }
    switch (event.key()) {
    case Qt::Key_Space:
    case Qt::Key_W: m_planner.play({Action::Wait, amount}); break;
    case Qt::Key_Plus:
    case Qt::Key_Equal: m_planner.lengthenStay(amount); break;
    case Qt::Key_Minus: m_planner.lengthenStay(-amount); break;
    case Qt::Key_A: m_planner.toggleSpareTime(); break;
    case Qt::Key_Delete: m_planner.replanFromSelected(); break;
    case Qt::Key_Q: m_planner.quicken(1); break;
    case Qt::Key_C: m_planner.quicken(-1); break;
    case Qt::Key_PageUp:
    case Qt::Key_PageDown:
        m_planner.aim().pointAt(std::nullopt);
        m_planner.select(m_planner.selected().value_or(0) + (event.key() == Qt::Key_PageUp ? -1 : 1));
        break;
    case Qt::Key_Escape:
        m_planner.aim().pointAt(std::nullopt);
        m_board.setCursorCell(game.now().cell);
        break;
    default: return false;
    }
    return true;
}

} // namespace gridwright::jump
