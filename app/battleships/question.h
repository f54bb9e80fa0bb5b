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
    /// If the asker has marked where the guess goes: their position before they did.
    std::optional<Scene> beforeItsMarks{};
    /// If it only asks to be shown a beat of the board's own proof.
    std::optional<int> beatInProof{};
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
    /// The guesses that they are likely to ask about next, and the words that offer each.
    struct FollowUp {
        QString text;
        Case guess;
    };
    std::vector<FollowUp> followUps{};
};

Case guessOf(Cell cell, Mark mark);
Case guessOf(const Puzzle& puzzle, const Berth& ship);
/// The cells whose marks settle a guess already: those that contradict it, and its own if it is all there.
std::vector<Cell> marksSettling(const Case& guess, const Marks& marks);
/// Tells the asker that a reply starts from before those marks.
QString caveatOnGoingBack(const std::vector<Cell>& settling);
/// "Why not water at B3?"
QString titleOf(const Question& question);
Reply replyTo(const Question& question, const Control& control);

} // namespace gridwright::battleships
