#pragma once

#include "solver/battleships/techniques/position.h"

#include "gridwright/proof.h"

namespace gridwright::battleships {

/// Of a step with cases, as the planner counts it.
int costOf(const Step& step);

/// Keeps the first of the cheapest steps that it is offered in one position. A step's price is its cost and the pages
/// that it takes to read.
class Cheapest {
public:
    /// Gives one of several steps, by its number, with so many tries at shortening each case.
    using Maker = std::function<std::optional<Step>(int number, int tries)>;

    Cheapest(const Puzzle& puzzle, const Position& position) : m_puzzle(puzzle), m_position(position) {}

    /// Returns the step's price.
    std::optional<int> consider(std::optional<Step> step);
    /// Considers some steps with up to `tries` each. Shortening is most of the work of a hint, so it is given in
    /// rounds, after each of which the steps that lag behind are dropped. A single step gets all its tries at once.
    void race(int steps, int tries, const Maker& make);

    int priceToBeat() const { return m_price; }
    std::optional<Step> take() { return std::move(m_step); }

private:
    const Puzzle& m_puzzle;
    const Position& m_position;
    std::optional<Step> m_step;
    int m_price = std::numeric_limits<int>::max();
};

} // namespace gridwright::battleships
