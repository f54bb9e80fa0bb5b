#pragma once

#include "app/common/widgets/step_list.h"
#include "app/jump/play/planner.h"

#include <QCoreApplication>

namespace gridwright::jump {

/// The legs of a plan. Picking one selects it.
class PlanList : public StepList {
    Q_DECLARE_TR_FUNCTIONS(jump::PlanList)
public:
    /// The planner must outlive it.
    explicit PlanList(Planner& planner);

    void refresh();
    /// It asks for little, so that on a small window the result below it stays in sight.
    QSize sizeHint() const override { return {200, 60}; }

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    struct Row {
        Leg leg;
        bool fails = false;

        bool operator==(const Row&) const = default;
    };

    const Planner& m_planner;
    /// Those on show, so that a long plan costs only the rows that have changed.
    std::vector<Row> m_shown;
};

} // namespace gridwright::jump
