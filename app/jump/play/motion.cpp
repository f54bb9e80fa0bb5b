#include "app/jump/play/motion.h"

#include "app/common/store/settings.h"
#include "solver/core/cells.h"

#include <cmath>

namespace gridwright::jump {
namespace {

bool isJump(const Move& move) { return move.action != Action::Wait; }

} // namespace

Motion::Motion() {
    m_playback.durationOf = [this](int move) { return isJump(m_trail->route()[move]) ? 300 : 520; };
    m_cheer.setStartValue(0.0);
    m_cheer.setEndValue(1.0);
    m_cheer.setDuration(1500);
    connect(&m_playback, &Playback::moved, this, &Motion::moved);
    connect(&m_cheer, &QVariantAnimation::valueChanged, this, &Motion::moved);
}

void Motion::follow(const Game& game, bool advances) {
    const Route route = game.plan().route();
    const int jumps = static_cast<int>(std::ranges::count_if(route, isJump));
    const int newJumps = jumps - std::exchange(m_jumpsMade, jumps);
    const int added = newJumps > 0 ? newJumps : static_cast<int>(!route.empty() && !isJump(route.back()));
    const int skipped = game.isOver() ? 0 : std::max(0, sizeOf(route) - std::max(longestTrail, advances ? added : 0));
    Position from{game.level().start.value_or(Cell{}), game.level().energy, game.level().seconds};
    for (int move = 0; move < skipped; ++move)
        from = after(game.level(), from, route[move]);
    m_firstSecond = game.level().seconds - from.secondsLeft;

    m_cheer.stop();
    // Whoever is told of a move must never find the playback beyond the end of the trail.
    const QSignalBlocker blocker(m_playback);
    m_trail = std::make_shared<const Track>(game.level(), from, Route(route.begin() + skipped, route.end()));
    m_playback.setStepCount(m_trail->moves());
    const bool runs = advances && added > 0 && !settings::isOn(settings::reducedMotion);
    m_playback.seek(m_trail->moves() - (runs ? added : 0));
    if (!runs) return;
    constexpr double mostJumpsAtLeisure = 4;
    m_playback.setSpeed(std::max(1.0, std::pow(added / mostJumpsAtLeisure, 0.85)));
    m_playback.play();
}

void Motion::cheer() {
    if (!settings::isOn(settings::reducedMotion)) m_cheer.start();
}

double Motion::second() const {
    const int move = std::min(static_cast<int>(m_playback.position()), m_trail->moves());
    const auto secondOf = [this](int moves) {
        return static_cast<double>(m_firstSecond + m_trail->secondOf(std::min(moves, m_trail->moves())));
    };
    return std::lerp(secondOf(move), secondOf(move + 1), m_playback.position() - move);
}

} // namespace gridwright::jump
