#include "app/shell/packs/resting_field.h"

#include <QPainter>
#include <QStyleOptionFrame>
#include <ranges>

namespace gridwright {
namespace {

constexpr int wrapped = Qt::TextWordWrap;
/// More than any window shows on a few lines.
constexpr int mostShown = 2000;

} // namespace

RestingField::RestingField(int mostLines) : m_mostLines(mostLines) {
    if (mostLines > 1) setAlignment(Qt::AlignLeading | Qt::AlignTop);
    connect(this, &QLineEdit::textChanged, this, &RestingField::fitHeight);
}

QRect RestingField::textArea() const {
    // As QLineEdit insets its own text.
    constexpr int inset = 2;
    QStyleOptionFrame option;
    initStyleOption(&option);
    return style()->subElementRect(QStyle::SE_LineEditContents, &option, this).adjusted(inset, 1, -inset, 0);
}

int RestingField::linesOf(const QString& words) const {
    const QRect needed = fontMetrics().boundingRect(0, 0, textArea().width(), 0, wrapped, words);
    return qRound(static_cast<double>(needed.height()) / fontMetrics().lineSpacing());
}

QString RestingField::restingText() const {
    QString whole = text().left(mostShown).simplified();
    if (m_mostLines == 1) return fontMetrics().elidedText(whole, Qt::ElideRight, textArea().width());
    if (linesOf(whole) <= m_mostLines) return whole;
    const auto cut = [&](int length) { return whole.left(length).trimmed() + u'…'; };
    const auto lengths = std::views::iota(1, static_cast<int>(whole.size()));
    const auto tooLong =
        std::ranges::partition_point(lengths, [&](int length) { return linesOf(cut(length)) <= m_mostLines; });
    return cut(static_cast<int>(tooLong - lengths.begin()));
}

void RestingField::fitHeight() {
    const int lines = std::clamp(linesOf(text().left(mostShown)), 1, m_mostLines);
    setFixedHeight(sizeHint().height() + (lines - 1) * fontMetrics().lineSpacing());
}

void RestingField::resizeEvent(QResizeEvent* event) {
    QLineEdit::resizeEvent(event);
    fitHeight();
}

void RestingField::paintEvent(QPaintEvent* event) {
    if (hasFocus() || text().isEmpty()) return QLineEdit::paintEvent(event);
    QPainter painter(this);
    QStyleOptionFrame option;
    initStyleOption(&option);
    style()->drawPrimitive(QStyle::PE_PanelLineEdit, &option, &painter, this);
    painter.setPen(palette().color(QPalette::Text));
    painter.drawText(textArea(), static_cast<int>(alignment()) | (m_mostLines > 1 ? wrapped : 0), restingText());
}

} // namespace gridwright
