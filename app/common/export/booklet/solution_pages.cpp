#include "app/common/export/booklet/sections.h"

namespace gridwright::print {
namespace {

constexpr QSizeF gutter(7 * mm, 5 * mm);
constexpr qreal captionGap = 2 * mm;
constexpr qreal noteIndent = 2 * mm;
constexpr Type captionType{3.2 * mm, QFont::Bold};
constexpr Type wordType{2.5 * mm};
constexpr Type noteType{2.3 * mm, QFont::Normal, darkGrey};

/// How large solutions are drawn.
struct Measure {
    int columns = 0;
    qreal largestCell = 0;
    /// Whether there is room to name the columns and rows of every board.
    bool isRoomy = false;
    /// A solution that needs words has a route and tags on its board. It asks for cells so many times as large.
    qreal routeScale = 1;
};

/// One solution, in one or more columns of a row.
class SolutionBlock {
public:
    /// `room` is the most that it may take. A `number` of 0 is not shown: it is the only one.
    SolutionBlock(const Printable& puzzle, int number, QSizeF room, const Measure& measure)
        : m_diagram(puzzle.solved ? puzzle.solved->diagram : std::nullopt),
          m_number(number > 0 ? QString::number(number) : QString()),
          m_indent(number > 0 ? captionType.widthOf(m_number) + 1.8 * mm : 0),
          m_title(puzzle.title, asideType, room.width() - m_indent),
          m_words(puzzle.solved ? puzzle.solved->words : Booklet::tr("Not solved."), wordType, room.width()),
          m_note(puzzle.noteSpoils ? puzzle.note : QString(), noteType, room.width() - noteIndent) {
        const qreal tallestTitle = 3 * asideType.lineHeight();
        m_title.cutTo(tallestTitle);
        m_words.cutTo(room.height() / 2);
        m_note.cutTo(room.height() / 8);
        if (!m_diagram) return;
        m_diagram->isLabelled |= measure.isRoomy;
        const qreal text = tallestTitle + 2 * captionGap + m_words.height() + noteHeight();
        const qreal scale = puzzle.solved->words.isEmpty() ? 1 : measure.routeScale;
        m_wantedCell = scale * puzzle.solved->readableCell;
        m_cell = std::min(scale * measure.largestCell, m_diagram->cellWithin(room - QSizeF(0, text)));
    }

    bool isEasyToRead() const {
        return m_words.height() <= 9 * wordType.lineHeight() + 1 && (!m_diagram || m_cell >= m_wantedCell);
    }
    qreal headHeight() const { return m_title.height() + 1.5 * mm; }
    qreal bodyHeight() const { return wordsTop() + m_words.height() + noteHeight(); }

    /// `head` is the room for its title, which is the same along a row.
    void paint(QPainter& painter, QPointF corner, qreal head) const {
        captionType.write(painter, {corner, QSizeF(m_indent, asideType.lineHeight())}, m_number);
        m_title.paint(painter, corner + QPointF(m_indent, 0));
        corner.ry() += head;
        if (m_diagram) m_diagram->paint(painter, corner, m_cell);
        corner.ry() += wordsTop();
        m_words.paint(painter, corner);
        if (noteHeight() == 0) return;
        corner.ry() += m_words.height() + captionGap;
        painter.fillRect(QRectF(corner, QSizeF(0.5 * mm, m_note.height())), lightGrey);
        m_note.paint(painter, corner + QPointF(noteIndent, 0));
    }

private:
    qreal wordsTop() const {
        return m_diagram ? m_diagram->sizeWith(m_cell).height() + (m_words.height() > 0 ? captionGap : 0) : 0;
    }
    qreal noteHeight() const { return m_note.height() > 0 ? captionGap + m_note.height() : 0; }

    std::optional<Diagram> m_diagram;
    QString m_number;
    qreal m_indent;
    Paragraph m_title;
    Paragraph m_words;
    Paragraph m_note;
    qreal m_cell = 0;
    qreal m_wantedCell = 0;
};

struct Row {
    std::vector<SolutionBlock> blocks;
    /// Where each begins.
    std::vector<qreal> lefts;

    qreal headHeight() const { return std::ranges::max(blocks, {}, &SolutionBlock::headHeight).headHeight(); }
    qreal height() const {
        return headHeight() + std::ranges::max(blocks, {}, &SolutionBlock::bodyHeight).bodyHeight();
    }
    void paint(QPainter& painter, QPointF corner) const {
        for (std::size_t index = 0; index < blocks.size(); ++index)
            blocks[index].paint(painter, corner + QPointF(lefts[index], 0), headHeight());
    }
};

/// Each solution takes the fewest of the columns in which it is easy to read.
std::vector<Row> rowsOf(const std::vector<Printable>& puzzles, const Measure& measure, QSizeF room,
                        const Control& control) {
    const int columns = measure.columns;
    const int count = static_cast<int>(puzzles.size());
    const qreal step = (room.width() + gutter.width()) / columns;
    std::vector<Row> rows;
    int filled = columns;
    for (int index = 0; index < count && !control.shouldStop(); ++index)
        for (int span = 1;; ++span) {
            SolutionBlock block(puzzles[index], count > 1 ? index + 1 : 0,
                                {span * step - gutter.width(), room.height()}, measure);
            if (span < columns && !block.isEasyToRead()) continue;
            if (filled + span > columns) {
                rows.emplace_back();
                filled = 0;
            }
            rows.back().blocks.push_back(std::move(block));
            rows.back().lefts.push_back(filled * step);
            filled += span;
            break;
        }
    return rows;
}

qreal heightOf(const std::vector<Row>& rows) {
    qreal height = -gutter.height();
    for (const Row& row : rows)
        height += row.height() + gutter.height();
    return height;
}

/// As large as lets them share one page. Failing that, four columns throughout, or three if that takes less paper.
std::vector<Row> fittestRowsOf(const std::vector<Printable>& puzzles, QSizeF room, const Control& control) {
    constexpr Measure largeWithRoutes{2, 8 * mm, true, 1.8};
    constexpr Measure middlingWithRoutes{3, 6 * mm, true, 1.8};
    constexpr Measure large{2, 8 * mm, true};
    constexpr Measure middling{3, 6 * mm, true};
    constexpr std::size_t mostOnAPage = 30;
    if (puzzles.size() == 1) return rowsOf(puzzles, largeWithRoutes, room, control);
    if (puzzles.size() <= mostOnAPage)
        for (const Measure& measure : {largeWithRoutes, middlingWithRoutes, large, middling})
            if (std::vector<Row> rows = rowsOf(puzzles, measure, room, control); heightOf(rows) <= room.height())
                return rows;
    std::vector<Row> four = rowsOf(puzzles, {4, 5 * mm}, room, control);
    std::vector<Row> three = rowsOf(puzzles, {3, 5 * mm}, room, control);
    return std::move(heightOf(three) < heightOf(four) ? three : four);
}

QString keyOf(const Contents& contents) {
    QStringList keys;
    for (const Primer& primer : contents.primers)
        keys << primer.solutionKey;
    return keys.join(' ').trimmed();
}

} // namespace

Pages solutionPagesOf(const SharedContents& contents, const QRectF& area, const Control& control) {
    const int count = static_cast<int>(contents->puzzles.size());
    const Paragraph key(keyOf(*contents), {wordType.size, QFont::Normal, darkGrey}, area.width());
    Pages pages;
    Pages parts{[area, count, key](QPainter& painter) {
        paintSectionHead(painter, area, count > 1 ? Booklet::tr("Solutions") : Booklet::tr("Solution"));
        key.paint(painter, area.topLeft() + QPointF(0, sectionHeadHeight - 3 * mm));
    }};
    qreal top = area.top() + sectionHeadHeight + key.height();
    const QSizeF room(area.width(), area.bottom() - top);
    for (const Row& row : fittestRowsOf(contents->puzzles, room, control)) {
        if (top + row.height() > area.bottom() + 1) {
            pages.push_back(together(std::exchange(parts, {})));
            top = area.top();
        }
        parts.emplace_back(
            [contents, row, corner = QPointF(area.left(), top)](QPainter& painter) { row.paint(painter, corner); });
        top += row.height() + gutter.height();
    }
    pages.push_back(together(std::move(parts)));
    return pages;
}

} // namespace gridwright::print
