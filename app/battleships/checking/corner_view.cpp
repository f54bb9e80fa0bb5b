#include "app/battleships/checking/corner_view.h"

#include "app/battleships/checking/straightener.h"
#include "app/common/board/board_view.h"
#include "app/common/widgets/parts.h"
#include "solver/core/cells.h"

#include <QMouseEvent>
#include <QPainterPath>

namespace gridwright::battleships {
namespace {

constexpr qreal handleRadius = 9;

/// With a white edge, which shows on any picture.
void strokeOnPicture(QPainter& painter, const QPainterPath& path, const QColor& colour, qreal width) {
    painter.strokePath(path, QPen(faded(Qt::white, 0.85), width + 2));
    painter.strokePath(path, QPen(colour, width));
}

QPainterPath outlineOf(const QPolygonF& corners) {
    QPainterPath path;
    path.addPolygon(corners);
    path.closeSubpath();
    return path;
}

} // namespace

CornerView::CornerView(PictureCheck& check) : m_check(check) {
    setAccessibleName(tr("Corners of the grid"));
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    setMinimumSize(220, 220);
    takeCorner(0);
    m_rest.setSingleShot(true);
    m_rest.setInterval(400);
    connect(&m_rest, &QTimer::timeout, this, [this] {
        if (!m_check.areCornersRead()) emit cornersPlaced();
    });
    connect(&check, &PictureCheck::changed, this, qOverload<>(&QWidget::update));
}

void CornerView::setPicture(const QImage& preview, QSize whole) {
    m_preview = preview;
    m_whole = whole;
    m_fitted = {};
    update();
}

void CornerView::setCells(QSize cells) {
    m_cells = cells;
    update();
}

QTransform CornerView::pictureToView() const {
    constexpr qreal largestScale = 3;
    constexpr qreal border = 4 * handleRadius;
    if (m_whole.isEmpty()) return {};
    const qreal scale =
        std::min({(width() - border) / m_whole.width(), (height() - border) / m_whole.height(), largestScale});
    const QSizeF spare = (QSizeF(size()) - QSizeF(m_whole) * scale) / 2;
    return QTransform::fromTranslate(std::round(spare.width()), std::round(spare.height())).scale(scale, scale);
}

void CornerView::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    painter.fillRect(rect(), Theme::current().surface);
    if (m_preview.isNull()) return;
    const QRect frame = pictureToView().mapRect(QRect(QPoint(), m_whole));
    if (const QSize pixels = (frame.size() * devicePixelRatioF()).expandedTo({1, 1}); m_fitted.size() != pixels)
        m_fitted = m_preview.scaled(pixels, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    painter.fillRect(frame.adjusted(-1, -1, 1, 1), Theme::current().border);
    painter.drawImage(frame, m_fitted);
    painter.setRenderHint(QPainter::Antialiasing);
    paintBoards(painter);
    if (showsCorners()) paintCorners(painter);
}

void CornerView::paintBoards(QPainter& painter) const {
    const Theme& ink = Theme::light();
    painter.setFont(drawingFont(15, QFont::Bold));
    for (int index = 0; index < sizeOf(m_check.boards()); ++index) {
        if (index == m_check.current()) continue;
        const QPolygonF corners = pictureToView().map(m_check.boards()[index].now().read.corners);
        strokeOnPicture(painter, outlineOf(corners), ink.muted, 2);
        const QRectF badge(corners.boundingRect().center() - QPointF(14, 14), QSizeF(28, 28));
        painter.setPen(QPen(Qt::white, 1.5));
        painter.setBrush(ink.muted);
        painter.drawEllipse(badge);
        painter.drawText(badge, Qt::AlignCenter, QString::number(index + 1));
    }
}

void CornerView::paintCorners(QPainter& painter) const {
    const Theme& ink = Theme::light();
    const QPolygonF corners = pictureToView().map(m_check.corners());
    const BoardScan* read = m_check.areCornersRead() ? &m_check.board()->now().read : nullptr;
    const QSize cells = read ? QSize(read->puzzle.width(), read->puzzle.height()) : m_cells;
    if (const auto grid = gridToPicture(cells, read ? pictureToView().map(read->corners) : corners)) {
        painter.save();
        painter.setClipPath(outlineOf(corners));
        painter.setPen(QPen(faded(Theme::night().accent, 0.9), 1));
        for (int column = 1; column < cells.width(); ++column)
            painter.drawLine(grid->map(QLineF(column, 0, column, cells.height())));
        for (int line = 1; line < cells.height(); ++line)
            painter.drawLine(grid->map(QLineF(0, line, cells.width(), line)));
        painter.restore();
    }
    strokeOnPicture(painter, outlineOf(corners), ink.accent, 2);
    for (int corner = 0; corner < corners.size(); ++corner) {
        // A ring, through which the picture's own corner shows.
        QPainterPath handle;
        handle.addEllipse(corners[corner], handleRadius, handleRadius);
        if (hasFocus() && corner == m_corner) handle.addEllipse(corners[corner], handleRadius + 6, handleRadius + 6);
        strokeOnPicture(painter, handle, ink.accent, 2.5);
    }
}

std::optional<int> CornerView::cornerAt(QPointF point) const {
    if (!showsCorners()) return std::nullopt;
    const QPolygonF corners = pictureToView().map(m_check.corners());
    const auto distance = [point](QPointF corner) { return QLineF(point, corner).length(); };
    const auto nearest = std::ranges::min_element(corners, {}, distance);
    if (distance(*nearest) > 2.5 * handleRadius) return std::nullopt;
    return static_cast<int>(nearest - corners.begin());
}

std::optional<int> CornerView::boardAt(QPointF point) const {
    for (int index = 0; index < sizeOf(m_check.boards()); ++index)
        if (index != m_check.current() &&
            pictureToView().map(m_check.boards()[index].now().read.corners).containsPoint(point, Qt::OddEvenFill))
            return index;
    return std::nullopt;
}

void CornerView::takeCorner(int corner) {
    m_corner = corner;
    setAccessibleDescription(
        QStringList{tr("Top left corner"), tr("Top right corner"), tr("Bottom right corner"), tr("Bottom left corner")}
            .at(corner));
    update();
}

void CornerView::moveCornerTo(QPointF point) {
    const QPointF inPicture = pictureToView().inverted().map(point);
    QPolygonF corners = m_check.corners();
    corners[m_corner] = {std::clamp<qreal>(inPicture.x(), 0, m_whole.width()),
                         std::clamp<qreal>(inPicture.y(), 0, m_whole.height())};
    m_check.moveCorners(corners);
}

void CornerView::mousePressEvent(QMouseEvent* event) {
    if (event->button() != Qt::LeftButton) return;
    m_rest.stop();
    if (const auto corner = cornerAt(event->position())) {
        takeCorner(*corner);
        m_grip = pictureToView().map(m_check.corners()[m_corner]) - event->position();
    } else if (const auto board = boardAt(event->position())) {
        m_check.choose(*board);
    }
}

void CornerView::mouseMoveEvent(QMouseEvent* event) {
    if (m_grip) return moveCornerTo(event->position() + *m_grip);
    setCursor(cornerAt(event->position())  ? Qt::SizeAllCursor
              : boardAt(event->position()) ? Qt::PointingHandCursor
                                           : Qt::ArrowCursor);
}

void CornerView::mouseReleaseEvent(QMouseEvent*) {
    if (std::exchange(m_grip, std::nullopt) && !m_check.areCornersRead()) emit cornersPlaced();
}

void CornerView::keyPressEvent(QKeyEvent* event) {
    const bool shift = event->modifiers() & Qt::ShiftModifier;
    const std::optional<Cell> arrow = arrowOf(*event);
    if (!showsCorners() || !isPlain(*event) || (!arrow && event->key() != Qt::Key_Space))
        return QWidget::keyPressEvent(event);
    if (!arrow) return takeCorner((m_corner + (shift ? 3 : 1)) % 4);
    const qreal step = shift ? 1 : 8;
    moveCornerTo(pictureToView().map(m_check.corners()[m_corner]) + QPointF(arrow->column, arrow->row) * step);
    m_rest.start();
}

} // namespace gridwright::battleships
