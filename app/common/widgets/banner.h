#pragma once

#include <QCoreApplication>
#include <QFrame>

class QLabel;
class QPushButton;

namespace gridwright {

/// Says in place what went wrong, or what is worth knowing, and perhaps offers the way out.
class Banner : public QFrame {
    Q_DECLARE_TR_FUNCTIONS(Banner)

public:
    Banner();

    void inform(const QString& text, const QString& remedy = {}, std::function<void()> action = {});
    void warn(const QString& text, const QString& remedy = {}, std::function<void()> action = {});

    /// Hides what `inform` said. A warning stays until it has been read.
    void dismissNotice();

private:
    QLabel* m_sign;
    QLabel* m_text;
    QPushButton* m_remedy;
    std::function<void()> m_action;
};

} // namespace gridwright
