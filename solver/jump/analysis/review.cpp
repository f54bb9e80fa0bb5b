#include "solver/jump/analysis/review.h"

#include "solver/core/cells.h"
#include "solver/core/text.h"

#include <cctype>
#include <fmt/core.h>

namespace gridwright::jump {
namespace {

/// In the order of `Action`.
constexpr std::string_view letters = "udlrw";
constexpr std::array<std::string_view, 5> words{"up", "down", "left", "right", "wait"};

/// Fills in the best scores between two known ones. They never rise along a route, so where the ends are equal, so is
/// all between.
bool fillBest(const Level& level, Review& result, int first, int last, const Control& control) {
    if (result.best[first] == result.best[last])
        std::fill(result.best.begin() + first, result.best.begin() + last, result.best[last]);
    if (result.best[first] == result.best[last] || last - first < 2) return true;
    const int middle = (first + last) / 2;
    const auto solution = solveFrom(level, result.positions[middle], control);
    if (!solution) return false;
    result.best[middle] = solution->energy;
    return fillBest(level, result, first, middle, control) && fillBest(level, result, middle, last, control);
}

std::optional<Error> addMoves(Route& route, std::string word) {
    std::ranges::transform(word, word.begin(), [](unsigned char c) { return static_cast<char>(std::tolower(c)); });
    if (const auto* known = std::ranges::find(words, word); known != words.end()) word = letters[known - words.begin()];
    if (word == "jump" || word == "cells" || word == "route") return std::nullopt;
    if (word.find_first_not_of(letters) != std::string::npos)
        return Error{fmt::format("{} is not a move; write U, D, L, R or W and a number", excerpt(word))};
    for (const char letter : word)
        route.push_back({static_cast<Action>(letters.find(letter)), 1});
    return std::nullopt;
}

} // namespace

std::optional<int> Review::firstLosingMove() const {
    for (int move = 0; move < legalMoves(); ++move)
        if (lossOf(move) > 0) return move;
    return std::nullopt;
}

std::optional<Review> review(const Level& level, const Route& route, const Control& control) {
    Review result{replay(level, startOf(level), route), {}, Refusal::None};
    const int moves = result.legalMoves();
    if (moves < sizeOf(route)) result.refusal = refusalOf(level, result.positions.back(), route[moves]);
    const auto atFirst = solve(level, control.quiet());
    const auto atLast = solveFrom(level, result.positions.back(), control.quiet());
    if (!atFirst || !atLast) return std::nullopt;
    result.best.assign(moves + 1, atFirst->energy);
    result.best.back() = atLast->energy;
    if (!fillBest(level, result, 0, moves, control.quiet())) return std::nullopt;
    return result;
}

std::optional<std::int64_t> longestHarmlessWait(const Level& level, const Position& position, const Control& control) {
    const auto now = solveFrom(level, position, control.quiet());
    if (!now) return std::nullopt;
    if (now->energy < 0 || now->route.empty()) return 0;
    std::int64_t harmless = now->route[0].action == Action::Wait ? now->route[0].amount : 0;
    // The answer is nearly always that or a little more, so gallop up from it before halving.
    for (std::int64_t harmful = position.secondsLeft + 1, stride = 1; harmful - harmless > 1;
         stride *= stride < maxAmount ? 2 : 1) {
        const std::int64_t wait = std::min(harmless + stride, (harmless + harmful) / 2);
        const auto later = solveFrom(level, after(level, position, {Action::Wait, wait}), control.quiet());
        if (!later) return std::nullopt;
        (later->energy == now->energy ? harmless : harmful) = wait;
    }
    return harmless;
}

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
                return Error{fmt::format("the number {} needs a move before it, as in W7", excerpt(digits))};
            route.back().amount = digits.size() > 13 ? maxAmount + 1 : std::stoll(digits);
            if (route.back().amount < 1 || route.back().amount > maxAmount)
                return Error{fmt::format("{} is not from 1 to the limit of 10^12", excerpt(digits))};
        } else if (text[0] == '-' && wantsAmount && text.size() > 1 &&
                   std::isdigit(static_cast<unsigned char>(text[1]))) {
            return Error{"a move's number cannot be negative"};
        } else {
            text.remove_prefix(1);
        }
    }
    return route;
}

} // namespace gridwright::jump
