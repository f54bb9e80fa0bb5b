#include "app/jump/play/game.h"

#include "app/common/text.h"

namespace gridwright::jump {

Game::Game(Level level)
    : m_level(std::move(level)), m_history({{}, {m_level.start.value_or(Cell{}), m_level.energy, m_level.seconds}}) {}

std::optional<Game> Game::fromJson(const Level& level, const QJsonObject& json) {
    const Result<Route> route = parseRoute(json["route"].toString().toStdString());
    if (!route) return std::nullopt;
    Game game(level);
    for (const Move& move : *route)
        if (game.play(move) != Refusal::None) return std::nullopt;
    const int at = json["at"].toInt();
    if (at < 0 || at > game.moves()) return std::nullopt;
    game.goTo(at);
    return game;
}

QJsonObject Game::toJson() const {
    return {{"route", qs(routeText(movesBetween(0, m_history.size() - 1)))}, {"at", moves()}, {"over", isOver()}};
}

Route Game::movesBetween(int first, int last) const {
    Route route;
    for (int turn = first + 1; turn <= last; ++turn)
        route.push_back(m_history[turn].move);
    return route;
}

Refusal Game::play(const Move& move) {
    const Refusal refusal = refusalOf(m_level, now(), move);
    if (refusal == Refusal::None) m_history.push({move, after(m_level, now(), move)});
    return refusal;
}

} // namespace gridwright::jump
