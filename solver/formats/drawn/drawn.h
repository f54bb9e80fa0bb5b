#pragma once

#include "gridwright/unstable/files.h"

namespace gridwright::formats {

/// The Battleships boards that are drawn in a text, in whatever layout; none if it has nothing that looks like one.
/// The text is decoded but not tidied, as its tabs may part cells.
std::vector<Result<Entry>> readDrawings(std::string_view text, TextOrigin origin);

} // namespace gridwright::formats
