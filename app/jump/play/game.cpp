#include "app/jump/play/game.h"

#include "app/common/text.h"
#include "solver/core/cells.h"

#include <QJsonArray>

namespace gridwright::jump {
namespace {

/// Why a move could not be made from a cell with any amount of energy and time.
Refusal obstacleTo(const Level& level, Cell from, const Move& move) {
    return refusalOf(level, {from, maxAmount, maxAmount}, move);
}

} // namespace

Game::Game(Level level) : m_level(std::move(level)), m_plan(m_level, {}) {}

std::optional<Game> Game::fromJson(const Level& level, const QJsonObject& json) {
    Game game(level);
    const bool isRead =
        json.contains("turns") ? game.readTurns(json["turns"].toArray()) : game.readRoute(json["route"].toString());
    const int at = json["at"].toInt();
    if (!isRead || at < 0 || at > game.turns()) return std::nullopt;
    game.goTo(at);
    return game;
}

bool Game::readTurns(const QJsonArray& turns) {
    std::vector<Cell> cells{m_level.start.value()};
    std::optional<int> spare;
    for (const auto& value : turns) {
        const QJsonObject json = value.toObject();
        const int kept = json["kept"].toInt(-1);
        Result<Route> then = parseRoute(json["then"].toString().toStdString());
        if (!then || kept < 0 || kept >= sizeOf(cells)) return false;
        cells.resize(kept + 1);
        for (const Move& move : *then) {
            if (obstacleTo(m_level, cells.back(), move) != Refusal::None) return false;
            cells.push_back(after(m_level, {cells.back()}, move).cell);
        }
        if (spare >= kept) spare.reset();
        if (json.contains("spare")) {
            const int place = json["spare"].toInt(-1);
            if (spare || place < 0 || place > sizeOf(*then)) return false;
            then->insert(then->begin() + place, allSpareTime);
            spare = kept + place;
            cells.insert(cells.begin() + *spare, Cell(cells[*spare]));
        }
        m_history.push({kept, *then});
    }
    return true;
}

bool Game::readRoute(const QString& text) {
    const Result<Route> route = parseRoute(text.toStdString());
    if (!route || replay(m_level, startOf(m_level), *route).size() <= route->size()) return false;
    for (const Move& move : *route)
        m_history.push({turns(), {move}});
    return true;
}

QJsonObject Game::toJson() const {
    QJsonArray turnsMade;
    for (int turn = 1; turn < m_history.size(); ++turn) {
        Route then = m_history[turn].then;
        QJsonObject json{{"kept", m_history[turn].kept}};
        if (const auto spare = std::ranges::find(then, allSpareTime); spare != then.end()) {
            json["spare"] = static_cast<int>(spare - then.begin());
            then.erase(spare);
        }
        json["then"] = qs(routeText(then));
        turnsMade << json;
    }
    return {{"turns", turnsMade}, {"at", turns()}, {"over", isOver()}};
}

bool Game::isOver() const {
    return !m_plan.failingMove() && now().secondsLeft == 0 && (now().cell == m_level.target || !m_plan.spareLeg());
}

Refusal Game::play(const Move& move) {
    if (const Refusal obstacle = obstacleTo(m_level, now().cell, move); obstacle != Refusal::None) return obstacle;
    const Plan longer(m_level, m_plan.withMore({move}));
    if (longer.failingMove()) return longer.end().secondsLeft < 0 ? Refusal::NoTime : Refusal::NoEnergy;
    revise(longer.moves());
    return Refusal::None;
}

void Game::revise(Route moves, bool amends) {
    const Route before = amends && canUndo() ? planAfter(turns() - 1).moves() : m_plan.moves();
    const auto changed = std::ranges::mismatch(moves, before).in1;
    Turn turn{static_cast<int>(changed - moves.begin()), {changed, moves.end()}};
    if (amends)
        m_history.amend(std::move(turn));
    else
        m_history.push(std::move(turn));
    m_plan = Plan(m_level, std::move(moves));
}

Plan Game::planAfter(int turns) const {
    Route moves;
    for (int turn = 1; turn <= turns; ++turn) {
        moves.resize(m_history[turn].kept);
        append(moves, m_history[turn].then);
    }
    return {m_level, std::move(moves)};
}

void Game::goTo(int turns) {
    m_history.goTo(turns);
    m_plan = planAfter(m_history.at());
}

} // namespace gridwright::jump
