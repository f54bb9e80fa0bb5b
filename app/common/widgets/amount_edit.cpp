#include "app/common/widgets/amount_edit.h"

#include "app/common/text.h"
#include "app/common/widgets/parts.h"

#include <QKeyEvent>
#include <QRegularExpression>

namespace gridwright {

std::optional<qint64> parseAmount(QString text) {
    constexpr qint64 huge = 1'000'000'000'000'000'000;
    static const QRegularExpression grouping(R"([,'_\s\x{a0}\x{202f}]|\.(?=\d{3}(\D|$)))");
    static const QRegularExpression form(R"(^(-?)(?:(\d+)(?:[eE](\d{1,3}))?|10\^(\d{1,3}))$)");
    const auto match = form.match(text.remove(grouping).replace(QChar(0x2212), '-'));
    if (!match.hasMatch()) return std::nullopt;
    bool fits = true;
    qint64 amount = match.capturedLength(2) > 0 ? match.captured(2).toLongLong(&fits) : 1;
    if (!fits) amount = huge;
    for (int zeros = (match.captured(3) + match.captured(4)).toInt(); zeros > 0; --zeros)
        amount = std::min(amount, huge / 10) * 10;
    return match.capturedLength(1) > 0 ? -amount : amount;
}

AmountEdit::AmountEdit(const QString& name, qint64 least, qint64 most)
    : QLineEdit(numberText(least)), m_least(least), m_most(most), m_amount(least), m_beforeTyping(least) {
    setAccessibleName(name);
    connect(this, &QLineEdit::textEdited, this, [this](const QString& typed) {
        const auto amount = parseAmount(typed);
        const bool valid = amount && *amount >= m_least && *amount <= m_most;
        restyle(this, "invalid", !valid);
        if (valid) take(*amount);
    });
    connect(this, &QLineEdit::editingFinished, this, &AmountEdit::finish);
}

void AmountEdit::setAmount(qint64 amount) {
    if (amount == m_amount) return;
    m_amount = m_beforeTyping = amount;
    setText(numberText(amount));
    restyle(this, "invalid", false);
}

void AmountEdit::take(qint64 amount) {
    if (std::exchange(m_amount, amount) != amount && onChanged) onChanged(amount);
}

void AmountEdit::finish() {
    if (property("invalid").toBool()) {
        take(m_beforeTyping);
        if (onRefused)
            onRefused(tr("%1 must be a whole number from %2 to the limit of %3.")
                          .arg(accessibleName(), numberText(m_least), numberText(m_most)));
    }
    m_beforeTyping = m_amount;
    restyle(this, "invalid", false);
    setText(numberText(m_amount));
}

void AmountEdit::keyPressEvent(QKeyEvent* event) {
    if (event->key() != Qt::Key_Up && event->key() != Qt::Key_Down) return QLineEdit::keyPressEvent(event);
    restyle(this, "invalid", false);
    take(std::clamp(m_amount + (event->key() == Qt::Key_Up ? 1 : -1), m_least, m_most));
    finish();
}

void AmountEdit::focusInEvent(QFocusEvent* event) {
    m_beforeTyping = m_amount;
    QLineEdit::focusInEvent(event);
}

} // namespace gridwright
