#include "app/battleships/highlight_painter.h"

#include "solver/core/cells.h"

namespace gridwright::battleships {
namespace {

QSizeF pillSizeOf(const QFont& font, const QString& text) {
    const qreal height = font.pixelSize() * 1.6;
    return {std::max(height, QFontMetricsF(font).horizontalAdvance(text) + 0.7 * height), height};
}

void paintPill(QPainter& painter, const Theme& theme, QPointF centre, const QString& text, qreal size,
               const QColor& colour) {
    painter.setFont(drawingFont(size, QFont::Bold));
    QRectF rect({}, pillSizeOf(painter.font(), text));
    rect.moveCenter(centre);
    painter.setPen(QPen(theme.surface, 1));
    painter.setBrush(colour);
    painter.drawRoundedRect(rect, rect.height() / 2, rect.height() / 2);
    painter.drawText(rect, Qt::AlignCenter, text);
}

class HighlightPainter {
public:
    HighlightPainter(QPainter& painter, const BoardLayout& layout, const Theme& theme, const Scene& scene)
        : m_painter(painter), m_layout(layout), m_theme(theme), m_scene(scene), m_shown(scene.highlights),
          m_stroke(strokeOn(layout)), m_textSize(std::clamp(layout.cell * 0.24, 9.0, 15.0)) {}

    void paint() {
        if (m_shown.dims) paintVeil();
        paintHatching();
        for (const Highlights::Ghost& ghost : m_shown.ghosts)
            paintGhost(ghost);
        m_painter.setBrush(Qt::NoBrush);
        m_painter.setPen(QPen(m_theme.premise, 0.8 * m_stroke));
        for (const Line line : m_shown.lines)
            m_painter.drawRoundedRect(rectOf(m_layout, wholeOf(line), 0.3 * m_stroke), 3, 3);
        for (const Highlights::Stretch& stretch : m_shown.stretches)
            paintStretch(stretch);
        for (const Highlights::Block& block : m_shown.blocks)
            outline(block.cells, m_theme.marker, 0.5);
        outline(m_shown.focus, m_theme.premise, 1.2);
        outline(m_shown.targets, m_theme.accent, 1.7);
        paintFaults();
        if (m_layout.cell >= 14) paintNumbers();
    }

private:
    Berth wholeOf(Line line) const { return {cellOn(line, 0), line.axis, lengthOf(m_scene.puzzle, line.axis)}; }

    void outline(const std::vector<Cell>& cells, const QColor& colour, qreal inset) {
        paintOutline(m_painter, m_layout, cells, QPen(colour, 0.85 * m_stroke), inset * m_stroke);
    }

    Grid<std::uint8_t> litCells() const {
        Grid<std::uint8_t> lit(m_scene.marks.width(), m_scene.marks.height());
        const auto light = [&](const std::vector<Cell>& cells) {
            for (const Cell cell : cells)
                if (lit.contains(cell)) lit[cell] = 1;
        };
        for (const auto* cells : {&m_shown.lit, &m_shown.focus, &m_shown.targets, &m_shown.faults, &m_shown.hatched})
            light(*cells);
        for (const Line line : m_shown.lines)
            light(bodyOf(wholeOf(line)));
        for (const Highlights::Ghost& ghost : m_shown.ghosts)
            light(bodyOf(ghost.berth));
        for (const Highlights::Stretch& stretch : m_shown.stretches)
            light(bodyOf(stretch.cells));
        for (const Highlights::Block& block : m_shown.blocks)
            light(block.cells);
        return lit;
    }

    void paintVeil() {
        const Grid<std::uint8_t> lit = litCells();
        m_painter.setRenderHint(QPainter::Antialiasing, false);
        for (int row = 0; row < lit.height(); ++row)
            for (Berth run{{row, 0}, Axis::Across, 0}; run.first.column < lit.width();
                 run.first.column += run.length + 1) {
                run.length = 0;
                while (run.first.column + run.length < lit.width() && lit[along(run.first, run.axis, run.length)] == 0)
                    ++run.length;
                if (run.length > 0) m_painter.fillRect(rectOf(m_layout, run, 0), faded(m_theme.surface, 0.5));
            }
        m_painter.setRenderHint(QPainter::Antialiasing);
    }

    void paintHatching() {
        constexpr int strokes = 5;
        std::vector<Cell> cells = m_shown.hatched;
        sortUnique(cells);
        m_painter.setPen(QPen(faded(m_theme.supposed, 0.42), std::max(1.0, m_stroke / 2), Qt::SolidLine, Qt::FlatCap));
        for (const Cell cell : cells) {
            const QRectF rect = m_layout.rectOf(cell);
            for (int i = 0; i < strokes; ++i) {
                const qreal by = (i + 0.5) * m_layout.cell / strokes;
                m_painter.drawLine(rect.topLeft() + QPointF(by, 0), rect.topLeft() + QPointF(0, by));
                m_painter.drawLine(rect.bottomRight() - QPointF(by, 0), rect.bottomRight() - QPointF(0, by));
            }
        }
    }

    /// A given with a shape stays in sight under it, as that may be the point.
    void paintGhost(const Highlights::Ghost& ghost) {
        const Hull::End end = ghost.isWhole ? Hull::End::Round : Hull::End::Blunt;
        // The corners of a blunt mark would stick out from under a round end.
        for (const Cell cell : bodyOf(ghost.berth))
            if (ghost.isWhole && m_scene.marks[cell] == Mark::Ship)
                m_painter.fillRect(rectOf(m_layout, {cell, Axis::Across, 1}, 0.5), m_theme.surface);
        m_painter.fillPath(pathOf(m_layout, {ghost.berth, end, end}), m_theme.supposed);
        for (const Cell cell : bodyOf(ghost.berth))
            if (const Given given = m_scene.puzzle.givens[cell]; given != Given::None && given != Given::Ship)
                paintPiece(m_painter, rectOf(m_layout, {cell, Axis::Across, 1}, m_layout.cell / 8), given,
                           m_theme.given);
    }

    /// Only a real berth has the solid outline of a ship, so that a longer stretch cannot pass for one.
    void paintStretch(const Highlights::Stretch& stretch) {
        const auto capsule = [&](const Berth& cells, Qt::PenStyle style) {
            // A submarine is small and opaque, so as to stand out on a ship cell or inside a longer berth.
            const QRectF rect = rectOf(m_layout, cells, m_layout.cell * (cells.length == 1 ? 0.26 : 0.11));
            const qreal radius = std::min(rect.width(), rect.height()) / 2;
            m_painter.setPen(QPen(m_theme.marker, 0.7 * m_stroke, style, Qt::RoundCap));
            m_painter.setBrush(cells.length == 1 ? blend(m_theme.surface, m_theme.marker, 0.2)
                                                 : faded(m_theme.marker, style == Qt::SolidLine ? 0.14 : 0.07));
            m_painter.drawRoundedRect(rect, radius, radius);
        };
        if (stretch.first != stretch.cells) capsule(stretch.cells, Qt::DotLine);
        if (stretch.first) capsule(*stretch.first, Qt::SolidLine);
    }

    void paintFaults() {
        outline(m_shown.faults, m_theme.danger, 1.4);
        const qreal badge = std::max(3.5, m_layout.cell * 0.13);
        for (const Cell cell : m_shown.faults) {
            if (contains(m_shown.faults, along(cell, Axis::Across, 1)) ||
                contains(m_shown.faults, along(cell, Axis::Down, -1)))
                continue;
            const QPointF centre = m_layout.rectOf(cell).topRight() + QPointF(-badge, badge) * 1.1;
            m_painter.setPen(Qt::NoPen);
            m_painter.setBrush(m_theme.danger);
            m_painter.drawEllipse(centre, badge, badge);
            paintCross(m_painter, centre, 0.4 * badge, QPen(m_theme.surface, 0.55 * m_stroke));
        }
    }

    void paintNumbers() {
        for (const auto& [cells, text, first] : m_shown.stretches) {
            if (text.isEmpty()) continue;
            // On the rim, clear of the marks; and at an end that is not the cell in question, where stretches cross.
            const bool isAtFirst = contains(m_shown.focus, lastCellOf(cells));
            const bool isAbove = isAtFirst && cells.axis == Axis::Down;
            const QPointF centre = m_layout.centreOf(isAtFirst ? cells.first : lastCellOf(cells)) +
                                   QPointF(0, isAbove ? -0.36 : 0.36) * m_layout.cell;
            paintPill(m_painter, m_theme, centre, text, 0.85 * m_textSize, m_theme.marker);
        }
        for (const auto& [cells, capacity] : m_shown.blocks)
            paintPill(m_painter, m_theme, (m_layout.centreOf(cells.front()) + m_layout.centreOf(cells.back())) / 2,
                      QString::number(capacity), 1.1 * m_textSize, m_theme.marker);
        for (const auto& [cell, text] : m_shown.numbers) {
            // A mark stays in sight beside its number.
            const QPointF aside = m_scene.marks[cell] == Mark::Water ? QPointF(0, -0.26) : QPointF();
            paintPill(m_painter, m_theme, m_layout.centreOf(cell) + aside * m_layout.cell, text, m_textSize * 0.92,
                      m_theme.premise);
        }
    }

    QPainter& m_painter;
    const BoardLayout& m_layout;
    const Theme& m_theme;
    const Scene& m_scene;
    const Highlights& m_shown;
    qreal m_stroke;
    qreal m_textSize;
};

} // namespace

void paintCross(QPainter& painter, QPointF centre, qreal reach, const QPen& pen) {
    QPen round = pen;
    round.setCapStyle(Qt::RoundCap);
    painter.setPen(round);
    painter.drawLine(centre - QPointF(reach, reach), centre + QPointF(reach, reach));
    painter.drawLine(centre - QPointF(reach, -reach), centre + QPointF(reach, -reach));
}

void paintHighlights(QPainter& painter, const BoardLayout& layout, const Theme& theme, const Scene& scene) {
    HighlightPainter(painter, layout, theme, scene).paint();
}

void paintTags(QPainter& painter, const BoardLayout& layout, const Theme& theme, const Scene& scene) {
    constexpr qreal size = 12;
    if (layout.tagRoom.height() == 0) return;
    const QRectF& window = layout.window;
    const QPointF corner = window.bottomRight() + QPointF(layout.countMargin, layout.countMargin);
    std::vector<QRectF> taken;
    for (const auto& [line, words, isFault] : scene.highlights.tags) {
        const QString text = isFault ? words + " ✕" : words;
        QRectF rect({}, pillSizeOf(drawingFont(size, QFont::Bold), text));
        const bool isBeside = line && line->axis == Axis::Across && layout.tagRoom.width() > 0;
        const QPointF count = line ? layout.centreOf(placeOfCount(scene.puzzle, *line)) : window.center();
        if (count.x() < window.left() || count.y() < window.top() || count.x() > corner.x() || count.y() > corner.y())
            continue;
        if (isBeside) {
            rect.moveCenter({corner.x() + rect.width() / 2, count.y()});
        } else {
            // One that is about no line keeps clear of the columns, so as not to seem theirs.
            rect.moveCenter({line ? count.x() : window.right() + rect.width() / 2, corner.y() + rect.height() / 2});
            rect.moveLeft(std::max(window.left() - layout.labelMargin,
                                   std::min(rect.left(), corner.x() + layout.tagRoom.width() - rect.width())));
            for (const QRectF& other : taken)
                if (other.intersects(rect)) rect.moveLeft(other.right() + 2);
            taken.insert(std::ranges::upper_bound(taken, rect.left(), {}, &QRectF::left), rect);
        }
        paintPill(painter, theme, rect.center(), text, size, isFault ? theme.danger : theme.premise);
    }
}

} // namespace gridwright::battleships
