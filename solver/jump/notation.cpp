#include "gridwright/unstable/jump_rules.h"
#include "solver/core/message.h"
#include "solver/core/text.h"

#include <algorithm>
#include <cctype>
#include <fmt/format.h>

namespace gridwright::jump {
namespace {

/// In the order of `Action`.
constexpr std::string_view letters = "udlrw";
constexpr std::array<std::string_view, 5> words{"up", "down", "left", "right", "wait"};

std::optional<Error> addMoves(Route& route, std::string word) {
    std::ranges::transform(word, word.begin(), [](unsigned char c) { return static_cast<char>(std::tolower(c)); });
    if (const auto* known = std::ranges::find(words, word); known != words.end()) word = letters[known - words.begin()];
    if (word == "jump" || word == "cells" || word == "route") return std::nullopt;
    if (word.find_first_not_of(letters) != std::string::npos)
        return Error{translate("Solver", "%1 is not a move; write U, D, L, R or W and a number").arg(excerpt(word))};
    for (const char letter : word)
        route.push_back({static_cast<Action>(letters.find(letter)), 1});
    return std::nullopt;
}

} // namespace

std::string routeText(const Route& route) {
    std::string text;
    for (const Move& move : route)
        text += fmt::format("{}{}{}", text.empty() ? "" : " ", "UDLRW"[static_cast<int>(move.action)], move.amount);
    return text;
}

Result<Route> parseRoute(std::string_view text) {
    Route route;
    const auto takeAll = [&](int (*isOfKind)(int)) {
        const auto end = std::ranges::find_if(text, [&](unsigned char c) { return isOfKind(c) == 0; });
        std::string taken(text.begin(), end);
        text.remove_prefix(taken.size());
        return taken;
    };
    for (bool wantsAmount = false; !text.empty();) {
        if (const std::string word = takeAll(std::isalpha); !word.empty()) {
            const std::size_t before = route.size();
            if (auto problem = addMoves(route, word)) return *problem;
            wantsAmount |= route.size() > before;
        } else if (const std::string digits = takeAll(std::isdigit); !digits.empty()) {
            if (!std::exchange(wantsAmount, false))
                return Error{
                    translate("Solver", "the number %1 needs a move before it, as in W7").arg(excerpt(digits))};
            route.back().amount = digits.size() > 13 ? maxAmount + 1 : std::stoll(digits);
            if (route.back().amount < 1 || route.back().amount > maxAmount)
                return Error{translate("Solver", "%1 is not from 1 to the limit of 10^12").arg(excerpt(digits))};
        } else if (text[0] == '-' && wantsAmount && text.size() > 1 &&
                   std::isdigit(static_cast<unsigned char>(text[1]))) {
            return Error{translate("Solver", "a move's number cannot be negative")};
        } else {
            text.remove_prefix(1);
        }
    }
    return route;
}

} // namespace gridwright::jump
