#include "app/jump/paint/route_painter.h"

#include "app/common/board/lettering.h"
#include "app/common/text.h"
#include "app/jump/paint/figure_painter.h"
#include "app/jump/paint/route_segments.h"
#include "app/jump/wording.h"
#include "solver/core/cells.h"

#include <cmath>
#include <unordered_set>

namespace gridwright::jump {
namespace {

bool charges(const Track& track, int move) { return track.at(move + 1).energy > track.at(move).energy; }

/// The move after the last charge; or, for a route that has none or does not end at home, the number of moves.
int firstMoveHome(const Level& level, const Track& track) {
    for (int move = track.end().cell == level.target ? track.moves() : 0; move > 0; --move)
        if (charges(track, move - 1)) return move;
    return track.moves();
}

/// The pens and shapes of one owner's route at one scale.
class Stroke {
public:
    Stroke(const Theme& theme, Owner owner, qreal cell, qreal strength = 1)
        : m_width(std::clamp(cell / 26, cell < 8 ? 1.2 : 1.6, 3.0)), m_hasDots(cell >= 16),
          m_line(theme.penOf(owner, m_width)), m_hollow(theme.surface) {
        if (strength < 1) m_line.setColor(blend(theme.tile, m_line.color(), strength));
        m_band = blend(theme.tile, m_line.color(), 0.24);
    }

    void line(QPainter& painter, const QLineF& line, bool isHomeward) const {
        if (!isHomeward) {
            painter.setPen(QPen(m_band, 3.2 * m_width, Qt::SolidLine, Qt::RoundCap));
            painter.drawLine(line);
        }
        painter.setPen(m_line);
        painter.drawLine(line);
    }

    void landing(QPainter& painter, QPointF point, bool isHomeward) const {
        if (!m_hasDots) return;
        fill(painter, isHomeward);
        painter.drawEllipse(point, 1.5 * m_width, 1.5 * m_width);
    }

    void arrowhead(QPainter& painter, QPointF point, QPointF heading, bool isHomeward) const {
        const qreal size = std::max(3.8, 1.2 + 1.7 * m_width);
        const QPointF back = point - heading * size * 0.8;
        fill(painter, isHomeward);
        painter.drawPolygon(
            QPolygonF({point + heading * size, back + rightOf(heading) * size, back - rightOf(heading) * size}));
    }

private:
    void fill(QPainter& painter, bool isHollow) const {
        painter.setPen(QPen(m_line.color(), m_width * 0.62, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        painter.setBrush(isHollow ? m_hollow : m_line.color());
    }

    qreal m_width;
    bool m_hasDots;
    QPen m_line;
    QColor m_hollow;
    QColor m_band;
};

int movesMadeBy(const Runner& runner) {
    const Moment now = momentOf(runner);
    return now.move + (now.flown == 1 ? 1 : 0);
}

/// How far beyond the cells of a jump its line, its landing and its arrowhead may be drawn.
constexpr qreal overhang = 10;

QRectF areaOfMove(const BoardLayout& layout, const Track& track, int move) {
    return (layout.rectOf(track.at(move).cell) | layout.rectOf(track.at(move + 1).cell))
        .adjusted(-overhang, -overhang, overhang, overhang);
}

std::vector<int> staysOf(const Runner& runner) {
    std::vector<int> stays;
    for (int move = 0; runner.track && move < runner.track->moves(); ++move)
        if (runner.track->route()[move].action == Action::Wait && (runner.showsFuture || move < runner.position))
            stays.push_back(move);
    return stays;
}

QColor inkOfStays(const Theme& theme, const Scene& scene, const Runner& runner) {
    return runner.owner == Owner::Player && !scene.second.track ? theme.premise : theme.penOf(runner.owner, 1).color();
}

QString labelOf(std::int64_t seconds, std::int64_t power) {
    const std::int64_t gain = seconds * power;
    if (power == 0) return Wording::tr("wait %1 s").arg(numberText(seconds));
    constexpr std::int64_t longestSum = 100'000;
    const QString product = Wording::tr("%1 s × %2").arg(numberText(seconds), numberText(power));
    return gain < longestSum ? product + " = " + changeText(gain) : product;
}

} // namespace

void paintRoute(QPainter& painter, const BoardLayout& layout, const Theme& theme, const Scene& scene,
                const Runner& runner, TagPlacer& placer) {
    const Track& track = *runner.track;
    if (track.isEmpty()) return;
    const bool isBeside = &runner == &scene.second && scene.main.track;
    const int movesMade = movesMadeBy(runner);
    const int home = firstMoveHome(scene.level, track);
    const qreal offset = isBeside ? layout.cell * 0.29 : retraces(track) ? std::max(1.3, layout.cell * 0.115) : 0;
    const Stroke made(theme, runner.owner, layout.cell);
    const Stroke future(theme, runner.owner, layout.cell, 0.78);
    const Stroke pale(theme, runner.owner, layout.cell, 0.35);
    const QRectF inSight = layout.window.adjusted(-layout.cell, -layout.cell, layout.cell, layout.cell);

    const QRectF clip = painter.hasClipping() ? painter.clipBoundingRect() : QRectF();
    const auto isClippedAway = [&](int move) {
        return !clip.isNull() && !clip.intersects(areaOfMove(layout, track, move));
    };

    std::vector<std::pair<Segment, const Stroke*>> shown;
    // A route may go back and forth over the same ground any number of times.
    std::unordered_set<int> drawn(track.moves());
    const auto isNew = [&, &tiles = scene.level.tiles](int move) {
        const int jump = tiles.indexOf(track.at(move).cell) * tiles.size() + tiles.indexOf(track.at(move + 1).cell);
        return drawn.insert(2 * jump + (move >= home ? 1 : 0)).second;
    };
    QPointF landed = layout.centreOf(track.at(0).cell);
    for (Segment segment : segmentsOf(layout, track, offset)) {
        const QPointF from = std::exchange(landed, segment.line.p2());
        const bool isMade = segment.move < movesMade;
        if (!isMade && !runner.showsFuture) break;
        const QRectF bounds = QRectF(segment.line.p1(), landed).normalized().adjusted(-6, -6, 6, 6);
        const bool isHomeward = segment.move >= home;
        if (!bounds.intersects(inSight) || !isNew(segment.move)) continue;
        const auto [firstStressed, endStressed] = runner.stressed.value_or(std::pair(0, track.moves()));
        const bool isStressed = segment.move >= firstStressed && segment.move < endStressed;
        const Stroke& stroke = !isStressed ? pale : isMade ? made : future;
        placer.avoid(bounds, TagPlacer::Worth::Line);
        shown.emplace_back(segment, &stroke);
        if (isClippedAway(segment.move)) continue;
        if (from != segment.line.p1()) stroke.line(painter, {from, segment.line.p1()}, isHomeward);
        stroke.line(painter, segment.line, isHomeward);
    }
    // A route that fills the board would be lost among its own arrowheads.
    constexpr qreal mostArrows = 90;
    qreal length = 0;
    for (const auto& [segment, stroke] : shown)
        length += segment.line.length();
    const qreal arrowSpacing = std::max(36.0, length / mostArrows);
    qreal sinceArrow = arrowSpacing / 2;
    for (const auto& [segment, stroke] : shown) {
        const bool isHomeward = segment.move >= home;
        if (!isClippedAway(segment.move)) stroke->landing(painter, segment.line.p2(), isHomeward);
        sinceArrow += layout.cell * static_cast<qreal>(track.route()[segment.move].amount);
        if (sinceArrow < arrowSpacing) continue;
        sinceArrow = 0;
        if (isClippedAway(segment.move)) continue;
        // On the border between two cells, where no charger can hide it.
        const qreal cells = static_cast<qreal>(track.route()[segment.move].amount);
        const QPointF start = layout.centreOf(track.at(segment.move).cell) + rightOf(segment.heading) * offset;
        stroke->arrowhead(painter, start + segment.heading * layout.cell * (std::floor(cells / 2) + 0.5),
                          segment.heading, isHomeward);
    }
}

std::optional<QRectF> changeOfRoute(const BoardLayout& layout, const Runner& was, const Runner& now) {
    if (was.track != now.track || was.owner != now.owner || was.showsFuture != now.showsFuture ||
        was.stressed != now.stressed)
        return std::nullopt;
    QRectF area;
    if (!now.track || movesMadeBy(was) == movesMadeBy(now)) return area;
    // A line that grows has its arrowheads spaced afresh.
    if (!now.showsFuture) return std::nullopt;
    const auto [first, end] = std::minmax({movesMadeBy(was), movesMadeBy(now)});
    for (int move = first; move < std::min(end, now.track->moves()); ++move)
        area |= areaOfMove(layout, *now.track, move);
    return area;
}

void paintStays(QPainter& painter, const BoardLayout& layout, const Theme& theme, const Scene& scene,
                const Runner& runner, TagPlacer& placer) {
    constexpr int mostTags = 24;
    const Track& track = *runner.track;
    const std::vector<int> stays = staysOf(runner);
    const QColor ink = inkOfStays(theme, scene, runner);
    for (int order = std::max(0, sizeOf(stays) - mostTags); order < sizeOf(stays); ++order) {
        const Cell cell = track.at(stays[order]).cell;
        const QPointF centre = layout.centreOf(cell);
        if (!layout.window.contains(centre)) continue;
        std::int64_t seconds = track.route()[stays[order]].amount;
        if (&runner == &scene.main && scene.preview && scene.preview->shortenedStay)
            if (const auto [where, left] = *scene.preview->shortenedStay; where == cell) seconds = left;
        const Tag tag{labelOf(seconds, scene.level.tiles[cell]),
                      std::clamp(layout.cell * 0.18, 10.5, 13.0),
                      ink,
                      theme.surface,
                      true,
                      stays.size() > 1 ? order + 1 : 0};
        const qreal radius = std::max(7.0, layout.cell * 0.34);
        if (layout.cell < 16) {
            painter.setPen(QPen(ink, 1.5));
            painter.setBrush(Qt::NoBrush);
            painter.drawEllipse(centre, radius, radius);
        }
        const QRectF subject(centre - QPointF(radius, radius), centre + QPointF(radius, radius));
        // The cursor's frame is drawn over all else, and would hide a digit.
        const QRectF keptClear = cell == scene.cursor ? subject | layout.rectOf(cell).adjusted(-2, -2, 2, 2) : subject;
        const QRectF place = placer.placeBeside(keptClear, tag.size());
        // A tag that had to stand off is tied to its stay.
        QLineF tie(centre,
                   {std::clamp(centre.x(), place.left() + place.height() / 2, place.right() - place.height() / 2),
                    place.center().y()});
        if (!place.intersects(subject.adjusted(-4, -4, 4, 4))) {
            tie.setP1(tie.pointAt(radius / tie.length()));
            painter.setPen(QPen(ink, 1.2));
            painter.drawLine(tie);
        }
        tag.paint(painter, place.center());
    }
}

void paintLongestJump(QPainter& painter, const BoardLayout& layout, const Theme& theme, const Runner& runner,
                      TagPlacer& placer) {
    const Track& track = *runner.track;
    const auto cellsOfMove = [](const Move& move) { return move.action == Action::Wait ? 0 : move.amount; };
    const auto longest = std::ranges::max_element(track.route(), {}, cellsOfMove);
    if (longest == track.route().end() || cellsOfMove(*longest) < 2) return;
    const int move = static_cast<int>(longest - track.route().begin());
    const QPointF middle = (layout.centreOf(track.at(move).cell) + layout.centreOf(track.at(move + 1).cell)) / 2;
    if (!layout.window.contains(middle)) return;
    const Tag tag{
        Wording::tr("%1 cells, %2").arg(numberText(longest->amount), changeText(-longest->amount * longest->amount)),
        std::clamp(layout.cell * 0.18, 10.5, 13.0), theme.penOf(runner.owner, 1).color(), theme.surface, true};
    tag.paint(painter, placer.placeBeside({middle - QPointF(7, 7), QSizeF(14, 14)}, tag.size()).center());
}

void paintRouteKey(QPainter& painter, const QRectF& strip, const Theme& theme, const Scene& scene) {
    constexpr qreal sample = 30;
    const qreal y = strip.top() + std::min(14.0, strip.height() / 2);
    qreal x = strip.left();
    const auto entry = [&](const QString& text, const auto& paintSample) {
        painter.setFont(drawingFont(12));
        const qreal width = widthOfLettering(painter.font(), text);
        if (x + sample + 8 + width > strip.right()) return;
        painter.setPen(theme.muted);
        paintLettering(painter, QRectF(x + sample + 8, y - 10, width, 20), Qt::AlignCenter, text);
        paintSample();
        x += sample + width + 22;
    };
    const auto lineEntry = [&](Owner owner, bool isHomeward, const QString& text) {
        entry(text, [&] {
            const Stroke stroke(theme, owner, 52);
            stroke.line(painter, {x, y, x + sample, y}, isHomeward);
            stroke.arrowhead(painter, {x + sample / 2, y}, {1, 0}, isHomeward);
        });
    };
    const Runner* homing = nullptr;
    for (const Runner* runner : {&scene.main, &scene.second}) {
        if (!runner->track || runner->track->isEmpty()) continue;
        lineEntry(runner->owner, false, runner->name.isEmpty() ? Wording::routeNameOf(runner->owner) : runner->name);
        if (!homing && firstMoveHome(scene.level, *runner->track) < runner->track->moves()) homing = runner;
    }
    if (homing) lineEntry(homing->owner, true, Wording::tr("After the last charge"));
    if (!scene.focus.cells.empty() && !scene.focus.name.isEmpty())
        entry(scene.focus.name, [&] {
            painter.setPen(QPen(theme.premise, 2));
            painter.setBrush(Qt::NoBrush);
            painter.drawRect(QRectF(x + sample - 15, y - 7, 14, 14));
        });
    if (const Runner& runner = staysOf(scene.main).size() > 1 ? scene.main : scene.second; staysOf(runner).size() > 1)
        entry(Wording::tr("Stays, in order"), [&] {
            Tag{{}, 9.5, inkOfStays(theme, scene, runner), theme.surface, true, 1}.paint(painter, {x + sample - 12, y});
        });
}

} // namespace gridwright::jump
