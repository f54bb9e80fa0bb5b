#pragma once

#include "gridwright/unstable/battleships_parts.h"

#include <QString>

namespace gridwright::battleships {

/// What is drawn on a board to show one claim. Each member is one kind of figure.
struct Highlights {
    /// A ship that is only imagined. One that is not whole is some cells of a ship whose ends are not known.
    struct Ghost {
        Berth berth;
        bool isWhole = true;
    };
    /// Room for ships, with the first of its berths if it is a list of them.
    struct Stretch {
        Berth cells;
        QString text;
        std::optional<Berth> first;
    };
    struct Block {
        std::vector<Cell> cells;
        int capacity = 0;
    };
    struct Number {
        Cell cell;
        QString text;
    };
    /// A few words beside a line's count, or else under the board.
    struct Tag {
        std::optional<Line> line;
        QString text;
        bool isFault = false;
    };

    /// Whether the cells that no figure touches are dimmed, but for `lit`.
    bool dims = false;
    std::vector<Cell> lit;
    /// What the claim rests on.
    std::vector<Cell> focus;
    std::vector<Line> lines;
    std::vector<Line> counts;
    /// What it decides, and where it breaks a rule.
    std::vector<Cell> targets;
    std::vector<Cell> faults;
    std::vector<Ghost> ghosts;
    /// The water that the ghosts bring.
    std::vector<Cell> hatched;
    /// Where ships could lie.
    std::vector<Stretch> stretches;
    std::vector<Block> blocks;
    std::vector<Number> numbers;
    std::vector<Tag> tags;
};

/// A step, with the marks as they stand before it.
struct StepInPlace {
    const Puzzle& puzzle;
    const Marks& marks;
    const Step& step;
};

Highlights highlightsOf(const StepInPlace& place, const claims::Any& claim);

/// A cell to bring into view on a board that is zoomed.
std::optional<Cell> subjectOf(const Highlights& highlights);

/// Berths that overlap in one line, as one stretch.
struct BerthGroup {
    Berth cells;
    Berth first;
    int berths = 0;
};
std::vector<BerthGroup> groupsOf(std::vector<Berth> berths);

} // namespace gridwright::battleships
