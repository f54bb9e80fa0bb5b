#include "solver/battleships/cody.h"

#include "solver/core/cells.h"
#include "solver/formats/boards.h"
#include "solver/formats/left_out.h"
#include "solver/formats/matlab.h"

#include <fmt/format.h>
#include <map>

namespace gridwright::formats {
namespace {

using battleships::Matrix;
using matlab::Statement;
using Kind = Statement::Kind;

constexpr int codySide = 10;

/// The variable of the problem that a statement sets, or 0. A block of digits is the map.
char variableOf(const Statement& statement) {
    if (statement.kind == Kind::Digits || equalsWord(statement.name, "map")) return 'm';
    const char name = statement.name.size() == 1 ? lower(statement.name[0]) : '\0';
    return contains(std::string_view("mrcb"), name) ? name : '\0';
}

bool defines(const Statement& statement) {
    return statement.kind == Kind::Digits || statement.kind == Kind::Literal ||
           (statement.kind == Kind::Filled && variableOf(statement) != 'b');
}

bool hasRing(std::string_view sums) {
    return std::ranges::count_if(sums, isDigit) == codySide + 2 && sums.starts_with('0') && sums.ends_with('0');
}

/// Other programs have lists called r and c too, but no map with them, nor a ring of water.
bool recognisesCody(Scanner file) {
    bool hasSums = false;
    bool hasMap = false;
    while (const auto statement = matlab::nextStatement(file)) {
        const char variable = variableOf(*statement);
        const bool isSums = (variable == 'r' || variable == 'c') && statement->kind == Kind::Literal;
        if (isSums && hasRing(trimmed(statement->value.rest()))) return true;
        hasSums |= isSums;
        hasMap |= variable == 'm' && defines(*statement);
        if (hasSums && hasMap) return true;
    }
    return false;
}

void splitCody(Scanner file, Chunks& chunks) {
    std::string seen;
    bool isInBlock = false;
    std::optional<Scanner> start;
    for (Scanner text = file; const auto statement = matlab::nextStatement(text);) {
        const char variable = variableOf(*statement);
        if (!start) start = statement->text;
        if (variable == 0 || !defines(*statement)) continue;
        if (std::exchange(isInBlock, statement->kind == Kind::Digits) && isInBlock) continue;
        if (seen.empty() || contains(seen, variable)) {
            // What comes before the first case may be a title, or a statement that cannot be followed.
            chunks.startAt(chunks.all().empty() ? *start : statement->text, file);
            seen.clear();
        }
        seen += variable;
    }
}

std::vector<int> sumsIn(const matlab::Array& array) {
    std::vector<int> sums;
    for (const std::vector<int>& row : array.rows)
        append(sums, row);
    return sums;
}

/// Whether it hands the problem to a solver. What follows checks the answer, and may use the same names afresh.
bool callsSolver(const Statement& statement) {
    std::string names;
    Scanner text = statement.text;
    for (text.take(text.rest().find('(')); !text.atEnd();) {
        const std::string_view name = text.name();
        if (name.size() == 1) names += name;
        if (name.empty()) text.take(1);
    }
    return contains(names, 'm') && contains(names, 'r') && contains(names, 'c');
}

std::map<char, matlab::Array> variablesIn(Scanner text, LeftOut& leftOut) {
    std::map<char, matlab::Array> variables;
    bool isPosed = false;
    int depth = 0;
    while (const auto statement = matlab::nextStatement(text)) {
        const char variable = variableOf(*statement);
        const bool isClue = variable != 0 && variable != 'b';
        depth = std::max(0, depth + (statement->kind == Kind::Opening ? 1 : statement->kind == Kind::Closing ? -1 : 0));
        if (isClue && !isPosed && depth > 0 && statement->kind == Kind::Indexed)
            statement->text.fail(translate(
                "Solver", "Gridwright cannot work out a condition or a loop; set the cells with plain numbers"));
        if (variable != 0 && defines(*statement))
            matlab::assign(variables[variable], *statement,
                           variable == 'm' || variable == 'b' ? matlab::Cells::Digits : matlab::Cells::Numbers);
        else if (isClue && !isPosed)
            matlab::assign(variables[variable], *statement, matlab::Cells::Numbers);
        else if (isClue || statement->kind == Kind::Prose)
            leftOut.addAll(statement->text);
        isPosed |= statement->kind == Kind::Other && callsSolver(*statement);
    }
    return variables;
}

std::optional<battleships::Marks> solutionOf(const Matrix& b, int line) {
    if (b.empty()) return std::nullopt;
    const int ring = (sizeOf(b) - codySide) / 2;
    const bool square = std::ranges::all_of(b, [&](const auto& row) { return row.size() == b.size(); });
    if (!square || (sizeOf(b) != codySide && sizeOf(b) != codySide + 2))
        fail(translate("Solver", "the answer b is not the size of the map"), line);
    battleships::Marks marks(codySide, codySide);
    for (const Cell cell : cellsOf(marks))
        marks[cell] = b[cell.row + ring][cell.column + ring] != 0 ? battleships::Mark::Ship : battleships::Mark::Water;
    return marks;
}

Entry parseCody(const Chunk& chunk) {
    LeftOut leftOut;
    std::map<char, matlab::Array> variables = variablesIn(chunk.text, leftOut);
    matlab::Array& map = variables['m'];
    matlab::Array& answer = variables['b'];
    if (!map.rows.empty() && map.rows[0].size() == 2 * map.rows.size())
        for (std::vector<int>& row : map.rows) {
            if (row.size() != 2 * map.rows.size()) continue;
            answer.rows.emplace_back(row.begin() + sizeOf(map.rows), row.end());
            row.resize(map.rows.size());
        }
    const auto puzzle = battleships::puzzleFromCody(map.rows, sumsIn(variables['r']), sumsIn(variables['c']));
    if (!puzzle)
        fail(puzzle.error().message, puzzle.error().line > 0 ? map.lines[puzzle.error().line - 1] : chunk.text.line());
    Entry entry{*puzzle, {}, {}, solutionOf(answer.rows, chunk.text.line())};
    leftOut.tell(entry);
    return entry;
}

} // namespace

const Reader codyReader{
    .format = Format::Cody, .recognises = recognisesCody, .split = splitCody, .parse = parseCody, .hasProse = true};

std::string writeCody(const Entry& entry, int) {
    const Puzzle& puzzle = boardOf(entry);
    requireClassic(puzzle);
    constexpr Alphabet codes{{"7", "0", "1", "3", "2", "5", "4", "6", ""}};
    const auto& solution = entry.statedSolution;
    std::string text = fmt::format("r=[0 {} 0]';\nc=[0 {} 0];\n\n{}\n", joined(puzzle.rowCounts, " "),
                                   joined(puzzle.columnCounts, " "), solution ? "m b" : "m");
    for (int row = -1; row <= codySide; ++row) {
        text +=
            row < 0 || row == codySide ? std::string(codySide + 2, '0') : '0' + rowText(puzzle, row, codes, "") + '0';
        if (solution) text += ' ';
        for (int column = -1; solution && column <= codySide; ++column)
            text += solution->contains({row, column}) && (*solution)[Cell{row, column}] == battleships::Mark::Ship
                        ? '1'
                        : '0';
        text += '\n';
    }
    return text;
}

} // namespace gridwright::formats
