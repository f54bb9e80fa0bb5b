#pragma once

#include "solver/battleships/techniques/grounds.h"

namespace gridwright::battleships {

/// Some marks on one line, or a ship on a berth. It reads the same from every position.
struct Supposition {
    Line line;
    Bits ship = 0;
    Bits water = 0;
    std::optional<Berth> berth;

    void applyTo(Position& position) const;
    /// Whether a position has all these marks, and whether it has the opposite of one.
    bool holdsIn(const Position& position) const;
    bool failsIn(const Position& position) const;
    bool operator==(const Supposition&) const = default;
    /// As a case with no steps yet.
    Case asCase(const Puzzle& puzzle) const;
};

/// A complete list of cases, of which exactly `holding` are true.
struct Choice {
    Split split = Split::None;
    int length = 0;
    Cell cell;
    Line line;
    std::vector<Supposition> cases;
    int holding = 1;

    int failing() const { return static_cast<int>(cases.size()) - holding; }
    /// Marks the last `holding` cases.
    void concludeIn(Position& position) const;
    /// Why the list is complete.
    Premises premises(const Survey& survey) const;
    /// Whether the same split has these very cases in another position.
    bool isListedIn(const Survey& survey) const;
};

/// The ways to split a position in which no direct step is left: first those that people reach for.
std::vector<Choice> choicesIn(const Survey& survey);

/// The marks on which the cases that direct steps do not refute all agree, added to `position`. Nothing if too many
/// survive for a person to compare; `refuted` is set if too few do.
std::optional<Position> agreementOf(const Clues& clues, const Position& position, const Choice& choice, bool& refuted,
                                    const Control& control);

} // namespace gridwright::battleships
