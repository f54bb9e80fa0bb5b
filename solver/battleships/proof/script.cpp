#include "solver/battleships/proof/script.h"

#include "solver/core/cells.h"

namespace gridwright::battleships {

int effortOf(std::span<const Move> script) {
    int effort = 0;
    for (const Move& move : script) {
        effort += effortOf(rankOf(move.technique));
        if (!move.fork) continue;
        for (const Script& refutation : move.fork->refutations)
            effort += effortOf(refutation);
    }
    return effort;
}

Stage::Stage(const Clues& clues, const Position& position)
    : m_clues(clues), m_position(position), m_survey(clues, m_position) {}

void Stage::reset(const Position& position) {
    m_position = position;
    m_survey.refresh();
    m_broken = false;
}

bool Stage::look(std::span<const Technique> order) {
    m_seen = m_recollection.attemptEach(order, m_survey);
    return m_seen.any();
}

Move Stage::make(int finding) {
    m_broken = finding == Move::breach;
    if (m_broken) return {m_seen.technique, finding, {}, {}};
    Move move{m_seen.technique, finding, m_recollection.footprintOf(m_seen, finding), {}};
    // Ship first, as in `take`: in a position that is doomed, a finding may give a cell both marks.
    for (const Mark mark : {Mark::Ship, Mark::Water})
        for (const Findings::Note& note : m_recollection.notesOf(m_seen, finding))
            if (note.mark == mark) m_position.decide(note.line, note.cells, mark);
    m_survey.refresh();
    return move;
}

std::optional<Move> Stage::imitate(const Move& model) {
    if (model.fork) return imitate(*model.fork);
    if (!look({&model.technique, 1})) return std::nullopt;
    if (m_seen.isBreach) return make(Move::breach);
    std::optional<int> likest;
    std::size_t mostShared = 0;
    for (int finding = 0; finding < m_seen.findings; ++finding) {
        const Footprint shared = m_recollection.footprintOf(m_seen, finding) & model.cells;
        if (shared.none() || shared.count() <= mostShared) continue;
        mostShared = shared.count();
        likest = finding;
    }
    if (!likest) return std::nullopt;
    return make(*likest);
}

Stage& Stage::supposing(const Supposition& supposed) {
    if (!m_inner) m_inner = std::make_unique<Stage>(m_clues, m_position);
    m_inner->reset(m_position);
    supposed.applyTo(m_inner->m_position);
    return *m_inner;
}

void Stage::conclude(const Choice& choice) {
    choice.concludeIn(m_position);
    m_survey.refresh();
}

std::optional<Move> Stage::imitate(const Fork& model) {
    Findings breaches;
    checkRules(Rank::Captain, m_survey, breaches);
    if (breaches.broken()) {
        m_seen = {breaches.technique(), true};
        return make(Move::breach);
    }
    if (!model.choice.isListedIn(m_survey)) return std::nullopt;
    std::vector<Script> refutations;
    for (const Script& refutation : model.refutations) {
        Stage& inside = supposing(model.choice.cases[refutations.size()]);
        Script& made = refutations.emplace_back();
        for (auto next = refutation.begin(); next != refutation.end() && !inside.isBroken(); ++next)
            if (auto move = inside.imitate(*next)) made.push_back(std::move(*move));
        if (!inside.isBroken()) return std::nullopt;
    }
    conclude(model.choice);
    return Move{Technique::WhatIf, 0, {}, std::make_shared<Fork>(Fork{model.choice, std::move(refutations)})};
}

void Stage::repeat(const Move& move) {
    if (move.fork) return conclude(move.fork->choice);
    look({&move.technique, 1});
    make(move.finding);
}

Step Stage::explain(const Move& move) {
    Step step;
    if (move.fork) {
        const Choice& choice = move.fork->choice;
        step = {Technique::WhatIf, Breach::None, {}, {}, choice.premises(m_survey), {}};
        for (int i = 0; i < sizeOf(choice.cases); ++i) {
            Case branch = choice.cases[i].asCase(m_clues.puzzle);
            if (i >= choice.failing()) {
                append(step.ship, branch.ship);
                append(step.water, branch.water);
                continue;
            }
            branch.steps = stepsOf(m_clues, supposing(choice.cases[i]).position(), move.fork->refutations[i]);
            branch.refuted = true;
            if (leafCases(branch.steps) > 0) step.technique = Technique::CasesWithinCases;
            step.cases.push_back(std::move(branch));
        }
    } else {
        Findings explained(m_survey, move.finding);
        attempt(move.technique, m_survey, explained);
        step = explained.takeStep();
    }
    repeat(move);
    return step;
}

std::vector<Step> stepsOf(const Clues& clues, const Position& start, const Script& script) {
    const auto stage = std::make_unique<Stage>(clues, start);
    std::vector<Step> steps;
    for (const Move& move : script)
        steps.push_back(stage->explain(move));
    return steps;
}

} // namespace gridwright::battleships
