#include "app/cli/commands.h"

#include "app/battleships/wording.h"
#include "app/common/text.h"
#include "gridwright/unstable/battleships_rules.h"
#include "gridwright/unstable/jump_analysis.h"

namespace gridwright::cli {
namespace {

Json jsonOf(const jump::Move& move) {
    constexpr std::array directions{"up", "down", "left", "right"};
    if (move.action == jump::Action::Wait) return {{"wait", move.amount}};
    return {{"jump", directions.at(static_cast<std::size_t>(move.action))}, {"cells", move.amount}};
}

std::vector<std::string> rowsOf(const battleships::Marks& marks) {
    std::vector<std::string> rows(marks.height());
    for (int cell = 0; cell < marks.size(); ++cell)
        rows[marks.cellAt(cell).row] += marks[cell] == battleships::Mark::Ship ? '#' : '.';
    return rows;
}

} // namespace

Answer answerOf(const Entry& entry, const std::optional<jump::Solution>& solution) {
    if (!solution) return {{{"game", "jump"}, {"status", "gave-up"}}, Cli::tr("Gave up."), 0, true, {}};
    Answer answer;
    answer.json = {{"game", "jump"},
                   {"energy", solution->energy},
                   {"route", jsonList(solution->route, [](const jump::Move& move) { return jsonOf(move); })}};
    answer.text = Cli::tr("Best energy: %1").arg(solution->energy);
    if (solution->energy >= 0) answer.text += '\n' + Cli::tr("Route: %1").arg(qs(routeText(solution->route)));
    if (!entry.statedEnergy) return answer;
    answer.json["agrees"] = entry.statedEnergy == solution->energy;
    if (entry.statedEnergy != solution->energy)
        answer.difference =
            Cli::tr("the file states %1, but the best energy is %2").arg(*entry.statedEnergy).arg(solution->energy);
    return answer;
}

Answer answerOf(const Entry& entry, const battleships::Verdict& verdict) {
    constexpr std::array statuses{"unique", "several", "none", "gave-up"};
    Answer answer;
    answer.json = {{"game", "battleships"}, {"status", statuses.at(static_cast<std::size_t>(verdict.status))}};
    answer.text = capitalised(battleships::Names::of(verdict.status));
    answer.gaveUp = verdict.status == battleships::Status::GaveUp;
    const auto show = [&](const char* key, const battleships::Marks& marks) {
        const std::vector<std::string> rows = rowsOf(marks);
        answer.json[key] = rows;
        for (const std::string& row : rows)
            answer.text += '\n' + qs(row);
    };
    if (verdict.solution) show("solution", *verdict.solution);
    if (verdict.another) {
        answer.text += '\n' + Cli::tr("Another:");
        show("another", *verdict.another);
    }
    if (const auto agrees = agreesWithFile(entry, {})) {
        answer.json["agrees"] = *agrees;
        if (!*agrees) answer.difference = Cli::tr("the solution that the file states breaks the rules");
    }
    return answer;
}

Exit solveCommand(const Request& request) {
    return answerAll(request, [](const Entry& entry, const Control& control) {
        const auto solveOne = [&](const auto& puzzle) {
            double micros = 0;
            Answer answer = answerOf(entry, timed(micros, [&] { return solve(puzzle, control); }));
            answer.micros = micros;
            return answer;
        };
        return std::visit(solveOne, entry.puzzle);
    });
}

Exit explainCommand(const Request& request) {
    return answerAll(request, [&](const Entry& entry, const Control& control) {
        return levelIn(entry) ? explainLevel(entry, control) : explainBoard(entry, control, request.json);
    });
}

} // namespace gridwright::cli
