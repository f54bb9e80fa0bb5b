#pragma once

#include "solver/formats/boards.h"

/// What puzz.link's addresses and its saved files share.
namespace gridwright::formats {

Given givenOfValue(std::int64_t value, int line);
/// The length of the ship with this code. One that `isLast` of a link may have been cut short.
int readPiece(Scanner text, bool isLast);
/// The fleet that the first character names.
Fleet presetFleet(const Scanner& text);

Entry parsePzprFile(const Chunk& chunk);

} // namespace gridwright::formats
