#pragma once

#include <QPointer>
#include <QWidget>

namespace gridwright {

class StatusLine;

/// Says what went wrong, or what is worth knowing, and perhaps offers the way out. It takes no room in its parent,
/// which is what the notice is about: the window's `StatusLine` shows it while both are in sight. `hide` takes it back.
class Banner : public QWidget {
public:
    explicit Banner(QWidget* parent);
    ~Banner() override;

    void inform(const QString& text, const QString& remedy = {}, std::function<void()> action = {});
    void warn(const QString& text, const QString& remedy = {}, std::function<void()> action = {});
    /// Hides what `inform` said. A warning stays until it has been read.
    void dismissNotice();

    const QString& text() const { return m_text; }
    bool isTrouble() const { return m_isTrouble; }
    /// Empty if it offers none.
    QString remedy() const { return m_action ? m_remedy : QString(); }
    void takeRemedy();

protected:
    bool event(QEvent* event) override;

private:
    void say(const QString& text, bool isTrouble, const QString& remedy, std::function<void()> action);
    void post();

    QString m_text;
    bool m_isTrouble = false;
    QString m_remedy;
    std::function<void()> m_action;
    QPointer<StatusLine> m_line;
};

} // namespace gridwright
