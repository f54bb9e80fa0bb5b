#include "app/battleships/painter.h"

#include "app/battleships/highlight_painter.h"
#include "app/battleships/notes_painter.h"
#include "app/battleships/play/marking.h"
#include "app/battleships/wording.h"
#include "app/common/board/lettering.h"
#include "app/common/text.h"
#include "solver/core/cells.h"

#include <QEasingCurve>
#include <QPaintEngine>
#include <map>

namespace gridwright::battleships {
namespace {

enum class Origin : std::uint8_t { Marked, Given, Supposed, Automatic };

class BoardPainter {
public:
    BoardPainter(QPainter& painter, const BoardLayout& layout, const Theme& theme, const Scene& scene)
        : m_painter(painter), m_layout(layout), m_theme(theme), m_scene(scene), m_puzzle(scene.puzzle),
          m_highlights(scene.highlights), m_stroke(strokeOn(layout)) {}

    void paint() {
        m_painter.save();
        m_layout.clipToWindow(m_painter);
        paintSea();
        paintWashes(m_painter, m_layout, m_theme, m_scene);
        paintPieces();
        paintShares();
        paintJottings(m_painter, m_layout, m_theme, m_scene);
        paintHighlights(m_painter, m_layout, m_theme, m_scene);
        paintCarried();
        paintViolations();
        m_painter.restore();
        m_painter.setBrush(Qt::NoBrush);
        m_painter.setPen(QPen(m_theme.dark ? m_theme.muted : m_theme.text, m_layout.cell < 12 ? 1 : 2));
        m_painter.drawRoundedRect(m_layout.window.adjusted(-1, -1, 1, 1), 2, 2);
        paintLabels(m_painter, m_layout, m_theme);
        for (const Line line : linesOf(m_puzzle))
            paintCount(line);
        paintTags(m_painter, m_layout, m_theme, m_scene);
    }

private:
    QRectF rectOf(Cell cell, qreal inset) const { return m_layout.rectOf(cell).adjusted(inset, inset, -inset, -inset); }

    Origin originOf(Cell cell) const {
        if (m_puzzle.givens[cell] != Given::None) return Origin::Given;
        if (m_scene.depth[cell] > 0) return Origin::Supposed;
        return m_scene.isAutomatic.contains(cell) && m_scene.isAutomatic[cell] != 0 ? Origin::Automatic
                                                                                    : Origin::Marked;
    }

    double growthOf(Cell cell) const {
        return m_scene.fraction < 1 && contains(m_scene.decided, cell)
                   ? std::clamp(2.5 * m_scene.fraction - 0.25, 0.0, 1.0)
                   : 1;
    }

    QColor seaAt(Cell cell) const {
        return m_scene.depth[cell] > 0 ? blend(m_theme.surface, m_theme.supposed, 0.13) : m_theme.water;
    }

    /// Round a drawn answer, the heat map shows on the cells that another solution has otherwise.
    bool showsShare(Cell cell) const {
        if (m_scene.heat.size() == 0 || m_scene.heat[cell] <= 0) return false;
        return m_scene.marks[cell] == Mark::Open || (m_scene.heat[cell] < 1 && !m_scene.carried);
    }

    void paintSea() {
        m_painter.setRenderHint(QPainter::Antialiasing, false);

        for (const Cell cell : m_layout.visibleCells()) {
            const QRectF rect = m_layout.rectOf(cell);
            if (showsShare(cell))
                m_painter.fillRect(rect, blend(m_theme.cold, m_theme.hot, m_scene.heat[cell]));
            else if (m_scene.marks[cell] != Mark::Open)
                m_painter.fillRect(rect, blend(m_theme.surface, seaAt(cell), growthOf(cell)));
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

    /// Givens are darkest, and supposed ships are hollow.
    void paintShip(QPainter& painter, const QPainterPath& shape, Origin origin) const {
        if (origin != Origin::Supposed)
            return painter.fillPath(shape, origin == Origin::Given ? m_theme.given : m_theme.ship);
        painter.fillPath(shape, blend(m_theme.surface, m_theme.supposed, 0.42));
        painter.strokePath(shape, QPen(m_theme.supposed, std::max(1.1, m_layout.cell / 26)));
    }

    void paintPorthole(QPainter& painter, const QRectF& rect) const {
        painter.setPen(Qt::NoPen);
        painter.setBrush(m_theme.water);
        painter.drawEllipse(rect.center(), rect.width() / 16, rect.width() / 16);
    }

    /// Given water has a double wave, supposed water a broken one, and automatic water a faint one.
    void paintMark(QPainter& painter, const QRectF& rect, Given piece, Origin origin) const {
        if (piece != Given::Water) {
            paintShip(painter, pathOf(rect, piece), origin);
            if (origin == Origin::Given) paintPorthole(painter, rect);
        } else if (origin == Origin::Given) {
            for (const qreal lift : {-0.1, 0.1})
                paintPiece(painter, rect.translated(0, lift * rect.width()), piece, m_theme.given);
        } else if (origin == Origin::Supposed) {
            QPen broken(m_theme.supposed, std::max(1.1, rect.width() / 24), Qt::SolidLine, Qt::RoundCap);
            broken.setDashPattern({2.4, 2});
            painter.strokePath(pathOf(rect, piece), broken);
        } else {
            paintPiece(painter, rect, piece,
                       blend(m_theme.wave, m_theme.water, origin == Origin::Automatic ? 0.42 : 0));
        }
    }

    /// The whole hull is drawn as its first cell is, so that it has no seams, and then each cell that differs.
    void paintHull(const Hull& hull) {
        const QPainterPath shape = pathOf(m_layout, hull);
        const Origin first = originOf(hull.cells.first);
        paintShip(m_painter, shape, first);
        for (const Cell cell : bodyOf(hull.cells)) {
            if (originOf(cell) != first) {
                m_painter.save();
                m_painter.setClipRect(m_layout.rectOf(cell), Qt::IntersectClip);
                m_painter.fillRect(m_layout.rectOf(cell).adjusted(0.5, 0.5, -0.5, -0.5), seaAt(cell));
                paintShip(m_painter, shape, originOf(cell));
                m_painter.restore();
            }
            if (originOf(cell) == Origin::Given) paintPorthole(m_painter, m_layout.rectOf(cell));
        }
    }

    Marks withEvidentEnds(const Marks& marks) const {
        return m_scene.roundsEvidentEnds ? withObviousWater(m_puzzle, marks) : marks;
    }

    void paintPieces() {
        Marks settled = m_scene.marks;
        for (const Cell cell : m_scene.decided)
            if (growthOf(cell) < 1) settled[cell] = Mark::Open;
        Grid<std::uint8_t> isInHull(settled.width(), settled.height());
        for (const Hull& hull : hullsOf(m_puzzle, withEvidentEnds(settled))) {
            if (battleships::rectOf(m_layout, hull.cells, 0).intersects(m_layout.window)) paintHull(hull);
            for (const Cell cell : bodyOf(hull.cells))
                isInHull[cell] = 1;
        }
        Stamper stamper(m_painter, m_layout, m_theme, 1);
        const Marks closed = closedByGivens(m_puzzle, withEvidentEnds(m_scene.marks));
        for (const Cell cell : m_layout.visibleCells()) {
            const bool hasFigure = showsShare(cell) && m_scene.marks[cell] != Mark::Ship;
            if (hasFigure || m_scene.marks[cell] == Mark::Open || isInHull[cell] != 0) continue;
            const Origin origin = originOf(cell);
            const Given piece = origin == Origin::Given ? m_puzzle.givens[cell] : pieceOf(closed, cell);
            const auto draw = [&](QPainter& painter, const QRectF& rect) { paintMark(painter, rect, piece, origin); };
            if (const double growth = growthOf(cell); growth == 1)
                stamper.stamp(cell, 4 * static_cast<int>(piece) + static_cast<int>(origin), draw);
            else if (growth > 0)
                draw(m_painter, rectOf(cell, m_layout.cell / 2 *
                                                 (1 - QEasingCurve(QEasingCurve::OutBack).valueForProgress(growth))));
        }
    }

    void paintShares() {
        constexpr qreal smallestWithFigures = 32;
        if (m_layout.cell < smallestWithFigures || m_scene.heat.size() == 0) return;
        QFont font = drawingFont(m_layout.cell * 0.27);
        // At this size a tilde would read as a minus.
        font.setItalic(m_scene.isHeatEstimated);
        m_painter.setFont(font);
        for (const Cell cell : m_layout.visibleCells()) {
            if (!showsShare(cell)) continue;
            const float share = m_scene.heat[cell];
            const int percent = share < 1 ? std::clamp(qRound(100 * share), 1, 99) : 100;
            m_painter.setPen(m_scene.marks[cell] == Mark::Ship ? m_theme.surface : m_theme.text);
            m_painter.drawText(m_layout.rectOf(cell), Qt::AlignCenter, QString("%1%").arg(percent));
        }
    }

    void paintCarried() {
        if (!m_scene.carried) return;
        const QColor colour = m_scene.carriedFits ? m_theme.accent : m_theme.danger;
        m_painter.setPen(
            QPen(colour, 0.65 * m_stroke, m_scene.carriedFits ? Qt::SolidLine : Qt::DotLine, Qt::RoundCap));
        m_painter.setBrush(faded(colour, 0.18));
        m_painter.drawPath(pathOf(m_layout, Hull{*m_scene.carried}));
        if (!m_scene.carriedFits)
            paintCross(m_painter, battleships::rectOf(m_layout, *m_scene.carried, 0).center(), m_layout.cell / 9,
                       QPen(colour, 0.8 * m_stroke));
    }

    void paintViolations() {
        for (const Violation& violation : m_scene.violations)
            for (const Cell cell : violation.cells) {
                const QRectF rect = rectOf(cell, m_stroke / 2);
                m_painter.setPen(QPen(m_theme.danger, 0.7 * m_stroke));
                m_painter.setBrush(faded(m_theme.danger, 0.14));
                m_painter.drawRoundedRect(rect, 3, 3);
                const qreal badge = std::max(3.5, m_layout.cell * 0.15);
                const QPointF centre = rect.topRight() + QPointF(-badge, badge);
                m_painter.setBrush(m_theme.danger);
                m_painter.drawEllipse(centre, badge * 0.85, badge * 0.85);
                paintCross(m_painter, centre, badge * 0.38, QPen(m_theme.surface, 0.8 * m_stroke));
            }
    }

    /// On a zoomed board a line may be out of sight, and its count would then stand in the corner.
    bool isBesideWindow(Line line, QPointF count) const {
        const QRectF& window = m_layout.window;
        return line.axis == Axis::Across ? count.y() >= window.top() && count.y() <= window.bottom()
                                         : count.x() >= window.left() && count.x() <= window.right();
    }

    /// A finished count is dimmed and light, except on paper; a broken one is boxed. Those that a claim uses are
    /// ringed; a hidden one shows what the fleet gives for it, in a dotted ring.
    void paintCount(Line line) {
        const QRectF rect = m_layout.rectOf(placeOfCount(m_puzzle, line));
        const qreal size =
            std::min({m_layout.cell * (m_layout.cell < 24 ? 0.68 : 0.5), m_layout.countMargin * 0.56, 24.0});
        if (size < 5 || !isBesideWindow(line, rect.center())) return;
        const bool used = contains(m_highlights.counts, line) || contains(m_highlights.lines, line);
        const int count = used ? impliedCountOf(m_puzzle, line) : countOf(m_puzzle, line);
        const bool met = m_painter.paintEngine()->type() != QPaintEngine::Pdf &&
                         (count == hiddenCount || count == marksOn(m_scene.marks, line, Mark::Ship));
        const bool broken =
            std::ranges::any_of(m_scene.violations, [&](const Violation& one) { return one.line == line; });
        const qreal reach = std::min(size * 0.82, m_layout.cell / 2);
        const QRectF badge(rect.center() - QPointF(reach, reach), QSizeF(2 * reach, 2 * reach));
        if (contains(m_scene.litLines, line)) {
            m_painter.setPen(Qt::NoPen);
            m_painter.setBrush(blend(m_theme.surface, m_theme.text, 0.1));
            m_painter.drawRoundedRect(badge, 4, 4);
        }
        m_painter.setPen(QPen(broken ? m_theme.danger : m_theme.premise, 1.6));
        m_painter.setBrush(broken ? QBrush(m_theme.dangerFill) : Qt::NoBrush);
        if (broken) m_painter.drawRect(badge);
        if (used && !broken) {
            if (countOf(m_puzzle, line) == hiddenCount) m_painter.setPen(QPen(m_theme.premise, 1.6, Qt::DotLine));
            m_painter.drawEllipse(badge);
        }
        m_painter.setPen(broken ? m_theme.danger
                         : used ? m_theme.premise
                         : met  ? blend(m_theme.muted, m_theme.surface, 0.1)
                                : m_theme.text);
        m_painter.setFont(drawingFont(size, met && !used && !broken ? QFont::Light : QFont::Bold));
        if (m_scene.countsLeft && !used && count != hiddenCount && marksOn(m_scene.marks, line, Mark::Ship) > 0)
            return paintCountLeft(line, badge, size, broken);
        paintLettering(m_painter, rect, Qt::AlignCenter, count == hiddenCount ? QString("?") : QString::number(count));
    }

    /// As "2/4". With no room for that it is underlined, and the whole count shows while it is itself hovered.
    void paintCountLeft(Line line, const QRectF& badge, qreal size, bool isBoxed) {
        constexpr qreal smallestWithTotal = 16;
        const int count = countOf(m_puzzle, line);
        const bool hasRoom = size >= smallestWithTotal;
        const int marked =
            hasRoom || m_scene.litLines != std::vector{line} ? marksOn(m_scene.marks, line, Mark::Ship) : 0;
        const QString left = numberText(count - marked);
        const QString total = marked > 0 && hasRoom ? QString("/%1").arg(count) : QString();
        QFont font = m_painter.font();
        font.setUnderline(marked > 0 && !hasRoom);
        const QFont small = drawingFont(std::max(9.0, size * 0.48));
        const qreal leftWidth = QFontMetricsF(font).horizontalAdvance(left);
        const qreal width = leftWidth + (isBoxed ? QFontMetricsF(small).horizontalAdvance(total) : 0);
        const QPointF start(-width / 2, QFontMetricsF(font).capHeight() / 2);
        m_painter.save();
        m_painter.translate(badge.center());
        if (const qreal fit = (badge.width() - 4) / width; isBoxed && fit < 1) m_painter.scale(fit, fit);
        m_painter.setFont(font);
        m_painter.drawText(start, left);
        if (!isBoxed) m_painter.setPen(m_theme.muted);
        m_painter.setFont(small);
        m_painter.drawText(start + QPointF(leftWidth, size / 8), total);
        m_painter.restore();
    }

    QPainter& m_painter;
    const BoardLayout& m_layout;
    const Theme& m_theme;
    const Scene& m_scene;
    const Puzzle& m_puzzle;
    const Highlights& m_highlights;
    qreal m_stroke;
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
            shapeOf(scene.puzzle, scene.isExplained),
            paint,
            legend};
}

} // namespace gridwright::battleships
