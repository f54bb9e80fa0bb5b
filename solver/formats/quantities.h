#pragma once

#include "solver/core/message.h"

/// The numbers that readers ask for. Each has its own sentences, as few languages can put any noun into one frame.
namespace gridwright::formats::quantities {

struct Quantity {
    /// With what was found as %1.
    Message malformed;
    /// What the file itself calls it. Any of the sentences may have this as %2.
    std::string_view name{};
};

struct Bounded : Quantity {
    Message negative;
    /// With the limit as %1.
    Message tooLarge;
};

/// A side of a board.
struct Dimension : Bounded {
    Message zero;
};

inline constexpr Quantity aRow{translate("Solver", "expected a row as a whole number, but found %1")};
inline constexpr Quantity aColumn{translate("Solver", "expected a column as a whole number, but found %1")};
inline constexpr Quantity aCell{translate("Solver", "expected a cell as a whole number, but found %1")};
inline constexpr Quantity anIndex{translate("Solver", "expected an index as a whole number, but found %1")};
inline constexpr Quantity aShipLength{translate("Solver", "expected a ship's length as a whole number, but found %1")};
inline constexpr Quantity aNumberOfShips{
    translate("Solver", "expected a number of ships as a whole number, but found %1")};
inline constexpr Quantity theAnswer{translate("Solver", "expected the answer as a whole number, but found %1")};

inline constexpr Bounded aNumber{{translate("Solver", "expected a number as a whole number, but found %1")},
                                 translate("Solver", "a number cannot be negative"),
                                 translate("Solver", "a number is past the limit of %1")};
inline constexpr Bounded aCount{{translate("Solver", "expected a count as a whole number, but found %1")},
                                translate("Solver", "a count cannot be negative"),
                                translate("Solver", "a count is past the limit of %1")};
inline constexpr Bounded theLongestShip{
    {translate("Solver", "expected the longest ship as a whole number, but found %1")},
    translate("Solver", "the longest ship cannot be negative"),
    translate("Solver", "the longest ship is past the limit of %1")};
inline constexpr Bounded theNumberOfShips{
    {translate("Solver", "expected the number of ships as a whole number, but found %1")},
    translate("Solver", "the number of ships cannot be negative"),
    translate("Solver", "the number of ships is past the limit of %1")};
inline constexpr Bounded theNumberOfHints{
    {translate("Solver", "expected the number of hints as a whole number, but found %1")},
    translate("Solver", "the number of hints cannot be negative"),
    translate("Solver", "the number of hints is past the limit of %1")};

inline constexpr Dimension theWidth{{{translate("Solver", "expected the width as a whole number, but found %1")},
                                     translate("Solver", "the width cannot be negative"),
                                     translate("Solver", "the width is past the limit of %1")},
                                    translate("Solver", "the width cannot be 0")};
inline constexpr Dimension theHeight{{{translate("Solver", "expected the height as a whole number, but found %1")},
                                      translate("Solver", "the height cannot be negative"),
                                      translate("Solver", "the height is past the limit of %1")},
                                     translate("Solver", "the height cannot be 0")};
inline constexpr Dimension theNumberOfRows{
    {{translate("Solver", "expected the number of rows as a whole number, but found %1")},
     translate("Solver", "the number of rows cannot be negative"),
     translate("Solver", "the number of rows is past the limit of %1")},
    translate("Solver", "the number of rows cannot be 0")};
inline constexpr Dimension theNumberOfColumns{
    {{translate("Solver", "expected the number of columns as a whole number, but found %1")},
     translate("Solver", "the number of columns cannot be negative"),
     translate("Solver", "the number of columns is past the limit of %1")},
    translate("Solver", "the number of columns cannot be 0")};

/// The value of a key or a variable.
constexpr Dimension named(std::string_view name) {
    return {{{translate("Solver", "expected %2 as a whole number, but found %1", "%2 is a name in the file"), name},
             translate("Solver", "%2 cannot be negative", "%2 is a name in the file"),
             translate("Solver", "%2 is past the limit of %1", "%2 is a name in the file")},
            translate("Solver", "%2 cannot be 0", "%2 is a name in the file")};
}

} // namespace gridwright::formats::quantities
