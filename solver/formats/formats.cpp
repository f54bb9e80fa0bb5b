#include "gridwright/unstable/files.h"
#include "solver/core/cells.h"
#include "solver/core/exhaustive.h"
#include "solver/formats/codec.h"
#include "solver/formats/decode.h"
#include "solver/formats/drawn/drawn.h"
#include "solver/formats/left_out.h"
#include "solver/formats/pack_head.h"
#include "solver/formats/trials.h"

#include <algorithm>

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
/// Drawings come after them all.
constexpr std::array readers{&nativeReader,         &kitCollectionReader, &cspLibTextReader, &boatsSaveReader,
                             &pzprFileReader,       &puzzLinkReader,      &prologReader,     &miniZincReader,
                             &quotedTopCoderReader, &boatsReader,         &istReader,        &codyReader,
                             &bareTopCoderReader,   &kitReader,           &csc384Reader};

Result<Entry> readOne(const Reader& reader, const Chunk& chunk) try {
    Entry entry = reader.parse(chunk);
    entry.line = chunk.text.line();
    if (const auto problem = problemStoring(entry)) return Error{problem->message, entry.line};
    return entry;
} catch (const Failure& failure) {
    return Error{failure.error.message, failure.error.line > 0 ? failure.error.line : chunk.text.line()};
}

/// Each puzzle tells of the lines before it that are in no chunk, and the last also of those after it. Of a pasted
/// message, the first tells of the greeting and the farewell together.
void tellOfGaps(Scanner file, const Chunks& chunks, TextOrigin origin, std::vector<Result<Entry>>& entries) {
    const auto takeLinesBefore = [&](int line) {
        const Scanner start = file;
        for (; file.line() < line && !file.atEnd(); file.take(1))
            file.take(file.rest().find('\n'));
        return start.upTo(file);
    };
    LeftOut leftOut;
    LeftOut message;
    LeftOut& outside = origin == TextOrigin::Paste ? message : leftOut;
    Entry* last = nullptr;
    for (std::size_t index = 0; index < entries.size(); ++index) {
        Scanner text = chunks.all()[index].text;
        (index == 0 ? outside : leftOut).addAll(takeLinesBefore(text.line()));
        text.take(text.rest().size());
        takeLinesBefore(text.line() + 1);
        if (entries[index]) leftOut.tell(*(last = &*entries[index]));
    }
    outside.addAll(file);
    if (last) leftOut.tell(*last);
    message.tellAsMessage(entries);
}

/// A paragraph among prose that is a whole puzzle in another format is no prose. The last puzzle tells of those.
void tellOfStrangers(const Reader& own, Scanner file, std::vector<Result<Entry>>& entries) {
    LeftOut leftOut;
    while (!file.atEnd()) {
        const Scanner start = file;
        file.take(file.rest().find("\n\n"));
        const Scanner paragraph = start.upTo(file);
        file.take(1);
        const auto readsIt = [&](const Reader* reader) {
            return !reader->hasProse && !reader->isCitable && reader->format != own.format &&
                   reader->recognises(paragraph) && readOne(*reader, {paragraph, {}, {}});
        };
        if (std::ranges::any_of(readers, readsIt)) leftOut.addAll(paragraph);
    }
    const auto last =
        std::find_if(entries.rbegin(), entries.rend(), [](const Result<Entry>& entry) { return !!entry; });
    if (last != entries.rend()) leftOut.tell(**last);
}

bool recognisesOutsideComments(const Reader& reader, Scanner file) {
    while (const auto line = nextLineOfSubstance(file))
        if (reader.recognises(*line)) return true;
    return false;
}

/// Nothing if it finds neither a puzzle nor a pack.
std::optional<StoredCollection> readAll(const Reader& reader, const Scanner& file, std::string_view plain,
                                        TextOrigin origin) {
    Chunks chunks;
    reader.split(file, chunks);
    const auto pack = &reader == &nativeReader ? packHeadOf(file.rest(), chunks) : std::nullopt;
    if (chunks.all().empty() && !pack) return std::nullopt;
    std::vector<Result<Entry>> entries;
    entries.reserve(chunks.all().size());
    Trials trials;
    for (const Chunk& chunk : chunks.all()) {
        Result<Entry>& entry = entries.emplace_back(readOne(reader, chunk));
        if (entry && reader.hasUnlabelledCounts) doubtOrderOfCounts(*entry, trials);
    }
    if (reader.hasProse)
        tellOfStrangers(reader, Scanner(plain), entries);
    else if (pack)
        tellOfGaps(Scanner(withoutHead(plain, *pack)), chunks, origin, entries);
    else
        tellOfGaps(Scanner(plain), chunks, origin, entries);
    return StoredCollection{
        {reader.format, std::move(entries)}, false, pack ? std::optional(pack->about) : std::nullopt};
}

/// Nothing if no reader takes the text for its own. `plain` is the text tidied.
std::optional<Result<StoredCollection>> readRecognised(const std::string& text, const std::string& plain,
                                                       TextOrigin origin) try {
    for (const Reader* reader : readers) {
        const Scanner file(reader->wantsUntidied ? text : plain);
        if (!(reader->isCitable ? recognisesOutsideComments(*reader, file) : reader->recognises(file))) continue;
        if (auto collection = readAll(*reader, file, plain, origin)) return std::move(*collection);
        if (reader->format == Format::Gridwright)
            return Error{translate("Solver", "this gridwright file holds no puzzle")};
    }
    if (auto drawings = readDrawings(text, origin); !drawings.empty())
        return StoredCollection{{Format::Gridwright, std::move(drawings)}, true};
    for (const Reader* reader : readers)
        if (const Scanner file(plain); reader->isCitable && reader->recognises(file))
            if (auto collection = readAll(*reader, file, plain, origin)) return std::move(*collection);
    return std::nullopt;
} catch (const Failure& failure) {
    return failure.error;
}

Error refusalOf(std::string_view plain) {
    if (hasWord(plain, "> gridwright 1"))
        return {translate("Solver",
                          "this puzzle is quoted from a mail; take the > off its lines, or paste it into the window")};
    constexpr std::size_t wordsRoundALink = 20;
    const bool isLink =
        (hasWord(plain, "://") || hasWord(plain, "www.")) &&
        std::cmp_less(std::ranges::count_if(plain, [](char c) { return c == ' ' || c == '\n'; }), wordsRoundALink);
    return {isLink
                ? translate("Solver", "this link does not hold a Battleships board itself, and nothing is downloaded; "
                                      "paste or open a screenshot or a photo of the board, or type it in the editor")
                : translate("Solver", "this text is in no format that Gridwright reads; "
                                      "paste or open a screenshot or a photo of the board, or type it in the editor"),
            Scanner(plain).nextLine().value_or(Scanner()).line()};
}

} // namespace

void Chunks::add(const Chunk& chunk) {
    if (m_chunks.size() == maxPuzzles) chunk.text.fail(tooManyPuzzles);
    m_chunks.push_back(chunk);
}

void Chunks::endAt(const Scanner& here) {
    if (!m_chunks.empty()) m_chunks.back().text = m_chunks.back().text.upTo(here);
}

void Chunks::startAt(const Scanner& here, const Scanner& file, std::string_view title) {
    endAt(here);
    add({Scanner(file.rest().substr(file.upTo(here).rest().size()), here.line()), title, {}});
}

void refuseGameOf(const Entry& entry) {
    constexpr Message level = translate("Solver", "the %1 format cannot hold a Jump level");
    constexpr Message board = translate("Solver", "the %1 format cannot hold a Battleships board");
    throw CannotHold(std::visit(
        Overloaded{[&](const jump::Level&) { return level; }, [&](const battleships::Puzzle&) { return board; }},
        entry.puzzle));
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
    Result<StoredCollection> stored = readAsStored(bytes);
    if (!stored) return stored.error();
    if (stored->entries.empty()) return Error{translate("Solver", "this pack holds no puzzle yet")};
    return Collection{stored->format == Format::Bare ? Format::TopCoder : stored->format, std::move(stored->entries)};
}

Result<StoredCollection> readAsStored(std::string_view bytes, TextOrigin origin) {
    if (bytes.size() > maxFileBytes) return Error{translate("Solver", "the file is past the limit of 32 MB")};
    const Result<std::string> text = decode(bytes);
    if (!text) return text.error();
    const std::string plain = tidy(*text);
    if (trimmed(plain).empty()) return Error{translate("Solver", "there is no puzzle here: the text is empty")};
    if (auto collection = readRecognised(*text, plain, origin)) return std::move(*collection);
    return refusalOf(plain);
}

bool isInNoFormat(std::string_view bytes) {
    if (bytes.size() > maxFileBytes) return false;
    const Result<std::string> text = decode(bytes);
    if (!text) return false;
    const std::string plain = tidy(*text);
    return !trimmed(plain).empty() && !readRecognised(*text, plain, TextOrigin::File);
}

std::vector<std::string> noticesOnWriting(Format format, std::span<const Entry> entries) {
    const auto isOblong = [](const Entry& entry) {
        const auto* puzzle = std::get_if<battleships::Puzzle>(&entry.puzzle);
        return puzzle && puzzle->width() != puzzle->height();
    };
    if (format != Format::MiniZinc || std::ranges::none_of(entries, isOblong)) return {};
    return {translate("Solver", "CSPLib's MiniZinc model takes only square boards, so it will refuse an oblong one.")};
}

Result<std::string> write(Format format, std::span<const Entry> entries) {
    const Writer writer = findWriter(format).value();
    std::vector<std::string> parts;
    for (const Entry& entry : entries) {
        if (const auto problem = problemStoring(entry)) return *problem;
        try {
            parts.push_back(writer.write(entry, static_cast<int>(parts.size())));
        } catch (const CannotHold& refusal) {
            const std::string cause = refusal.sentence.arg(writer.name);
            return Error{entries.size() > 1 ? translate("Solver", "puzzle %1: %2").arg(parts.size() + 1, cause) : cause,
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
