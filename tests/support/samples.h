#pragma once

#include "gridwright/formats.h"
#include "gridwright/proof.h"

#include <filesystem>

namespace gridwright::samples {

/// A path inside the source tree.
std::filesystem::path pathOf(const std::string& name);
std::string bytesOf(const std::filesystem::path& path);

/// These throw if any puzzle cannot be read.
std::vector<formats::Entry> entriesIn(const std::string& text);
std::vector<formats::Entry> entriesOf(const std::string& name);
/// Throws unless the text holds exactly one puzzle.
formats::Entry onlyEntryIn(const std::string& text);
std::optional<Error> firstErrorIn(const std::string& text);
/// The first fault that reading finds, after its line number; empty if there is none.
std::string faultInText(const std::string& text);
/// With its byte order mark.
std::string utf16(const std::string& ascii, bool bigEndian);
/// Its rows, E and T on one line, for the message of a failed test.
std::string described(const jump::Level& level);
/// With the first `old` replaced. Throws if there is none.
std::string replaced(std::string text, const std::string& old, const std::string& by);
/// The board of a technique's lesson.
battleships::Puzzle lessonOn(battleships::Technique technique);
/// Its id in letters alone.
std::string testNameOf(battleships::Technique technique);
/// From the lines that follow `[battleships]` in the native format.
battleships::Puzzle board(const std::string& lines);

inline const battleships::Puzzle& boardOf(const formats::Entry& entry) {
    return std::get<battleships::Puzzle>(entry.puzzle);
}
inline const jump::Level& levelOf(const formats::Entry& entry) { return std::get<jump::Level>(entry.puzzle); }

} // namespace gridwright::samples
