// Rearranges the puzzles of a native file without reading them, so that one which cannot be read moves like the rest.
#include "gridwright/unstable/files.h"
#include "gridwright/unstable/packs.h"
#include "solver/core/cells.h"
#include "solver/formats/native.h"
#include "solver/formats/pack_head.h"
#include "solver/formats/raw_line.h"

#include <fmt/format.h>

namespace gridwright::formats {
namespace {

constexpr std::string_view byteOrderMark = "\xef\xbb\xbf";

std::string plainOf(const RawLine& line) { return plainLine(line.decoded()); }

/// A native file as lines, which it can write out again in another order.
class Outline {
public:
    /// The lines of one puzzle, from `first` to before `end`. Blank ones follow, up to the next puzzle's.
    struct Block {
        int first = 0;
        int end = 0;
    };

    explicit Outline(std::string_view bytes) : m_bytes(bytes) {
        const Result<std::string> text = decode(bytes);
        if (!text) throw Failure(text.error());
        if (!nativeReader.recognises(Scanner(*text)))
            fail(translate("Solver", "only a file in Gridwright's own format can be a pack"));
        Chunks chunks;
        nativeReader.split(Scanner(*text), chunks);
        head = packHeadOf(*text, chunks).value_or(PackHead());
        m_narrow = narrowed(bytes);
        std::string_view rest = m_narrow;
        if (rest.starts_with(byteOrderMark)) rest.remove_prefix((m_out = byteOrderMark).size());
        while (!rest.empty())
            lines.push_back(takeLine(rest));
        if (!lines.front().ending.empty()) m_ending = lines.front().ending;
        findBlocks(chunks);
    }
    Outline(const Outline&) = delete;
    Outline& operator=(const Outline&) = delete;

    /// The line at which a puzzle starts, or for one past the last, the end of the file.
    int startOf(int place) const { return place < sizeOf(blocks) ? blocks[place].first : sizeOf(lines); }
    /// Its number from 1, or 0 if none stands above the puzzles.
    int versionLine() const {
        for (int line = 0; line < startOf(0); ++line)
            if (const std::string plain = plainOf(lines[line]); startsWithWord(plain, "gridwright") && isFiller(plain))
                return line + 1;
        return 0;
    }
    /// Without that line, a pack that is emptied would not be known for a native file.
    void makeSureOfVersion() {
        if (versionLine() == 0) write(nativeHeader);
    }
    void copy(int first, int end) {
        for (const RawLine& line : std::span(lines).subspan(first, end - first))
            put(line);
    }
    void write(std::string_view text) {
        while (!text.empty())
            put({takeLine(text).text, m_ending});
    }

    /// What has been copied and written, which must come apart into this many puzzles.
    std::string result(int puzzles) const {
        std::string bytes = inEncodingOf(m_bytes, m_out);
        if (bytes.size() > maxFileBytes) fail(translate("Solver", "the file would be past the limit of 32 MB"));
        if (sizeOf(Outline(bytes).blocks) != puzzles)
            fail(translate("Solver", "a puzzle that has no heading would run into another"));
        return bytes;
    }

    PackHead head;
    std::vector<RawLine> lines;
    std::vector<Block> blocks;

private:
    void findBlocks(const Chunks& chunks) {
        for (const Chunk& chunk : chunks.all()) {
            int first = chunk.text.line() - 1;
            while (first > std::ranges::max(head.lines) && plainOf(lines[first - 1]).starts_with("//"))
                --first;
            // Comments that run on from the puzzle before could be about either, and stay with that one.
            const bool isSetApart = blocks.empty() || plainOf(lines[first - 1]).empty();
            blocks.push_back({isSetApart ? first : chunk.text.line() - 1, 0});
        }
        for (int place = 0; place < sizeOf(blocks); ++place)
            for (int& end = blocks[place].end = startOf(place + 1); plainOf(lines[end - 1]).empty();)
                --end;
    }

    void put(const RawLine& line) {
        if (std::exchange(m_lacksEnding, line.ending.empty())) m_out += m_ending;
        m_out.append(line.text).append(line.ending);
    }

    std::string_view m_bytes;
    std::string m_narrow;
    std::string_view m_ending = "\n";
    std::string m_out;
    bool m_lacksEnding = false;
};

template <class Edit>
Result<std::string> edited(std::string_view bytes, Edit edit) try {
    Outline file(bytes);
    const int puzzles = edit(file);
    return file.result(puzzles);
} catch (const Failure& failure) {
    return failure.error;
}

/// Empty for a field that is left out. The title is what makes a pack, and so never is.
std::string lineOf(const PackHead::Field& field, const About& about) {
    std::string text = about.*field.text;
    std::ranges::replace_if(text, [](char c) { return c == '\n' || c == '\r' || c == '\0'; }, ' ');
    const std::string value(trimmed(text, " \t"));
    if (value.empty() && field.text != &About::title) return {};
    return fmt::format("{} {}:{}{}\n", laterMark, field.key, value.empty() ? "" : " ", value);
}

} // namespace

Result<std::string> withPackAbout(std::string_view bytes, const About& about) {
    return edited(bytes, [&](Outline& file) {
        const PackHead& head = file.head;
        const int done = head.lines.front() > 0 ? std::ranges::max(head.lines) : file.versionLine();
        file.makeSureOfVersion();
        for (int line = 0; line < done; ++line) {
            const auto field = std::ranges::find(head.lines, line + 1) - head.lines.begin();
            if (field == std::ssize(head.lines) ||
                lineOf(PackHead::fields[field], about) == lineOf(PackHead::fields[field], head.about))
                file.copy(line, line + 1);
            else
                file.write(lineOf(PackHead::fields[field], about));
        }
        for (std::size_t field = 0; field < head.lines.size(); ++field)
            if (head.lines[field] == 0) file.write(lineOf(PackHead::fields[field], about));
        file.copy(done, sizeOf(file.lines));
        return sizeOf(file.blocks);
    });
}

Result<std::string> withPuzzlesAdded(std::string_view bytes, std::span<const Entry> entries) {
    const Result<std::string> text = write(Format::Gridwright, entries);
    if (!text) return text.error();
    return edited(bytes, [&](Outline& file) {
        file.copy(0, sizeOf(file.lines));
        // The writer leaves a blank line above each puzzle.
        const bool endsBlank = plainOf(file.lines.back()).empty() && !entries.empty();
        file.write(std::string_view(*text).substr(nativeHeader.size() + (endsBlank ? 1 : 0)));
        return sizeOf(file.blocks) + sizeOf(entries);
    });
}

Result<std::string> withPuzzlesInOrder(std::string_view bytes, std::span<const int> places) {
    return edited(bytes, [&](Outline& file) {
        const int held = sizeOf(file.blocks);
        if (sizeOf(places) > held || std::ranges::any_of(places, [&](int place) { return place < 0 || place >= held; }))
            fail(translate("Solver", "the file no longer holds this puzzle"));
        if (places.empty()) file.makeSureOfVersion();
        file.copy(0, file.startOf(0));
        for (int to = 0; to < sizeOf(places); ++to) {
            file.copy(file.blocks[places[to]].first, file.blocks[places[to]].end);
            // The blank lines stay where they are, so the file keeps its spacing.
            const int gap = to + 1 == sizeOf(places) ? held - 1 : to;
            file.copy(file.blocks[gap].end, file.startOf(gap + 1));
        }
        return sizeOf(places);
    });
}

Result<std::string> writePack(const About& about, std::span<const Entry> entries) {
    const Result<std::string> text = write(Format::Gridwright, entries);
    return text ? withPackAbout(*text, about) : text;
}

} // namespace gridwright::formats
