#include "app/common/export/booklet/type.h"

#include "app/common/theme.h"

#include <QTextLayout>

namespace gridwright::print {

QFont Type::font() const {
    QFont made = drawingFont(size, weight);
    // Hinted widths hold at one scale only, and the preview must break its lines as the paper does.
    made.setHintingPreference(QFont::PreferNoHinting);
    if (isOverline) {
        made.setCapitalization(QFont::AllUppercase);
        made.setLetterSpacing(QFont::PercentageSpacing, 108);
    }
    return made;
}

qreal Type::widthOf(const QString& text) const { return QFontMetricsF(font()).horizontalAdvance(text); }

void Type::write(QPainter& painter, const QRectF& box, const QString& text, Qt::Alignment side) const {
    const QFont used = font();
    const QFontMetricsF metrics(used);
    const bool fits = metrics.horizontalAdvance(text) <= box.width() + 1;
    const QString shown = fits ? text : metrics.elidedText(text, Qt::ElideRight, box.width());
    const qreal spare = box.width() - metrics.horizontalAdvance(shown);
    const qreal indent = side == Qt::AlignRight ? spare : side == Qt::AlignHCenter ? spare / 2 : 0;
    painter.setFont(used);
    painter.setPen(colour);
    painter.drawText(QPointF(box.left() + indent, box.center().y() + metrics.capHeight() / 2), shown);
}

void Type::writeAt(QPainter& painter, QPointF centre, const QString& text) const {
    const qreal reach = size * static_cast<qreal>(text.size());
    write(painter, {centre.x() - reach, centre.y(), 2 * reach, 0}, text, Qt::AlignHCenter);
}

Paragraph::Paragraph(const QString& text, const Type& type, qreal width) : m_type(type), m_width(width) {
    if (text.isEmpty()) return;
    QTextLayout layout(text, type.font());
    QTextOption option;
    option.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    option.setUseDesignMetrics(true);
    layout.setTextOption(option);
    layout.beginLayout();
    for (QTextLine line = layout.createLine(); line.isValid(); line = layout.createLine()) {
        line.setLineWidth(width);
        m_lines << text.mid(line.textStart(), line.textLength()).trimmed();
    }
    layout.endLayout();
}

bool Paragraph::cutTo(qreal height) {
    const auto kept = std::max<qsizetype>(1, qFloor(height / m_type.lineHeight() + 0.001));
    if (kept >= m_lines.size()) return false;
    m_lines.resize(kept);
    m_lines.back() += u'…';
    return true;
}

void Paragraph::paint(QPainter& painter, QPointF corner) const {
    QRectF box(corner, QSizeF(m_width, m_type.lineHeight()));
    for (const QString& line : m_lines) {
        m_type.write(painter, box, line);
        box.translate(0, box.height());
    }
}

} // namespace gridwright::print
