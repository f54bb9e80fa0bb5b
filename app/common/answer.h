#pragma once

#include "gridwright/core.h"

#include <QString>
#include <limits>
#include <nlohmann/json.hpp>

namespace gridwright {

using Json = nlohmann::ordered_json;

/// What a command says of one puzzle, in both forms.
struct Answer {
    Json json;
    QString text;
    double micros = 0;
    bool gaveUp = false;
    /// How the answer differs from the one in the file, if it does.
    QString difference;
};

struct CountRequest {
    std::uint64_t limit = std::numeric_limits<std::uint64_t>::max();
    bool ignoresGivens = false;
};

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

} // namespace gridwright
