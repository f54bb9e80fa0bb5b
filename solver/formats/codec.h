#pragma once

#include "gridwright/formats.h"
#include "solver/formats/scanner.h"

#include <deque>

namespace gridwright::formats {

inline constexpr Message tooManyPuzzles = translate("Solver", "the file is past the limit of 100,000 puzzles");
inline constexpr Message boardTooLarge = translate("Solver", "the board is past the limit of 40 x 40");

/// The text of one puzzle.
struct Chunk {
    Scanner text;
    /// For a collection that keeps them outside that text.
    std::string_view title;
    std::string_view solution;
};

/// A file cut into puzzles. Cutting comes first, so that too many are refused before any is built, and a fault in one
/// cannot spread to the next.
class Chunks {
public:
    void add(const Chunk& chunk);
    /// Starts a chunk at `here`, a position in `file`. It runs to the next one's start, or to the file's end.
    void startAt(const Scanner& here, const Scanner& file, std::string_view title = {});
    /// Ends the last chunk at a position, unless it has ended before.
    void endAt(const Scanner& here);
    /// Keeps text that a chunk refers to.
    std::string_view keep(std::string text) { return m_kept.emplace_back(std::move(text)); }
    const std::vector<Chunk>& all() const { return m_chunks; }

private:
    std::vector<Chunk> m_chunks;
    std::deque<std::string> m_kept;
};

/// One layout that can be read. Its functions report faults by throwing `Failure`.
struct Reader {
    Format format;
    /// Only on the evidence of its own marks: whatever it claims is kept from all the readers after it.
    bool (*recognises)(Scanner file);
    void (*split)(Scanner file, Chunks& chunks);
    Entry (*parse)(const Chunk& chunk);
    /// Set for a layout that holds titles, whose quotes and dashes must reach it untouched.
    bool wantsUntidied = false;
    /// Set for a layout in which other text belongs. In any other, a line that is in no chunk is a doubt.
    bool hasProse = false;
    /// Set if only their order tells the row counts from the column counts, which people get wrong.
    bool hasUnlabelledCounts = false;
    /// Set if a puzzle is one word, which a comment in a file of another format may cite.
    bool isCitable = false;
};

extern const Reader nativeReader, kitCollectionReader, puzzLinkReader, pzprFileReader, boatsReader, boatsSaveReader,
    prologReader, cspLibTextReader, miniZincReader, istReader, codyReader, quotedTopCoderReader, bareTopCoderReader,
    kitReader, csc384Reader;

/// Thrown by a writer at what its format cannot hold.
struct CannotHold : std::exception {
    explicit CannotHold(const Message& why) : sentence(why) {}
    /// With the format's name as %1.
    Message sentence;
};

/// For a writer that has no place for this entry's game.
[[noreturn]] void refuseGameOf(const Entry& entry);

/// By the writer of a format.
std::string writeOne(Format format, const Entry& entry, int index);
/// Each writes one puzzle, which is the `index`-th of its file.
std::string writeNative(const Entry& entry, int index);
std::string writeTopCoder(const Entry& entry, int index);
std::string writeBare(const Entry& entry, int index);
std::string writeCody(const Entry& entry, int index);
std::string writeBoats(const Entry& entry, int index);
std::string writePuzzLink(const Entry& entry, int index);
std::string writeProlog(const Entry& entry, int index);
std::string writeMiniZinc(const Entry& entry, int index);
std::string writeIst(const Entry& entry, int index);
std::string writeCsc384(const Entry& entry, int index);
std::string writeKit(const Entry& entry, int index);
std::string writeKitCollection(std::span<const Entry> entries, const std::vector<std::string>& problems);

} // namespace gridwright::formats
