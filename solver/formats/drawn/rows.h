#pragma once

#include "solver/formats/drawn/lines.h"

/// Parts the rows of a drawing from the counts beside them.
namespace gridwright::formats::drawn {

/// What a piece's `x` measures: its place on the screen, or the separators or the bars before it.
enum class Measure : std::uint8_t { Screen, Separators, Bars };

enum class Side : std::uint8_t { Neither, Left, Right, Both };

struct Row {
    int line = 0;
    /// Nothing where no count and no mark is drawn.
    std::optional<int> count;
    /// With any bars among them.
    std::vector<Piece> cells;
};

struct Rows {
    std::vector<Row> rows;
    Side side = Side::Neither;
    Measure measure = Measure::Screen;
    /// The first and the last `x` that a cell can have.
    int first = 0;
    int last = 0;
    /// Whether the first row was given back the indentation that pasting takes off.
    bool isRealigned = false;
};

/// A line's pieces with `x` in that measure. Nothing if the line is not parted so.
std::optional<std::vector<Piece>> measured(const TextLine& line, Measure measure);

/// Each side on which the counts can be taken to stand.
std::vector<Rows> waysToPart(const std::vector<TextLine>& lines, Measure measure);

} // namespace gridwright::formats::drawn
