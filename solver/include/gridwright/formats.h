#pragma once

#include "gridwright/battleships.h"
#include "gridwright/jump.h"
#include "gridwright/proof.h"

#include <set>
#include <span>
#include <string_view>

namespace gridwright::battleships {

/// A pattern in the places of the givens, whatever they show. The last two need a square board.
enum class Symmetry : std::uint8_t { None, HalfTurn, LeftRight, TopBottom, BothMirrors, QuarterTurn, Diagonal };

/// What a setter's tools must keep. It is no part of the puzzle, and a player never sees it.
struct Locks {
    /// Cells whose given stays as it is.
    std::set<Cell> givens{};
    /// Ships of the answer that stay where they lie.
    std::set<Berth> ships{};
    /// Lines whose count stays hidden, or stays the number that it is.
    std::set<Line> counts{};
    Symmetry symmetry = Symmetry::None;

    bool operator==(const Locks&) const = default;
};

} // namespace gridwright::battleships

namespace gridwright::formats {

inline constexpr std::size_t maxFileBytes = std::size_t{32} << 20;
inline constexpr std::size_t maxPuzzles = 100'000;

enum class Format : std::uint8_t {
    Gridwright,
    TopCoder,
    Cody,
    Boats,
    PuzzLink,
    CspLib,
    MiniZinc,
    Ist,
    Csc384,
    PuzzleKit,
    /// A Jump level as a contest program reads it. `read` counts such a file as `TopCoder`.
    Bare,
};

/// The name of a format on the command line, such as "topcoder".
std::string_view nameOf(Format format);
std::optional<Format> formatNamed(std::string_view name);

struct Entry {
    std::variant<jump::Level, battleships::Puzzle> puzzle;
    About about;
    /// The answer that the file states, if it does.
    std::optional<std::int64_t> statedEnergy;
    std::optional<battleships::Marks> statedSolution;
    /// Where the puzzle starts in the file that it was read from.
    int line = 0;
    /// What had to be guessed or left out in reading it, a sentence each. They are not written.
    std::vector<std::string> doubts{};
    /// Of a Battleships board. Only Gridwright's own format has a place for them.
    battleships::Locks locks{};
};

/// A puzzle that cannot be read is an error in its place; its neighbours are unaffected.
struct Collection {
    Format format = Format::Gridwright;
    std::vector<Result<Entry>> entries;
};

/// Reads a file's bytes, in UTF-8, UTF-16 or Windows-1252, and recognises the format from them.
Result<Collection> read(std::string_view bytes);

/// Fails, saying what is in the way, if the format cannot hold these puzzles exactly. Titles, authors, notes,
/// stated answers and locks are left out where the format has no place for them.
Result<std::string> write(Format format, std::span<const Entry> entries);

} // namespace gridwright::formats
