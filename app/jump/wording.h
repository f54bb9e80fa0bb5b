#pragma once

#include "app/jump/track.h"
#include "gridwright/unstable/jump_analysis.h"
#include "gridwright/unstable/jump_setting.h"

#include <QCoreApplication>

namespace gridwright::jump {

/// What a sentence calls the cell `$`. It is the flag, except where a command has always printed the contest's word.
enum class Goal : std::uint8_t { Flag, Target };

/// Sentences about levels and routes, with their own numbers.
struct Wording {
    Q_DECLARE_TR_FUNCTIONS(jump::Wording)

public:
    /// The rules, for every place that tells them: enough to begin with, and the rest.
    static QString rulesInBrief();
    static QString moreRules();
    /// "the flag".
    static QString nameOf(Goal goal);
    /// "Jump · 8 × 5 · 3 energy · 40 seconds".
    static QString factsOf(const Level& level);
    /// "E = 4 · T = 10⁹", in a length that a card has room for.
    static QString amountsOf(const Level& level);
    static QString secondsText(std::int64_t seconds);
    /// "the +9 at B1".
    static QString ofCharger(const Level& level, Cell cell);
    static QString parText(std::int64_t par);
    static QString nameOf(Difficulty difficulty);
    /// A level's answer, as a sentence.
    static QString ofBest(const Known<Solution>& best);
    /// What a screen reader says of a cell.
    static QString ofCell(const Level& level, Cell cell);
    /// "Right 4", "Charge 19 s at power 61".
    static QString ofMove(const Level& level, const Position& from, const Move& move);
    /// The same for a move that is made several times in a row: "Right 1, 5 times".
    static QString ofRun(const Level& level, const Track& track, const Run& run);
    static QString sentenceOf(const Track& track, const Run& run);
    /// "R1×5 W7 U2".
    static QString shortTextOf(const Route& route);
    static QString routeNameOf(Owner owner);
    static QString ofRefusal(Refusal refusal, const Position& from, const Move& move);
    static QString nameOf(const Phase& phase);
    /// With the price of any idea that the phase carries out.
    static QString sentenceOf(const Phase& phase, const Ideas& ideas);
    static QString ofRival(const Rival& rival);
    static QString nameOf(const Diagnosis& diagnosis);
    static QString sentenceOf(const Level& level, const Diagnosis& diagnosis, Goal goal = Goal::Flag);
    static QString ofGrading(const Level& level, const Grading& grading, Difficulty difficulty);
    /// What is wrong with someone's route, or that nothing is.
    static QString ofReview(const Level& level, const Route& route, const Review& review);
    /// How a claimed answer compares with the best, and which rival plan scores it.
    static QString ofClaim(std::int64_t claim, std::int64_t best, const std::vector<Rival>& rivals,
                           Goal goal = Goal::Flag);

private:
    static QString factsOf(const Phase& phase);
};

} // namespace gridwright::jump
