#include "solver/formats/pack_head.h"

#include "gridwright/unstable/packs.h"
#include "solver/core/cells.h"
#include "solver/formats/decode.h"
#include "solver/formats/native.h"

namespace gridwright::formats {

std::optional<std::size_t> PackHead::fieldOn(std::string_view line) {
    const std::optional<std::string> marked = markedKeyOf(line);
    const std::optional<std::string> key = marked ? marked : keyOf(line);
    for (std::size_t field = 0; field < fields.size(); ++field)
        if (key == fields[field].key) return field;
    return std::nullopt;
}

std::optional<PackHead> packHeadOf(std::string_view text, const Chunks& chunks) {
    PackHead head;
    // Not nextLine(): a title may end in a comma.
    for (Scanner rest(text); !rest.atEnd(); rest.take(1)) {
        const int number = rest.line();
        if (!chunks.all().empty() && number >= chunks.all().front().text.line()) break;
        const std::string_view line = rest.take(rest.rest().find('\n'));
        if (const auto field = PackHead::fieldOn(line); field && head.lines[*field] == 0) {
            head.lines[*field] = number;
            head.about.*PackHead::fields[*field].text = textAfterKey(line);
        }
    }
    return head.lines.front() > 0 ? std::optional(head) : std::nullopt;
}

std::string withoutHead(std::string_view text, const PackHead& head) {
    std::string kept;
    Scanner rest(text);
    while (!rest.atEnd() && rest.line() <= std::ranges::max(head.lines)) {
        const bool isOfHead = contains(head.lines, rest.line());
        const std::string_view line = rest.take(rest.rest().find('\n'));
        kept.append(isOfHead ? "" : line).append(rest.take(1));
    }
    return kept.append(rest.rest());
}

std::optional<About> packIn(std::string_view bytes) try {
    const Result<std::string> text = decode(bytes);
    if (!text || !nativeReader.recognises(Scanner(*text))) return std::nullopt;
    Chunks chunks;
    nativeReader.split(Scanner(*text), chunks);
    const std::optional<PackHead> head = packHeadOf(*text, chunks);
    return head ? std::optional(head->about) : std::nullopt;
} catch (const Failure&) {
    return std::nullopt;
}

} // namespace gridwright::formats
