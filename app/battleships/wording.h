#pragma once

#include "gridwright/unstable/battleships_reasons.h"
#include "gridwright/unstable/battleships_training.h"

#include <QCoreApplication>

#include <span>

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
    static QStringList each(std::span<const Berth> berths);
    /// "C4 D4 F4".
    static QString ofFilling(const std::vector<Cell>& cells);
    /// "the battleship", "the last cruiser" or "the 2 missing cruisers".
    static QString ofMissing(const Fleet& fleet, int length, int missing);
    /// "a cruiser on C4–E4".
    static QString ofShipOn(const Berth& berth);
    /// "cruiser" or "cruisers".
    static QString ofShips(int length, int ships = 1);

    /// A whole sentence.
    static QString of(const Violation& violation);
    /// "1 of 2 cruisers", for each length.
    static QStringList ofFound(const Fleet& fleet, const Fleet& found);
    /// "3 hard moments, longest 7 parts".
    static QString of(const Workload& work);
    static QString workloadExplained();

    /// "Battleships · 10 × 10".
    static QString factsOf(const Puzzle& puzzle);
    /// What a screen reader says of a cell, or of a count's place.
    static QString ofPlace(const Puzzle& puzzle, const Marks& marks, Cell place);
};

/// What a step shows, in a few words: "B3 is ship, because water there fails".
QString headlineOf(const Puzzle& puzzle, const Step& step);
/// The cells that it speaks of: all of a ship that it places, though some were marked before.
std::vector<Cell> cellsOfHeadline(const Step& step);

/// How a refuted case ends, as a clause: "row 1 has too little room".
QString downfallOf(const Puzzle& puzzle, const Case& branch);

/// Sentences about steps, which name the real cells and numbers.
class Wording {
    Q_DECLARE_TR_FUNCTIONS(Wording)

public:
    Wording(const Puzzle& puzzle, const Step& step) : m_puzzle(puzzle), m_step(step), m_because(step.because) {}

    /// The whole step in brief, and only what its last part says.
    QString sentence() const;
    QString conclusion() const;
    /// Its marks, as a clause.
    QString outcome() const;
    /// For a step with cases, its list of them.
    QString opening() const;
    /// For one of its cases: what is supposed, as "B3 is water"; the same in full; and how it comes out.
    QString supposition(const Case& branch) const;
    QString caseSentence(const Case& branch) const;
    QString caseClaim(const Case& branch) const;
    /// What the fleet's total says of those of some lines whose counts are hidden.
    QString hiddenCountNote(const std::vector<Line>& lines) const;

private:
    /// The sentence for each kind of reason.
    QString say(const reasons::Searched& reason) const;
    QString say(const reasons::ShipsInLine& reason) const;
    QString say(const reasons::RoomInLine& reason) const;
    QString say(const reasons::SubmarineRing& reason) const;
    QString say(const reasons::ShipCorners& reason) const;
    QString say(const reasons::GivenPiece& reason) const;
    QString say(const reasons::BlockedMiddle& reason) const;
    QString say(const reasons::LongestRun& reason) const;
    QString say(const reasons::OverlongRun& reason) const;
    QString say(const reasons::GrowingRun& reason) const;
    QString say(const reasons::LengthUsedUp& reason) const;
    QString say(const reasons::Pocket& reason) const;
    QString say(const reasons::Leftover& reason) const;
    QString say(const reasons::ShipBerths& reason) const;
    QString say(const reasons::Covers& reason) const;
    QString say(const reasons::Uncovered& reason) const;
    QString say(const reasons::OneToSpare& reason) const;
    QString say(const reasons::Confinement& reason) const;
    QString say(const reasons::Blocks& reason) const;
    QString say(const reasons::SubmarineTally& reason) const;
    QString say(const reasons::Fillings& reason) const;
    QString say(const reasons::Cases& reason) const;
    QString say(const reasons::Guess& reason) const;

    bool isBreach() const { return m_step.breach != Breach::None; }
    int countOn(Line line) const;
    QString line() const;
    QString focus() const;

    QString missingShips(const reasons::ShipBerths& ships) const;
    QString obstacleOf(const reasons::BlockedMiddle& reason) const;

    QString confinedShips(const reasons::Confinement& reason) const;
    QString starvation() const;

    const Puzzle& m_puzzle;
    const Step& m_step;
    const Premises& m_because;
};

} // namespace gridwright::battleships
