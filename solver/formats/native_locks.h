#pragma once

#include "solver/formats/codec.h"

/// A board's locks in a native file. Their lines start with `//!`, so a release that knows no locks takes them for
/// comments.
namespace gridwright::formats {

enum class LockKey : std::uint8_t { Givens, Ships, Counts, Symmetry };
inline constexpr std::array allLockKeys{LockKey::Givens, LockKey::Ships, LockKey::Counts, LockKey::Symmetry};

/// Nothing for any other line, be it a comment that starts alike.
std::optional<LockKey> lockKeyOf(std::string_view line);
/// Without a line end. Empty if there is nothing to write.
std::string lockLine(LockKey key, const battleships::Locks& locks);

/// Adds the locks of a puzzle's text to its entry, which is otherwise complete. What cannot be read, or does not suit
/// the puzzle, is a doubt and no error: an older release may have edited the board and left the lines as they were.
void readLocks(Scanner text, Entry& entry);

} // namespace gridwright::formats
