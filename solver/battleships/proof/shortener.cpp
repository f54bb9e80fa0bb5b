#include "solver/battleships/proof/shortener.h"

#include "solver/core/cells.h"
#include "solver/core/random.h"

namespace gridwright::battleships {
namespace {

/// The direct techniques, still roughly simplest first.
std::vector<Technique> jostledLadder(Random& random) {
    constexpr int jostle = 70;
    std::vector<std::pair<int, Technique>> places;
    places.reserve(directTechniques().size());
    for (const Technique technique : directTechniques()) {
        const int place = 10 * effortOf(rankOf(technique)) + random.below(jostle);
        places.emplace(std::ranges::upper_bound(places, place, {}, &std::pair<int, Technique>::first), place,
                       technique);
    }
    std::vector<Technique> order(places.size());
    std::ranges::transform(places, order.begin(), &std::pair<int, Technique>::second);
    return order;
}

} // namespace

bool Shortener::hasArrived(const std::optional<Aim>& aim) const {
    return m_stage.isBroken() || (aim && m_stage.position().at(aim->cell) == aim->mark);
}

Shortener::Walk Shortener::walk(Position& position, const std::optional<Aim>& aim) {
    m_stage.reset(position);
    Script script;
    while (!hasArrived(aim)) {
        auto move = m_stage.makeFirst(directTechniques(), [](int) { return 0; });
        if (!move) break;
        script.push_back(std::move(*move));
    }
    position = m_stage.position();
    return {std::move(script), hasArrived(aim)};
}

bool Shortener::goesOnWith(std::span<const Move> models, const std::optional<Aim>& aim) {
    m_rest.clear();
    for (const Move& model : models) {
        std::optional<Move> move = hasArrived(aim) ? std::nullopt : m_stage.imitate(model);
        if (!move) break;
        m_rest.push_back(std::move(*move));
    }
    return hasArrived(aim);
}

/// A move found in another order may use a hard technique for what an easier one shows, or pass a breach by.
Script Shortener::simplified(const Position& start, Script script, const std::optional<Aim>& aim) {
    const auto before = std::make_unique<Position>(start);
    for (int at = 0; at < sizeOf(script) && !m_control.shouldStop(); ++at) {
        for (const Technique technique : directTechniques()) {
            m_stage.reset(*before);
            const std::span<const Move> rest = std::span(script).subspan(at);
            const auto other = m_stage.imitate({technique, 0, rest[0].cells, {}});
            const bool isEasier = other && rankOf(other->technique) < rankOf(rest[0].technique);
            if (!other || !(isEasier || m_stage.isBroken()) || !goesOnWith(rest.subspan(1), aim)) continue;
            m_rest.insert(m_rest.begin(), *other);
            if (effortOf(m_rest) >= effortOf(rest) + (isEasier ? 1 : 0)) continue;
            script.resize(at);
            append(script, m_rest);
        }
        m_stage.reset(*before);
        m_stage.repeat(script[at]);
        *before = m_stage.position();
    }
    return script;
}

Script Shortener::pruned(const Position& start, Script script, int moves, const std::optional<Aim>& aim) {
    m_stage.reset(start);
    m_before.clear();
    for (const Move& move : std::span(script).first(moves)) {
        m_before.push_back(m_stage.position());
        m_stage.repeat(move);
    }
    // From the end, so that what has to be made again after each gap is short already.
    for (int gap = moves - 1; gap >= 0 && !m_control.shouldStop(); --gap) {
        m_stage.reset(m_before[gap]);
        if (!goesOnWith(std::span(script).subspan(gap + 1), aim)) continue;
        script.resize(gap);
        append(script, m_rest);
    }
    return script;
}

Script Shortener::polished(const Position& start, Script script, int tries, const std::optional<Aim>& aim) {
    const int moves = sizeOf(script);
    Script best = pruned(start, std::move(script), moves, aim);
    Random random(start.hash());
    // A short script has little to gain.
    constexpr int triesForEachEffort = 4;
    for (int tried = 0; tried < std::min(tries, triesForEachEffort * (effortOf(best) - 1)) && !m_control.shouldStop();
         ++tried) {
        m_stage.reset(start);
        Script other;
        const std::vector<Technique> order = jostledLadder(random);
        while (!hasArrived(aim)) {
            auto move = m_stage.makeFirst(order, [&](int findings) { return random.below(findings); });
            if (!move) break;
            other.push_back(std::move(*move));
        }
        if (!hasArrived(aim)) continue;
        const int made = sizeOf(other);
        other = pruned(start, std::move(other), made, aim);
        if (effortOf(other) < effortOf(best)) best = std::move(other);
    }
    return tries > 0 ? simplified(start, std::move(best), aim) : best;
}

} // namespace gridwright::battleships
