#pragma once

#include "app/jump/solve/study.h"

#include <QWidget>

class QLabel;
class QLineEdit;

namespace gridwright::jump {

/// Holds someone's route, or their number, against the optimum.
class CheckPage : public QWidget {
    Q_OBJECT

public:
    explicit CheckPage(const Study& study);

    void setAnswer(const QString& text);
    /// Says that the answer is a program's, and offers no way to the judge.
    void serveTheJudge();

    Job& job() { return m_job; }
    /// The route to draw beside the optimum, or null; and the cell from which it first goes wrong.
    const std::shared_ptr<const Track>& track() const { return m_track; }
    /// A typed route is the player's; the plan that a typed number points to is not.
    Owner owner() const;
    std::optional<Cell> fault() const { return m_fault; }

signals:
    void checked();
    void judgeRequested();

private:
    void check();
    void checkNumber(std::int64_t claim);
    void conclude(const QString& verdict, const Route& route = {}, std::optional<Cell> fault = {});

    const Study& m_study;
    Job m_job;
    std::shared_ptr<const Track> m_track;
    std::optional<Cell> m_fault;
    QLabel* m_caption;
    QLineEdit* m_input;
    QLabel* m_verdict;
    QWidget* m_judgeLink = nullptr;
};

} // namespace gridwright::jump
