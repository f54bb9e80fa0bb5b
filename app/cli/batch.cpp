#include "app/cli/batch.h"

#include "app/common/text.h"

#include <QThread>
#include <condition_variable>
#include <map>
#include <thread>

namespace gridwright::cli {
namespace {

std::string lineOf(const Json& json) { return json.dump(-1, ' ', false, Json::error_handler_t::replace) + '\n'; }

std::string outputOf(const Request& request, const Item& item, std::size_t index, bool isAlone,
                     const Result<Answer>& answer) {
    const std::string title = item.entry ? item.entry->about.title : std::string();
    if (!request.json) {
        if (!answer) return {};
        const std::string heading = isAlone ? title : std::to_string(index + 1) + (title.empty() ? "." : ". " + title);
        return (index > 0 ? "\n" : "") + printable(heading) + (heading.empty() ? "" : "\n") +
               answer->text.toStdString() + '\n';
    }
    Json json{{"index", index + 1}};
    if (!title.empty()) json["title"] = title;
    if (answer) {
        json.update(answer->json);
        json["micros"] = std::round(answer->micros * 100) / 100;
    } else {
        json["error"] = located(item.source, answer.error());
    }
    return lineOf(json);
}

} // namespace

void inOrder(std::size_t pieces, const std::function<std::function<bool()>(std::size_t, const Control&)>& work) {
    std::mutex mutex;
    std::condition_variable finished;
    std::map<std::size_t, std::function<bool()>> ready;
    std::atomic<std::size_t> next = 0;
    std::atomic<std::size_t> done = 0;
    std::atomic<double> shareOfPiece = 0;
    const auto labour = [&](const std::stop_token& stop) {
        const Control control{stop, [&](double share) { shareOfPiece = share; }};
        for (std::size_t piece = next++; piece < pieces && !stop.stop_requested(); piece = next++) {
            auto print = work(piece, pieces == 1 ? control : control.quiet());
            const std::scoped_lock lock(mutex);
            ready.emplace(piece, std::move(print));
            // Waking the printer for every quick piece would take a core from the workers.
            if (++done == pieces) finished.notify_one();
        }
    };
    std::vector<std::jthread> workers(std::min<std::size_t>(pieces, QThread::idealThreadCount()));
    for (std::jthread& worker : workers)
        worker = std::jthread(labour);

    ProgressBar bar;
    for (std::size_t printed = 0; printed < pieces;) {
        std::unique_lock lock(mutex);
        if (const auto node = ready.extract(printed++)) {
            lock.unlock();
            bar.clear();
            if (!node.mapped()()) return;
            continue;
        }
        --printed;
        finished.wait_for(lock, std::chrono::milliseconds(50));
        lock.unlock();
        bar.show(pieces == 1 ? shareOfPiece.load() : static_cast<double>(done) / static_cast<double>(pieces));
    }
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
        return [&, outcome, complaint, output = outputOf(request, item, index, items.size() == 1, result)] {
            const Exit printed = print(output);
            if (complaint) complain(located(item.source, *complaint));
            status = std::max({status, outcome, printed});
            return printed == Exit::Answered;
        };
    });
    return status;
}

} // namespace gridwright::cli
