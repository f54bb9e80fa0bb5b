#include "solver/formats/drawn/lines.h"

#include "solver/core/cells.h"
#include "solver/core/text.h"
#include "solver/formats/drawn/symbols.h"
#include "solver/formats/left_out.h"

#include <span>
#include <unicode/uchar.h>
#include <unicode/unistr.h>

namespace gridwright::formats::drawn {
namespace {

using battleships::Axis;
using Kind = TextLine::Kind;

/// Leaves room for 40 wide cells, each in a box.
constexpr std::size_t longestLine = 1000;

bool isSeparator(char c) { return c == ',' || c == ';' || c == '\t'; }
bool isAmong(char32_t symbol, std::u32string_view some) { return some.find(symbol) != some.npos; }
bool isBoxPart(char32_t symbol) { return (symbol >= U'─' && symbol <= U'╿' && symbol != U'╳') || symbol == U'—'; }
bool isAsciiLetter(char32_t symbol) { return symbol < 0x80 && symbol != '_' && isLetter(static_cast<char>(symbol)); }
int numbersIn(const std::vector<Piece>& pieces) { return std::ranges::count_if(pieces, &Piece::isNumber); }

bool isPadding(char32_t symbol) { return symbol == ' ' || isAmong(symbol, U"\"'`[]{}:"); }

char32_t takeSymbol(std::string_view text, int& at) {
    const std::string_view bytes = firstCharacter(text.substr(at));
    at += sizeOf(bytes);
    return static_cast<char32_t>(bytes.size() == 1 ? static_cast<unsigned char>(bytes[0])
                                                   : icu::UnicodeString::fromUTF8(bytes).char32At(0));
}

int widthOf(char32_t symbol) {
    if (symbol < 0x80) return 1;
    if (u_hasBinaryProperty(static_cast<UChar32>(symbol), UCHAR_DEFAULT_IGNORABLE_CODE_POINT)) return 0;
    const int width = u_getIntPropertyValue(static_cast<UChar32>(symbol), UCHAR_EAST_ASIAN_WIDTH);
    return width == U_EA_WIDE || width == U_EA_FULLWIDTH ? 2 : 1;
}

/// "A B C" or "1 2 3 4 5 6". Fewer numbers than that may well be counts.
bool namesColumns(const std::vector<Piece>& pieces) {
    if (pieces.size() < (pieces[0].isNumber() ? 6U : 3U)) return false;
    if (pieces[0].isNumber() ? pieces[0].value() > 1 : !isAmong(pieces[0].symbol, U"aA")) return false;
    const auto breaks = [](const Piece& one, const Piece& next) {
        return one.isNumber() ? !next.isNumber() || next.value() != one.value() + 1 : next.symbol != one.symbol + 1;
    };
    return std::ranges::adjacent_find(pieces, breaks) == pieces.end();
}

bool isStroke(const std::vector<Piece>& pieces) {
    const auto isPart = [](const Piece& piece) { return isAmong(piece.symbol, U"-=_+") || isBoxPart(piece.symbol); };
    const auto has = [&](char32_t symbol) { return std::ranges::find(pieces, symbol, &Piece::symbol) != pieces.end(); };
    // No ship is as long as the side of a frame.
    if (pieces.size() > 7 && isAmong(pieces[0].symbol, U"#*") &&
        std::ranges::count(pieces, pieces[0].symbol, &Piece::symbol) == sizeOf(pieces) &&
        pieces[1].x == pieces[0].end())
        return true;
    // These are open cells with water among them, or with a hidden count.
    if ((has('_') && (has('-') || has('='))) || (has('-') && has('=')) || pieces.front().field != pieces.back().field)
        return false;
    // The corners may be drawn with anything.
    return pieces.size() >= 3 && numbersIn(pieces) == 0 &&
           std::ranges::all_of(std::span(pieces).subspan(1, pieces.size() - 2), isPart) &&
           ((isPart(pieces.front()) && isPart(pieces.back())) ||
            (isAmong(pieces.front().symbol, U"/\\.*") && isAmong(pieces.back().symbol, U"/\\.*") &&
             pieces[1].x == pieces[0].end() && pieces.size() > 4));
}

/// Ships never touch, so in a row of cells a letter such as `o` has water on either side, or no letter.
bool readsAsWords(const std::vector<Piece>& pieces) {
    const auto isSyllable = [](const Piece& one, const Piece& next) {
        const auto either = [&](std::u32string_view some) {
            return isAmong(one.symbol, some) || isAmong(next.symbol, some);
        };
        return isAsciiLetter(one.symbol) && isAsciiLetter(next.symbol) && next.x == one.end() &&
               one.symbol != next.symbol && either(U"aeiouAEIOU") && !either(U"wWxX");
    };
    const auto letters = std::ranges::count_if(pieces, [](const Piece& piece) { return isAsciiLetter(piece.symbol); });
    int syllables = 0;
    for (std::size_t at = 1; at < pieces.size(); ++at)
        syllables += isSyllable(pieces[at - 1], pieces[at]) ? 1 : 0;
    // One may be a slip in a row that is mostly other cells.
    return syllables >= (2 * letters >= sizeOf(pieces) - numbersIn(pieces) ? 1 : 2);
}

/// Cells, with at most two counts and a name at their ends. A few may be unknown, so that the fault can be named.
bool canBeRow(const std::vector<Piece>& pieces) {
    std::span<const Piece> cells = pieces;
    if (cells.size() > 1 && isAsciiLetter(cells[0].symbol) && cells[1].x > cells[0].end()) cells = cells.subspan(1);
    const auto isCount = [](const Piece& piece) { return piece.isNumber() && piece.digits.size() <= 2; };
    int counts = 0;
    for (; !cells.empty() && isCount(cells.front()); ++counts)
        cells = cells.subspan(1);
    for (; !cells.empty() && isCount(cells.back()); ++counts)
        cells = cells.first(cells.size() - 1);
    if (counts > 3 || std::ranges::any_of(cells, &Piece::isNumber) || readsAsWords(pieces)) return false;
    const auto unknown = std::ranges::count_if(cells, [](const Piece& piece) { return !signOf(piece.symbol); });
    return 2 * unknown <= sizeOf(cells) || (unknown <= 2 && counts > 0);
}

bool areCounts(const std::vector<Piece>& pieces) {
    std::span<const Piece> counts = pieces;
    if (!counts.empty() && isAmong(counts.front().symbol, U"+\\/#")) counts = counts.subspan(1);
    if (!counts.empty() && isAmong(counts.back().symbol, U"+\\/#")) counts = counts.first(counts.size() - 1);
    return !counts.empty() &&
           std::ranges::all_of(counts, [](const Piece& piece) { return piece.isNumber() || hidesCount(piece.symbol); });
}

/// "3)", "3." or "#3".
bool isNumbering(std::string_view text) {
    text = trimmed(text, " \t,;");
    if (text.size() < 2) return false;
    if (text[0] == '#') return isNumber(text.substr(1));
    return (text.back() == ')' || (text.back() == '.' && text.size() <= 3)) &&
           isNumber(text.substr(0, text.size() - 1));
}

/// Takes words such as "Row counts:" off the start of a line. False if it has none, or others.
bool takeLabel(TextLine& line) {
    constexpr std::array<std::string_view, 7> across{"row", "rows", "r", "side", "left", "right", "y"};
    constexpr std::array<std::string_view, 8> down{"column", "columns", "col", "cols", "c", "top", "bottom", "x"};
    constexpr std::array<std::string_view, 15> neutral{"count", "sum",        "total",    "clue",   "number",
                                                       "tall",  "hint",       "the",      "per",    "constraint",
                                                       "are",   "horizontal", "vertical", "across", "down"};
    Scanner text(line.text);
    std::optional<Axis> axis;
    int letters = 0;
    for (text.skip(" \t\""); isAsciiLetter(text.peek()); text.skip(" \t_\"")) {
        const std::string_view word = text.takeWhile([](char c) { return isAsciiLetter(c); });
        const auto is = [&](std::string_view known) { return equalsWord(word, known); };
        const auto opens = [&](std::string_view known) { return startsWithWord(word, known); };
        if (std::ranges::any_of(across, is) || opens("row"))
            axis = axis.value_or(Axis::Across);
        else if (std::ranges::any_of(down, is) || opens("col"))
            axis = axis.value_or(Axis::Down);
        else if (std::ranges::none_of(neutral, opens))
            return false;
        letters += sizeOf(word);
    }
    const bool isMarked = text.accept(":") || text.accept("=");
    // A letter alone may be a cell.
    if (letters < 3 && !(letters > 0 && isMarked)) return false;
    line.axis = axis;
    line.labelLength = static_cast<std::uint16_t>(line.text.size() - text.rest().size());
    return true;
}

Kind kindOf(TextLine& line) {
    if (line.text.size() > longestLine) return Kind::Prose;
    if (isFence(line.text) || isNumbering(line.text)) return Kind::Divider;
    if (TextLine labelled = line; takeLabel(labelled)) {
        const std::vector<Piece> pieces = withoutBars(piecesOf(labelled));
        const bool isList = areCounts(pieces) && !(pieces.size() == 1 && pieces[0].digits.size() < 3);
        if (isList || pieces.empty()) {
            line = labelled;
            return isList ? Kind::Counts : Kind::Rule;
        }
    }
    const std::vector<Piece> framed = piecesOf(line);
    const std::vector<Piece> pieces = withoutBars(framed);
    if (pieces.empty()) return framed.size() >= 2 ? Kind::Row : Kind::Rule;
    if (isStroke(pieces) || namesColumns(pieces)) return Kind::Rule;
    const bool isList = line.text.find_first_of("[{") != std::string_view::npos;
    // Quoted cells in brackets are some program's data, with meanings of its own.
    const bool isLiteral = isList && line.text.find_first_of("'\"") != std::string_view::npos;
    if (areCounts(pieces) && isList && numbersIn(pieces) > 1) return Kind::Counts;
    // Three numbers and nothing else are more often counts than a named row of blanks.
    if (numbersIn(framed) == 3 && framed.size() == 3 && framed[2].x - framed[1].x == framed[1].x - framed[0].x)
        return Kind::Counts;
    if (!isLiteral && canBeRow(pieces)) return Kind::Row;
    return areCounts(pieces) ? Kind::Counts : Kind::Prose;
}

/// Where a second list of counts starts on a line, or 0.
std::size_t secondListIn(std::string_view text) {
    if (text.size() > longestLine) return 0;
    const auto digit = static_cast<std::size_t>(std::ranges::find_if(text, isDigit) - text.begin());
    for (std::size_t at = digit; at < text.size(); ++at) {
        const bool opens = text[at] == '{' || text[at] == '[' || text[at] == '(';
        if (!opens && !startsWithWord(text.substr(at), "col") && !startsWithWord(text.substr(at), "row")) continue;
        return isCounts(text.substr(0, at)) && isCounts(text.substr(at)) ? at : 0;
    }
    return 0;
}

/// Whether a line that has several numbers is a row like its neighbour, and not one of counts with the rest hidden.
bool isLike(const std::vector<Piece>& pieces, const TextLine& neighbour) {
    if (neighbour.kind != Kind::Row) return false;
    const std::vector<Piece> others = withoutBars(piecesOf(neighbour));
    const auto isShared = [&](const Piece& piece) {
        return !piece.isNumber() && std::ranges::count(others, piece.symbol, &Piece::symbol) > 1;
    };
    const bool areFarApart = numbersIn(pieces) == sizeOf(pieces) && pieces.back().x - pieces.rbegin()[1].x > 4;
    const bool startsAlike = !others.empty() && others[0].isNumber() && others[0].end() == pieces[0].end() &&
                             (numbersIn(others) == numbersIn(pieces) || numbersIn(pieces) == sizeOf(pieces));
    return startsAlike || areFarApart || std::ranges::any_of(pieces, isShared);
}

void findSparseCounts(std::vector<TextLine>& lines) {
    std::vector<TextLine*> content;
    for (TextLine& line : lines)
        if (line.kind != Kind::Rule) content.push_back(&line);
    for (std::size_t at = 0; at < content.size(); ++at) {
        if (content[at]->kind != Kind::Row) continue;
        const std::vector<Piece> pieces = withoutBars(piecesOf(*content[at]));
        const auto isLikeThat = [&](std::size_t other) {
            return other < content.size() && isLike(pieces, *content[other]);
        };
        if (numbersIn(pieces) >= 2 && canBeCounts(*content[at]) && !isLikeThat(at - 1) && !isLikeThat(at + 1))
            content[at]->kind = Kind::Counts;
    }
}

} // namespace

int Piece::value() const { return digits.size() > 3 ? 1000 : static_cast<int>(Scanner(digits).number()); }

std::vector<Piece> piecesOf(const TextLine& line) {
    constexpr int tabStop = 8;
    const std::string_view text = line.text.substr(0, longestLine);
    std::vector<Piece> pieces;
    pieces.reserve(text.size());
    for (int at = 0, x = 0, field = 0; at < sizeOf(text);) {
        const std::string_view rest = text.substr(at);
        if (isDigit(rest[0])) {
            const std::string_view digits(rest.begin(), std::ranges::find_if_not(rest, isDigit));
            pieces.push_back({0, digits, x, field});
            // Some programs write every number of a table as "2.0".
            const int length =
                sizeOf(digits) + (rest.substr(digits.size()).starts_with(".0") && separatorsIn(line) > 1 ? 2 : 0);
            at += length;
            x += length;
            continue;
        }
        // The end of a line in a program's string.
        if (rest.starts_with("\\n")) {
            at += 2;
            continue;
        }
        const bool bracketsCount = (rest[0] == '(' && rest.size() > 1 && isDigit(rest[1])) ||
                                   (rest[0] == ')' && at > 0 && isDigit(text[at - 1]));
        const bool isLabel = at < line.labelLength;
        const char32_t symbol = takeSymbol(text, at);
        if (isSeparator(rest[0]))
            ++field;
        else if (!isLabel && !bracketsCount && !isPadding(symbol) && widthOf(symbol) > 0)
            pieces.push_back({symbol >= 0x80 && isAmong(symbol, U"│┃║╎┆┊¦") ? bar : symbol, {}, x, field});
        x += symbol == '\t' ? tabStop - x % tabStop : widthOf(symbol);
    }
    return pieces;
}

std::vector<Piece> withoutBars(std::vector<Piece> pieces) {
    std::erase_if(pieces, [](const Piece& piece) { return piece.symbol == bar; });
    return pieces;
}

int separatorsIn(const TextLine& line) { return std::ranges::count_if(line.text, isSeparator); }

bool canBeCounts(const TextLine& line) { return areCounts(withoutBars(piecesOf(line))); }

bool isCounts(std::string_view line) {
    TextLine alone{line};
    return kindOf(alone) == Kind::Counts;
}

std::vector<TextLine> linesIn(std::string_view text) {
    std::vector<TextLine> lines;
    const auto add = [&](std::string_view part, int number) {
        TextLine line{part, number};
        line.kind = kindOf(line);
        // A label may stand on the line above its list.
        if (line.kind == Kind::Counts && !line.axis && !lines.empty() && lines.back().kind == Kind::Rule)
            line.axis = lines.back().axis;
        lines.push_back(line);
    };
    for (Scanner rest(text); !rest.atEnd(); rest.take(1)) {
        const std::string_view line = rest.take(rest.rest().find('\n'));
        if (trimmed(line, " \t,;\"").empty()) continue;
        const std::size_t second = secondListIn(line);
        if (second > 0) add(line.substr(0, second), rest.line());
        add(line.substr(second), rest.line());
    }
    findSparseCounts(lines);
    return lines;
}

} // namespace gridwright::formats::drawn
