#include "app/cli/commands.h"

#include "app/battleships/solve/timeline.h"
#include "app/battleships/wording.h"
#include "gridwright/unstable/battleships_analysis.h"

namespace gridwright::cli {
namespace {

using namespace battleships;

Json lineJson(Line line) { return {{line.axis == Axis::Across ? "row" : "column", line.index + 1}}; }

Json berthJson(const Berth& berth) { return jsonOf(bodyOf(berth)); }

Json premisesJson(const Premises& because) {
    Json json{{"ship", jsonOf(because.ship)},
              {"water", jsonOf(because.water)},
              {"shapes", jsonOf(because.shapes)},
              {"counts", jsonList(because.counts, lineJson)},
              {"fleet", because.fleet}};
    if (!because.berths.empty()) json["berths"] = jsonList(because.berths, berthJson);
    return json;
}

Json stepsJson(const Puzzle& puzzle, const std::vector<Step>& steps) {
    return jsonList(steps, [&](const Step& step) {
        const Wording wording(puzzle, step);
        const auto caseJson = [&](const Case& branch) {
            return Json{{"text", wording.caseSentence(branch).toStdString()},
                        {"ship", jsonOf(branch.ship)},
                        {"water", jsonOf(branch.water)},
                        {"steps", stepsJson(puzzle, branch.steps)},
                        {"refuted", branch.refuted}};
        };
        Json json{{"technique", idOf(step.technique)},
                  {"rank", idOf(rankOf(step.technique))},
                  {"text", wording.sentence().toStdString()},
                  {"ship", jsonOf(step.ship)},
                  {"water", jsonOf(step.water)},
                  {"because", premisesJson(step.because)},
                  {"cases", jsonList(step.cases, caseJson)}};
        if (step.breach != Breach::None) json["contradiction"] = true;
        return json;
    });
}

QString stepsText(const Puzzle& puzzle, const std::vector<Step>& steps) {
    Timeline timeline(puzzle);
    for (const Step& step : steps)
        timeline.add(step);
    QString text;
    for (int beat = 0; beat < timeline.size(); ++beat)
        text += QString::number(beat + 1).rightJustified(4) + ". " + QString("|  ").repeated(timeline[beat].depth) +
                timeline.heading(beat) + ": " + timeline.sentence(beat) + '\n';
    return text;
}

} // namespace

Answer explainBoard(const Entry& entry, const Control& control, bool asJson) {
    const Puzzle& puzzle = *boardIn(entry);
    double micros = 0;
    const Proof proof = timed(micros, [&] { return explain(puzzle, control); });
    Answer answer = answerOf(entry, proof.verdict);
    answer.micros = micros;
    Json tally = Json::object();
    QStringList used;
    for (const auto& [technique, uses] : techniquesUsed(proof.steps)) {
        tally[std::string(idOf(technique))] = uses;
        used << Names::of(technique) + " × " + QString::number(uses);
    }
    if (asJson) {
        answer.json["rank"] = idOf(proof.rank);
        answer.json["techniques"] = tally;
        answer.json["steps"] = stepsJson(puzzle, proof.steps);
    } else {
        answer.text = stepsText(puzzle, proof.steps) + Cli::tr("Rank: %1").arg(Names::of(proof.rank)) + '\n' +
                      (used.isEmpty() ? QString() : Cli::tr("Techniques: %1").arg(used.join(", ")) + '\n') +
                      answer.text;
    }
    return answer;
}

} // namespace gridwright::cli
