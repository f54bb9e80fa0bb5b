#pragma once

#include "solver/battleships/proof/choices.h"
#include "solver/battleships/proof/recollection.h"

namespace gridwright::battleships {

struct Fork;

/// A step without its reasons, which are too dear to gather for the many that are tried and dropped.
struct Move {
    static constexpr int breach = std::numeric_limits<int>::max();

    Technique technique = Technique::WhatIf;
    /// Which of the technique's findings it is, where it was last made.
    int finding = 0;
    Footprint cells;
    /// For a step with cases.
    std::shared_ptr<const Fork> fork;
};
using Script = std::vector<Move>;

/// A split, with a script that ends in a breach for each case that fails.
struct Fork {
    Choice choice;
    std::vector<Script> refutations;
};

int effortOf(std::span<const Move> script);

/// A position on which moves are tried. Each is found afresh there, so a script that runs is a sound argument in which
/// every step can be seen on the very marks that its reader has.
class Stage {
public:
    Stage(const Clues& clues, const Position& position);
    Stage(const Stage&) = delete;
    Stage& operator=(const Stage&) = delete;

    void reset(const Position& position);
    const Position& position() const { return m_position; }
    bool isBroken() const { return m_broken; }

    /// Makes a move of the first technique that has any. `pick` is given their number, and chooses one.
    template <class Pick>
    std::optional<Move> makeFirst(std::span<const Technique> order, Pick pick) {
        if (!look(order)) return std::nullopt;
        return make(m_seen.isBreach ? Move::breach : pick(m_seen.findings));
    }
    /// Makes the move here that is most like one made elsewhere, or reports a breach that comes to light instead.
    std::optional<Move> imitate(const Move& model);
    /// Makes a move again, on the position on which it was made.
    void repeat(const Move& move);
    /// The same, as a step with its premises and cases, not yet settled.
    Step explain(const Move& move);

private:
    bool look(std::span<const Technique> order);
    Move make(int finding);
    std::optional<Move> imitate(const Fork& model);
    /// The stage for a case of a fork.
    Stage& supposing(const Supposition& supposed);
    void conclude(const Choice& choice);

    const Clues& m_clues;
    Position m_position;
    Survey m_survey;
    Recollection m_recollection;
    /// At the last look.
    Recollection::Outcome m_seen;
    bool m_broken = false;

    std::unique_ptr<Stage> m_inner;
};

/// The steps of a script, from the position on which it was made.
std::vector<Step> stepsOf(const Clues& clues, const Position& start, const Script& script);

} // namespace gridwright::battleships
