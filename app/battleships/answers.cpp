// What the commands say of a board.
#include "app/battleships/entry.h"

#include "app/battleships/claim_wording.h"
#include "app/battleships/plain_fault.h"
#include "app/battleships/solve/reading.h"
#include "app/battleships/wording.h"
#include "app/common/text.h"
#include "gridwright/unstable/battleships_analysis.h"
#include "solver/core/cells.h"
#include "solver/core/exhaustive.h"

#include <QThread>

namespace gridwright::battleships {
namespace {

using formats::Entry;

struct Answers {
    Q_DECLARE_TR_FUNCTIONS(battleships::Answers)
};

std::string_view statusId(Status status) {
    switch (status) {
    case Status::Unique: return "unique";
    case Status::Several: return "several";
    case Status::None: return "none";
    case Status::GaveUp: return "gave-up";
    }
    noSuchValue();
}

std::vector<std::string> rowsOf(const Marks& marks) {
    std::vector<std::string> rows(marks.height());
    for (int cell = 0; cell < marks.size(); ++cell)
        rows[marks.cellAt(cell).row] += marks[cell] == Mark::Ship ? '#' : '.';
    return rows;
}

/// What `solve` says, which `explain` ends with.
Answer answerOf(const Puzzle& puzzle, const Entry& entry, const Verdict& verdict) {
    Answer answer;
    answer.json = {{"game", "battleships"}, {"status", statusId(verdict.status)}};
    answer.text = capitalised(Names::of(verdict.status));
    answer.gaveUp = verdict.status == Status::GaveUp;
    if (const QString fault = verdict.status == Status::None ? plainFaultOf(puzzle) : QString(); !fault.isEmpty()) {
        answer.json["reason"] = fault.toStdString();
        answer.text += '\n' + fault;
    }
    const auto show = [&](const char* key, const Marks& marks) {
        const std::vector<std::string> rows = rowsOf(marks);
        answer.json[key] = rows;
        for (const std::string& row : rows)
            answer.text += '\n' + qs(row);
    };
    if (verdict.solution) show("solution", *verdict.solution);
    if (verdict.another) {
        answer.text += '\n' + Answers::tr("Another:");
        show("another", *verdict.another);
    }
    if (const auto agrees = agreesWithFile(puzzle, entry, {})) {
        answer.json["agrees"] = *agrees;
        if (!*agrees) answer.difference = Answers::tr("the solution that the file states breaks the rules");
    }
    return answer;
}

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

/// `details` holds the answer to a part's question.
Json partsJson(const StepInPlace& place, const std::vector<Part>& parts) {
    return jsonList(parts, [&](const Part& part) {
        const ClaimText text = textOf(place, part[0], sizeOf(part));
        Json json{{"text", text.sentence.toStdString()}, {"heading", text.heading.toStdString()}};
        for (const claims::Any& claim : std::span(part).subspan(1))
            json["alike"].push_back(textOf(place, claim, sizeOf(part)).sentence.toStdString());
        if (!text.question.isEmpty())
            json["details"] = partsJson(place, detailsOf(place.puzzle, place.marks, place.step, part[0]));
        return json;
    });
}

Json stepsJson(const Puzzle& puzzle, Marks marks, const std::vector<Step>& steps) {
    return jsonList(steps, [&](const Step& step) {
        const Wording wording(puzzle, step);
        const auto caseJson = [&](const Case& branch) {
            return Json{{"text", wording.caseSentence(branch).toStdString()},
                        {"ship", jsonOf(branch.ship)},
                        {"water", jsonOf(branch.water)},
                        {"steps", stepsJson(puzzle, marksAfter(marks, branch), branch.steps)},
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
        json["claim"] = headlineOf(puzzle, step).toStdString();
        json["parts"] = partsJson({puzzle, marks, step}, partsOf(puzzle, marks, step));
        marks = marksAfter(marks, step);
        return json;
    });
}

QString stepsText(const Puzzle& puzzle, const std::vector<Step>& steps) {
    Timeline timeline(puzzle);
    for (const Step& step : steps)
        timeline.add(step);
    QString text;
    for (Reading reading(timeline); reading.turnOn();) {
        const Page& page = reading.page();
        const Timeline::Beat& beat = timeline[reading.beat()];
        const QString indent = QString("|  ").repeated(beat.depth);
        const bool isListed = page.parts > 1 || beat.kind == BeatKind::Opening;
        if (page.part == 0) {
            const QString name = beat.kind == BeatKind::Supposition
                                     ? (beat.step->cases.size() > 1 ? page.heading + ": " : QString())
                                 : beat.kind == BeatKind::Closing ? Answers::tr("Therefore: ")
                                                                  : Names::of(beat.step->technique) + ": ";
            text += QString::number(reading.beat() + 1).rightJustified(4) + ". " + indent + name +
                    (isListed ? timeline.heading(reading.beat()) + '.' : fullTextOf(page)) + '\n';
        }
        if (isListed) text += QString(6, ' ') + indent + "- " + fullTextOf(page) + '\n';
    }
    return text;
}

} // namespace

Answer solveAnswer(const Puzzle& puzzle, const Entry& entry, const Control& control) {
    double micros = 0;
    Answer answer = answerOf(puzzle, entry, timed(micros, [&] { return solve(puzzle, control); }));
    answer.micros = micros;
    return answer;
}

Result<Answer> countAnswer(const Puzzle& puzzle, const CountRequest& request, const Control& control) {
    Puzzle counted = puzzle;
    if (request.ignoresGivens) counted.givens = {puzzle.width(), puzzle.height()};
    Answer answer;
    const Count found =
        timed(answer.micros, [&] { return count(counted, {request.limit, QThread::idealThreadCount()}, control); });
    answer.micros += std::chrono::duration<double, std::micro>(found.helperTime).count();
    answer.gaveUp = !found.complete && found.solutions < request.limit;
    answer.json = {{"game", "battleships"}, {"solutions", found.solutions}, {"complete", found.complete}};
    if (answer.gaveUp) answer.json["status"] = "gave-up";
    answer.text =
        (found.complete ? Answers::tr("Solutions: %1") : Answers::tr("Solutions: at least %1")).arg(found.solutions);
    return answer;
}

Answer explainAnswer(const Puzzle& puzzle, const Entry& entry, bool asJson, const Control& control) {
    double micros = 0;
    const Proof proof = timed(micros, [&] { return explain(puzzle, control); });
    Answer answer = answerOf(puzzle, entry, proof.verdict);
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
        answer.json["steps"] = stepsJson(puzzle, givenMarks(puzzle), proof.steps);
        answer.json["effort"] = effortOf(proof.steps);
        if (proof.rank != Rank::Unrated) {
            const Workload work = workloadOf(puzzle, proof.steps);
            answer.json["work"] = {{"moments", work.moments}, {"longest", work.longest}};
        }
    } else {
        answer.text = stepsText(puzzle, proof.steps) + Answers::tr("Rank: %1").arg(Names::of(proof.rank)) + '\n' +
                      (used.isEmpty() ? QString() : Answers::tr("Techniques: %1").arg(used.join(", ")) + '\n') +
                      answer.text;
    }
    return answer;
}

} // namespace gridwright::battleships
