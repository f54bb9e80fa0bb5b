#pragma once

#include "app/cli/input.h"

#include <QCoreApplication>
#include <nlohmann/json.hpp>

namespace gridwright::cli {

using Json = nlohmann::ordered_json;

struct Request {
    std::vector<std::string> puzzles;
    bool json = false;
    double timeout = 60;
};

/// What a command says of one puzzle, in both forms.
struct Answer {
    Json json;
    QString text;
    double micros = 0;
    bool gaveUp = false;
    /// How the answer differs from the one in the file, if it does.
    QString difference;
};

/// Answers every puzzle of a request on all cores, and prints the answers in order.
Exit answerAll(const Request& request, const std::function<Result<Answer>(const Entry&, const Control&)>& answer);

/// Does numbered pieces of work on all cores. Each returns a function that prints its result; those run in order on
/// the calling thread, and one that returns false ends the batch.
void inOrder(std::size_t pieces, const std::function<std::function<bool()>(std::size_t, const Control&)>& work);

/// Runs the solver's part of a command, and sets `micros` to the time that it took.
template <class Work>
auto timed(double& micros, Work work) {
    const auto began = Control::Clock::now();
    auto result = work();
    micros = std::chrono::duration<double, std::micro>(Control::Clock::now() - began).count();
    return result;
}

inline Json jsonOf(Cell cell) { return Json::array({cell.row + 1, cell.column + 1}); }

template <class Item, class Convert>
Json jsonList(const std::vector<Item>& items, Convert convert) {
    Json list = Json::array();
    for (const Item& item : items)
        list.push_back(convert(item));
    return list;
}

inline Json jsonOf(const std::vector<Cell>& cells) {
    return jsonList(cells, [](Cell cell) { return jsonOf(cell); });
}

} // namespace gridwright::cli
