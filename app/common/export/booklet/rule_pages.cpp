#include "app/common/export/booklet/sections.h"

namespace gridwright::print {
namespace {

constexpr qreal columnGutter = 7 * mm;

enum class Detail : std::uint8_t { Brief, Full };

/// One game's rules and symbols, laid out from a top of 0. In full they have a heading and an example.
class RuleBlock {
public:
    RuleBlock(const Primer& primer, qreal width, Detail detail) : m_width(width) {
        const bool isFull = detail == Detail::Full;
        if (isFull) addHeading(primer.game);
        const QString rules = (primer.rules + ' ' + primer.onPaper).trimmed();
        m_height = addText({rules, isFull ? bodyType : asideType, width}, {0, m_height}) + 2.5 * mm;
        addSymbols(primer.symbols);
        if (isFull) addExample(primer);
    }

    qreal height() const { return m_height; }
    void paint(QPainter& painter, QPointF corner) const {
        painter.save();
        painter.translate(corner);
        together(m_parts)(painter);
        painter.restore();
    }

private:
    void addHeading(const QString& game) {
        m_parts.emplace_back([game, width = m_width](QPainter& painter) {
            Type{5 * mm, QFont::Bold}.write(painter, {0, 0, width, 6 * mm}, game);
        });
        m_height = 7.5 * mm;
    }

    /// Returns its bottom.
    qreal addText(const Paragraph& text, QPointF corner) {
        m_parts.emplace_back([=](QPainter& painter) { text.paint(painter, corner); });
        return corner.y() + text.height();
    }

    void addSymbols(const std::vector<Primer::Symbol>& symbols) {
        constexpr qreal side = 5.5 * mm;
        QRectF cell(0, m_height, side, side);
        for (const Primer::Symbol& symbol : symbols) {
            const qreal words = smallType.widthOf(symbol.meaning);
            if (cell.right() + 1.5 * mm + words > m_width) cell.moveTopLeft({0, cell.bottom() + 1.5 * mm});
            m_parts.emplace_back([&symbol, cell, words](QPainter& painter) {
                symbol.paint(painter, cell);
                painter.setPen(QPen(midGrey, 0.16 * mm));
                painter.setBrush(Qt::NoBrush);
                painter.drawRect(cell);
                smallType.write(painter, {cell.right() + 1.5 * mm, cell.top(), words, cell.height()}, symbol.meaning);
            });
            cell.translate(side + words + 6 * mm, 0);
        }
        m_height = cell.bottom();
    }

    void addExample(const Primer& primer) {
        const auto stages = static_cast<qreal>(primer.stages.size());
        const qreal width = (m_width - columnGutter * (stages - 1)) / stages;
        QPointF corner(0, m_height + 3 * mm);
        for (const Primer::Stage& stage : primer.stages) {
            const qreal cell = std::min(5.4 * mm, stage.diagram.cellWithin({width, width}));
            m_parts.emplace_back(
                [&stage, corner, cell](QPainter& painter) { stage.diagram.paint(painter, corner, cell); });
            QPointF next = corner + QPointF(0, stage.diagram.sizeWith(cell).height() + 2 * mm);
            if (&stage == primer.stages.data()) {
                m_parts.emplace_back(
                    [&primer, next, width](QPainter& painter) { primer.givens.paint(painter, next, width); });
                next.ry() += primer.givens.heightIn(width) + 2 * mm;
            }
            for (const QString& sentence : stage.sentences)
                next.setY(addText({sentence, smallType, width}, next) + 0.8 * mm);
            m_height = std::max(m_height, next.y());
            corner.rx() += width + columnGutter;
        }
    }

    Pages m_parts;
    qreal m_width;
    qreal m_height = 0;
};

} // namespace

Pages rulePagesOf(const SharedContents& contents, const QRectF& area) {
    std::vector<Pages> parts{
        {[area](QPainter& painter) { paintSectionHead(painter, area, Booklet::tr("How to play")); }}};
    qreal top = area.top() + sectionHeadHeight;
    for (const Primer& primer : contents->primers) {
        const RuleBlock block(primer, area.width(), Detail::Full);
        if (&primer != contents->primers.data() && top + block.height() > area.bottom()) {
            parts.emplace_back();
            top = area.top();
        }
        parts.back().emplace_back(
            [contents, block, corner = QPointF(area.left(), top)](QPainter& painter) { block.paint(painter, corner); });
        top += block.height() + 6 * mm;
    }
    Pages pages;
    std::ranges::transform(parts, std::back_inserter(pages), together);
    return pages;
}

Booklet::Page briefRulesOf(const SharedContents& contents, QRectF& area) {
    const RuleBlock block(contents->primers[0], area.width(), Detail::Brief);
    const QPointF corner(area.left(), area.bottom() - block.height());
    area.setBottom(corner.y() - 6 * mm);
    return [contents, block, corner](QPainter& painter) { block.paint(painter, corner); };
}

} // namespace gridwright::print
