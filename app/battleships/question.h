#pragma once

#include "app/battleships/painter.h"

namespace gridwright::battleships {

/// What somebody wants explained about a position: why not a guess, or else how to go on.
struct Question {
    /// Its marks, and which of them are only supposed.
    Scene position;
    std::optional<Case> guess{};
    /// A player's marks may be wrong, and the player will want to go back to them.
    bool isFromGame = false;
    /// The steps of a hint, which need only be shown.
    std::vector<Step> steps{};
    /// Why the position is not the one that the asker had in front of them, if it is not.
    QString caveat{};
};

struct Reply {
    /// The position that the steps start from.
    Scene start;
    Proof proof{};
    /// Said in place of steps, where nothing refutes the guess or nothing needs to.
    QString heading{};
    QString text{};
    /// What the asker should know about the position.
    QString caveat{};
    /// A guess that they are likely to ask about next, and the words that offer it.
    std::optional<Case> followUp{};
    QString followUpText{};
};

Case guessOf(Cell cell, Mark mark);
Case guessOf(const Puzzle& puzzle, const Berth& ship);
/// The cells whose marks a guess contradicts.
std::vector<Cell> clashesOf(const Case& guess, const Marks& marks);
/// "Why not water at B3?"
QString titleOf(const Question& question);
Reply replyTo(const Question& question, const Control& control);

} // namespace gridwright::battleships
