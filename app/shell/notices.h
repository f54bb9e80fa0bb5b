#pragma once

#include "app/shell/tab.h"

#include <QPointer>

namespace gridwright {

class Banner;
class StatusLine;
class Tabs;

/// What the window's commands tell the user. A notice belongs to the tab in front, unless a `Subject` names another,
/// and each tab has one at a time. Each also goes to the logging category `gridwright.notices`.
class Notices : public QObject {
    Q_OBJECT
public:
    Notices(Tabs& tabs, StatusLine& line);

    /// While it lasts, notices belong to this tab, unless that has closed or the window turns to another.
    class Subject {
    public:
        Subject(Notices& notices, Tab* tab) : m_notices(notices), m_outer(std::exchange(notices.m_subject, tab)) {}
        ~Subject() { m_notices.m_subject = m_outer; }
        Q_DISABLE_COPY_MOVE(Subject)

    private:
        Notices& m_notices;
        QPointer<Tab> m_outer;
    };
    /// Wraps a function that is called later, so that its notices go where they would go now.
    template <class Function>
    auto keepingSubject(Function function) {
        return [this, tab = QPointer(&subject()), function = std::move(function)](auto&& result) {
            const Subject kept(*this, tab);
            function(std::forward<decltype(result)>(result));
        };
    }

    /// A warning stays until it is dismissed or replaced; any other notice, until the user leaves its tab.
    void warn(const QString& text, const QString& remedy = {}, std::function<void()> action = {});
    /// For a command that failed and harmed nothing in the tab. It also ends at the next click or key there.
    void warnInPassing(const QString& text, const QString& remedy = {}, std::function<void()> action = {});
    void inform(const QString& text, const QString& remedy = {}, std::function<void()> action = {});
    void clear();
    /// For what concerns the window as a whole, and so shows in every tab.
    void warnEverywhere(const QString& text);
    void informEverywhere(const QString& text);
    /// Confirms something for a moment, in the status line.
    void confirm(const QString& text);
    /// The same, for what makes sense only in the tab in front. It ends when the user leaves that.
    void confirmHere(const QString& text);

private:
    Tab& subject() const;
    Banner& bannerOf(Tab& tab);
    void followTabs();

    Tabs& m_tabs;
    StatusLine& m_line;
    Banner* m_everywhere;
    QPointer<Tab> m_subject;
    QPointer<Tab> m_inFront;
    bool m_confirmsHere = false;
};

} // namespace gridwright
