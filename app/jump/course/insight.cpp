#include "app/jump/course/insight.h"

#include "app/common/answer.h"
#include "gridwright/unstable/jump_judging.h"

namespace gridwright::jump {
namespace {

/// Returns false if it was stopped.
bool addRows(Insight& insight, Subject subject, const Control& control) {
    const Level& level = insight.level;
    const Known<Wavefront> wavefront = Wavefront::of(level, control);
    if (!wavefront.isKnown()) return false;
    for (const Stretch& stretch : wavefront->historyOf(*level.target))
        if (stretch.from <= level.seconds) insight.steady = stretch;
    std::vector<std::int64_t> seconds{0};
    if (subject == Subject::Table) {
        while (seconds.back() < mostTableRows)
            seconds.push_back(seconds.back() + 1);
    } else {
        const std::int64_t from = insight.steady ? insight.steady->from : 1;
        seconds.insert(seconds.end(), {from, from + 1, from + 2, level.seconds - 1, level.seconds});
    }
    for (const std::int64_t second : seconds)
        if (second <= level.seconds && !control.shouldStop()) insight.rows[second] = wavefront->at(second);
    return !control.shouldStop();
}

bool addLongestGame(Insight& insight, const Control& control) {
    Level longest = insight.level;
    longest.seconds = contestAmount;
    const auto best = solve(longest, control);
    if (!best) return false;
    for (const Phase& phase : phasesOf(longest, best->route))
        if (phase.kind == Phase::Kind::LongCharge) insight.secondsBesideLongestStay = contestAmount - phase.seconds();
    return true;
}

} // namespace

Known<Insight> insightInto(Subject subject, const Level& level, Cell cell, const Control& control) {
    double micros = 0;
    const auto best = timed(micros, [&] { return solve(level, control); });
    if (!best) return notKnown;
    Insight insight{.level = level, .score = best->energy, .secondsToSolve = micros / 1e6};
    if (best->energy >= 0) insight.best = std::make_shared<const Track>(level, best->route);
    insight.stay = longStayOf(level, phasesOf(level, best->route));
    insight.mainCharger = mainChargerOf(level, best->route);
    if ((subject == Subject::Table || subject == Subject::TooSlow) && !addRows(insight, subject, control))
        return notKnown;
    if (subject == Subject::OneStay && !addLongestGame(insight, control)) return notKnown;
    if (subject == Subject::Arrivals) {
        Known<std::vector<Arrival>> arrivals = arrivalsAt(level, cell, mostArrivals, control);
        if (!arrivals.isKnown()) return notKnown;
        insight.arrivals = std::move(arrivals).value();
    }
    return insight;
}

} // namespace gridwright::jump
