#pragma once

#include "app/common/job.h"

#include <optional>

namespace gridwright {

struct Remark {
    QString heading;
    QString text;
    /// Once a finished game has been scored.
    std::optional<int> stars{};
};

/// Speaks to the player of either game. It has no widgets: a view shows its latest remark.
class Coach : public QObject {
    Q_OBJECT
public:
    const Remark& remark() const { return m_remark; }
    /// Work that the player asked for, such as a hint; and work on the moves already made.
    Job& adviceJob() { return m_adviceJob; }
    Job& judgingJob() { return m_judgingJob; }

    void say(const QString& heading, const QString& text, std::optional<int> stars = {});

signals:
    void remarked();
    /// The review of a finished game is ready.
    void reviewed();

protected:
    /// The puzzle's own note and credit, as a paragraph to put before other text.
    static QString introductionOf(const About& about);
    /// The same, told apart from the rules that follow it.
    static QString settersWordIn(const About& about);

private:
    Remark m_remark;
    Job m_adviceJob;
    Job m_judgingJob;
};

} // namespace gridwright
