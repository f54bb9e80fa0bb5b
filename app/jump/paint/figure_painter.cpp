#include "app/jump/paint/figure_painter.h"

#include "app/common/text.h"

#include <QPainterPath>
#include <cmath>
#include <numbers>

namespace gridwright::jump {
namespace {

constexpr qreal takeOff = 0.2;
constexpr qreal touchDown = 0.8;

/// Rises from 0 to 1 and falls back as `share` goes from 0 to 1.
qreal swell(qreal share) { return std::sin(std::numbers::pi * std::clamp(share, 0.0, 1.0)); }

struct Pose {
    /// The ground under it.
    QPointF place;
    qreal radius = 0;
    qreal height = 0;
    /// Above 1 it is stretched, and below squashed.
    qreal stretch = 1;
    QPointF gaze{};
    bool isBeaming = false;
};

void paintBody(QPainter& painter, const Pose& pose, const QBrush& skin, const QPen& outline, const Theme& theme) {
    painter.save();
    painter.translate(pose.place + QPointF(0, pose.radius - pose.height));
    painter.scale(pose.radius / std::sqrt(pose.stretch), pose.radius * pose.stretch);
    painter.translate(0, -1);
    QPen edge = outline;
    edge.setWidthF(0.13);
    painter.setPen(edge);
    painter.setBrush(skin);
    painter.drawRoundedRect(QRectF(-1, -1, 2, 2), 0.92, 0.92);
    const QColor ink = Theme::light().text;
    for (const qreal side : {-0.36, 0.36}) {
        const QPointF eye = QPointF(side, -0.2) + pose.gaze * 0.14;
        painter.setPen(Qt::NoPen);
        painter.setBrush(Qt::white);
        painter.drawEllipse(eye, 0.27, 0.3);
        painter.setBrush(ink);
        if (!pose.isBeaming) {
            painter.drawEllipse(eye + pose.gaze * 0.1, 0.13, 0.14);
            continue;
        }
        painter.setPen(QPen(ink, 0.1, Qt::SolidLine, Qt::RoundCap));
        painter.drawArc(QRectF(eye.x() - 0.15, eye.y() - 0.1, 0.3, 0.3), 20 * 16, 140 * 16);
    }
    const qreal grin = pose.isBeaming ? 0.36 : 0.22;
    QPainterPath mouth({-grin, 0.36});
    mouth.quadTo(0, 0.36 + grin * 1.1, grin, 0.36);
    painter.strokePath(mouth.translated(pose.gaze * 0.1), QPen(theme.onAccent, 0.11, Qt::SolidLine, Qt::RoundCap));
    painter.restore();
}

/// A ring that fills as the stay goes by, with sparks rising if it gains anything.
void paintCharging(QPainter& painter, const Pose& pose, qreal part, bool gains, const Theme& theme) {
    const qreal radius = 1.55 * pose.radius;
    const QColor colour = gains ? theme.premise : theme.muted;
    painter.setBrush(Qt::NoBrush);
    painter.setPen(QPen(colour, pose.radius / 4.5, Qt::SolidLine, Qt::RoundCap));
    painter.drawArc(QRectF(pose.place - QPointF(radius, radius), QSizeF(2 * radius, 2 * radius)), 90 * 16,
                    -qRound(part * 360 * 16));
    if (!gains) return;
    const QPolygonF bolt({{0.2, -1}, {-0.6, 0.15}, {-0.05, 0.15}, {-0.2, 1}, {0.6, -0.2}, {0.05, -0.2}});
    painter.setPen(Qt::NoPen);
    for (const auto& [side, lead] : {std::pair(-1.25, 0.0), {1.3, 0.35}, {0.15, 0.7}}) {
        const qreal risen = std::fmod(2 * part + lead, 1.0);
        const qreal size = pose.radius * 0.42 * swell(risen);
        const QPointF spot = pose.place + QPointF(side, -0.5 - 1.6 * risen) * pose.radius;
        painter.setBrush(theme.strongCharger);
        painter.drawPolygon(QTransform::fromTranslate(spot.x(), spot.y()).scale(size, size).map(bolt));
    }
}

void paintRays(QPainter& painter, const Pose& pose, qreal cheer, const Theme& theme) {
    constexpr int rays = 12;
    painter.setPen(QPen(faded(theme.strongCharger, swell(cheer)), pose.radius / 4, Qt::SolidLine, Qt::RoundCap));
    for (int ray = 0; ray < rays; ++ray) {
        const QPointF way = QLineF::fromPolar(pose.radius, 360.0 * ray / rays + 30 * cheer).p2();
        painter.drawLine(pose.place + way * (1.7 + 1.6 * cheer), pose.place + way * (2.1 + 2.2 * cheer));
    }
}

} // namespace

Moment momentOf(const Runner& runner) {
    const int move = std::max(0, static_cast<int>(std::ceil(runner.position)) - 1);
    const qreal part = runner.position - move;
    return {move, part, std::clamp((part - takeOff) / (touchDown - takeOff), 0.0, 1.0)};
}

void paintFigure(QPainter& painter, const BoardLayout& layout, const Theme& theme, const Scene& scene, bool isGhost,
                 TagPlacer& placer) {
    const Runner& runner = isGhost ? scene.second : scene.main;
    const Track& track = *runner.track;
    const auto [move, part, flown] = momentOf(runner);
    const Position& from = track.at(move);
    const Position& to = track.at(std::min(move + 1, track.moves()));
    const QLineF way(layout.centreOf(from.cell), layout.centreOf(to.cell));
    const bool waits = from.cell == to.cell;
    const bool isUnderWay = part > 0 && part < 1;
    const qreal cheer = isGhost ? 0 : scene.cheer;

    const qreal ceiling = layout.window.top() - (layout.isClipped() ? 0 : layout.labelMargin);
    const qreal fullHeight = std::min(0.3 * layout.cell + 0.1 * way.length(), layout.cell);
    // Near the top of the board it flies lower, with room to stretch.
    const auto lowered = [ceiling](const Pose& at, qreal height) {
        return std::clamp(at.place.y() - ceiling - 1.6 * at.radius, 0.0, height);
    };

    Pose pose{way.pointAt(flown), std::max(6.0, layout.cell * 0.25)};
    if (!waits) {
        pose.gaze = (way.p2() - way.p1()) / way.length();
        pose.height = swell(flown) * lowered(pose, fullHeight);
        pose.stretch =
            1 - 0.3 * swell(part / takeOff) + 0.22 * swell(flown) - 0.26 * swell((part - touchDown) / (1 - touchDown));
    }
    const bool gains = waits && to.energy > from.energy;
    pose.isBeaming = gains && isUnderWay;
    if (runner.position >= track.moves() && to.cell == scene.level.target) {
        // It steps aside, so that the flag can be seen.
        pose = {way.p2() + QPointF(0.2, 0.17) * layout.cell, std::max(6.0, layout.cell * 0.2)};
        pose.height = std::abs(std::sin(3 * std::numbers::pi * cheer)) * (1 - cheer) * lowered(pose, layout.cell * 0.7);
        pose.isBeaming = scoreOf(scene.level, to) >= 0;
    }

    const QColor colour = theme.penOf(runner.owner, 1).color();
    if (isGhost) {
        // It keeps to a corner, clear of a charger's number and of the player.
        pose.place = way.pointAt(flown) - QPointF(0.3, 0.3) * layout.cell;
        pose.radius = std::max(5.0, layout.cell * 0.16);
        painter.setOpacity(0.8);
        paintBody(painter, pose, colour, QPen(theme.surface), theme);
        return painter.setOpacity(1);
    }
    if (cheer > 0 && cheer < 1) paintRays(painter, pose, cheer, theme);
    const int power = flown > 0 && flown < 1 ? 0 : scene.level.tiles[flown == 0 ? from.cell : to.cell];
    painter.setPen(Qt::NoPen);
    painter.setBrush(faded(Qt::black, 0.2));
    if (pose.height > 0 || power == 0)
        painter.drawEllipse(pose.place + QPointF(0, pose.radius * 0.95), pose.radius * 0.8, pose.radius * 0.24);
    if (waits && isUnderWay) paintCharging(painter, pose, part, gains, theme);
    paintBody(painter, pose, colour, QPen(theme.surface), theme);

    const QRectF body(pose.place - QPointF(pose.radius, pose.radius + pose.height),
                      QSizeF(2 * pose.radius, 2 * pose.radius));
    const qreal size = std::clamp(layout.cell * 0.18, 10.5, 14.0);
    placer.avoid(body, TagPlacer::Worth::Number);
    if (power > 0) {
        // The figure hides the charger's own number.
        const Tag tag{changeText(power), size, theme.chargerInk, theme.weakCharger, true};
        QRectF place({}, tag.size());
        place.moveCenter(body.topRight() + QPointF(0.3, -0.1) * pose.radius);
        tag.paint(painter, place.center());
        placer.avoid(place, TagPlacer::Worth::Number);
    } else if (!waits && isUnderWay) {
        const Tag tag{changeText(to.energy - from.energy), size, theme.surface, colour};
        // It keeps to one side for the whole jump.
        const bool fitsAbove = std::min(way.y1(), way.y2()) - fullHeight - pose.radius - 2.2 * size >= ceiling;
        tag.paint(painter, {body.center().x(), fitsAbove ? body.top() - size * 1.3 : body.bottom() + size * 1.3});
    }
}

} // namespace gridwright::jump
