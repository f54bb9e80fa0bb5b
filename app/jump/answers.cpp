// What the commands say of a level.
#include "app/jump/entry.h"

#include "app/common/text.h"
#include "app/jump/idea_wording.h"
#include "app/jump/wording.h"
#include "solver/core/exhaustive.h"

namespace gridwright::jump {
namespace {

using formats::Entry;

struct Answers {
    Q_DECLARE_TR_FUNCTIONS(jump::Answers)
};

std::string_view idOf(Action action) {
    switch (action) {
    case Action::Up: return "up";
    case Action::Down: return "down";
    case Action::Left: return "left";
    case Action::Right: return "right";
    case Action::Wait: return "wait";
    }
    noSuchValue();
}

std::string_view idOf(Phase::Kind kind) {
    switch (kind) {
    case Phase::Kind::Approach: return "approach";
    case Phase::Kind::TopUp: return "top-up";
    case Phase::Kind::Travel: return "travel";
    case Phase::Kind::LongCharge: return "long-charge";
    case Phase::Kind::RunHome: return "run-home";
    case Phase::Kind::Direct: return "direct";
    case Phase::Kind::Idle: return "idle";
    }
    noSuchValue();
}

std::string_view idOf(Diagnosis::Cause cause) {
    switch (cause) {
    case Diagnosis::Cause::WalledOff: return "walled-off";
    case Diagnosis::Cause::ShortOfEnergy: return "short-of-energy";
    case Diagnosis::Cause::ShortOfTime: return "short-of-time";
    case Diagnosis::Cause::ShortOfBoth: return "short-of-both";
    }
    noSuchValue();
}

Json moveJson(const Move& move) {
    if (move.action == Action::Wait) return {{"wait", move.amount}};
    return {{"jump", idOf(move.action)}, {"cells", move.amount}};
}

/// What `solve` says, which `explain` begins with.
Answer answerOf(const Entry& entry, const std::optional<Solution>& solution) {
    if (!solution) return {{{"game", "jump"}, {"status", "gave-up"}}, Answers::tr("Gave up."), 0, true, {}};
    Answer answer;
    answer.json = {{"game", "jump"}, {"energy", solution->energy}, {"route", jsonList(solution->route, moveJson)}};
    answer.text = Answers::tr("Best energy: %1").arg(solution->energy);
    if (solution->energy >= 0) answer.text += '\n' + Answers::tr("Route: %1").arg(qs(routeText(solution->route)));
    if (!entry.statedEnergy) return answer;
    answer.json["agrees"] = entry.statedEnergy == solution->energy;
    if (entry.statedEnergy != solution->energy)
        answer.difference =
            Answers::tr("the file states %1, but the best energy is %2").arg(*entry.statedEnergy).arg(solution->energy);
    return answer;
}

struct Analysis {
    std::optional<Solution> solution;
    std::vector<Phase> phases;
    std::optional<std::vector<Rival>> rivals;
    std::optional<Diagnosis> diagnosis;
    bool isComplete = false;
    Ideas ideas{};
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
    // They come last and are no part of being complete, so that they never make a level give up.
    analysis.ideas = ideasOf(level, *analysis.solution, control, Pricing::Prompt);
    return analysis;
}

Json phaseJson(const Phase& phase, const QString& text) {
    return {{"phase", idOf(phase.kind)},   {"text", text.toStdString()}, {"from", jsonOf(phase.from.cell)},
            {"to", jsonOf(phase.to.cell)}, {"seconds", phase.seconds()}, {"energy", phase.to.energy}};
}

void addIdeas(const Level& level, const Ideas& ideas, Json& json, QStringList& lines) {
    json["ideas"] = Json::array();
    if (!ideas.held.empty() || !ideas.unpriced.empty()) lines << Answers::tr("Ideas, the dearest first:");
    for (const HeldIdea& held : ideas.held) {
        const QString text = IdeaWording::sentenceOf(level, ideas.par, held);
        json["ideas"].push_back(
            {{"idea", idOf(held.idea)}, {"text", text.toStdString()}, {"without", held.without.energy}});
        lines << QString("  %1 (%2): %3").arg(IdeaWording::nameOf(held.idea), qs(idOf(held.idea)), text);
    }
    for (const Idea idea : ideas.unpriced) {
        json["unpricedIdeas"].push_back(idOf(idea));
        lines << "  " + IdeaWording::nameOf(idea) + ": " +
                     Answers::tr("the best route uses it, but its price was not found.");
    }
}

Json rivalJson(const Rival& rival) {
    return {{"charger", jsonOf(rival.charger)}, {"power", rival.power}, {"score", rival.score}};
}

Json diagnosisJson(const Level& level, const Diagnosis& diagnosis) {
    Json json{{"cause", idOf(diagnosis.cause)},
              {"text", Wording::sentenceOf(level, diagnosis, Goal::Target).toStdString()},
              {"furthest", jsonOf(diagnosis.furthest)}};
    if (diagnosis.leastEnergy) json["leastEnergy"] = *diagnosis.leastEnergy;
    if (diagnosis.leastSeconds) json["leastSeconds"] = *diagnosis.leastSeconds;
    return json;
}

} // namespace

Answer solveAnswer(const Level& level, const Entry& entry, const Control& control) {
    double micros = 0;
    Answer answer = answerOf(entry, timed(micros, [&] { return solve(level, control); }));
    answer.micros = micros;
    return answer;
}

Result<Answer> countAnswer(const Level&, const CountRequest&, const Control&) {
    return Error{Answers::tr("this is a Jump level, and count takes Battleships boards").toStdString()};
}

Answer explainAnswer(const Level& level, const Entry& entry, bool, const Control& control) {
    constexpr std::size_t rivalsInText = 10;

    double micros = 0;
    const Analysis analysis = timed(micros, [&] { return analyse(level, control); });
    Answer answer = answerOf(entry, analysis.solution);
    answer.micros = micros;
    answer.gaveUp = !analysis.isComplete;
    if (!analysis.solution) return answer;

    QStringList lines{answer.text};
    answer.json["phases"] = Json::array();
    for (const Phase& phase : analysis.phases) {
        const QString text = Wording::sentenceOf(phase, analysis.ideas);
        answer.json["phases"].push_back(phaseJson(phase, text));
        lines << "  " + Wording::nameOf(phase) + ": " + text;
    }
    if (analysis.diagnosis) {
        answer.json["diagnosis"] = diagnosisJson(level, *analysis.diagnosis);
        lines << "  " + Wording::nameOf(*analysis.diagnosis) + ": " +
                     Wording::sentenceOf(level, *analysis.diagnosis, Goal::Target);
    }
    if (analysis.rivals) answer.json["rivals"] = jsonList(*analysis.rivals, rivalJson);
    if (analysis.rivals && !analysis.rivals->empty() && analysis.solution->energy >= 0) {
        const std::span rivals(*analysis.rivals);
        lines << Answers::tr("Rival plans, by the strongest charger waited on:");
        for (const Rival& rival : rivals.first(std::min(rivals.size(), rivalsInText)))
            lines << "  " + Wording::ofRival(rival) + ": " +
                         (rival.score < 0 ? Answers::tr("does not finish") : QString::number(rival.score));
        if (rivals.size() > rivalsInText)
            lines << "  " + Answers::tr("and %1 more, which --json lists").arg(rivals.size() - rivalsInText);
    }
    addIdeas(level, analysis.ideas, answer.json, lines);
    answer.text = lines.join('\n');
    return answer;
}

} // namespace gridwright::jump
