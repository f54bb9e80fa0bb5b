#pragma once

#include <QTimer>
#include <functional>
#include <memory>

class QLabel;
class QWidget;

namespace gridwright {

class Banner;
class Tab;

/// What the window tells the user that belongs to no one tab. Each notice also goes to the logging category
/// `gridwright.notices`.
class Notices : public QObject {
    Q_OBJECT
public:
    /// The window that shows `statusLabel` owns it.
    Notices();
    ~Notices() override;

    void warn(const QString& text, const QString& remedy = {}, std::function<void()> action = {});
    void inform(const QString& text, const QString& remedy = {}, std::function<void()> action = {});
    void clear();
    /// Confirms something for a moment, in the status line.
    void confirm(const QString& text);

    QLabel* statusLabel() const { return m_status; }
    /// Moves the banner to the top of a tab. A warning comes along; other notices are dropped.
    void showIn(Tab& tab);

private:
    /// Holds the banner until there is a tab.
    std::unique_ptr<QWidget> m_shelter;
    Banner* m_banner;
    QLabel* m_status;
    QTimer m_confirmationEnds;
};

} // namespace gridwright
