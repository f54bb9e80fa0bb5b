#include "gridwright/unstable/jump_planning.h"

#include "gridwright/unstable/jump_ideas.h"
#include "solver/core/cells.h"
#include "solver/jump/analysis/watched_search.h"

#include <span>

namespace gridwright::jump {
namespace {

/// Sees any next stop but one; or, given none, any stop at all.
class NextStopWatch : public Watch {
public:
    NextStopWatch(const Level& level, std::optional<Cell> stop)
        : m_cell(stop ? level.tiles.indexOf(*stop) : -1), m_power(stop ? level.tiles[*stop] : 0) {}

    int firstMemory() const override { return m_cell < 0 ? seenIfItStops : 0; }
    int leastFinalPower() const override { return m_power; }

private:
    int afterStop(const Traveller& at) override { return at.memory > 0 || at.cell == m_cell ? 1 : seen; }

    int m_cell;
    int m_power;
};

/// The first stage of some moves that begin on a cell, where `stay` seconds have been waited already.
Stage stageOf(const Level& level, Cell from, std::int64_t stay, std::span<const Move> moves) {
    Stage stage{from, stay};
    Cell cell = from;
    for (const Move& move : moves) {
        if (move.action != Action::Wait) {
            cell = stepped(cell, move.action, static_cast<int>(move.amount));
            ++stage.jumps;
            stage.cells += move.amount;
            stage.cost += move.amount * move.amount;
        } else if (level.tiles[cell] > level.tiles[from]) {
            stage.nextStop = cell;
            break;
        } else {
            (stage.jumps == 0 && level.tiles[from] > 0 ? stage.stay : stage.otherWaits) += move.amount;
        }
    }
    return stage;
}

Decision::Kind faultOf(const Stage& made, const Stage& better, bool missesTarget) {
    using Kind = Decision::Kind;
    // A last stay that had all the time there was is as long as the pace of the way home lets it be.
    const bool hadAllTheTime = !made.nextStop && !missesTarget && made.otherWaits == 0;
    if (made.stay > better.stay && !hadAllTheTime) return Kind::StayedLong;
    if (missesTarget) return Kind::MissedTarget;
    if (made.stay < better.stay && !hadAllTheTime) return Kind::LeftEarly;
    if (made.otherWaits > 0 && made.nextStop) return Kind::Idled;
    if (made.jumps == better.jumps) return Kind::DearWay;
    return made.jumps > better.jumps ? Kind::TooSlow : Kind::TooQuick;
}

} // namespace

Known<Hindsight> hindsightOn(const Level& level, const Route& route, const Control& control) {
    const std::vector<Position> positions = replay(level, startOf(level), route);
    // A stage is judged from the end of its first second, by when the player has settled on that stop.
    struct Outset {
        int move;
        Position position;
        Solution best{};
    };
    std::vector<Outset> outsets{{0, positions[0]}};
    for (const int stop : stopsOf(level, route))
        outsets.push_back({stop, after(level, positions[stop], {Action::Wait, 1})});
    for (Outset& outset : outsets) {
        auto best = solveFrom(level, outset.position, control.quiet());
        if (!best) return notKnown;
        outset.best = std::move(*best);
    }

    const Terrain terrain(level.tiles);
    const Ceilings ceilings(terrain, level.tiles.indexOf(*level.target), control);
    const std::int64_t score = scoreOf(level, positions.back());
    Hindsight hindsight{outsets[0].best.energy, {}, outsets[0].best.energy < 0 ? Route() : route};
    for (std::size_t i = 0; i < outsets.size(); ++i) {
        const auto& [move, position, best] = outsets[i];
        const bool isLast = i + 1 == outsets.size();
        const std::int64_t kept = isLast ? score : outsets[i + 1].best.energy;
        if (kept == best.energy) continue;
        const Stage made = stageOf(level, position.cell, 0, std::span(route).subspan(move));
        const std::int64_t waited = i == 0 ? 0 : 1;
        const auto blame = [&, first = move](Decision::Kind kind, std::int64_t loss, const Continuation& instead) {
            if (loss <= 0) return;
            const std::int64_t stay = waited + instead.addedSeconds;
            Route better;
            if (stay > 0) better.push_back({Action::Wait, stay});
            for (const Move& next : instead.solution.route)
                extend(better, next);
            if (hindsight.decisions.empty()) {
                hindsight.best.resize(first);
                append(hindsight.best, better);
            }
            const bool followsWrongStop =
                std::ranges::count(hindsight.decisions, Decision::Kind::WrongStop, &Decision::kind) > 0;
            hindsight.decisions.push_back({kind,
                                           loss,
                                           level.seconds - positions[first].secondsLeft,
                                           made,
                                           stageOf(level, made.from, 0, better),
                                           {instead.solution.energy, better},
                                           followsWrongStop});
        };
        NextStopWatch watch(level, made.nextStop);
        const auto alike = bestUnseenBy(watch, ceilings, position, level.tiles[position.cell], control, best.energy);
        if (control.shouldStop()) return notKnown;
        if (!alike.isKnown()) {
            blame(Decision::Kind::Unexplained, best.energy - kept, {best});
            continue;
        }
        const std::int64_t byChoice = best.energy - alike->solution.energy;
        const std::int64_t afterwards = alike->solution.energy - score;
        // Advice on how to carry out a plan that is the greater mistake would only lead astray.
        if (byChoice > 0 && (byChoice >= afterwards || missesATenth(hindsight.par - byChoice, hindsight.par))) {
            blame(Decision::Kind::WrongStop, byChoice + afterwards, {best});
            hindsight.decisions.back().lostAfterwards = afterwards;
            break;
        }
        blame(Decision::Kind::WrongStop, byChoice, {best});
        const Stage better = stageOf(level, position.cell, waited + alike->addedSeconds, alike->solution.route);
        blame(faultOf(made, better, isLast && kept < 0), alike->solution.energy - kept, alike.value());
    }
    std::ranges::stable_sort(hindsight.decisions, std::greater{}, &Decision::loss);
    return hindsight;
}

} // namespace gridwright::jump
