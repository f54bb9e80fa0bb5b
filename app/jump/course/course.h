#pragma once

#include "app/common/history.h"
#include "app/common/job.h"
#include "app/jump/course/insight.h"
#include "gridwright/formats.h"

#include <QJsonObject>

namespace gridwright::jump {

/// Where a reader is in the course, and the levels that they have made of its examples. A level of their own stands in
/// for the example on every page. It is a copy, so no edit reaches its tab.
class Course : public QObject {
    Q_OBJECT

public:
    Course();

    Subject subject() const { return m_subject; }
    void turnTo(Subject subject);

    const Level& level() const { return desk().history.now(); }
    /// As it was taken up.
    const std::optional<formats::Entry>& own() const { return m_ownEntry; }
    /// With nothing, or with what is no whole level, the examples come back.
    void takeUp(const std::optional<formats::Entry>& own);

    /// Edits with the same non-empty `gesture`, one after another, make one undo step. One that would leave the level
    /// without its start or target is ignored.
    void edit(const Level& edited, const QString& gesture = {});
    void endGesture() { m_gesture.clear(); }
    bool isEdited() const { return level() != desk().history[0]; }
    void reset() { edit(desk().history[0]); }
    const History<Level>& history() const { return desk().history; }
    void travel(int steps);

    /// The cell that the page speaks of. It is never a wall.
    Cell cell() const;
    void pick(Cell cell);

    /// Null until it is known. While an edit is being worked out, it is still that of the level before.
    const Insight* insight() const { return m_insight ? &*m_insight : nullptr; }
    Job& job() { return m_job; }
    void study();

    QJsonObject state() const;
    void restore(const QJsonObject& state);

signals:
    void changed();
    /// Another page or another level has been turned to.
    void turned();

private:
    struct Desk {
        History<Level> history;
        Cell cell;
    };

    const Desk& desk() const { return m_own ? *m_own : m_examples.at(static_cast<int>(m_subject)); }
    Desk& desk() { return const_cast<Desk&>(std::as_const(*this).desk()); }
    void beginAfresh();

    Subject m_subject = Subject::Table;
    std::vector<Desk> m_examples;
    std::optional<formats::Entry> m_ownEntry;
    std::optional<Desk> m_own;
    QString m_gesture;
    std::optional<Insight> m_insight;
    Job m_job;
};

} // namespace gridwright::jump
