#include "app/battleships/play/game.h"

#include "gridwright/unstable/battleships_rules.h"
#include "solver/core/cells.h"

#include <QJsonArray>
#include <QJsonObject>

namespace gridwright::battleships {
namespace {

void put(Marking& marking, Cell cell, Mark mark) {
    marking.marks[cell] = mark;
    marking.depth[cell] = static_cast<std::uint8_t>(mark == Mark::Open ? 0 : marking.trials.size());
    if (marking.trials.empty()) return;
    Marking::Trial& trial = marking.trials.back();
    if (trial.cell.value_or(cell) == cell) trial = {mark == Mark::Open ? std::nullopt : std::optional(cell), mark};
}

bool isMark(const QJsonValue& value) { return value.toInt(-1) >= 0 && value.toInt() <= static_cast<int>(Mark::Ship); }

/// Applies one stored step: `cells` as [index, mark, depth], and all `trials` as [index, mark].
bool readStep(const Puzzle& puzzle, const QJsonObject& step, Marking& marking) {
    const auto isCell = [&](const QJsonValue& value) {
        return value.toInt(-1) >= 0 && value.toInt() < puzzle.givens.size() &&
               puzzle.givens[value.toInt()] == Given::None;
    };
    marking.trials.clear();
    for (const auto& value : step["trials"].toArray()) {
        const QJsonArray trial = value.toArray();
        if (!trial.isEmpty() && (!isCell(trial.at(0)) || !isMark(trial.at(1)))) return false;
        marking.trials.emplace_back();
        if (!trial.isEmpty())
            marking.trials.back() = {puzzle.givens.cellAt(trial.at(0).toInt()), static_cast<Mark>(trial.at(1).toInt())};
    }
    for (const auto& value : step["cells"].toArray()) {
        const QJsonArray cell = value.toArray();
        if (!isCell(cell.at(0)) || !isMark(cell.at(1))) return false;
        marking.marks[cell.at(0).toInt()] = static_cast<Mark>(cell.at(1).toInt());
        marking.depth[cell.at(0).toInt()] = static_cast<std::uint8_t>(cell.at(2).toInt());
    }
    return sizeOf(marking.trials) <= Game::deepestTrial && std::ranges::max(marking.depth) <= marking.trials.size();
}

} // namespace

Game::Game(Puzzle puzzle)
    : m_puzzle(std::move(puzzle)), m_history({givenMarks(m_puzzle), {m_puzzle.width(), m_puzzle.height()}, {}}) {}

std::optional<Game> Game::fromJson(const Puzzle& puzzle, const QJsonObject& json) {
    const QJsonArray history = json["history"].toArray();
    const int at = json["at"].toInt();
    Game game(puzzle);
    for (const auto& step : history) {
        Marking next = game.now();
        if (!step.isObject() || !readStep(puzzle, step.toObject(), next)) return std::nullopt;
        game.m_history.push(std::move(next));
    }
    if (at < 0 || at > history.size()) return std::nullopt;
    game.goTo(at);
    game.m_hints = std::clamp(json["hints"].toInt(), 0, 1'000'000);
    return game;
}

QJsonObject Game::toJson() const {
    QJsonArray history;
    for (int i = 1; i < m_history.size(); ++i) {
        const Marking& before = m_history[i - 1];
        const Marking& after = m_history[i];
        QJsonArray cells;
        for (int cell = 0; cell < after.marks.size(); ++cell)
            if (after.marks[cell] != before.marks[cell] || after.depth[cell] != before.depth[cell])
                cells.append(QJsonArray{cell, static_cast<int>(after.marks[cell]), after.depth[cell]});
        QJsonArray trials;
        for (const auto& [cell, mark] : after.trials)
            trials.append(cell ? QJsonArray{after.marks.indexOf(*cell), static_cast<int>(mark)} : QJsonArray());
        history.append(QJsonObject{{"cells", cells}, {"trials", trials}});
    }
    return {{"history", history}, {"at", at()}, {"hints", m_hints}, {"over", isWon()}};
}

bool Game::isWon() const {
    return isSolution(m_puzzle, now().marks) && (at() > 0 || !contains(now().marks, Mark::Open));
}

bool Game::canMark(Cell cell) const {
    return m_puzzle.givens[cell] == Given::None &&
           (now().marks[cell] == Mark::Open || now().depth[cell] == now().trials.size());
}

void Game::push(Marking marking) {
    if (marking != now()) m_history.push(std::move(marking));
}

bool Game::mark(const std::vector<std::pair<Cell, Mark>>& marks, bool joins) {
    Marking next = now();
    for (const auto& [cell, mark] : marks)
        if (canMark(cell)) put(next, cell, mark);
    if (next == now()) return false;
    if (joins)
        m_history.amend(std::move(next));
    else
        push(std::move(next));
    return true;
}

bool Game::floodLine(Line line) {
    std::vector<std::pair<Cell, Mark>> water;
    for (const Cell cell : cellsOn(m_puzzle, line))
        if (now().marks[cell] == Mark::Open) water.emplace_back(cell, Mark::Water);
    return mark(water);
}

bool Game::lastStepErased() const {
    return at() > 0 &&
           std::ranges::count(now().marks, Mark::Open) > std::ranges::count(m_history[at() - 1].marks, Mark::Open);
}

void Game::markObviousWater(bool joins) {
    const Marks& marks = now().marks;
    const Marks closed = closedByGivens(m_puzzle, marks);
    std::vector<Line> full = linesOf(m_puzzle);
    std::erase_if(full, [&](Line line) { return marksOn(marks, line, Mark::Ship) != countOf(m_puzzle, line); });
    std::vector<std::pair<Cell, Mark>> water;
    for (const Cell cell : cellsOf(marks)) {
        bool obvious = closed[cell] == Mark::Water;
        for (const Axis axis : axes)
            obvious |= contains(full, lineThrough(cell, axis));
        for (const int down : {-1, 1})
            for (const int right : {-1, 1})
                if (const Cell corner{cell.row + down, cell.column + right}; marks.contains(corner))
                    obvious |= marks[corner] == Mark::Ship;
        if (obvious && marks[cell] == Mark::Open) water.emplace_back(cell, Mark::Water);
    }
    mark(water, joins);
}

void Game::suppose() {
    Marking next = now();
    if (sizeOf(next.trials) < deepestTrial && (next.trials.empty() || next.trials.back().cell))
        next.trials.emplace_back();
    push(std::move(next));
}

void Game::accept() {
    if (now().trials.empty()) return;
    Marking next = now();
    next.trials.pop_back();
    for (int cell = 0; cell < next.depth.size(); ++cell)
        next.depth[cell] = std::min(next.depth[cell], static_cast<std::uint8_t>(next.trials.size()));
    push(std::move(next));
}

void Game::reject(bool applyOpposite) {
    if (now().trials.empty()) return;
    Marking next = now();
    const Marking::Trial trial = next.trials.back();
    next.trials.pop_back();
    for (int cell = 0; cell < next.depth.size(); ++cell)
        if (next.depth[cell] > next.trials.size()) {
            next.marks[cell] = Mark::Open;
            next.depth[cell] = 0;
        }
    if (applyOpposite && trial.cell) put(next, *trial.cell, trial.mark == Mark::Ship ? Mark::Water : Mark::Ship);
    push(std::move(next));
}

} // namespace gridwright::battleships
