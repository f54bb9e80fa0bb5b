#pragma once

#include "gridwright/proof.h"

#include <QCoreApplication>

namespace gridwright::battleships {

/// Names for the things of the game.
struct Names {
    Q_DECLARE_TR_FUNCTIONS(Names)

public:
    static QString of(Technique technique);
    static QString of(Rank rank);
    static QString of(Status status);
    static QString of(Given given);
    /// "row 4" or "column C".
    static QString of(Line line);
    static QString of(const std::vector<Line>& lines);
    /// "C4–F4".
    static QString of(const Berth& berth);
    /// "cruiser" or "cruisers".
    static QString ofShips(int length, int ships = 1);

    /// "Battleships · 10 × 10".
    static QString factsOf(const Puzzle& puzzle);
    /// What a screen reader says of a cell, or of a count's place.
    static QString ofPlace(const Puzzle& puzzle, const Marks& marks, Cell place);
};

/// Sentences about steps, which name the real cells and numbers.
class Wording {
    Q_DECLARE_TR_FUNCTIONS(Wording)

public:
    Wording(const Puzzle& puzzle, const Step& step) : m_puzzle(puzzle), m_step(step), m_because(step.because) {}

    QString heading() const;
    /// What the step is about, in a word or two.
    QString subject() const;
    QString sentence() const;
    /// For a step with cases: what is about to be tried, and one of the cases in brief and in full.
    QString opening() const;
    QString caseLabel(const Case& branch) const;
    QString caseSentence(const Case& branch) const;

private:
    int countOn(Line line) const;
    QString line() const;
    QString focus() const;
    QString outcome() const;
    QString berths() const;
    QString missingShips() const;
    QString patterns() const;
    QString hiddenCountNote() const;
    QString starvation() const;
    QString seamanSentence() const;
    QString fleetSentence() const;
    QString berthSentence() const;
    QString countingSentence() const;
    QString caseListSentence() const;
    QString breachSentence() const;

    const Puzzle& m_puzzle;
    const Step& m_step;
    const Premises& m_because;
};

} // namespace gridwright::battleships
