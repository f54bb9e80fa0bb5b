#include "app/jump/web/web_level.h"

#include "app/common/text.h"
#include "app/jump/wording.h"
#include "gridwright/unstable/jump_judging.h"

#include <QJsonArray>

namespace gridwright::jump {
namespace {

QString whyThereIsNoRoute(const Level& level, const Control& control) {
    const Known<Wavefront> wavefront = Wavefront::of(level, control);
    const Known<Diagnosis> diagnosis = wavefront.isKnown() ? diagnose(level, wavefront.value(), control) : notKnown;
    return diagnosis.isKnown() ? ' ' + Wording::sentenceOf(level, diagnosis.value()) : QString();
}

/// Each phase with its runs, which are its parts.
QJsonArray phasesToTell(const Level& level, const Solution& best, const Control& control) {
    const Track track(level, best.route);
    // Beyond the contest's size, pricing the ideas takes seconds.
    const bool isSmall = level.tiles.size() <= contestSide * contestSide;
    const Ideas ideas = isSmall ? ideasOf(level, best, control, Pricing::Prompt) : Ideas();
    QJsonArray phases;
    for (const Phase& phase : phasesOf(level, best.route)) {
        const auto first = best.route.begin() + phase.firstMove;
        QJsonArray runs;
        for (Run run : runsOf({first, first + phase.moves})) {
            run.firstMove += phase.firstMove;
            runs << QJsonArray{run.moves, Wording::ofRun(level, track, run), Wording::sentenceOf(track, run)};
        }
        phases << QJsonObject{
            {"name", Wording::nameOf(phase)}, {"text", Wording::sentenceOf(phase, ideas)}, {"runs", runs}};
    }
    return phases;
}

QJsonObject solutionOf(const Level& level, const Known<Solution>& best, const Control& control) {
    QJsonObject solution{{"verdict", Wording::ofBest(best)}, {"route", ""}, {"phases", QJsonArray()}};
    if (!best.isKnown()) return solution;
    if (best->energy < 0) {
        solution["verdict"] = Wording::ofBest(best) + whyThereIsNoRoute(level, control);
    } else {
        solution["route"] = Wording::shortTextOf(best->route);
        solution["phases"] = phasesToTell(level, best.value(), control);
    }
    return solution;
}

} // namespace

WebPuzzle webPuzzleOf(const Level& level, bool withSolution, const Control& control) {
    const Known<Solution> best = unlessStopped(solve(level, control.quiet()));
    QJsonArray rows;
    for (const std::string& row : rowsOf(level))
        rows << qs(row);
    // Amounts are text, for the script's BigInt.
    const QJsonObject board{{"rows", rows},
                            {"energy", QString::number(level.energy)},
                            {"seconds", QString::number(level.seconds)},
                            {"par", best.isKnown() ? QJsonValue(QString::number(best->energy)) : QJsonValue()}};
    return {board,
            withSolution ? solutionOf(level, best, control.quiet()) : QJsonObject(),
            {},
            best.isKnown() && best->energy < 0};
}

} // namespace gridwright::jump
