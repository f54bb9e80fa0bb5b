#include "app/battleships/play/recap.h"

#include "solver/core/cells.h"

namespace gridwright::battleships {
namespace {

std::map<Technique, Recap::Tally> talliesOf(const Game& game, const std::vector<JudgedMove>& moves) {
    std::map<Technique, Recap::Tally> tallies;
    for (const Game::Told& told : game.told())
        ++tallies[told.technique].hinted;
    for (const JudgedMove& move : moves) {
        const Judgement worst = move.worst();
        Recap::Tally& tally =
            tallies[move.inTrial ? Technique::WhatIf : move.missed.value_or(move.hinted.value_or(worst.technique))];
        tally.milliseconds += move.milliseconds;
        if (move.missed) ++tally.missed;
        if (!move.inTrial && !move.hinted && worst.kind == Judgement::Kind::Deduced) ++tally.found;
    }
    tallies.erase(Technique::Search);
    return tallies;
}

} // namespace

Recap recapOf(const Game& game, const std::vector<JudgedMove>& moves) {
    const std::map<Technique, Recap::Tally> tallies = talliesOf(game, moves);
    const bool goesBeyondSeaman =
        std::ranges::any_of(tallies, [](const auto& tally) { return rankOf(tally.first) > Rank::Seaman; });
    Recap recap;
    Recap::Tally routine;
    for (auto [technique, tally] : tallies) {
        tally.technique = technique;
        if (!goesBeyondSeaman || rankOf(technique) > Rank::Seaman || tally.hinted + tally.missed > 0) {
            recap.tallies.push_back(tally);
        } else {
            routine.found += tally.found;
            routine.milliseconds += tally.milliseconds;
        }
    }
    if (!recap.tallies.empty())
        recap.toPractise = std::ranges::max(recap.tallies, {}, [](const Recap::Tally& tally) {
                               return std::pair(tally.hinted + tally.missed, tally.milliseconds);
                           }).technique;
    if (routine.found > 0) recap.tallies.push_back(routine);
    std::ranges::stable_sort(recap.tallies, std::greater(), &Recap::Tally::milliseconds);
    if (const auto longest = std::ranges::max_element(moves, {}, &JudgedMove::milliseconds);
        longest != moves.end() && longest->milliseconds >= 1000)
        recap.longestThought = static_cast<int>(longest - moves.begin());
    return recap;
}

} // namespace gridwright::battleships
