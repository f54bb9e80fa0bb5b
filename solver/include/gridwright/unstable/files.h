#pragma once

#include "gridwright/formats.h"

namespace gridwright::formats {

std::vector<Format> allFormats();

inline constexpr std::string_view nativeHeader = "gridwright 1\n";

struct StoredCollection : Collection {
    /// Boards that are drawn in text count as `Gridwright`, but no writer gives their layout.
    bool isDrawn = false;
    /// The title, author and note of a pack.
    std::optional<About> pack{};
};

/// Whoever pastes a message sees no line numbers, and is told in other words of what stood round the puzzles.
enum class TextOrigin : std::uint8_t { File, Paste };

/// As `read`, with what it takes to write a file back as it was: one in the bare layout is `Bare`. A pack may hold no
/// puzzle.
Result<StoredCollection> readAsStored(std::string_view bytes, TextOrigin origin = TextOrigin::File);
/// Whether it is text that no reader takes for its own. The error of `read` then advises on how to bring a board in.
bool isInNoFormat(std::string_view bytes);

/// What the user should know of these puzzles in a format that can hold them, a sentence each.
std::vector<std::string> noticesOnWriting(Format format, std::span<const Entry> entries);
/// The comments in the text of a native file.
int commentsIn(std::string_view nativeText);

/// A statement's case is titled by its label, as "Example 3". This is the number in such a title.
std::optional<int> exampleNumberOf(const Entry& entry);

/// A file's text as the readers see it, in UTF-8.
Result<std::string> textOf(std::string_view bytes);

/// A file with one puzzle replaced; or in a native file added, if `index` is the number that it holds. All that is not
/// edited stays byte for byte: the other puzzles, readable or not, the comments, the encoding and the line ends. In a
/// native file that includes the puzzle's own unchanged lines. In another format it fails unless the puzzle stands
/// there just as Gridwright writes it.
Result<std::string> withPuzzleReplaced(std::string_view bytes, std::size_t index, const Entry& entry);

} // namespace gridwright::formats
