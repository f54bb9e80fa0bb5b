#include "app/common/board/board_layout.h"

#include "app/common/board/lettering.h"
#include "app/common/text.h"
#include "solver/core/cells.h"

#include <QPaintEngine>
#include <QPainterPath>
#include <cmath>
#include <map>

namespace gridwright {

BoardLayout BoardLayout::fit(const QRectF& surface, const BoardShape& shape, qreal zoom, QPointF* pan) {
    constexpr qreal smallestLabelled = 200;
    constexpr qreal largestCell = 104;
    constexpr qreal narrowestTagged = 440;
    const bool labelled = std::max(surface.width(), surface.height()) >= smallestLabelled;
    BoardLayout layout;
    if (shape.hasTags && labelled)
        layout.tagRoom = QSize(surface.width() < narrowestTagged ? 0 : fullTagRoom.width(), fullTagRoom.height());
    const QRectF area(surface.topLeft(), surface.size() - layout.tagRoom);
    layout.shape = shape;
    layout.labelMargin = labelled ? 24 : 0;
    const qreal rough = std::min(area.width() / (shape.columns + 1.5), area.height() / (shape.rows + 1.5));
    if (shape.hasCounts) layout.countMargin = std::round(std::clamp<qreal>(0.8 * rough * zoom, labelled ? 22 : 0, 52));
    const qreal margins = layout.labelMargin + layout.countMargin;
    const QSizeF room(std::max<qreal>(1, area.width() - margins), std::max<qreal>(1, area.height() - margins));
    layout.cell = zoom * std::min({room.width() / shape.columns, room.height() / shape.rows, largestCell});
    if (layout.cell > 4) layout.cell = std::floor(layout.cell);

    const QSizeF whole = layout.grid().size();
    const QSizeF shown = whole.boundedTo(room);
    const QPointF corner(std::round(area.left() + layout.labelMargin + (room.width() - shown.width()) / 2),
                         std::round(area.top() + layout.labelMargin + (room.height() - shown.height()) / 2));
    layout.window = {corner, shown};
    layout.origin = corner;
    if (pan) {
        *pan = {std::round(std::clamp<qreal>(pan->x(), 0, whole.width() - shown.width())),
                std::round(std::clamp<qreal>(pan->y(), 0, whole.height() - shown.height()))};
        layout.origin -= *pan;
    }
    return layout;
}

QRectF BoardLayout::rectOf(Cell place) const {
    const QRectF rect(origin.x() + place.column * cell, origin.y() + place.row * cell, cell, cell);
    if (shape.hasCounts && place.column == shape.columns) return {window.right() + 1, rect.top(), countMargin, cell};
    if (shape.hasCounts && place.row == shape.rows) return {rect.left(), window.bottom() + 1, cell, countMargin};
    return rect;
}

Cell BoardLayout::nearestCell(QPointF point) const {
    const QPointF inside = (point - origin) / cell;
    return {static_cast<int>(std::clamp<qreal>(inside.y(), 0, shape.rows - 1)),
            static_cast<int>(std::clamp<qreal>(inside.x(), 0, shape.columns - 1))};
}

std::optional<Cell> BoardLayout::placeAt(QPointF point) const {
    const bool right = point.x() > window.right();
    const bool below = point.y() > window.bottom();
    if (!window.adjusted(0, 0, countMargin, countMargin).contains(point) || (right && below)) return std::nullopt;
    const Cell nearest = nearestCell(point);
    return Cell{below ? shape.rows : nearest.row, right ? shape.columns : nearest.column};
}

std::vector<Cell> BoardLayout::visibleCells() const {
    const Cell first = nearestCell(window.topLeft());
    const Cell last = nearestCell(window.bottomRight());
    std::vector<Cell> cells;
    cells.reserve(static_cast<std::size_t>(last.row - first.row + 1) * (last.column - first.column + 1));
    for (int row = first.row; row <= last.row; ++row)
        for (int column = first.column; column <= last.column; ++column)
            cells.push_back({row, column});
    return cells;
}

void BoardLayout::clipToWindow(QPainter& painter) const {
    if (isClipped()) painter.setClipRect(window, Qt::IntersectClip);
}

void paintLabels(QPainter& painter, const BoardLayout& layout, const Theme& theme) {
    if (layout.labelMargin == 0) return;
    painter.setFont(drawingFont(layout.cell < 20 ? 9 : 11));
    painter.setPen(theme.muted);
    const QRectF& window = layout.window;
    const auto strideFor = [&](qreal room) { return layout.cell >= room ? 1 : 2 * layout.cell >= room + 4 ? 2 : 5; };
    for (int column = 0; column < layout.shape.columns; column += strideFor(layout.shape.columns > 26 ? 17 : 10))
        if (const qreal x = layout.centreOf({0, column}).x(); x >= window.left() && x <= window.right())
            paintLettering(painter, QRectF(x - 20, window.top() - 20, 40, 17), Qt::AlignCenter, qs(columnName(column)));
    for (int row = 0; row < layout.shape.rows; row += strideFor(10))
        if (const qreal y = layout.centreOf({row, 0}).y(); y >= window.top() && y <= window.bottom())
            paintLettering(painter, QRectF(window.left() - 36, y - 10, 30, 20), Qt::AlignRight | Qt::AlignVCenter,
                           QString::number(row + 1));
}

void paintOutline(QPainter& painter, const BoardLayout& layout, const std::vector<Cell>& cells, const QPen& pen,
                  qreal inset) {
    std::vector<Cell> sorted = cells;
    sortUnique(sorted);
    const auto has = [&](Cell cell, Cell step) {
        return std::ranges::binary_search(sorted, Cell{cell.row + step.row, cell.column + step.column});
    };
    const auto pointOf = [](Cell step) { return QPointF(step.column, step.row); };
    // Side by side: Qt's union of many rectangles drops some of them.
    QPainterPath sides;
    for (const Cell cell : sorted)
        for (const Cell out : {Cell{-1, 0}, Cell{0, 1}, Cell{1, 0}, Cell{0, -1}}) {
            if (has(cell, out)) continue;
            const auto endTowards = [&](Cell way) {
                const qreal beyond = !has(cell, way)                                           ? -inset
                                     : has(cell, {way.row + out.row, way.column + out.column}) ? inset
                                                                                               : 0;
                return layout.centreOf(cell) + pointOf(out) * (layout.cell / 2 - inset) +
                       pointOf(way) * (layout.cell / 2 + beyond);
            };
            sides.moveTo(endTowards({out.column, out.row}));
            sides.lineTo(endTowards({-out.column, -out.row}));
        }
    QPen joining = pen;
    if (pen.style() == Qt::SolidLine) joining.setCapStyle(Qt::RoundCap);
    painter.strokePath(sides, joining);
}

Stamper::Stamper(QPainter& painter, const BoardLayout& layout, const Theme& theme, int family)
    : m_painter(painter), m_layout(layout) {
    constexpr int fewCells = 150;
    if (painter.paintEngine()->type() != QPaintEngine::Raster || painter.worldTransform().isScaling() ||
        layout.shape.columns * layout.shape.rows < fewCells)
        return;
    constexpr std::size_t mostSizes = 12;
    thread_local std::map<std::tuple<int, bool, qreal, qreal>, std::vector<QImage>> cache;
    const std::tuple key(family, theme.dark, layout.cell, painter.device()->devicePixelRatioF());
    if (!cache.contains(key) && cache.size() >= mostSizes) cache.clear();
    m_images = &cache[key];
}

void Stamper::stamp(Cell cell, int key, const Draw& draw) {
    const QRectF rect = m_layout.rectOf(cell);
    if (!m_images) return draw(m_painter, rect);
    if (key >= sizeOf(*m_images)) m_images->resize(key + 1);
    QImage& image = (*m_images)[key];
    if (image.isNull()) {
        const qreal ratio = m_painter.device()->devicePixelRatioF();
        const int side = static_cast<int>(std::ceil(m_layout.cell * ratio));
        image = QImage(side, side, QImage::Format_ARGB32_Premultiplied);
        image.setDevicePixelRatio(ratio);
        image.fill(Qt::transparent);
        QPainter painter(&image);
        painter.setRenderHint(QPainter::Antialiasing);
        draw(painter, {0, 0, m_layout.cell, m_layout.cell});
    }
    m_painter.drawImage(rect.topLeft(), image);
}

} // namespace gridwright
