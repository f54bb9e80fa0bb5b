#pragma once

#include "app/battleships/notes.h"
#include "app/battleships/supposed.h"

#include <QString>

namespace gridwright::battleships {

/// The marks, with water wherever a full line, a ship's corner or a given's shape demands it.
Marks withObviousWater(const Puzzle& puzzle, const Marks& marks);
/// The ships that obvious water would close, whether or not they keep the rules; so that a mistake elsewhere never
/// takes a ship's tick away.
Fleet shipsEvidentIn(const Puzzle& puzzle, const Marks& marks);

/// A supposition: all of the first move that was made in it.
struct Trial {
    std::vector<Cell> cells{};
    /// `Open` if the cells have different marks.
    Mark mark = Mark::Open;
    /// If it is a whole ship, or a run of ship cells.
    std::optional<Berth> berth{};

    bool operator==(const Trial&) const = default;
    bool isEmpty() const { return cells.empty() && !berth; }
    /// That several cells are not all water is nothing that can be marked.
    bool hasOpposite() const { return berth || cells.size() == 1; }
    /// "B3 is ship".
    QString text() const;
    /// "Mark B3 water", or "Cross off C9–F9". It must have an opposite.
    QString oppositeText() const;
};

/// A player's board at one moment.
struct Marking {
    /// How it came about, which is no part of what it is.
    struct Stamp {
        /// By the game's clock; negative if that is not known.
        qint64 milliseconds = -1;
        /// Whether a lesson made these marks.
        bool isSetUp = false;
        /// Whether they were read from a picture.
        bool isFromPicture = false;
    };

    /// With the automatic water.
    Marks marks;
    /// The trial in which each mark was made, from 1; or 0.
    Depths depth;
    Grid<std::uint8_t> isAutomatic;
    std::vector<Trial> trials{};
    Notes notes{};
    Stamp stamp{};

    explicit Marking(const Puzzle& puzzle);

    bool operator==(const Marking& other) const;
    /// The player's own mark, or a given's.
    Mark ownAt(Cell cell) const { return isAutomatic[cell] != 0 ? Mark::Open : marks[cell]; }
    /// The marks that belong to no trial.
    Marks firm() const { return firmMarksOf(marks, depth); }
    /// What a screen reader says of a place after its mark, such as ", supposed".
    QString noteOn(Cell place) const;

    /// Takes the player's own marks in the innermost trial for what it supposes. `ship` is one that was laid whole.
    void takeSupposition(const std::optional<Berth>& ship = {});
    void dropAutomaticWater();
    /// Each cell of it belongs to the outermost trial in which it is obvious.
    void addAutomaticWater(const Puzzle& puzzle);
};

} // namespace gridwright::battleships
