#include "gridwright/unstable/files.h"
#include "solver/core/exhaustive.h"
#include "solver/formats/codec.h"
#include "solver/formats/decode.h"

#include <algorithm>
#include <fmt/core.h>

namespace gridwright::formats {
namespace {

struct Writer {
    std::string_view name;
    std::string (*write)(const Entry&, int);
    /// Whether a blank line parts the puzzles.
    bool spaced = true;
};

std::optional<Writer> findWriter(Format format) {
    switch (format) {
    case Format::Gridwright: return Writer{"gridwright", writeNative};
    case Format::TopCoder: return Writer{"topcoder", writeTopCoder};
    case Format::Cody: return Writer{"cody", writeCody};
    case Format::Boats: return Writer{"boats", writeBoats, false};
    case Format::PuzzLink: return Writer{"puzzlink", writePuzzLink, false};
    case Format::CspLib: return Writer{"csplib", writeProlog, false};
    case Format::MiniZinc: return Writer{"minizinc", writeMiniZinc};
    case Format::Ist: return Writer{"ist", writeIst};
    case Format::Csc384: return Writer{"csc384", writeCsc384};
    case Format::PuzzleKit: return Writer{"puzzlekit", writeKit};
    case Format::Bare: return Writer{"bare", writeBare, false};
    }
    return std::nullopt;
}

/// What keeps a puzzle out of a file. A level may be stored half drawn.
std::optional<Error> problemStoring(const Entry& entry) {
    return std::visit(Overloaded{[](const jump::Level&) { return std::optional<Error>(); },
                                 [](const battleships::Puzzle& puzzle) { return battleships::problemWith(puzzle); }},
                      entry.puzzle);
}

/// The layouts with the most telling marks come first; the last three are known only by the shape of their lines.
constexpr std::array readers{&nativeReader, &kitCollectionReader, &cspLibTextReader,     &puzzLinkReader,
                             &prologReader, &miniZincReader,      &quotedTopCoderReader, &boatsReader,
                             &istReader,    &codyReader,          &bareTopCoderReader,   &kitReader,
                             &csc384Reader};

Result<Entry> readOne(const Reader& reader, const Chunk& chunk) try {
    Entry entry = reader.parse(chunk);
    entry.line = chunk.text.line();
    if (const auto problem = problemStoring(entry)) return Error{problem->message, entry.line};
    return entry;
} catch (const Failure& failure) {
    return Error{failure.error.message, failure.error.line > 0 ? failure.error.line : chunk.text.line()};
}

} // namespace

void Chunks::add(const Chunk& chunk) {
    if (m_chunks.size() == maxPuzzles) chunk.text.fail("the file is past the limit of 100,000 puzzles");
    m_chunks.push_back(chunk);
}

void Chunks::startAt(const Scanner& here, const Scanner& file, std::string_view title) {
    if (!m_chunks.empty()) m_chunks.back().text = m_chunks.back().text.upTo(here);
    add({Scanner(file.rest().substr(file.upTo(here).rest().size()), here.line()), title, {}});
}

std::string nounOf(const Entry& entry) {
    return std::visit(Overloaded{[](const jump::Level&) { return "a Jump level"; },
                                 [](const battleships::Puzzle&) { return "a Battleships board"; }},
                      entry.puzzle);
}

std::string writeOne(Format format, const Entry& entry, int index) {
    return findWriter(format).value().write(entry, index);
}

std::vector<Format> allFormats() { return valuesKnownTo<Format>(findWriter); }

std::string_view nameOf(Format format) { return findWriter(format).value().name; }

std::optional<Format> formatNamed(std::string_view name) {
    for (const Format format : allFormats())
        if (equalsWord(name, nameOf(format))) return format;
    return std::nullopt;
}

Result<Collection> read(std::string_view bytes) {
    Result<Collection> collection = readTellingBare(bytes);
    if (collection && collection->format == Format::Bare) collection->format = Format::TopCoder;
    return collection;
}

Result<Collection> readTellingBare(std::string_view bytes) try {
    if (bytes.size() > maxFileBytes) return Error{"the file is past the limit of 32 MB"};
    const Result<std::string> text = decode(bytes);
    if (!text) return text.error();
    const std::string plain = tidy(*text);
    if (trimmed(plain).empty()) return Error{"there is no puzzle here: the text is empty"};
    for (const Reader* reader : readers) {
        const Scanner file(reader->wantsUntidied ? *text : plain);
        if (!reader->recognises(file)) continue;
        Chunks chunks;
        reader->split(file, chunks);
        if (chunks.all().empty()) return Error{fmt::format("this {} file holds no puzzle", nameOf(reader->format))};
        Collection collection{reader->format, {}};
        collection.entries.reserve(chunks.all().size());
        for (const Chunk& chunk : chunks.all())
            collection.entries.push_back(readOne(*reader, chunk));
        return collection;
    }
    Scanner file(plain);
    file.nextLine().value_or(file).failExpecting("a puzzle in one of the known formats");
} catch (const Failure& failure) {
    return failure.error;
}

Result<std::string> write(Format format, std::span<const Entry> entries) {
    const Writer writer = findWriter(format).value();
    std::vector<std::string> parts;
    for (const Entry& entry : entries) {
        if (const auto problem = problemStoring(entry)) return *problem;
        try {
            parts.push_back(writer.write(entry, static_cast<int>(parts.size())));
        } catch (const Failure& failure) {
            const std::string which = entries.size() > 1 ? fmt::format("puzzle {}: ", parts.size() + 1) : "";
            return Error{fmt::format("{}the {} format cannot hold {}", which, writer.name, failure.error.message),
                         entry.line};
        }
    }
    if (format == Format::PuzzleKit && entries.size() > 1) return writeKitCollection(entries, parts);
    std::string text(format == Format::Gridwright ? nativeHeader : "");
    for (const std::string& part : parts)
        text += (writer.spaced && !text.empty() ? "\n" : "") + part;
    return text;
}

} // namespace gridwright::formats
