#pragma once

#include "gridwright/battleships.h"
#include "gridwright/jump.h"

#include <span>
#include <string_view>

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
};

/// A puzzle that cannot be read is an error in its place; its neighbours are unaffected.
struct Collection {
    Format format = Format::Gridwright;
    std::vector<Result<Entry>> entries;
};

/// Reads a file's bytes, in UTF-8, UTF-16 or Windows-1252, and recognises the format from them.
Result<Collection> read(std::string_view bytes);

/// Fails, saying what is in the way, if the format cannot hold these puzzles exactly. Titles, authors, notes and
/// stated answers are left out where the format has no place for them.
Result<std::string> write(Format format, std::span<const Entry> entries);

} // namespace gridwright::formats
