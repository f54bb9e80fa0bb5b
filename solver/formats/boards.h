#pragma once

#include "gridwright/unstable/battleships_rules.h"
#include "solver/formats/codec.h"

/// What the Battleships formats share.
namespace gridwright::formats {

using battleships::Axis;
using battleships::Fleet;
using battleships::Given;
using battleships::Puzzle;

/// A format's characters for each `Given`, in that order: none, water, submarine, top, bottom, left, right, middle,
/// ship. The first of each is the one written; an empty string is a given that the format lacks.
struct Alphabet {
    std::array<std::string_view, 9> characters;
    bool caseMatters = false;

    std::optional<Given> find(char character) const;
    Given read(std::string_view token, int line) const;
    char write(Given given) const;
};

int readSide(Scanner& text, const quantities::Dimension& what);
int readCount(Scanner& text);
/// The rest of a line as counts, with `-` or `?` for a hidden one.
std::vector<int> readCounts(Scanner line);
void addShips(Fleet& fleet, std::int64_t length, std::int64_t ships, int line);
/// The counts are those of the lines that run along `axis`.
void requireCounts(const std::vector<int>& counts, int wanted, Axis axis, int line);
/// A board as large as its counts say.
Puzzle boardWith(std::vector<int> rowCounts, std::vector<int> columnCounts, const Fleet& fleet, int line);
/// Reads one line of cells, with or without spaces between them.
void readRow(Puzzle& puzzle, int row, Scanner line, const Alphabet& alphabet);
/// Reads a line for each row, and fails if another row follows.
void readGrid(Puzzle& puzzle, Scanner& text, const Alphabet& alphabet);
/// Whether most of a line is cells of this alphabet.
bool looksLikeRow(std::string_view line, const Alphabet& alphabet);
/// Places a given at coordinates that the file counts from `base`.
void placeGiven(Puzzle& puzzle, std::int64_t row, std::int64_t column, int base, Given given, int line);

/// The board of an entry that is about to be written.
const Puzzle& boardOf(const Entry& entry);
void requireShownCounts(const Puzzle& puzzle);
void requireClassic(const Puzzle& puzzle);
/// Hidden counts come out as `-`.
std::string joined(const std::vector<int>& numbers, std::string_view separator);
/// The number of ships of each length, from 1 to the longest.
std::vector<int> shipsByLength(const Fleet& fleet);
std::string rowText(const Puzzle& puzzle, int row, const Alphabet& alphabet, std::string_view separator);

} // namespace gridwright::formats
