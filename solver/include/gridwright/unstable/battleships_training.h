#pragma once

#include "gridwright/unstable/battleships_setting.h"

/// Boards and positions for learning one technique, and the measure of how much work a board is.
namespace gridwright::battleships {

/// A hard moment is an outermost step of the proof that is above Seaman rank.
struct Workload {
    int moments = 0;
    /// The parts that the longest of them unfolds into, those of its cases included.
    int longest = 0;
    /// All outermost steps.
    int steps = 0;

    bool operator==(const Workload&) const = default;
    /// Orders boards of one rank from light to heavy.
    std::pair<int, int> weight() const { return {moments * longest, steps}; }
};
Workload workloadOf(const Puzzle& puzzle, const std::vector<Step>& proof);
Known<Workload> workloadOf(const Puzzle& puzzle, const Control& control);

/// As `generate`, but the outermost steps of the board's proof use the technique. The recipe's rank must be at least
/// the technique's.
Result<Puzzle> generateUsing(Technique technique, const Recipe& recipe, std::uint64_t seed,
                             const Control& control = {});

/// A position on a proper board in which a technique is the simplest that helps: no direct technique before it in
/// `allTechniques` decides a cell, and if it has cases, no step with cases is cheaper.
struct Exercise {
    Technique technique = Technique::LineFull;
    Puzzle puzzle;
    Marks marks;
    /// Every step that a direct technique finds there; or the cheapest with cases.
    std::vector<Step> steps;
};

/// The first such position that the simplest steps lead to on a proper board, while a ship cell is still to be found.
/// Nothing if there is none.
Known<std::optional<Exercise>> exerciseIn(const Puzzle& puzzle, Technique technique, const Control& control = {});
/// One on a new board, where a hint would use the technique too. A seed always gives the same.
Result<Exercise> generateExercise(Technique technique, std::uint64_t seed, const Control& control = {});

/// Whether the exercise's technique decides a cell. `mark` must be the right one.
bool isAnswerTo(const Exercise& exercise, Cell cell, Mark mark);

} // namespace gridwright::battleships
