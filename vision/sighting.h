#pragma once

#include "gridwright/proof.h"

/// What a picture shows, before the rules have their say. This header is all that the program knows of the module.
namespace gridwright::vision {

using battleships::Fleet;
using battleships::Given;

/// One way to read something. A cost is roughly the natural logarithm of the odds against it.
template <class T>
struct Option {
    T value{};
    double cost = 0;
};

/// Never empty, and the cheapest, which costs 0, comes first.
template <class T>
using Options = std::vector<Option<T>>;

struct SeenCount {
    Options<int> options{{battleships::hiddenCount, 0}};
    /// Something stands there that could not be read.
    bool isSmudged = false;
};

/// Of their plainest readings, without the hidden ones.
inline int sumOf(const std::vector<SeenCount>& counts) {
    int sum = 0;
    for (const SeenCount& count : counts)
        sum += std::max(0, count.options[0].value);
    return sum;
}

enum class Drawing : std::uint8_t { Nothing, Tint, Dot, Waves, Cross, SmallSquare, Outline, Scribble, Solid };

struct SeenCell {
    Options<Given> options{{Given::None, 0}};
    Drawing drawing = Drawing::Nothing;
    /// Cells that are drawn in the same way and colours share this number, whatever their shape.
    int look = 0;
    /// A dot or a sign on a piece of ship, with which some programs mark a given.
    bool hasPip = false;
};

struct Point {
    double x = 0;
    double y = 0;
};

/// Top left, top right, bottom right, bottom left, from the outer corner of the picture's first pixel.
using Corners = std::array<Point, 4>;

struct Sighting {
    Corners corners;
    bool hasRowCountsAtLeft = false;
    bool hasColumnCountsAbove = false;
    std::vector<SeenCount> rowCounts;
    std::vector<SeenCount> columnCounts;
    Grid<SeenCell> cells;
    /// Each way to read a drawing of ships near the board, the nearest first. Most are wrong.
    std::vector<Fleet> fleets;

    const SeenCount& countOf(battleships::Line line) const {
        return (line.axis == battleships::Axis::Across ? rowCounts : columnCounts)[line.index];
    }
};

struct Request {
    /// Red, green and blue, a byte each.
    const unsigned char* pixels = nullptr;
    int width = 0;
    int height = 0;
    std::size_t bytesPerLine = 0;
    /// With these, the answer is the one board between them.
    std::optional<Corners> corners;
    /// Of that board. They are counted if they are 0.
    int columns = 0;
    int rows = 0;
};

/// A fault of a library or of its installation. The module has no words of its own, so the program says what it is.
struct Fault {
    enum class Kind : std::uint8_t { NoTesseractData, Other };

    Kind kind = Kind::Other;
    /// As the library put it.
    std::string detail{};
};

/// Boards come in reading order.
using Sightings = std::variant<std::vector<Sighting>, Fault>;

/// The module's only export is a constant of this type.
using Sight = Sightings (*)(const Request&, const Control&);
inline constexpr const char* sightSymbol = "gridwrightSight2";

} // namespace gridwright::vision
