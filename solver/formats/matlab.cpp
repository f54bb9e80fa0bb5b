#include "solver/formats/matlab.h"

#include "solver/core/cells.h"
#include "solver/core/text.h"
#include "solver/formats/boards.h"

namespace gridwright::formats::matlab {
namespace {

using Kind = Statement::Kind;

/// A map with its answer beside it.
constexpr int longestSide = 24;
constexpr std::size_t longestLine = 400;
/// In a line of a map or a list of sums, of which one may be missing.
constexpr int fewestDigits = 9;

/// Past separators, prompts and comments.
void skipToStatement(Scanner& text) {
    for (text.skip(" \n,;>"); text.peek() == '%'; text.skip(" \n,;>")) {
        const bool opensBlock = trimmed(text.take(text.rest().find('\n'))) == "%{";
        if (opensBlock) text.take(text.rest().find("%}"));
    }
}

bool isNumbers(std::string_view line) {
    return !line.empty() && line.find_first_not_of("0123456789 ,;") == std::string_view::npos;
}

/// "Columns 1 through 7", above each part of a matrix that is wider than the window.
bool isColumnsHeading(std::string_view line) {
    return startsWithWord(line, "column") && isDigit(line.back()) && line.size() < 30;
}

/// Up to a separator outside all brackets. Only `...` carries a statement over the end of a line.
Scanner takeCode(Scanner& text) {
    const Scanner start = text;
    for (int depth = 0; !text.atEnd() && text.peek() != '\n' && text.peek() != '%'; text.take(1)) {
        const char c = text.peek();
        if (depth <= 0 && (c == ';' || c == ',')) break;
        depth += c == '(' || c == '[' ? 1 : c == ')' || c == ']' ? -1 : 0;
        if (text.rest().starts_with("...")) text.take(text.rest().find('\n'));
    }
    return start.upTo(text);
}

Scanner takeDisplay(Scanner& text, std::string_view name) {
    const Scanner start = text;
    const bool isMatrix = !equalsWord(name, "r") && !equalsWord(name, "c");
    for (bool mayGoOn = true;;) {
        Scanner ahead = text;
        ahead.skip(" ,;\n");
        // A line of many statements is not searched to its end for each of them.
        if (ahead.rest().size() > longestLine && !contains(ahead.rest().substr(0, longestLine), '\n')) break;
        const auto line = ahead.nextLine();
        if (!line || !(isColumnsHeading(line->rest()) || (mayGoOn && isNumbers(line->rest())))) break;
        // A block of digits may follow a row of sums.
        mayGoOn = isMatrix || isColumnsHeading(line->rest()) || line->rest().size() <= 2;
        text = ahead;
    }
    return start.upTo(text);
}

/// The rest of a statement, from after its `=`.
void takeValue(Statement& statement, Scanner& text) {
    Scanner ahead = text;
    ahead.skip(" ,\n");
    if (ahead.accept("...")) ahead.skip(" \n");
    if (ahead.accept("[")) {
        text = ahead;
        for (text.take(text.rest().find_first_of("]=%")); text.peek() == '%';
             text.take(text.rest().find_first_of("]=%")))
            text.take(text.rest().find('\n'));
        statement.value = ahead.upTo(text);
        const bool isClosed = text.accept("]");
        const bool isWhole = !isClosed || trimmed(takeCode(text).rest(), "'. \"").empty();
        statement.kind = isWhole ? Kind::Literal : Kind::Other;
        return;
    }
    statement.value = takeDisplay(text, statement.name);
    // A single number is some counter's, whatever its name.
    statement.kind =
        std::ranges::count_if(statement.value.rest(), isDigit) >= fewestDigits ? Kind::Literal : Kind::Other;
    if (!statement.value.atEnd()) return;
    statement.value = takeCode(text);
    const std::string_view code = trimmed(statement.value.rest(), " *+0123456789.");
    statement.kind = startsWithWord(code, "zeros(") || startsWithWord(code, "ones(") ? Kind::Filled : Kind::Other;
}

/// Where the first `=` outside all brackets is.
std::size_t assignmentIn(std::string_view code) {
    int depth = 0;
    for (std::size_t at = 0; at < code.size(); ++at) {
        depth += code[at] == '(' ? 1 : code[at] == ')' ? -1 : 0;
        if (depth == 0 && code[at] == '=') return code.substr(at, 2) == "==" ? std::string_view::npos : at;
    }
    return std::string_view::npos;
}

bool isCode(Scanner text) {
    constexpr std::array<std::string_view, 13> keywords{"tic",      "toc", "else", "global", "clear", "clc", "format",
                                                        "function", "m",   "r",    "c",      "b",     "map"};
    const std::string_view word = text.name();
    return text.peek() == '(' || contains(text.rest(), '=') ||
           std::ranges::any_of(keywords, [&](std::string_view known) { return equalsWord(word, known); });
}

[[noreturn]] void refuse(const Statement& statement) {
    statement.text.fail(translate("Solver", "Gridwright cannot work out %1; set %2 with plain numbers")
                            .arg(excerpt(trimmed(statement.text.rest())), excerpt(statement.name)));
}

void addRows(Array& array, Scanner text, Cells cells) {
    std::size_t row = array.rows.size();
    for (bool isInRow = false; text.skip(" ,"), !text.atEnd();) {
        const std::string_view line = text.rest().substr(0, text.rest().substr(0, 40).find('\n'));
        if (text.rest().starts_with("...")) {
            text.take(text.rest().find('\n'));
            text.take(1);
        } else if (text.peek() == '%') {
            text.take(text.rest().find('\n'));
        } else if (text.peek() == ';' || text.peek() == '\n') {
            row += std::exchange(isInRow, false) ? 1 : 0;
            text.take(1);
        } else if (isColumnsHeading(trimmed(line))) {
            text.take(line.size());
            row = 0;
        } else if (cells == Cells::Digits && !isDigit(text.peek())) {
            text.fail(translate("Solver", "unknown character %1 in the map").arg(excerpt(firstCharacter(text.rest()))));
        } else {
            if (row == array.rows.size()) {
                array.rows.emplace_back();
                array.lines.push_back(text.line());
            }
            if (row == longestSide || array.rows[row].size() == longestSide)
                text.fail(cells == Cells::Digits ? translate("Solver", "the map is larger than 12 x 12")
                                                 : translate("Solver", "more sums than the 12 of a Cody board"));
            array.rows[row].push_back(cells == Cells::Digits ? text.take(1)[0] - '0' : readCount(text));
            isInRow = true;
        }
    }
}

/// Reads the parts of one statement, and refuses it at the first thing that is not plain.
class Terms {
public:
    Terms(Scanner text, const Statement& statement) : m_text(text), m_statement(statement) {}

    bool accept(std::string_view word) {
        m_text.skip(" ");
        return m_text.accept(word);
    }
    void expect(std::string_view word) {
        if (!accept(word)) refuse(m_statement);
    }
    void expectEnd() {
        m_text.skip(" '");
        if (!m_text.atEnd()) refuse(m_statement);
    }
    bool hasNumber() {
        m_text.skip(" ");
        return isDigit(m_text.peek());
    }
    int number() {
        if (!hasNumber()) refuse(m_statement);
        return m_text.numberUpTo(longestSide * longestSide, quantities::aNumber);
    }

    /// `3`, `2:end-1`, `1:2:9`, `[2 5]` or `:`, in which `end` is `last`.
    std::vector<int> list(int last) {
        if (!accept("[")) return range(last);
        std::vector<int> values;
        while (!accept("]")) {
            append(values, range(last));
            if (!accept(",")) accept(";");
            if (sizeOf(values) > longestSide * longestSide) refuse(m_statement);
        }
        return values;
    }

private:
    int place(int last) {
        const int base = accept("end") ? last : number();
        return accept("-") ? base - number() : accept("+") ? base + number() : base;
    }

    std::vector<int> range(int last) {
        const bool isAll = accept(":");
        const int from = isAll ? 1 : place(last);
        int to = isAll ? last : accept(":") ? place(last) : from;
        const int step = accept(":") ? std::exchange(to, place(last)) : 1;
        if (step < 1) refuse(m_statement);
        std::vector<int> values;
        for (int value = from; value <= to; value += step)
            values.push_back(value);
        return values;
    }

    Scanner m_text;
    const Statement& m_statement;
};

Array filled(const Statement& statement) {
    Terms terms(statement.value, statement);
    int factor = 1;
    int addend = 0;
    if (terms.hasNumber()) {
        const int number = terms.number();
        (terms.accept("*") || terms.accept(".*") ? factor : (terms.expect("+"), addend)) = number;
    }
    const int unit = terms.accept("ones(") ? 1 : (terms.expect("zeros("), 0);
    const int height = terms.number();
    const int width = terms.accept(",") ? terms.number() : height;
    terms.expect(")");
    if (terms.accept("*") || terms.accept(".*")) factor *= terms.number();
    if (terms.accept("+")) addend += terms.number();
    terms.expectEnd();
    if (std::max(width, height) > longestSide)
        statement.text.fail(translate("Solver", "the map is larger than 12 x 12"));
    return {std::vector(height, std::vector(width, unit * factor + addend)),
            std::vector(height, statement.text.line())};
}

void setCells(Array& array, const Statement& statement) {
    if (array.rows.empty())
        statement.text.fail(
            translate("Solver", "a cell of %1 is set before it has a size").arg(excerpt(statement.name)));
    const int height = sizeOf(array.rows);
    const int width = sizeOf(array.rows[0]);
    Terms indices(statement.indices, statement);
    Terms probe = indices;
    probe.list(height);
    const bool isLinear = !probe.accept(",");
    const std::vector<int> rows = indices.list(isLinear ? width * height : height);
    const std::vector<int> columns = isLinear ? std::vector{1} : (indices.expect(","), indices.list(width));
    indices.expectEnd();
    Terms terms(statement.value, statement);
    const std::vector<int> values = terms.list(0);
    terms.expectEnd();
    if (values.size() != 1 && values.size() != rows.size() * columns.size()) refuse(statement);
    std::size_t next = 0;
    for (const int row : rows)
        for (const int column : columns) {
            // One index counts down the columns.
            const Cell cell = isLinear ? Cell{(row - 1) % height, (row - 1) / height} : Cell{row - 1, column - 1};
            if (cell.row < 0 || cell.row >= height || cell.column < 0 || cell.column >= sizeOf(array.rows[cell.row]))
                statement.text.fail(translate("Solver", "%1 is outside the %2 x %3 array; indices count from 1")
                                        .arg(excerpt(trimmed(statement.text.rest())), height, width));
            array.rows[cell.row][cell.column] = values[next++ % values.size()];
            array.lines[cell.row] = statement.text.line();
        }
}

} // namespace

std::optional<Statement> nextStatement(Scanner& text) {
    skipToStatement(text);
    if (text.atEnd()) return std::nullopt;
    const Scanner start = text;
    Statement statement{Kind::Other, text, text.name()};
    text.skip(" ,");
    const bool isNamed = !statement.name.empty();
    if (isNamed && text.peek() == '=' && !text.rest().starts_with("==")) {
        text.take(1);
        takeValue(statement, text);
        statement.text = start.upTo(text);
        return statement;
    }
    text = start;
    if (isDigit(text.peek())) {
        statement.text = statement.value =
            Scanner(trimmed(text.take(text.rest().find('\n')), Scanner::separators), start.line());
        const std::string_view line = statement.text.rest();
        const bool isBlock =
            std::ranges::count_if(line, isDigit) >= fewestDigits && std::ranges::count_if(line, isLetter) < 3;
        statement.kind = isBlock ? Kind::Digits : Kind::Prose;
        return statement;
    }
    statement.text = takeCode(text);
    Scanner code = statement.text;
    code.name();
    code.skip(" ");
    const std::size_t equals = assignmentIn(code.rest());
    const std::string_view target = trimmed(code.rest().substr(0, equals));
    if (isNamed && statement.name != "if" && equals != std::string_view::npos && target.starts_with('(') &&
        target.ends_with(')')) {
        statement.kind = Kind::Indexed;
        statement.indices = Scanner(target.substr(1, target.size() - 2), code.line());
        statement.value = Scanner(code.rest().substr(equals + 1), code.line());
        return statement;
    }
    statement.name = {};
    const std::string_view word = Scanner(statement.text).name();
    if (word == "if" || word == "for" || word == "while")
        statement.kind = Kind::Opening;
    else if (word == "end")
        statement.kind = Kind::Closing;
    else if (!isCode(statement.text))
        statement.kind = Kind::Prose;
    return statement;
}

void assign(Array& array, const Statement& statement, Cells cells) {
    switch (statement.kind) {
    case Kind::Literal:
    case Kind::Digits: return addRows(array, statement.value, cells);
    case Kind::Filled: array = filled(statement); return;
    case Kind::Indexed: return setCells(array, statement);
    case Kind::Opening:
    case Kind::Closing:
    case Kind::Other:
    case Kind::Prose: refuse(statement);
    }
}

} // namespace gridwright::formats::matlab
