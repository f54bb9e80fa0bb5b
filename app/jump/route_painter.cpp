#include "app/common/text.h"
#include "app/jump/painter.h"

#include <QEasingCurve>
#include <QPainterPath>
#include <cmath>
#include <set>

namespace gridwright::jump {
namespace {

/// A jump's curve. It bows to the left of its way, so that a way there and back stays apart; a rival's bows further.
class Arc {
public:
    Arc(const BoardLayout& layout, Cell from, Cell to, bool isRival)
        : m_from(layout.centreOf(from)), m_to(layout.centreOf(to)) {
        const QLineF chord(m_from, m_to);
        const qreal bow =
            std::min(0.2 * chord.length() + 0.1 * layout.cell, 0.85 * layout.cell) + (isRival ? 0.34 * layout.cell : 0);
        m_pull = chord.center() + (from == to ? QPointF() : QPointF(chord.dy(), -chord.dx()) / chord.length() * bow);
    }

    QPointF at(qreal part) const { return between(between(m_from, m_pull, part), between(m_pull, m_to, part), part); }
    QPainterPath upTo(qreal part) const {
        QPainterPath path(m_from);
        path.quadTo(between(m_from, m_pull, part), at(part));
        return path;
    }

private:
    static QPointF between(QPointF a, QPointF b, qreal part) { return a + (b - a) * part; }

    QPointF m_from;
    QPointF m_to;
    QPointF m_pull;
};

/// The move under way, and how much of it is made. A jump lands a little early, and rests.
std::pair<int, qreal> momentOf(const Runner& runner) {
    const int move = std::max(0, static_cast<int>(std::ceil(runner.position)) - 1);
    const qreal part = runner.position - move;
    if (move >= runner.track->moves() || runner.track->route()[move].action == Action::Wait) return {move, part};
    return {move, QEasingCurve(QEasingCurve::InOutSine).valueForProgress(part / 0.85)};
}

void paintCharging(QPainter& painter, const QPointF& centre, qreal radius, qreal part, const QColor& colour) {
    const QRectF ring(centre - QPointF(radius, radius), centre + QPointF(radius, radius));
    painter.setBrush(Qt::NoBrush);
    painter.setPen(QPen(faded(colour, 0.25), radius / 4));
    painter.drawEllipse(ring);
    painter.setPen(QPen(colour, radius / 4, Qt::SolidLine, Qt::RoundCap));
    painter.drawArc(ring, 90 * 16, -qRound(part * 360 * 16));
}

} // namespace

void paintRoute(QPainter& painter, const BoardLayout& layout, const Runner& runner, const QColor& colour,
                bool isRival) {
    constexpr int mostArcs = 400;
    const Track& track = *runner.track;
    const auto [current, part] = momentOf(runner);
    const qreal width = std::clamp(layout.cell / 20, 1.5, 4.0);
    // Thousands of tiny arcs are slow to draw and cannot be told from straight lines.
    const bool plain = layout.cell < 12 || (track.moves() > mostArcs && layout.cell < 24);
    const QPen made(colour, width * (isRival ? 0.75 : 1), isRival ? Qt::DashLine : Qt::SolidLine, Qt::RoundCap);
    const QPen future(faded(colour, 0.75), 0.6 * width, Qt::DotLine, Qt::RoundCap);
    const QRectF inSight = layout.window.adjusted(-layout.cell, -layout.cell, layout.cell, layout.cell);
    // A route may go back and forth over the same ground any number of times.
    std::set<std::pair<Cell, Cell>> drawn;
    for (int move = 0; move < (runner.showsFuture ? track.moves() : std::min(track.moves(), current + 1)); ++move) {
        const Cell from = track.at(move).cell;
        const Cell to = track.at(move + 1).cell;
        const QRectF bounds = layout.rectOf(from).united(layout.rectOf(to));
        if (from == to || !bounds.intersects(inSight)) continue;
        const qreal done = move < current ? 1 : move == current ? part : 0;
        if (done == 1 && !plain && !drawn.emplace(from, to).second) continue;
        if (plain) {
            const qreal inset = std::floor(layout.cell / 2) - 1;
            painter.fillRect(bounds.adjusted(inset, inset, inset + 2 - layout.cell, inset + 2 - layout.cell),
                             done == 1 ? colour : faded(colour, 0.4));
            continue;
        }
        const Arc arc(layout, from, to, isRival);
        if (done < 1 && runner.showsFuture) painter.strokePath(arc.upTo(1), future);
        if (done > 0) painter.strokePath(arc.upTo(done), made);
        if (isRival || (done < 1 && !runner.showsFuture)) continue;
        painter.setPen(Qt::NoPen);
        painter.setBrush(colour);
        painter.drawEllipse(layout.centreOf(to), 1.15 * width, 1.15 * width);
    }
}

void paintFigure(QPainter& painter, const BoardLayout& layout, const Theme& theme, const Runner& runner, bool isRival) {
    const Track& track = *runner.track;
    const auto [move, part] = momentOf(runner);
    const Position& from = track.at(move);
    const Position& to = track.at(std::min(move + 1, track.moves()));
    const QPointF centre = Arc(layout, from.cell, to.cell, isRival).at(part);
    const qreal radius = std::max(5.0, layout.cell * (isRival ? 0.29 : 0.23));
    const bool waits = from.cell == to.cell;
    if (waits && part > 0 && !isRival && !track.isEmpty())
        paintCharging(painter, centre, 1.42 * radius, part, to.energy > from.energy ? theme.success : theme.muted);

    painter.setPen(isRival ? QPen(theme.rival, std::max(1.5, radius / 8), Qt::DotLine, Qt::RoundCap)
                           : QPen(theme.surface, radius / 7));
    painter.setBrush(isRival ? faded(theme.rival, 0.18) : theme.accent);
    painter.drawEllipse(centre, radius, radius);
    painter.setPen(Qt::NoPen);
    painter.setBrush(isRival ? theme.rival : theme.onAccent);
    const QPointF way = layout.centreOf(to.cell) - layout.centreOf(from.cell);
    const QPointF gaze = waits ? QPointF() : way / way.manhattanLength() * radius * 0.16;
    for (const qreal side : {-0.33, 0.33})
        painter.drawEllipse(centre + gaze + QPointF(side, -0.18) * radius, radius * 0.17, radius * 0.17);

    const std::int64_t change =
        waits ? track.energyAt(track.secondAt(runner.position)) - from.energy : to.energy - from.energy;
    if (isRival || part == 0 || change == 0) return;
    const qreal size = std::clamp(layout.cell * 0.17, 11.0, 14.0);
    const QString text = changeText(change);
    const qreal half = size * 0.34 * static_cast<qreal>(text.size() + 1);
    const QRectF room = layout.window.adjusted(0, layout.window.size() == layout.grid().size() ? -size : 0, 0, 0);
    const qreal lift = 1.6 * radius + size * 0.8;
    const qreal x =
        room.width() > 2 * half ? std::clamp(centre.x(), room.left() + half, room.right() - half) : centre.x();
    paintTag(painter, {x, centre.y() - lift - size * 0.7 < room.top() ? centre.y() + lift : centre.y() - lift}, text,
             size, waits ? theme.success : theme.text, theme.surface);
}

} // namespace gridwright::jump
