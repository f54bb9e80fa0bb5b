#include "app/cli/batch.h"

#include "app/common/text.h"
#include "solver/core/text.h"

#include <QtConcurrentMap>

#include <numeric>

namespace gridwright::cli {

std::string lineOf(const Json& json) {
    // The library escapes the control characters that JSON forbids, but not DEL and the C1 range.
    const std::string text = json.dump(-1, ' ', false, Json::error_handler_t::replace);
    std::string line;
    line.reserve(text.size() + 1);
    for (std::string_view rest = text; !rest.empty(); rest.remove_prefix(1)) {
        const std::size_t control = controlLength(rest);
        if (control == 2) rest.remove_prefix(1);
        if (control == 0)
            line += rest[0];
        else
            line += "\\u00" + QByteArray(1, rest[0]).toHex().toStdString();
    }
    return line + '\n';
}

namespace {

std::string outputOf(const Request& request, const Item& item, std::size_t index, bool isAlone,
                     const Result<Answer>& answer) {
    const std::string title = item.entry ? item.entry->about.title : std::string();
    if (!request.json) {
        if (!answer) return {};
        const std::string shown = shownTitle(title).toStdString();
        const std::string heading = isAlone ? shown : std::to_string(index + 1) + (shown.empty() ? "." : ". " + shown);
        return (index > 0 ? "\n" : "") + heading + (heading.empty() ? "" : "\n") + answer->text.toStdString() + '\n';
    }
    Json json{{"index", index + 1}};
    if (!title.empty()) json["title"] = title;
    if (answer) {
        json.update(answer->json);
        json["micros"] = std::round(answer->micros * 100) / 100;
    } else {
        json["error"] = located(item.source, answer.error());
    }
    if (item.entry && !item.entry->doubts.empty())
        json["doubts"] = jsonList(item.entry->doubts, [](const std::string& doubt) { return Json{{"text", doubt}}; });
    return lineOf(json);
}

} // namespace

void tellDoubts(const std::vector<Item>& items, std::size_t index) {
    const Item& item = items[index];
    if (!item.entry) return;
    for (const std::string& doubt : item.entry->doubts) {
        const QString numbered = Cli::tr("puzzle %1: %2").arg(QString::number(index + 1), qs(doubt));
        remark(located(item.source, {items.size() > 1 ? numbered.toStdString() : doubt}));
    }
}

void inOrder(std::size_t pieces, const std::function<std::function<bool()>(std::size_t, const Control&)>& work) {
    if (pieces == 1) {
        work(0, {{}, showProgress})();
        return;
    }
    const std::stop_source stop;
    std::atomic<std::size_t> printed = 0;
    const auto showShare = [&](double) { showProgress(static_cast<double>(printed) / static_cast<double>(pieces)); };
    const auto doPiece = [&](std::size_t piece) {
        return stop.stop_requested() ? std::function<bool()>() : work(piece, {stop.get_token(), showShare});
    };
    const auto printPiece = [&](bool&, const std::function<bool()>& printer) {
        if (!stop.stop_requested() && !printer()) stop.request_stop();
        ++printed;
        showShare(0);
    };
    std::vector<std::size_t> numbers(pieces);
    std::iota(numbers.begin(), numbers.end(), 0);
    // Qt holds the workers back while some tens of results for each wait to be printed, so a slow reader costs no
    // memory.
    QtConcurrent::blockingMappedReduced<bool>(numbers, doPiece, printPiece, QtConcurrent::OrderedReduce);
}

Exit answerAll(const Request& request, const std::function<Result<Answer>(const Entry&, const Control&)>& answer) {
    const std::vector<Item> items = readItems(request.puzzles);
    const auto attempt = [&](const Item& item, const Control& control) -> Result<Answer> {
        if (!item.entry) return item.entry.error();
        if (auto problem = problemWith(*item.entry)) return *problem;
        try {
            return answer(*item.entry, control.within(request.timeout));
        } catch (const std::bad_alloc&) {
            return Error{Cli::tr("there is not enough memory for this puzzle").toStdString(), item.entry->line};
        }
    };
    Exit status = Exit::Answered;
    inOrder(items.size(), [&](std::size_t index, const Control& control) {
        const Item& item = items[index];
        const Result<Answer> result = attempt(item, control);
        const bool fellShort = result && (result->gaveUp || !result->difference.isEmpty());
        std::optional<Error> complaint;
        if (!result) complaint = result.error();
        if (fellShort)
            complaint = Error{(result->gaveUp ? gaveUpText(request.timeout) : result->difference).toStdString(),
                              item.entry->line};
        const Exit outcome = !result ? Exit::BadInput : fellShort ? Exit::FellShort : Exit::Answered;
        return [&, index, outcome, complaint, output = outputOf(request, item, index, items.size() == 1, result)] {
            const Exit printed = print(output);
            tellDoubts(items, index);
            if (complaint) complain(located(item.source, *complaint));
            status = std::max({status, outcome, printed});
            return printed == Exit::Answered;
        };
    });
    return status;
}

} // namespace gridwright::cli
