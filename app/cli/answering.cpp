#include "app/cli/commands.h"

namespace gridwright::cli {

Exit solveCommand(const Request& request) {
    return answerAll(request, [](const Entry& entry, const Control& control) { return solveAnswer(entry, control); });
}

Exit explainCommand(const Request& request) {
    return answerAll(request, [&](const Entry& entry, const Control& control) {
        return explainAnswer(entry, request.json, control);
    });
}

Exit countCommand(const Request& request, const CountRequest& counting) {
    return answerAll(request,
                     [&](const Entry& entry, const Control& control) { return countAnswer(entry, counting, control); });
}

} // namespace gridwright::cli
