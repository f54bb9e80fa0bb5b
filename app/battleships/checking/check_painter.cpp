#include "app/battleships/checking/check_painter.h"

#include "app/battleships/clues/clue_painter.h"
#include "app/battleships/highlight_painter.h"
#include "solver/core/cells.h"

namespace gridwright::battleships {
namespace {

/// In cells from the grid: where a picture's counts begin, clear of its frame, and how far they reach from there.
constexpr qreal countsBegin = 0.13;
constexpr qreal countsDepth = 1.1;
/// In pixels, between those and the counts that were read.
constexpr qreal countsGap = 2;
constexpr qreal scrollMarkRoom = 8;

class CheckPainter {
public:
    CheckPainter(QPainter& painter, const BoardLayout& layout, const Theme& theme, const CheckedBoard& board,
                 Straightener& picture)
        : m_painter(painter), m_layout(layout), m_theme(theme), m_board(board), m_read(board.now().read),
          m_picture(picture), m_stroke(strokeOn(layout)) {}

    void paintPicture(bool isVeiled) {
        m_painter.save();
        m_painter.setClipRect(m_layout.window);
        m_painter.fillRect(m_layout.window, m_theme.surface);
        m_picture.paint(m_painter, m_read, QRectF(0, 0, m_layout.shape.columns, m_layout.shape.rows), m_layout.grid(),
                        m_layout.cell);
        if (isVeiled) m_painter.fillRect(m_layout.window, faded(m_theme.surface, m_theme.dark ? 0.12 : 0.25));
        m_painter.restore();
    }

    void paintPictureCounts(const QRectF& surface, Axis axis) {
        const bool areRows = axis == Axis::Across;
        const QRectF& window = m_layout.window;
        const QPointF start = window.bottomRight() + QPointF(1, 1) * (m_layout.countMargin + countsGap);
        // Zooming leaves the room as it was.
        const qreal room = (areRows ? surface.right() - start.x() : surface.bottom() - start.y()) - scrollMarkRoom;
        const qreal side = std::min(m_layout.cell, room / countsDepth);
        const qreal depth = std::round(countsDepth * side);
        const QRectF strip = areRows ? QRectF(start.x(), window.top(), depth, window.height())
                                     : QRectF(window.left(), start.y(), window.width(), depth);
        const bool areBefore = areRows ? m_read.hasRowCountsAtLeft : m_read.hasColumnCountsAbove;
        const qreal from = areBefore ? -countsBegin - countsDepth : lengthOf(m_read.puzzle, axis) + countsBegin;
        m_painter.save();
        m_painter.setRenderHint(QPainter::Antialiasing, false);
        m_painter.fillRect(strip.adjusted(-1, -1, 1, 1), m_theme.border);
        m_painter.fillRect(strip, m_theme.surface);
        m_painter.setClipRect(strip);
        for (int line = 0; line < lengthOf(m_read.puzzle, crossing(axis)); ++line) {
            const QPointF count = m_layout.centreOf(placeOfCount(m_read.puzzle, {axis, line}));
            m_picture.paint(m_painter, m_read,
                            areRows ? QRectF(from, line, countsDepth, 1) : QRectF(line, from, 1, countsDepth),
                            areRows ? QRectF(start.x(), count.y() - side / 2, depth, side)
                                    : QRectF(count.x() - side / 2, start.y(), side, depth),
                            m_layout.cell);
        }
        m_painter.restore();
    }

    /// A given is traced at full size, so that a wrong shape shows against the picture's; a mark is a small sign.
    void paintTracing() {
        m_painter.save();
        m_layout.clipToWindow(m_painter);
        for (const Cell cell : m_layout.visibleCells()) {
            const QRectF rect = m_layout.rectOf(cell);
            const Given given = m_board.puzzle().givens[cell];
            if (given == Given::Water) {
                QPainterPath waves;
                for (const qreal lift : {-0.1, 0.1})
                    waves.addPath(pathOf(rect.translated(0, lift * rect.width()), given));
                trace(waves, m_ink.marker);
            } else if (given != Given::None) {
                const qreal inset = 1.1 * m_stroke;
                trace(pathOf(rect.adjusted(inset, inset, -inset, -inset), given), m_ink.marker);
            } else if (m_board.marks()[cell] == Mark::Water) {
                trace(pathOf(shrunk(rect, 0.8), Given::Water), m_ink.accent, 0.8);
            } else if (m_board.marks()[cell] == Mark::Ship) {
                const QPainterPath sign = pathOf(shrunk(rect, 0.36), Given::Ship);
                trace(sign, m_ink.accent, 0.8);
                m_painter.fillPath(sign, m_ink.accent);
            }
        }
        m_painter.restore();
    }

    void paintClash(const Clash& clash) {
        for (const Cell cell : clash.givens) {
            const QPointF badge = paintFlag(cell, m_ink.danger, 1);
            if (!badge.isNull()) paintCross(m_painter, badge, badgeRadius() * 0.4, QPen(Qt::white, 0.7 * m_stroke));
        }
    }

    /// `number` is its place in the list of doubts.
    void paintDoubt(Cell place, int number, bool isChosen) {
        const QPointF badge = paintFlag(place, m_ink.premise, isChosen ? 1.5 : 0.8);
        if (badge.isNull()) return;
        m_painter.setPen(Qt::white);
        m_painter.setFont(drawingFont((number < 10 ? 1.6 : 1.2) * badgeRadius(), QFont::Bold));
        m_painter.drawText(QRectF(badge, QSizeF()), Qt::AlignCenter | Qt::TextDontClip, QString::number(number));
    }

private:
    static QRectF shrunk(const QRectF& rect, qreal share) {
        const qreal inset = rect.width() * (1 - share) / 2;
        return rect.adjusted(inset, inset, -inset, -inset);
    }

    qreal badgeRadius() const { return std::clamp(m_layout.cell * 0.16, 5.0, 9.0); }

    void trace(const QPainterPath& path, const QColor& colour, qreal weight = 1) {
        const qreal width = weight * m_stroke;
        m_painter.strokePath(path, QPen(Qt::white, width + 2.4, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        m_painter.strokePath(path, QPen(colour, width, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    }

    /// Frames a cell or a count. Returns the centre of its badge, which is null if the place is out of sight.
    QPointF paintFlag(Cell place, const QColor& colour, qreal weight) {
        const QRectF shown = m_layout.window.adjusted(0, 0, m_layout.countMargin, m_layout.countMargin);
        if (!(m_layout.shape.contains(place) ? m_layout.window : shown).contains(m_layout.centreOf(place))) return {};
        const QRectF rect = m_layout.rectOf(place).adjusted(1, 1, -1, -1);
        QPainterPath frame;
        frame.addRoundedRect(rect, 4, 4);
        trace(frame, colour, weight);
        const QPointF badge = rect.topRight() + QPointF(-0.9, 0.9) * badgeRadius();
        m_painter.setPen(QPen(Qt::white, 1));
        m_painter.setBrush(colour);
        m_painter.drawEllipse(badge, badgeRadius(), badgeRadius());
        return badge;
    }

    QPainter& m_painter;
    const BoardLayout& m_layout;
    const Theme& m_theme;
    /// A picture may be light or dark in either theme, so what lies on it is dark ink with a white edge.
    const Theme& m_ink = Theme::light();
    const CheckedBoard& m_board;
    const BoardScan& m_read;
    Straightener& m_picture;
    qreal m_stroke;
};

} // namespace

int roomForPictureCounts(QSize surface, const BoardShape& shape) {
    // The room depends on the cells and they on it, which a few rounds settle.
    qreal room = 0;
    for (int round = 0; round < 3; ++round)
        room = countsDepth * BoardLayout::fit(QRectF(QPointF(), QSizeF(surface) - QSizeF(room, room)), shape).cell;
    return qCeil(room + countsGap);
}

Scene sceneOf(const PictureCheck& check) {
    Scene scene(check.board()->puzzle(), check.board()->position());
    if (check.finding() && check.finding()->clash) scene.violations = violationsOf(*check.finding()->clash);
    return scene;
}

void paintCheck(QPainter& painter, const BoardLayout& layout, const Theme& theme, const QRectF& surface,
                const PictureCheck& check, Straightener& picture, Layers layers, int chosenDoubt) {
    const CheckedBoard& board = *check.board();
    CheckPainter parts(painter, layout, theme, board, picture);
    Scene scene = sceneOf(check);
    const bool showsPicture = picture.hasPicture() && layers != Layers::Reading;
    if (showsPicture) {
        // The cells are covered, and counts that marks have met would be dimmed.
        scene.puzzle.givens = Grid<Given>(scene.puzzle.width(), scene.puzzle.height());
        scene.marks = givenMarks(scene.puzzle);
    }
    paintBoard(painter, layout, theme, scene);
    for (const Axis axis : axes)
        if (picture.hasPicture()) parts.paintPictureCounts(surface, axis);
    if (showsPicture) parts.paintPicture(layers == Layers::Both);
    if (showsPicture && layers == Layers::Both) parts.paintTracing();
    if (showsPicture && check.finding() && check.finding()->clash) parts.paintClash(*check.finding()->clash);
    paintSums(painter, layout, theme, wrongSumsOf(board.puzzle()));
    for (const int doubt : check.openDoubts())
        for (const Cell place : board.placesOf(doubt))
            if (!board.isChecked(place)) parts.paintDoubt(place, doubt + 1, doubt == chosenDoubt);
}

} // namespace gridwright::battleships
