#include "app/jump/course/table_figure.h"

#include "app/common/text.h"
#include "app/jump/paint/painter.h"
#include "app/jump/wording.h"
#include "solver/core/cells.h"

#include <QPainter>

namespace gridwright::jump {
namespace {

constexpr qreal margin = 14;
constexpr qreal headingHeight = 22;
constexpr qreal textSize = 12;

qreal widthOf(std::int64_t number) {
    return QFontMetricsF(drawingFont(textSize, QFont::Bold)).horizontalAdvance(numberText(number));
}

/// As many as fit, with one of them as near to a place among those as it can be.
template <class T>
void keepRound(std::vector<T>& items, const T& kept, int fitting, int place) {
    fitting = std::clamp(fitting, 1, sizeOf(items));
    const int first = std::clamp(static_cast<int>(std::ranges::find(items, kept) - items.begin()) - place, 0,
                                 sizeOf(items) - fitting);
    items = std::vector(items.begin() + first, items.begin() + first + fitting);
}

} // namespace

TableFigure::TableFigure(const Insight& insight, const Entry& chosen, const QRectF& room)
    : m_insight(insight), m_chosen(chosen), m_columns(cellsOf(insight.level.tiles)), m_room(room) {
    std::erase_if(m_columns, [&](Cell cell) { return insight.level.tiles[cell] == wall; });
    m_openCells = sizeOf(m_columns);
    for (const auto& [second, row] : insight.rows) {
        if (!m_lines.empty() && second > m_lines.back() + 1) m_lines.push_back(m_lines.back() + 1 - second);
        m_lines.push_back(second);
    }
    const auto& [lastSecond, lastRow] = *insight.rows.rbegin();
    const qreal gutter = std::max(52.0, widthOf(lastSecond) + 12);
    const QSizeF space(room.width() - gutter - 2 * margin, room.height() - headingHeight - margin);
    const qreal narrowest = std::max(46.0, widthOf(rangeOf(lastRow).second) + 14);
    constexpr qreal lowest = 22;
    const int columns = static_cast<int>(space.width() / narrowest);
    const int lines = static_cast<int>(space.height() / lowest);
    keepRound(m_columns, chosen.cell, columns, columns / 2);
    keepRound(m_lines, chosen.second, lines, lines - 2);
    m_size = {std::min(std::max(narrowest, 84.0), space.width() / sizeOf(m_columns)),
              std::min(38.0, space.height() / sizeOf(m_lines))};
    m_origin = {room.center().x() + (gutter - m_size.width() * sizeOf(m_columns)) / 2, room.top() + headingHeight + 4};
}

QRectF TableFigure::rectAt(int line, int column) const {
    return {m_origin + QPointF(column * m_size.width(), line * m_size.height()), m_size};
}

std::optional<QRectF> TableFigure::rectOf(const Entry& entry) const {
    const auto line = std::ranges::find(m_lines, entry.second);
    const auto column = std::ranges::find(m_columns, entry.cell);
    if (line == m_lines.end() || column == m_columns.end()) return std::nullopt;
    return rectAt(static_cast<int>(line - m_lines.begin()), static_cast<int>(column - m_columns.begin()));
}

std::optional<TableFigure::Entry> TableFigure::entryAt(QPointF point) const {
    for (int line = 0; line < sizeOf(m_lines); ++line)
        for (int column = 0; column < sizeOf(m_columns); ++column)
            if (m_lines[line] >= 0 && rectAt(line, column).contains(point))
                return Entry{m_lines[line], m_columns[column]};
    return std::nullopt;
}

void TableFigure::paintHeadings(QPainter& painter, const Theme& theme) const {
    const Level& level = m_insight.level;
    for (int column = 0; column < sizeOf(m_columns); ++column) {
        const Cell cell = m_columns[column];
        const bool isChosen = cell == m_chosen.cell;
        const QString mark = cell == level.target    ? QString(" ⚑")
                             : level.tiles[cell] > 0 ? ' ' + changeText(level.tiles[cell])
                                                     : QString();
        painter.setFont(drawingFont(11, isChosen ? QFont::Bold : QFont::Normal));
        painter.setPen(isChosen ? theme.premise : theme.muted);
        painter.drawText(
            QRectF(rectAt(0, column).topLeft() - QPointF(0, headingHeight), QSizeF(m_size.width(), headingHeight)),
            Qt::AlignCenter, cellText(cell) + mark);
    }
    painter.setFont(drawingFont(11));
    painter.setPen(theme.muted);
    const auto writeBeside = [&](qreal top, qreal height, const QString& text) {
        painter.drawText(QRectF(m_room.left(), top, m_origin.x() - m_room.left() - 8, height),
                         Qt::AlignRight | Qt::AlignVCenter, text);
    };
    writeBeside(m_origin.y() - headingHeight, headingHeight, Wording::tr("second"));
    for (int line = 0; line < sizeOf(m_lines); ++line)
        writeBeside(rectAt(line, 0).top(), m_size.height(),
                    m_lines[line] < 0 ? QString("⋮") : numberText(m_lines[line]));
    if (sizeOf(m_columns) < m_openCells)
        painter.drawText(
            QRectF(rectAt(0, sizeOf(m_columns)).topLeft() - QPointF(0, headingHeight), QSizeF(margin, headingHeight)),
            Qt::AlignCenter, "…");
}

void TableFigure::paintRow(QPainter& painter, const Theme& theme, int line, double filled) const {
    const Grid<std::int64_t>& row = m_insight.rows.at(m_lines[line]);
    const auto [least, most] = rangeOf(row);
    for (int column = 0; column < sizeOf(m_columns); ++column) {
        const QRectF rect = rectAt(line, column).adjusted(1, 1, -1, -1);
        const std::int64_t energy = row[m_columns[column]];
        const bool isFilled = column < filled * sizeOf(m_columns);
        painter.setPen(isFilled ? Qt::NoPen : QPen(theme.border, 1));
        painter.setBrush(!isFilled    ? theme.surface
                         : energy < 0 ? theme.tile
                                      : colourOfHeat(theme, energy, least, most));
        painter.drawRoundedRect(rect, 3, 3);
        painter.setPen(energy < 0 ? theme.muted : theme.text);
        painter.setFont(drawingFont(textSize, m_columns[column] == m_chosen.cell ? QFont::Bold : QFont::Normal));
        if (isFilled) painter.drawText(rect, Qt::AlignCenter, energy < 0 ? QString("–") : numberText(energy));
    }
}

void TableFigure::paint(QPainter& painter, const Theme& theme, double filled) const {
    paintHeadings(painter, theme);
    for (int line = 0; line < sizeOf(m_lines); ++line) {
        const std::int64_t second = m_lines[line];
        if (second >= 0) {
            paintRow(painter, theme, line, second < m_chosen.second ? 1 : second == m_chosen.second ? filled : 0);
            continue;
        }
        painter.setPen(theme.muted);
        painter.setFont(drawingFont(textSize));
        painter.drawText(rectAt(line, 0).united(rectAt(line, sizeOf(m_columns) - 1)), Qt::AlignCenter,
                         second == -1 ? Wording::tr("1 more row")
                                      : Wording::tr("%1 more rows").arg(numberText(-second)));
    }
    painter.setPen(QPen(theme.premise, 2));
    painter.setBrush(Qt::NoBrush);
    if (const auto rect = rectOf(m_chosen)) painter.drawRoundedRect(rect->adjusted(1, 1, -1, -1), 3, 3);
}

void TableFigure::paintSource(QPainter& painter, const Theme& theme, Cell from, bool isBest) const {
    const auto source = rectOf({m_chosen.second - 1, from});
    const auto goal = rectOf(m_chosen);
    if (!source || !goal) return;
    const QPen pen = theme.penOf(isBest ? Owner::Solver : Owner::Other, isBest ? 2 : 1.5);
    painter.setPen(pen);
    painter.setBrush(Qt::NoBrush);
    painter.drawRoundedRect(source->adjusted(2, 2, -2, -2), 3, 3);
    if (!isBest) return;
    // It runs between the rows, and so over no number.
    const qreal tipX =
        goal->center().x() + (source->center().x() <= goal->center().x() ? -1 : 1) * (goal->width() / 2 - 8);
    const QPointF tip(tipX, goal->top() + 11);
    painter.setPen(QPen(pen.color(), 2));
    painter.drawPolyline(QPolygonF({{from == m_chosen.cell ? tipX : source->center().x(), source->bottom()},
                                    {tipX, goal->top()},
                                    tip - QPointF(0, 4)}));
    painter.setPen(Qt::NoPen);
    painter.setBrush(pen.color());
    painter.drawPolygon(QPolygonF({tip, tip + QPointF(-4.5, -7), tip + QPointF(4.5, -7)}));
}

} // namespace gridwright::jump
