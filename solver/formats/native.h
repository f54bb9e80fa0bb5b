#pragma once

#include "solver/formats/codec.h"

/// The kinds of line in a native file, for its reader and its editor.
namespace gridwright::formats {

std::string plainLine(std::string_view line);
/// A plain line that is no part of any puzzle: blank, a comment, a line of locks, the version or a code fence.
bool isFiller(std::string_view plain);
/// The comment that ends a line, with the spaces before it. A title, an author or a note has none, and
/// a line of locks is not one itself.
std::string_view commentOn(std::string_view line);
/// The text of a title, author or note. One that starts with a no-break space had all its spaces made so, to keep mail
/// from wrapping it, and gets them back.
std::string textAfterKey(std::string_view line);
/// The key of a `key: value` line, in lower case.
std::optional<std::string> keyOf(std::string_view line);

/// Starts a line that release 1 takes for a comment, and later ones read: a lock, or part of a pack's head.
constexpr std::string_view laterMark = "//!";
/// As `keyOf`, for a line that starts with that.
std::optional<std::string> markedKeyOf(std::string_view line);

/// `withPuzzleReplaced` for a native file that has been `narrowed`. `old` is null if that puzzle cannot be read.
std::string editNative(std::string_view narrow, std::size_t index, const Entry* old, const Entry& entry);

} // namespace gridwright::formats
