#include "solver/formats/string_lists.h"

#include "solver/core/cells.h"

namespace gridwright::formats {
namespace {

/// What can be seen of a list that may be malformed.
struct Glimpse {
    std::string cells;
    std::vector<std::size_t> widths;
    bool isClosed = false;
    Scanner after;

    explicit Glimpse(Scanner text) {
        constexpr std::size_t enough = 12'000;
        const char closer = closerOf(text.take(1)[0]);
        for (bool isNewRow = true; cells.size() + widths.size() < enough;) {
            skipBetweenStrings(text);
            isNewRow |= text.peek() == ',';
            if (text.accept(",")) continue;
            if (!isQuote(text.peek())) break;
            const char quote = text.take(1)[0];
            // A bracket ends the look, so that no text is gone through twice.
            const std::string_view row = trimmed(
                text.takeWhile([&](char c) { return c != quote && c != '\n' && c != '{' && c != '[' && c != '('; }));
            if (std::exchange(isNewRow, false)) widths.push_back(0);
            widths.back() += row.size();
            cells += row;
            if (text.peek() == quote) text.take(1);
        }
        isClosed = text.peek() == closer;
        if (isClosed) text.take(1);
        text.skip(" \n");
        after = text;
    }

    /// Whether it is one row of a table of single characters.
    bool isInTable(char opener) const {
        Scanner text = after;
        text.skip(" ,\n");
        return cells.size() == widths.size() && (text.peek() == opener || text.peek() == closerOf(opener));
    }

    bool hasTwoNumbersAfter() const {
        Scanner text = after;
        for (int number = 0; number < 2; ++number) {
            text.skip(" ,\n");
            if (text.takeWhile(isDigit).empty()) return false;
            text.name();
        }
        return true;
    }
};

} // namespace

void skipBetweenStrings(Scanner& text) {
    // Comments may hold brackets, from each of which they would be gone through again.
    constexpr std::size_t mostComment = 400;
    text.skip(" \n+");
    const std::size_t stop = text.rest().size() - std::min(text.rest().size(), mostComment);
    while (text.rest().size() > stop && (text.rest().starts_with("//") || text.rest().starts_with("# "))) {
        const std::size_t end = text.rest().substr(0, mostComment).find('\n');
        if (end == std::string_view::npos) return;
        text.take(end);
        text.skip(" \n+");
    }
}

bool findStringList(Scanner& text) {
    for (;;) {
        text.take(text.rest().find_first_of("{[("));
        if (text.atEnd()) return false;
        Scanner inside = text;
        inside.take(1);
        skipBetweenStrings(inside);
        if (isQuote(inside.peek())) return true;
        text = inside;
    }
}

Likeness likenessOf(Scanner list) {
    const char opener = list.peek();
    const Glimpse glimpse(list);
    const std::string& cells = glimpse.cells;
    const auto starts = std::ranges::count(cells, '*');
    const auto targets = std::ranges::count(cells, '$');
    const auto strangers = sizeOf(cells) - std::ranges::count_if(cells, isLevelCharacter);
    const bool isKey = !glimpse.isClosed && glimpse.after.peek() == ':';
    if (isKey || glimpse.isInTable(opener)) return Likeness::None;
    const bool isRectangle = std::ranges::count(glimpse.widths, glimpse.widths.at(0)) == sizeOf(glimpse.widths);
    // Any call has round brackets.
    if (opener == '(')
        return glimpse.isClosed && starts == 1 && targets == 1 && 4 * strangers <= sizeOf(cells) &&
                       (isRectangle || glimpse.widths.size() > 2)
                   ? Likeness::Level
                   : Likeness::None;
    if (starts > 0 && targets > 0 && 2 * strangers <= sizeOf(cells)) return Likeness::Level;
    if (glimpse.isClosed && opener == '{' && glimpse.hasTwoNumbersAfter()) return Likeness::Level;
    if (4 * strangers > sizeOf(cells)) return Likeness::None;
    const bool isGrid = isRectangle && glimpse.widths.size() > 1 && strangers == 0;
    if (starts + targets == 1 && (isGrid || (opener == '{' && !glimpse.isClosed))) return Likeness::Level;
    const auto floor = std::ranges::count(cells, '.') + std::ranges::count(cells, '#');
    return starts + targets > 0 || 2 * floor > sizeOf(cells) ? Likeness::Rows : Likeness::None;
}

} // namespace gridwright::formats
