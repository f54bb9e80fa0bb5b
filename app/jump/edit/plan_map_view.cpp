#include "app/jump/edit/plan_map_view.h"

#include "app/common/board/board_view.h"
#include "app/common/text.h"
#include "app/jump/idea_wording.h"
#include "solver/core/cells.h"

#include <QMouseEvent>
#include <cmath>
#include <numeric>

namespace gridwright::jump {
namespace {

/// Hues a golden angle apart never repeat, and neighbours in the order differ well.
QColor colourOfPlan(int plan, const Theme& theme) {
    constexpr int goldenAngle = 137;
    if (plan < 0) return theme.tile;
    return QColor::fromHsl((150 + goldenAngle * plan) % 360, theme.dark ? 150 : 185, theme.dark ? 66 : 195);
}

QString letterOf(int plan) { return qs(columnName(plan)).toLower(); }

} // namespace

PlanMapView::PlanMapView() {
    setAccessibleName(tr("Best plans by energy and time"));
    setFixedHeight(210);
    setMouseTracking(true);
    setFocusPolicy(Qt::StrongFocus);
    setCursor(Qt::PointingHandCursor);
}

void PlanMapView::setMap(std::optional<PlanMap> map) {
    m_map = std::move(map);
    m_marked.reset();
    m_hovered.reset();
    update();
    emit readingChanged();
}

bool PlanMapView::mark(std::int64_t energy, std::int64_t seconds) {
    if (!m_map) return false;
    const Cell point{static_cast<int>(std::ranges::find(m_map->energies, energy) - m_map->energies.begin()),
                     static_cast<int>(std::ranges::find(m_map->seconds, seconds) - m_map->seconds.begin())};
    m_marked = m_map->points.contains(point) ? std::optional(point) : std::nullopt;
    update();
    emit readingChanged();
    return m_marked.has_value();
}

QString PlanMapView::reading() const {
    const std::optional<Cell> point = m_hovered ? m_hovered : m_marked;
    if (!m_map || !point) return {};
    const QString place =
        tr("E = %1, T = %2").arg(numberText(m_map->energies[point->row]), numberText(m_map->seconds[point->column]));
    const auto& [par, plan, ideas] = m_map->points[*point];
    if (plan < 0) return tr("%1: cannot be won.").arg(place);
    QStringList stops;
    for (const Cell stop : m_map->plans[plan])
        stops << cellText(stop);
    QStringList names;
    for (const Idea idea : ideas)
        names << IdeaWording::nameOf(idea);
    const QString text = tr("%1: par %2. Plan (%3) %4.")
                             .arg(place, numberText(par), letterOf(plan),
                                  stops.isEmpty() ? tr("never charges") : tr("charges at %1").arg(listText(stops)));
    return names.isEmpty() ? text : text + ' ' + names.join("; ") + '.';
}

QRectF PlanMapView::field() const { return QRectF(rect()).adjusted(36, 18, -2, -20); }

QRectF PlanMapView::rectOf(Cell point) const {
    const Grid<PlanMap::Point>& points = m_map.value().points;
    const auto x = [&](int column) { return std::round(field().left() + field().width() * column / points.width()); };
    const auto y = [&](int row) { return std::round(field().bottom() - field().height() * row / points.height()); };
    return {QPointF(x(point.column), y(point.row + 1)), QPointF(x(point.column + 1), y(point.row))};
}

void PlanMapView::paintAxes(QPainter& painter) const {
    const QRectF area = field();
    painter.setPen(Theme::current().muted);
    painter.setFont(drawingFont(10));
    for (int row = 0; row < sizeOf(m_map->energies); row += 2)
        painter.drawText(QRectF(0, centreOf({row, 0}).y() - 8, area.left() - 5, 16), Qt::AlignRight | Qt::AlignVCenter,
                         shortNumberText(m_map->energies[row]));
    for (int column = 0; column < sizeOf(m_map->seconds) - 2; column += 4)
        painter.drawText(QRectF(centreOf({0, column}).x() - 24, area.bottom() + 3, 48, 14), Qt::AlignCenter,
                         shortNumberText(m_map->seconds[column]));
    painter.setFont(drawingFont(11, QFont::Bold));
    painter.drawText(QRectF(0, 0, area.left() - 5, 15), Qt::AlignRight | Qt::AlignVCenter, tr("E"));
    painter.drawText(QRectF(area.right() - 20, area.bottom() + 3, 20, 14), Qt::AlignRight | Qt::AlignVCenter, tr("T"));
    painter.setFont(drawingFont(10));
    painter.drawText(QRectF(area.left(), 0, area.width(), 15), Qt::AlignRight | Qt::AlignVCenter,
                     tr("Decisive ideas:  ○ one   ● more"));
}

void PlanMapView::paintLetters(QPainter& painter) const {
    const Theme& theme = Theme::current();
    std::vector<std::vector<QPointF>> regions(m_map->plans.size());
    painter.setPen(faded(theme.text, 0.8));
    for (const Cell point : cellsOf(m_map->points)) {
        const auto& [par, plan, ideas] = m_map->points[point];
        if (plan >= 0) regions[plan].push_back(centreOf(point));
        painter.setBrush(ideas.size() > 1 ? QBrush(faded(theme.text, 0.75)) : Qt::NoBrush);
        if (!ideas.empty()) painter.drawEllipse(centreOf(point), 1.9, 1.9);
    }
    painter.setFont(drawingFont(13, QFont::Bold));
    for (int plan = 0; plan < sizeOf(regions); ++plan) {
        const std::vector<QPointF>& region = regions[plan];
        const QPointF middle = std::reduce(region.begin(), region.end()) / static_cast<qreal>(region.size());
        const QPointF place =
            std::ranges::min(region, {}, [&](QPointF point) { return QLineF(point, middle).length(); });
        painter.setPen(Qt::NoPen);
        painter.setBrush(theme.surface);
        painter.drawEllipse(place, 9, 9);
        painter.setPen(theme.text);
        painter.drawText(QRectF(place - QPointF(10, 11), QSizeF(20, 20)), Qt::AlignCenter, letterOf(plan));
    }
}

void PlanMapView::paintEvent(QPaintEvent*) {
    const Theme& theme = Theme::current();
    QPainter painter(this);
    painter.fillRect(field(), theme.tile);
    if (!m_map) return;
    const Grid<PlanMap::Point>& points = m_map->points;
    for (const Cell point : cellsOf(points)) {
        // A line runs between regions, so that they part without their colours.
        const auto gapTowards = [&](Cell next) {
            return points.contains(next) && points[next].plan != points[point].plan ? 1 : 0;
        };
        painter.fillRect(rectOf(point), theme.muted);
        painter.fillRect(rectOf(point).adjusted(0, gapTowards({point.row + 1, point.column}),
                                                -gapTowards({point.row, point.column + 1}), 0),
                         colourOfPlan(points[point].plan, theme));
        if (points[point].plan < 0) painter.fillRect(rectOf(point), QBrush(faded(theme.muted, 0.6), Qt::BDiagPattern));
    }
    painter.setRenderHint(QPainter::Antialiasing);
    paintAxes(painter);
    paintLetters(painter);
    painter.setBrush(Qt::NoBrush);
    for (const auto& [point, pen] :
         {std::pair(m_hovered, QPen(theme.text, 1)), {m_marked, QPen(hasFocus() ? theme.accent : theme.text, 2.5)}}) {
        painter.setPen(pen);
        if (point) painter.drawRoundedRect(rectOf(*point), 2, 2);
    }
}

void PlanMapView::pick(Cell point) {
    if (m_map->points.contains(point)) emit picked(m_map->energies[point.row], m_map->seconds[point.column]);
}

void PlanMapView::mouseMoveEvent(QMouseEvent* event) {
    if (!m_map) return;
    m_hovered.reset();
    for (const Cell point : cellsOf(m_map->points))
        if (rectOf(point).contains(event->position())) m_hovered = point;
    update();
    emit readingChanged();
    if (m_hovered && event->buttons() & Qt::LeftButton) pick(*m_hovered);
}

void PlanMapView::leaveEvent(QEvent*) {
    m_hovered.reset();
    update();
    emit readingChanged();
}

void PlanMapView::keyPressEvent(QKeyEvent* event) {
    const std::optional<Cell> arrow = arrowOf(*event);
    if (!arrow || !m_marked) return QWidget::keyPressEvent(event);
    m_hovered.reset();
    pick({m_marked->row - arrow->row, m_marked->column + arrow->column});
}

} // namespace gridwright::jump
