#include "app/battleships/painter.h"

#include "app/battleships/wording.h"
#include "app/common/text.h"
#include "solver/core/cells.h"

#include <QEasingCurve>
#include <QPaintEngine>
#include <map>

namespace gridwright::battleships {
namespace {

enum class Origin : std::uint8_t { Marked, Given, Supposed };

class BoardPainter {
public:
    BoardPainter(QPainter& painter, const BoardLayout& layout, const Theme& theme, const Scene& scene)
        : m_painter(painter), m_layout(layout), m_theme(theme), m_scene(scene), m_puzzle(scene.puzzle),
          m_highlights(scene.highlights), m_stroke(std::clamp(layout.cell / 17, 1.5, 3.2)),
          m_reason(scene.isContradiction ? theme.danger : theme.premise) {}

    void paint() {
        m_painter.save();
        m_layout.clipToWindow(m_painter);
        paintSea();
        paintPieces();
        paintBerths();
        paintReason();
        paintViolations();
        m_painter.restore();
        m_painter.setBrush(Qt::NoBrush);
        m_painter.setPen(QPen(m_theme.dark ? m_theme.muted : m_theme.text, m_layout.cell < 12 ? 1 : 2));
        m_painter.drawRoundedRect(m_layout.window.adjusted(-1, -1, 1, 1), 2, 2);
        paintLabels(m_painter, m_layout, m_theme);
        for (const Line line : linesOf(m_puzzle))
            paintCount(line);
    }

private:
    QRectF rectOf(Cell first, Cell last, qreal inset) const {
        return m_layout.rectOf(first).united(m_layout.rectOf(last)).adjusted(inset, inset, -inset, -inset);
    }
    QRectF rectOf(Line line, qreal inset) const {
        return rectOf(cellOn(line, 0), cellOn(line, lengthOf(m_puzzle, line.axis) - 1), inset);
    }
    double growthOf(Cell cell) const {
        return m_scene.fraction < 1 && contains(m_scene.decided, cell)
                   ? std::clamp(2.5 * m_scene.fraction - 0.25, 0.0, 1.0)
                   : 1;
    }

    void paintSea() {
        m_painter.setRenderHint(QPainter::Antialiasing, false);
        const QColor supposedWater = blend(m_theme.surface, m_theme.supposed, 0.13);
        for (const Cell cell : m_layout.visibleCells()) {
            const QRectF rect = m_layout.rectOf(cell);
            if (m_scene.marks[cell] != Mark::Open)
                m_painter.fillRect(rect, blend(m_theme.surface, m_scene.depth[cell] > 0 ? supposedWater : m_theme.water,
                                               growthOf(cell)));
            else if (m_scene.heat.size() > 0 && m_scene.heat[cell] > 0)
                m_painter.fillRect(rect, blend(m_theme.cold, m_theme.hot, m_scene.heat[cell]));
        }
        const QRectF grid = m_layout.grid();
        // Opaque, because Qt shares anything tall and translucent out among threads, at many times the cost.
        const QColor rule = blend(blend(m_theme.surface, m_theme.water, 0.4), m_theme.muted, 0.24);
        for (int column = 1; column < m_puzzle.width() && m_layout.cell > 4; ++column)
            m_painter.fillRect(QRectF(grid.left() + column * m_layout.cell - 0.5, grid.top(), 1, grid.height()), rule);
        for (int row = 1; row < m_puzzle.height() && m_layout.cell > 4; ++row)
            m_painter.fillRect(QRectF(grid.left(), grid.top() + row * m_layout.cell - 0.5, grid.width(), 1), rule);
        m_painter.setRenderHint(QPainter::Antialiasing);
    }

    /// Givens are darkest and carry a porthole or a double wave; supposed pieces are hollow, and supposed water a ring.
    void paintMark(QPainter& painter, const QRectF& rect, Given piece, Origin origin) const {
        const qreal side = rect.width();
        const bool isWater = piece == Given::Water;
        if (isWater && origin == Origin::Given) {
            for (const qreal lift : {-0.1, 0.1})
                paintPiece(painter, rect.translated(0, lift * side), piece, m_theme.given);
        } else if (isWater && origin == Origin::Supposed) {
            painter.setPen(QPen(m_theme.supposed, std::max(1.0, side / 36)));
            painter.setBrush(Qt::NoBrush);
            painter.drawEllipse(rect.center(), side / 12, side / 12);
        } else {
            const QColor marked = isWater ? m_theme.wave : m_theme.ship;
            paintPiece(painter, rect, piece,
                       origin == Origin::Given    ? m_theme.given
                       : origin == Origin::Marked ? marked
                                                  : m_theme.supposed,
                       origin == Origin::Supposed);
        }
        if (isWater || origin != Origin::Given) return;
        painter.setPen(Qt::NoPen);
        painter.setBrush(m_theme.water);
        painter.drawEllipse(rect.center(), side / 16, side / 16);
    }

    void paintPieces() {
        Stamper stamper(m_painter, m_layout, m_theme, 1);
        const Marks closed = closedByGivens(m_puzzle, m_scene.marks);
        m_painter.setFont(drawingFont(m_layout.cell * 0.27));
        for (const Cell cell : m_layout.visibleCells()) {
            if (m_scene.marks[cell] == Mark::Open) {
                paintShare(cell);
                continue;
            }
            const Given given = m_puzzle.givens[cell];
            const Origin origin = given != Given::None      ? Origin::Given
                                  : m_scene.depth[cell] > 0 ? Origin::Supposed
                                                            : Origin::Marked;
            const Given piece = given != Given::None ? given : pieceOf(closed, cell);
            const auto draw = [&](QPainter& painter, const QRectF& rect) { paintMark(painter, rect, piece, origin); };
            if (const double growth = growthOf(cell); growth == 1)
                stamper.stamp(cell, 3 * static_cast<int>(piece) + static_cast<int>(origin), draw);
            else if (growth > 0)
                draw(m_painter,
                     rectOf(cell, cell,
                            m_layout.cell / 2 * (1 - QEasingCurve(QEasingCurve::OutBack).valueForProgress(growth))));
        }
    }

    void paintShare(Cell cell) {
        if (m_scene.heat.size() == 0 || m_scene.heat[cell] <= 0 || m_layout.cell < 32) return;
        const int percent = m_scene.heat[cell] < 1 ? std::clamp(qRound(100 * m_scene.heat[cell]), 1, 99) : 100;
        m_painter.setPen(m_theme.text);
        m_painter.drawText(m_layout.rectOf(cell), Qt::AlignCenter, QString("%1%").arg(percent));
    }

    /// A berth is a capsule, which keeps to one of some lanes side by side in its line.
    void paintBerth(const Berth& berth, const QColor& colour, bool struck, int lane = 0, int lanes = 1) {
        QRectF rect = rectOf(berth.first, lastCellOf(berth), m_layout.cell * (lanes == 1 ? 0.2 : 0.1));
        const bool across = berth.axis == Axis::Across;
        const qreal pitch = (across ? rect.height() : rect.width()) / lanes;
        const qreal gap = lanes == 1 ? 0 : 0.17 * pitch;
        const qreal before = lane * pitch + gap;
        const qreal after = (lanes - 1 - lane) * pitch + gap;
        rect = across ? rect.adjusted(0, before, 0, -after) : rect.adjusted(before, 0, -after, 0);
        const qreal radius = std::min(rect.width(), rect.height()) / 2;
        m_painter.setPen(QPen(colour, 0.65 * m_stroke, struck ? Qt::DotLine : Qt::SolidLine, Qt::RoundCap));
        m_painter.setBrush(faded(colour, 0.18));
        m_painter.drawRoundedRect(rect, radius, radius);
        if (struck) paintCross(rect.center(), m_layout.cell / 9, colour);
    }

    void paintCross(QPointF centre, qreal reach, const QColor& colour) {
        m_painter.setPen(QPen(colour, 0.8 * m_stroke, Qt::SolidLine, Qt::RoundCap));
        m_painter.drawLine(centre - QPointF(reach, reach), centre + QPointF(reach, reach));
        m_painter.drawLine(centre - QPointF(reach, -reach), centre + QPointF(reach, -reach));
    }

    void paintBerths() {
        std::map<Line, std::vector<Berth>> byLine;
        for (const auto* berths : {&m_highlights.berths, &m_highlights.struckBerths})
            for (const Berth& berth : *berths)
                byLine[lineThrough(berth.first, berth.axis)].push_back(berth);
        for (auto& [line, berths] : byLine) {
            std::ranges::sort(berths);
            // Each berth takes the first lane that is free where it begins.
            std::vector<Cell> laneEnds;
            std::vector<int> lanes;
            for (const Berth& berth : berths) {
                const auto lane = std::ranges::find_if(laneEnds, [&](Cell end) { return end < berth.first; });
                lanes.push_back(static_cast<int>(lane - laneEnds.begin()));
                (lane == laneEnds.end() ? laneEnds.emplace_back() : *lane) = lastCellOf(berth);
            }
            for (int i = 0; i < sizeOf(berths); ++i) {
                const bool struck = contains(m_highlights.struckBerths, berths[i]);
                paintBerth(berths[i], struck ? m_theme.danger : m_theme.marker, struck, lanes[i], sizeOf(laneEnds));
            }
        }
        if (m_scene.carried)
            paintBerth(*m_scene.carried, m_scene.carriedFits ? m_theme.accent : m_theme.danger, !m_scene.carriedFits);
    }

    /// The ways to fill a line are drawn as rows of beads side by side.
    void paintFillings(const reasons::Fillings& fillings) {
        const int ways = sizeOf(fillings.ways);
        const Line line = fillings.line;
        for (int way = 0; way < ways; ++way) {
            const qreal pitch = 0.8 * m_layout.cell / std::max(ways, 4);
            const qreal shift = (way - (ways - 1) / 2.0) * pitch;
            const QPointF aside = line.axis == Axis::Across ? QPointF(0, shift) : QPointF(shift, 0);
            const QPointF half = (line.axis == Axis::Across ? QPointF(0.25, 0) : QPointF(0, 0.25)) * m_layout.cell;
            m_painter.setPen(QPen(m_theme.marker, 0.6 * pitch, Qt::SolidLine, Qt::RoundCap));
            for (const Cell cell : fillings.ways[way])
                m_painter.drawLine(m_layout.centreOf(cell) + aside - half, m_layout.centreOf(cell) + aside + half);
        }
    }

    void paintReason() {
        for (const std::vector<Cell>& block : m_highlights.blocks)
            paintOutline(m_painter, m_layout, block, QPen(m_theme.marker, 0.65 * m_stroke), 2 * m_stroke);
        if (m_highlights.fillings) paintFillings(*m_highlights.fillings);
        m_painter.setBrush(Qt::NoBrush);
        m_painter.setPen(QPen(m_reason, 0.7 * m_stroke));
        for (const Line line : m_highlights.lines)
            m_painter.drawRoundedRect(rectOf(line, 0.35 * m_stroke), 3, 3);
        // The rest of the premises get a dog-ear each, which is quiet enough when there are many.
        m_painter.setPen(Qt::NoPen);
        m_painter.setBrush(m_reason);
        for (const Cell cell : m_highlights.cited) {
            const bool inLine = std::ranges::any_of(m_highlights.lines,
                                                    [&](Line line) { return lineThrough(cell, line.axis) == line; });
            if (inLine || contains(m_highlights.focus, cell)) continue;
            const qreal ear = std::max(4.0, m_layout.cell * 0.2);
            m_painter.drawPolygon(QPolygonF({{0, 0}, {ear, 0}, {0, ear}}).translated(m_layout.rectOf(cell).topLeft()));
        }
        paintOutline(m_painter, m_layout, m_highlights.focus,
                     QPen(m_reason, m_stroke, Qt::SolidLine, Qt::SquareCap, Qt::RoundJoin), m_stroke / 2);
        QPen dashed(m_theme.accent, 0.8 * m_stroke, Qt::SolidLine, Qt::FlatCap, Qt::RoundJoin);
        dashed.setDashPattern({2.4, 1.4});
        paintOutline(m_painter, m_layout, m_scene.decided, dashed, 1.4 * m_stroke);
    }

    void paintViolations() {
        for (const Violation& violation : m_scene.violations)
            for (const Cell cell : violation.cells) {
                const QRectF rect = rectOf(cell, cell, m_stroke / 2);
                m_painter.setPen(QPen(m_theme.danger, 0.7 * m_stroke));
                m_painter.setBrush(faded(m_theme.danger, 0.14));
                m_painter.drawRoundedRect(rect, 3, 3);
                const qreal badge = std::max(3.5, m_layout.cell * 0.15);
                const QPointF centre = rect.topRight() + QPointF(-badge, badge);
                m_painter.setBrush(m_theme.danger);
                m_painter.drawEllipse(centre, badge * 0.85, badge * 0.85);
                paintCross(centre, badge * 0.38, m_theme.surface);
            }
    }

    /// A finished count is dimmed and light, except on paper; a broken one is boxed. Those that a step uses are
    /// coloured, and if they are few, ringed.
    void paintCount(Line line) {
        const QRectF rect = m_layout.rectOf(placeOfCount(m_puzzle, line));
        const qreal size =
            std::min({m_layout.cell * (m_layout.cell < 24 ? 0.68 : 0.5), m_layout.countMargin * 0.56, 24.0});
        if (size < 5 ||
            !m_layout.window.adjusted(0, 0, m_layout.countMargin, m_layout.countMargin).contains(rect.center()))
            return;
        const int count = countOf(m_puzzle, line);
        const bool met = m_painter.paintEngine()->type() != QPaintEngine::Pdf &&
                         (count == hiddenCount || count == marksOn(m_scene.marks, line, Mark::Ship));
        const bool broken =
            std::ranges::any_of(m_scene.violations, [&](const Violation& one) { return one.line == line; });
        const bool used = contains(m_highlights.counts, line);
        const qreal reach = std::min(size * 0.82, m_layout.cell / 2);
        const QRectF badge(rect.center() - QPointF(reach, reach), QSizeF(2 * reach, 2 * reach));
        m_painter.setPen(QPen(broken ? m_theme.danger : m_reason, 1.6));
        m_painter.setBrush(broken ? QBrush(m_theme.dangerFill) : Qt::NoBrush);
        if (broken) m_painter.drawRect(badge);
        constexpr int mostRinged = 5;
        if (used && !broken && (sizeOf(m_highlights.counts) <= mostRinged || contains(m_highlights.lines, line)))
            m_painter.drawEllipse(badge);
        m_painter.setPen(broken ? m_theme.danger
                         : used ? m_reason
                         : met  ? blend(m_theme.muted, m_theme.surface, 0.1)
                                : m_theme.text);
        m_painter.setFont(drawingFont(size, met && !used && !broken ? QFont::Light : QFont::Bold));
        m_painter.drawText(rect.adjusted(-8, -8, 8, 8), Qt::AlignCenter,
                           count == hiddenCount ? QString("?") : QString::number(count));
    }

    QPainter& m_painter;
    const BoardLayout& m_layout;
    const Theme& m_theme;
    const Scene& m_scene;
    const Puzzle& m_puzzle;
    const Highlights& m_highlights;
    qreal m_stroke;
    QColor m_reason;
};

} // namespace

Scene::Scene(Puzzle board, Marks position)
    : puzzle(std::move(board)), marks(std::move(position)), depth(marks.width(), marks.height()) {}

void paintBoard(QPainter& painter, const BoardLayout& layout, const Theme& theme, const Scene& scene) {
    BoardPainter(painter, layout, theme, scene).paint();
}

Cell placeOfCount(const Puzzle& puzzle, Line line) { return cellOn(line, lengthOf(puzzle, line.axis)); }

std::optional<Line> lineOfPlace(const Puzzle& puzzle, Cell place) {
    if (puzzle.givens.contains(place)) return std::nullopt;
    return lineThrough(place, place.row == puzzle.height() ? Axis::Down : Axis::Across);
}

Picture pictureOf(const Scene& scene, const About& about) {
    const auto paint = [scene](QPainter& painter, const BoardLayout& layout, const Theme& theme) {
        paintBoard(painter, layout, theme, scene);
    };
    // On a bare puzzle the ticking off is left to whoever solves it.
    const Fleet found = scene.marks == givenMarks(scene.puzzle) ? Fleet{} : shipsFoundIn(scene.puzzle, scene.marks);
    const auto legend = [fleet = scene.puzzle.fleet, found](QPainter& painter, const QRectF& area, const Theme& theme) {
        qreal unit = 15;
        while (unit > 5 && FleetChart(fleet, area.width(), unit).height() > area.height())
            --unit;
        painter.translate(area.topLeft());
        FleetChart(fleet, area.width(), unit).paint(painter, theme, found);
    };
    return {about.title.empty() ? Names::tr("Battleships") : shownTitle(about.title),
            shownTitle(about.author),
            Names::factsOf(scene.puzzle),
            shapeOf(scene.puzzle),
            paint,
            legend};
}

} // namespace gridwright::battleships
