#pragma once

#include "gridwright/unstable/jump_ideas.h"

#include <array>

/// Grading and making Jump levels.
namespace gridwright::jump {

enum class Difficulty : std::uint8_t { Easy, Medium, Hard, Expert };

/// How far the simple strategies fall short. Each is played as well as it can be, with only its own chargers.
struct Grading {
    enum Strategy : std::uint8_t { Straight, Nearest, Strongest };

    std::int64_t par = -1;
    std::array<std::int64_t, 3> scores{-1, -1, -1};

    /// Easy if one of them is optimal; hard if all miss a quarter of par or more.
    Difficulty difficulty() const;
    /// The same, but expert if all miss more than a tenth of par and two ideas are decisive.
    Difficulty difficultyWith(const Ideas& ideas) const;
};

Known<Grading> grade(const Level& level, const Control& control = {});

/// What the best route on one ground does, over a range of T (the columns) and of E (the rows).
struct PlanMap {
    struct Point {
        std::int64_t par = -1;
        /// An index into `plans`, or -1 if the level cannot be won.
        int plan = -1;
        std::vector<Idea> decisive{};
    };

    std::vector<std::int64_t> seconds;
    std::vector<std::int64_t> energies;
    /// Each is the chargers stopped at, in their order.
    std::vector<std::vector<Cell>> plans;
    Grid<Point> points;
};

/// The level's own T and E are among those of the map.
Known<PlanMap> planMapOf(Level level, const Control& control = {});

struct Recipe {
    Difficulty difficulty = Difficulty::Medium;
    int width = 11;
    int height = 8;
    /// One that an expert level must turn on.
    std::optional<Idea> idea{};
};

/// A winnable level at exactly the difficulty asked for. A seed always gives the same level.
Result<Level> generate(const Recipe& recipe, std::uint64_t seed, const Control& control = {});

} // namespace gridwright::jump
