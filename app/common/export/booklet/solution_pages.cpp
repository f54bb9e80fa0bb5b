#include "app/common/export/booklet/sections.h"

namespace gridwright::print {
namespace {

/// A row is shared out in twelfths, so that four, three or two solutions fill it.
constexpr int twelfths = 12;
constexpr QSizeF gutter(7 * mm, 5 * mm);
constexpr qreal headHeight = 5.5 * mm;
constexpr qreal gap = 2.2 * mm;
constexpr Type wordType{2.5 * mm};

/// One solution, in the narrowest share of a row in which it is easy to read.
class SolutionBlock {
public:
    /// `room` is the most that it may take. A `number` of 0 is not shown.
    SolutionBlock(const Printable& puzzle, int number, QSizeF room, int leastShare)
        : m_puzzle(&puzzle), m_number(number) {
        constexpr qreal mostWords = 9 * 3.6 * mm;
        QStringList words{puzzle.solved ? puzzle.solved->words : Booklet::tr("Not solved.")};
        if (puzzle.noteSpoils) words << puzzle.note;
        for (const int share : {3, 4, 6, twelfths}) {
            if (share < leastShare) continue;
            m_share = share;
            m_width = (room.width() + gutter.width()) * share / twelfths - gutter.width();
            m_words = {words.join(QChar::LineSeparator).trimmed(), wordType, m_width};
            m_words.cutTo(room.height() / 2);
            if (diagram())
                m_cell = std::min(diagram()->cellWithin({m_width, room.height() - headHeight - gap - m_words.height()}),
                                  leastShare > 3 ? 8 * mm : 5 * mm);
            if (m_words.height() <= mostWords && (!diagram() || m_cell >= puzzle.solved->readableCell)) break;
        }
    }

    int share() const { return m_share; }
    qreal height() const { return wordsTop() + m_words.height(); }

    void paint(QPainter& painter, QPointF corner) const {
        QRectF line(corner, QSizeF(m_width, 4 * mm));
        if (m_number > 0) {
            const Type bold{3.2 * mm, QFont::Bold};
            bold.write(painter, line, QString::number(m_number));
            line.setLeft(line.left() + bold.widthOf(QString::number(m_number)) + 1.8 * mm);
        }
        asideType.write(painter, line, m_puzzle->title);
        if (diagram()) diagram()->paint(painter, corner + QPointF(0, headHeight), m_cell);
        m_words.paint(painter, corner + QPointF(0, wordsTop()));
    }

private:
    const Diagram* diagram() const {
        return m_puzzle->solved && m_puzzle->solved->diagram ? &*m_puzzle->solved->diagram : nullptr;
    }
    qreal wordsTop() const { return headHeight + (diagram() ? diagram()->sizeWith(m_cell).height() + gap : 0); }

    const Printable* m_puzzle;
    int m_number;
    int m_share = twelfths;
    qreal m_width = 0;
    qreal m_cell = 0;
    Paragraph m_words;
};

} // namespace

Pages solutionPagesOf(const SharedContents& contents, const QRectF& area, const Control& control) {
    const int count = static_cast<int>(contents->puzzles.size());
    const QSizeF room = area.size() - QSizeF(0, sectionHeadHeight);
    Pages pages;
    Pages parts{[area, count](QPainter& painter) {
        paintSectionHead(painter, area, count > 1 ? Booklet::tr("Solutions") : Booklet::tr("Solution"));
    }};
    qreal top = area.top() + sectionHeadHeight;

    std::vector<SolutionBlock> row;
    int filled = 0;
    const auto endRow = [&] {
        const qreal height = std::ranges::max(row, {}, &SolutionBlock::height).height();
        if (top + height > area.bottom() + 1) {
            pages.push_back(together(std::exchange(parts, {})));
            top = area.top();
        }
        parts.emplace_back([contents, area, top, blocks = std::exchange(row, {})](QPainter& painter) {
            QPointF corner(area.left(), top);
            for (const SolutionBlock& block : blocks) {
                block.paint(painter, corner);
                corner.rx() += (area.width() + gutter.width()) * block.share() / twelfths;
            }
        });
        top += height + gutter.height();
        filled = 0;
    };
    for (int index = 0; index < count; ++index) {
        if (control.shouldStop()) return {};
        const SolutionBlock block(contents->puzzles[index], count > 1 ? index + 1 : 0, room, count > 1 ? 3 : 6);
        if (filled + block.share() > twelfths) endRow();
        row.push_back(block);
        filled += block.share();
    }
    endRow();
    pages.push_back(together(std::move(parts)));
    return pages;
}

} // namespace gridwright::print
