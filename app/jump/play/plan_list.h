#pragma once

#include "app/jump/panel_list.h"
#include "app/jump/play/planner.h"

#include <QCoreApplication>

namespace gridwright::jump {

/// The legs of a plan. Picking one selects it.
class PlanList : public PanelList {
    Q_DECLARE_TR_FUNCTIONS(jump::PlanList)
public:
    /// The planner must outlive it.
    explicit PlanList(Planner& planner);

    void refresh();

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
