#include "app/jump/play/planner.h"

#include "app/common/text.h"
#include "app/jump/play/plan_wording.h"
#include "app/jump/wording.h"
#include "solver/core/cells.h"

namespace gridwright::jump {

void Planner::catchUp() {
    m_aim.pointAt(std::nullopt);
    selectLatest();
}

void Planner::selectLatest() {
    paceJob().cancel();
    m_amends = false;
    const std::vector<Leg>& legs = m_game.plan().legs();
    m_selected = legs.empty() ? std::nullopt : std::optional(sizeOf(legs) - 1);
    // The last charger's stay is what a player most often comes back to.
    for (int leg = 0; leg < sizeOf(legs); ++leg)
        if (legs[leg].power > 0) m_selected = leg;
}

bool Planner::mayGoOn() {
    if (!m_game.isPlayable() || m_game.isOver()) return false;
    if (m_game.plan().failingMove()) emit refused(PlanWording::ofFailure(m_game.plan()));
    return !m_game.plan().failingMove();
}

void Planner::advance(Route moves) {
    m_game.revise(std::move(moves));
    catchUp();
    emit changed(Change::Advanced);
}

void Planner::play(const Move& move) {
    if (!mayGoOn()) return;
    const Plan& plan = m_game.plan();
    if (move.action == Action::Wait && plan.spareLeg() && plan.legs().back().takesSpareTime)
        return emit refused(tr("This stay has all the spare time already."));
    const Position from{plan.end().cell, plan.end().energy, plan.secondsToSpare()};
    if (const Refusal refusal = m_game.play(move); refusal != Refusal::None)
        return emit refused(refusal == Refusal::NoEnergy && plan.spareLeg()
                                ? tr("Even all the spare time does not charge enough for that.")
                                : Wording::ofRefusal(refusal, from, move));
    if (move.action != Action::Wait) m_aim.pointAt(std::nullopt);
    m_aim.reconsider();
    selectLatest();
    emit changed(Change::Advanced);
}

void Planner::goTo(Cell cell) {
    if (m_game.isOver()) selectLegOn(cell);
    if (!mayGoOn()) return;
    if (cell == m_game.now().cell) return cell == m_game.level().target ? waitOutTheClock() : play({Action::Wait, 1});
    m_aim.pointAt(cell);
    if (!m_aim.paces())
        return emit refused(m_aim.cell() ? tr("Walls cut %1 off.").arg(cellText(cell))
                                         : tr("%1 is a wall.").arg(cellText(cell)));
    m_aim.takeWay([this](const Route& way) {
        const Plan longer(m_game.level(), m_game.plan().withMore(way));
        if (longer.failingMove() && !longer.stayThatCouldMend()) return emit refused(PlanWording::ofLack(longer));
        advance(longer.moves());
        if (const Leg* stay = m_game.plan().stayThatCouldMend())
            select(static_cast<int>(stay - m_game.plan().legs().data()));
    });
}

void Planner::waitOutTheClock() {
    if (mayGoOn() && !m_game.plan().spareLeg()) advance(m_game.plan().withMore({allSpareTime}));
}

const Leg* Planner::selectedLeg() const { return m_selected ? &m_game.plan().legs()[*m_selected] : nullptr; }

void Planner::select(int leg) {
    if (leg < 0 || leg >= sizeOf(m_game.plan().legs())) return;
    m_selected = leg;
    emit selectionChanged();
}

const Leg* Planner::selectLegOn(Cell cell) {
    const std::optional<int> leg = m_game.plan().legOn(cell);
    if (!leg) return nullptr;
    select(*leg);
    return selectedLeg();
}

const Leg* Planner::selectNearest(bool isStay) {
    const std::vector<Leg>& legs = m_game.plan().legs();
    // Stays and trips come by turns. From a stay, the trip that matters is the one that leaves it.
    for (const int step : {0, isStay ? -1 : 1, -1})
        if (const int leg = m_selected.value_or(0) + step;
            leg >= 0 && leg < sizeOf(legs) && legs[leg].isStay == isStay) {
            if (step != 0) select(leg);
            return &legs[leg];
        }
    return nullptr;
}

void Planner::adjust(Route moves, bool isDragging) {
    const bool differs = moves != m_game.plan().moves();
    const bool endsDrag = m_amends && !isDragging;
    if (!differs && !endsDrag) return;
    paceJob().cancel();
    if (differs) m_game.revise(std::move(moves), m_amends);
    m_aim.reconsider();
    m_amends = isDragging;
    m_selected = std::min(m_selected.value_or(0), sizeOf(m_game.plan().legs()) - 1);
    if (m_selected < 0) m_selected.reset();
    emit changed(isDragging ? Change::Dragged : Change::Adjusted);
}

void Planner::setStay(std::int64_t seconds, bool isDragging) {
    const Leg* stay = selectNearest(true);
    if (!stay) return;
    // A stay off a charger that came to nothing would take its leg from under the pointer.
    const std::int64_t least = isDragging && stay->power == 0 ? 1 : 0;
    adjust(m_game.plan().withStay(*stay, std::clamp(seconds, least, stay->longestPossible())), isDragging);
}

void Planner::lengthenStay(std::int64_t seconds) {
    if (const Leg* stay = selectNearest(true)) setStay(stay->seconds() + seconds);
}

void Planner::toggleSpareTime() {
    const Leg* stay = selectNearest(true);
    if (!stay) {
        if (m_game.now().cell == m_game.level().target) return waitOutTheClock();
        return emit refused(tr("Land on a charger first, and its stay can have all the spare time."));
    }
    const Plan& plan = m_game.plan();
    if (!stay->takesSpareTime) return adjust(plan.withSpareTimeAt(*stay));
    // A plan that is still on its way needs the time back.
    adjust(m_game.isOver() ? plan.withStay(*stay, stay->seconds()) : plan.withSpareTimeFreed());
}

bool Planner::canReplan() const {
    const Leg* leg = selectedLeg();
    return leg && (!leg->isStay || leg->endMove() < sizeOf(m_game.plan().moves()));
}

void Planner::replanFromSelected() {
    if (!canReplan()) return;
    m_game.revise(m_game.plan().withoutWhatFollows(*selectedLeg()));
    catchUp();
    emit changed(Change::Adjusted);
}

std::optional<Paces> Planner::pacesOfSelected() const {
    const Leg* trip = selectedLeg();
    if (!trip || trip->isStay || trip->from.cell == trip->to.cell) return std::nullopt;
    return pacesBetween(m_game.level(), trip->from.cell, trip->to.cell);
}

void Planner::quicken(int notches) {
    if (m_aim.cell()) return m_aim.quicken(notches);
    const Leg* trip = selectNearest(false);
    const std::optional<Paces> paces = pacesOfSelected();
    if (!paces) return;
    const int jumps = quickened(trip->moves, notches, *paces);
    if (notches < 0 && jumps < trip->moves) return;
    m_finder.find(
        [level = m_game.level(), trip = *trip, jumps](const Control& control) {
            return wayBetween(level, trip.from.cell, trip.to.cell, jumps, control);
        },
        [this, trip = *trip](const Route& way) { adjust(m_game.plan().withWay(trip, way)); });
}

} // namespace gridwright::jump
