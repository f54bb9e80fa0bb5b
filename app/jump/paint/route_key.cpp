#include "app/jump/paint/route_key.h"

#include "app/jump/paint/route_painter.h"

#include <QEvent>

namespace gridwright::jump {

RouteKey::RouteKey(BoardView& board, std::function<Scene()> scene) : m_board(board), m_scene(std::move(scene)) {
    setFixedHeight(26);
    board.installEventFilter(this);
}

bool RouteKey::eventFilter(QObject*, QEvent* event) {
    if (event->type() == QEvent::Paint) update();
    return false;
}

void RouteKey::paintEvent(QPaintEvent*) {
    const Theme& theme = Theme::current();
    QPainter painter(this);
    painter.fillRect(rect(), theme.surface);
    painter.setRenderHint(QPainter::Antialiasing);
    const qreal left = std::min(m_board.boardLayout().window.left(), width() / 6.0);
    paintRouteKey(painter, QRectF(rect()).adjusted(left + 4, 0, 0, -6), theme, m_scene());
}

} // namespace gridwright::jump
