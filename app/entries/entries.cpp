#include "app/entries/entries.h"

#include "app/battleships/entry.h"
#include "app/common/text.h"
#include "app/jump/entry.h"
#include "app/jump/judge/judge_answer.h"

#include <QCoreApplication>

namespace gridwright {
namespace {

template <class... Puzzles>
std::vector<GameInfo> gamesOf(std::type_identity<std::variant<Puzzles...>>) {
    return {infoOf(std::type_identity<Puzzles>{})...};
}

} // namespace

std::vector<GameInfo> allGames() { return gamesOf(std::type_identity<decltype(Entry::puzzle)>{}); }

std::vector<GameInfo> gamesByName() {
    std::vector<GameInfo> games = allGames();
    std::ranges::sort(games, {}, &GameInfo::id);
    return games;
}

GameInfo gameOf(const Entry& entry) { return allGames().at(entry.puzzle.index()); }

std::optional<Error> problemWith(const Entry& entry) {
    auto problem = std::visit([](const auto& puzzle) { return problemWith(puzzle); }, entry.puzzle);
    if (problem) problem->line = entry.line;
    return problem;
}

QString titleOf(const Entry& entry) {
    if (!entry.about.title.empty()) return shownTitle(entry.about.title);
    return std::visit([](const auto& puzzle) { return untitledNameOf(puzzle); }, entry.puzzle);
}

QByteArray identityOf(const Entry& entry) {
    return std::visit([](const auto& puzzle) { return identityOf(puzzle); }, entry.puzzle);
}

bool noteSpoils(const Entry& entry) {
    return std::visit([&](const auto& puzzle) { return noteSpoils(puzzle, entry.about); }, entry.puzzle);
}

GamePage* makePage(const Entry& entry) {
    return std::visit([&](const auto& puzzle) { return pageOf(puzzle, entry); }, entry.puzzle);
}

Picture barePictureOf(const Entry& entry) {
    return std::visit([&](const auto& puzzle) { return barePictureOf(puzzle, entry.about); }, entry.puzzle);
}

Picture playedPictureOf(const Entry& entry, const QJsonObject& game) {
    if (problemWith(entry)) return barePictureOf(entry);
    return std::visit([&](const auto& puzzle) { return playedPictureOf(puzzle, entry.about, game); }, entry.puzzle);
}

QSize gridSizeOf(const Entry& entry) {
    const BoardShape shape = barePictureOf(entry).shape;
    return {shape.columns, shape.rows};
}

Picture solvedPictureOf(const Entry& entry, const Control& control) {
    if (problemWith(entry)) return barePictureOf(entry);
    return std::visit([&](const auto& puzzle) { return solvedPictureOf(puzzle, entry.about, control); }, entry.puzzle);
}

Walkthrough walkthroughOf(const Entry& entry, const Control& control) {
    return std::visit([&](const auto& puzzle) { return walkthroughOf(puzzle, entry.about, control); }, entry.puzzle);
}

Summary summaryOf(const Entry& entry, const Control& control) {
    if (problemWith(entry)) return {QCoreApplication::translate("Entries", "unfinished"), {}};
    return std::visit([&](const auto& puzzle) { return summaryOf(puzzle, entry, control); }, entry.puzzle);
}

std::optional<bool> agreesWithFile(const Entry& entry, const Control& control) {
    return std::visit([&](const auto& puzzle) { return agreesWithFile(puzzle, entry, control); }, entry.puzzle);
}

Answer solveAnswer(const Entry& entry, const Control& control) {
    return std::visit([&](const auto& puzzle) { return solveAnswer(puzzle, entry, control); }, entry.puzzle);
}

Answer explainAnswer(const Entry& entry, bool asJson, const Control& control) {
    return std::visit([&](const auto& puzzle) { return explainAnswer(puzzle, entry, asJson, control); }, entry.puzzle);
}

Result<Answer> countAnswer(const Entry& entry, const CountRequest& request, const Control& control) {
    Result<Answer> answer =
        std::visit([&](const auto& puzzle) { return countAnswer(puzzle, request, control); }, entry.puzzle);
    if (!answer) return Error{answer.error().message, entry.line};
    return answer;
}

Result<Answer> judgeAnswer(const JudgeRequest& request, const Control& control) {
    return jump::judgeAnswer(request, control);
}

} // namespace gridwright
