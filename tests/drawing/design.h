#pragma once

#include <QColor>

#include <cstdint>
#include <vector>

namespace gridwright::drawing {

struct Palette {
    QColor page;
    QColor cell;
    QColor line;
    QColor text;
    QColor ship;
    QColor water;
    /// For a player's marks, coloured counts and buttons.
    QColor accent;
};

enum class Lines : std::uint8_t { Solid, Dashed, Dotted, Tiles, RoundedTiles };
enum class Frame : std::uint8_t { None, Thin, Thick };
enum class Surroundings : std::uint8_t { Margin, Browser, Phone, Page };
enum class Counts : std::uint8_t { Plain, Coloured, GreyedWhenMet, RoundBadges, SquareBadges, TableCells };
enum class Ends : std::uint8_t { Round, Pointed, Bowed };
enum class Middles : std::uint8_t { Square, Rounded, Diamond };
enum class Fill : std::uint8_t { Solid, GreyWithOutline, Outline };
enum class Water : std::uint8_t { Waves, Tint, TintedWaves, Dot, Cross, Tilde };
enum class FleetShips : std::uint8_t { Absent, Segmented, Whole };
enum class FleetOrder : std::uint8_t { Rows, RowPerLength, Column, Tally };
enum class Side : std::uint8_t { Left, Right, Above, Below };
enum class PlayerMarks : std::uint8_t { None, Recoloured, PencilStrokes, PenRings, SquaresAndCrosses, SquaresAndDots };

/// What stays the same in all pictures of a style.
struct Design {
    const char* name = "";
    const char* font = "";
    bool isBold = false;
    Palette palette{};
    Surroundings surroundings = Surroundings::Margin;
    Lines lines = Lines::Solid;
    Frame frame = Frame::Thin;
    Counts counts = Counts::Plain;
    const char* hiddenCount = "";
    bool hasLabels = false;
    Ends ends = Ends::Round;
    Middles middles = Middles::Square;
    Fill fill = Fill::Solid;
    /// As a share of the cell.
    double pieceSize = 0.8;
    Water water = Water::Waves;
    FleetShips fleet = FleetShips::Absent;
    FleetOrder fleetOrder = FleetOrder::Rows;
    Side fleetSide = Side::Below;
    PlayerMarks marks = PlayerMarks::None;
};

std::vector<Design> developmentDesigns();
std::vector<Design> heldBackDesigns();

} // namespace gridwright::drawing
