#include "app/shell/share/preview.h"

#include "app/common/export/exporters.h"

#include <QWheelEvent>

namespace gridwright {

Preview::Preview(const QString& name) {
    setAccessibleName(name);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    setMinimumSize(160, 160);
}

void Preview::present(Draw draw) {
    m_draw = std::move(draw);
    redraw();
}

void Preview::presentPicture(const Picture& picture) {
    present([picture](QSize pixels) {
        const QImage whole = imageOf(picture);
        return whole.scaled(pixels.boundedTo(whole.size()), Qt::KeepAspectRatio, Qt::SmoothTransformation);
    });
}

QSize Preview::room() const { return size().shrunkBy({12, 12, 12, 12}); }

void Preview::redraw() {
    if (!m_draw) return;
    m_drawing.start([draw = m_draw, pixels = room() * devicePixelRatioF()](const Control&) { return draw(pixels); },
                    [this](QImage image) {
                        m_image = std::move(image);
                        update();
                    });
}

void Preview::resizeEvent(QResizeEvent*) { redraw(); }

void Preview::paintEvent(QPaintEvent*) {
    const Theme& theme = Theme::current();
    QPainter painter(this);
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    painter.setPen(hasFocus() ? theme.accent : theme.border);
    painter.setBrush(theme.dark ? theme.surface : theme.border);
    painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 8, 8);
    if (m_image.isNull()) return;
    QSizeF shown = QSizeF(m_image.size()) / devicePixelRatioF();
    if (shown.width() > room().width() + 1 || shown.height() > room().height() + 1)
        shown.scale(room(), Qt::KeepAspectRatio);
    const QRectF sheet(QPoint(qRound((width() - shown.width()) / 2), qRound((height() - shown.height()) / 2)), shown);
    painter.fillRect(sheet.adjusted(-1, 0, 1, 2), faded(Qt::black, 0.14));
    painter.drawImage(sheet, m_image);
}

PagePreview::PagePreview(const QString& name, std::function<void(int)> turn) : Preview(name), m_turn(std::move(turn)) {
    setFocusPolicy(Qt::StrongFocus);
}

void PagePreview::keyPressEvent(QKeyEvent* event) {
    constexpr int all = std::numeric_limits<int>::max() / 2;
    switch (event->key()) {
    case Qt::Key_Left:
    case Qt::Key_Up: return m_turn(-1);
    case Qt::Key_Right:
    case Qt::Key_Down:
    case Qt::Key_Space: return m_turn(1);
    case Qt::Key_Home: return m_turn(-all);
    case Qt::Key_End: return m_turn(all);
    default: Preview::keyPressEvent(event);
    }
}

void PagePreview::mousePressEvent(QMouseEvent* event) {
    if (event->button() == Qt::LeftButton) m_turn(2 * event->position().x() < width() ? -1 : 1);
}

void PagePreview::wheelEvent(QWheelEvent* event) {
    m_wheeled -= event->angleDelta().y();
    if (const int notches = m_wheeled / QWheelEvent::DefaultDeltasPerStep) m_turn(notches);
    m_wheeled %= QWheelEvent::DefaultDeltasPerStep;
}

} // namespace gridwright
