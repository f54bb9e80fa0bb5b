#include "app/cli/commands.h"

#include "app/common/text.h"
#include "app/jump/wording.h"

namespace gridwright::cli {
namespace {

using namespace jump;

struct Analysis {
    std::optional<Solution> solution;
    std::vector<Phase> phases;
    std::optional<std::vector<Rival>> rivals;
    std::optional<Diagnosis> diagnosis;
    bool isComplete = false;
};

Analysis analyse(const Level& level, const Control& control) {
    Analysis analysis{solve(level, control), {}, {}, {}};
    if (!analysis.solution) return analysis;
    analysis.phases = phasesOf(level, analysis.solution->route);
    if (const auto rivals = rivalsOf(level, control); rivals.isKnown()) analysis.rivals = rivals.value();
    if (analysis.solution->energy < 0) {
        const Known<Wavefront> wavefront = Wavefront::of(level, control);
        const Known<Diagnosis> diagnosis = wavefront.isKnown() ? diagnose(level, wavefront.value(), control) : notKnown;
        if (diagnosis.isKnown())
            analysis.diagnosis = diagnosis.value();
        else if (control.shouldStop())
            return analysis;
    }
    analysis.isComplete = analysis.rivals.has_value();
    return analysis;
}

Json phaseJson(const Phase& phase) {
    constexpr std::array kinds{"approach", "top-up", "travel", "long-charge", "run-home", "direct", "idle"};
    return {{"phase", kinds.at(static_cast<std::size_t>(phase.kind))},
            {"text", Wording::sentenceOf(phase).toStdString()},
            {"from", jsonOf(phase.from.cell)},
            {"to", jsonOf(phase.to.cell)},
            {"seconds", phase.seconds()},
            {"energy", phase.to.energy}};
}

Json rivalJson(const Rival& rival) {
    return {{"charger", jsonOf(rival.charger)}, {"power", rival.power}, {"score", rival.score}};
}

Json diagnosisJson(const Level& level, const Diagnosis& diagnosis) {
    constexpr std::array causes{"walled-off", "short-of-energy", "short-of-time", "short-of-both"};
    Json json{{"cause", causes.at(static_cast<std::size_t>(diagnosis.cause))},
              {"text", Wording::sentenceOf(level, diagnosis).toStdString()},
              {"furthest", jsonOf(diagnosis.furthest)}};
    if (diagnosis.leastEnergy) json["leastEnergy"] = *diagnosis.leastEnergy;
    if (diagnosis.leastSeconds) json["leastSeconds"] = *diagnosis.leastSeconds;
    return json;
}

} // namespace

Answer explainLevel(const Entry& entry, const Control& control) {
    constexpr std::size_t rivalsInText = 10;
    const Level& level = *levelIn(entry);
    double micros = 0;
    const Analysis analysis = timed(micros, [&] { return analyse(level, control); });
    Answer answer = answerOf(entry, analysis.solution);
    answer.micros = micros;
    answer.gaveUp = !analysis.isComplete;
    if (!analysis.solution) return answer;

    QStringList lines{answer.text};
    answer.json["phases"] = jsonList(analysis.phases, phaseJson);
    for (const Phase& phase : analysis.phases)
        lines << "  " + Wording::nameOf(phase) + ": " + Wording::sentenceOf(phase);
    if (analysis.diagnosis) {
        answer.json["diagnosis"] = diagnosisJson(level, *analysis.diagnosis);
        lines << "  " + Wording::nameOf(*analysis.diagnosis) + ": " + Wording::sentenceOf(level, *analysis.diagnosis);
    }
    if (analysis.rivals) answer.json["rivals"] = jsonList(*analysis.rivals, rivalJson);
    if (analysis.rivals && !analysis.rivals->empty() && analysis.solution->energy >= 0) {
        const std::span rivals(*analysis.rivals);
        lines << Cli::tr("Rival plans, by the strongest charger waited on:");
        for (const Rival& rival : rivals.first(std::min(rivals.size(), rivalsInText)))
            lines << "  " + Wording::ofRival(rival) + ": " +
                         (rival.score < 0 ? Cli::tr("does not finish") : QString::number(rival.score));
        if (rivals.size() > rivalsInText)
            lines << "  " + Cli::tr("and %1 more, which --json lists").arg(rivals.size() - rivalsInText);
    }
    answer.text = lines.join('\n');
    return answer;
}

} // namespace gridwright::cli
