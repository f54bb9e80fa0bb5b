#pragma once

#include "solver/battleships/proof/script.h"

namespace gridwright::battleships {

/// A mark that a script is to reach, where it need not end in a breach.
struct Aim {
    Cell cell;
    Mark mark = Mark::Open;
};

/// Finds scripts of little effort. What it finds depends on the position alone, never on the time taken.
class Shortener {
public:
    Shortener(const Clues& clues, const Position& any, const Control& control)
        : m_stage(clues, any), m_control(control) {}

    /// The simplest direct move each time, until a breach, the aim or a standstill.
    struct Walk {
        Script script;
        bool arrives = false;
    };
    /// `position` is left where it ended.
    Walk walk(Position& position, const std::optional<Aim>& aim = {});
    /// Drops each of the first `moves` moves of a script that the rest can do without.
    Script pruned(const Position& start, Script script, int moves, const std::optional<Aim>& aim = {});
    /// Prunes a script of direct moves, and keeps the cheapest of it and of up to `tries` others, which take the
    /// techniques in other orders.
    Script polished(const Position& start, Script script, int tries, const std::optional<Aim>& aim = {});

private:
    bool hasArrived(const std::optional<Aim>& aim) const;
    /// Whether moves like these arrive from where the stage stands. They are left in `m_rest`.
    bool goesOnWith(std::span<const Move> models, const std::optional<Aim>& aim);
    Script simplified(const Position& start, Script script, const std::optional<Aim>& aim);

    Stage m_stage;
    const Control& m_control;
    /// The position before each move of the script that is being pruned.
    std::vector<Position> m_before;
    Script m_rest;
};

} // namespace gridwright::battleships
