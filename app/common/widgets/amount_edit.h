#pragma once

#include <QCoreApplication>
#include <QLineEdit>
#include <optional>

namespace gridwright {

/// Reads "1,000", "1e9" and "10^12" alike. Anything too large comes back as 10^18.
std::optional<qint64> parseAmount(QString text);

/// A field for a number too large for a spin box. The arrow keys step it.
class AmountEdit : public QLineEdit {
    Q_DECLARE_TR_FUNCTIONS(AmountEdit)

public:
    AmountEdit(const QString& name, qint64 least, qint64 most);

    /// Called for each valid number as it is typed.
    std::function<void(qint64)> onChanged;
    /// Called with the reason when one that is not valid is left in the field, which then goes back to `amount`.
    std::function<void(const QString&)> onRefused;

    qint64 amount() const { return m_amount; }
    void setAmount(qint64 amount);

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void focusInEvent(QFocusEvent* event) override;

private:
    void take(qint64 amount);
    void finish();

    qint64 m_least;
    qint64 m_most;
    qint64 m_amount;
    qint64 m_beforeTyping;
};

} // namespace gridwright
