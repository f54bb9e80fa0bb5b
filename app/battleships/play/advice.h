#pragma once

#include "app/battleships/play/game.h"
#include "gridwright/unstable/battleships_analysis.h"

/// What the coach works out about a game, on a worker thread.
namespace gridwright::battleships {

struct Advice {
    enum class Kind : std::uint8_t { Step, FreeChoice, Mistake, DeadTrial, Unsolvable };

    Kind kind = Kind::Step;
    /// The cheapest step; or the steps that take a dead trial to its contradiction; or, where nothing is forced, one
    /// that marks a ship cell of some solution.
    std::vector<Step> steps{};
    /// Whether a dead trial fails from its supposition alone, so that the opposite of that holds.
    bool isOppositeTrue = false;
};

/// `patience` is the seconds allowed for finding the step, once the marks are known to be sound.
Known<Advice> adviceFor(const Puzzle& puzzle, const Marking& marking, double patience, const Control& control);

/// The latest state, up to the present one, whose firm marks can be completed. -1 if there is none.
Known<int> lastSoundState(const Game& game, const Control& control);

/// The player's own marks of one undo step.
struct JudgedMove {
    int state = 0;
    std::vector<std::pair<Cell, Judgement>> marks;
    bool inTrial = false;
    /// The technique of a hint that told of one of its marks.
    std::optional<Technique> hinted{};
    /// For a guess or a mistake, the technique of the simplest step that there was to find instead.
    std::optional<Technique> missed{};
    /// The time since the last move that marked anything.
    qint64 milliseconds = 0;
    /// For a hinted move, the reason in brief and its picture. Empty if that step is not found again.
    QString reason{};
    Highlights pictureOfReason{};

    /// That of the mark that was least well founded.
    Judgement worst() const;
    bool isMistake() const { return !inTrial && worst().kind == Judgement::Kind::Wrong; }
};

/// The moves that `judgeGame` calls mistakes, for a won game on a board with one solution. It needs no solver.
int mistakesOnProperBoard(const Game& game);
Known<std::vector<JudgedMove>> judgeGame(const Game& game, const Control& control);

} // namespace gridwright::battleships
