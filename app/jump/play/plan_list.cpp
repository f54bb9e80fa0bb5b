#include "app/jump/play/plan_list.h"

#include "app/common/text.h"
#include "app/jump/play/plan_wording.h"

namespace gridwright::jump {

PlanList::PlanList(Planner& planner) : PanelList(tr("Your plan"), 3), m_planner(planner) {
    setDimsFuture(false);
    connect(this, &StepList::picked, &planner, &Planner::select);
}

void PlanList::refresh() {
    constexpr int mostRowsInSight = 9;
    const Plan& plan = m_planner.game().plan();
    std::vector<Row> rows;
    for (const Leg& leg : plan.legs())
        rows.push_back({leg, plan.failingMove() && leg.endMove() > *plan.failingMove()});
    keepRows(static_cast<int>(std::ranges::mismatch(rows, m_shown).in1 - rows.begin()));
    m_shown = std::move(rows);
    while (rowCount() < std::ssize(m_shown)) {
        const auto& [leg, fails] = m_shown[rowCount()];
        const std::int64_t change = leg.to.energy - leg.from.energy;
        constexpr std::int64_t longestInFull = 9'999'999;
        QString detail = change == 0 ? QString() : changeText(change);
        if (change > longestInFull) detail = '+' + shortNumberText(change);
        const bool isFirstToFail = fails && leg.firstMove <= plan.failingMove();
        addRow(PlanWording::nameOf(leg), isFirstToFail ? tr("fails here") : detail, -1,
               isFirstToFail             ? Tone::Alert
               : fails || leg.moves == 0 ? Tone::Quiet
                                         : Tone::Plain);
    }
    setMaximumHeight(heightOfRows(mostRowsInSight));
    showRow(m_planner.selected().value_or(-1));
}

} // namespace gridwright::jump
