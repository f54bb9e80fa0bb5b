#include "app/cli/commands.h"

#include <QThread>

namespace gridwright::cli {

Exit countCommand(const Request& request, std::uint64_t limit, bool ignoresGivens) {
    const battleships::CountOptions options{limit, QThread::idealThreadCount()};
    return answerAll(request, [&](const Entry& entry, const Control& control) -> Result<Answer> {
        if (!boardIn(entry))
            return Error{Cli::tr("this is a Jump level, and count takes Battleships boards").toStdString(), entry.line};
        battleships::Puzzle puzzle = *boardIn(entry);
        if (ignoresGivens) puzzle.givens = {puzzle.width(), puzzle.height()};
        Answer answer;
        const auto found = timed(answer.micros, [&] { return count(puzzle, options, control); });
        answer.micros += std::chrono::duration<double, std::micro>(found.helperTime).count();
        answer.gaveUp = !found.complete && found.solutions < limit;
        answer.json = {{"game", "battleships"}, {"solutions", found.solutions}, {"complete", found.complete}};
        if (answer.gaveUp) answer.json["status"] = "gave-up";
        answer.text =
            (found.complete ? Cli::tr("Solutions: %1") : Cli::tr("Solutions: at least %1")).arg(found.solutions);
        return answer;
    });
}

} // namespace gridwright::cli
