#include "solver/formats/drawn/drawn.h"

#include "solver/core/cells.h"
#include "solver/core/text.h"
#include "solver/formats/codec.h"
#include "solver/formats/decode.h"
#include "solver/formats/drawn/blocks.h"
#include "solver/formats/drawn/choice.h"
#include "solver/formats/left_out.h"
#include "solver/formats/margins.h"

namespace gridwright::formats {
namespace drawn {
namespace {

using battleships::Axis;
using Kind = TextLine::Kind;

/// Lines that may make up a board, by their places.
struct Parts {
    std::vector<int> rows;
    int columnCounts = 0;
    std::optional<int> rowCounts{};
    int cost = 0;
    /// Whether a row was dropped or added, which only a solution can justify.
    bool isForced = false;
};

/// Whether the rules speak for a reading: it has a solution, or at least all its counts are there and add up.
bool isBorneOut(const Choice& choice) {
    const auto& puzzle = std::get<battleships::Puzzle>(choice.entry.puzzle);
    if (choice.status != battleships::Status::GaveUp) return choice.status != battleships::Status::None;
    return !contains(puzzle.rowCounts, battleships::hiddenCount) &&
           !contains(puzzle.columnCounts, battleships::hiddenCount);
}

class BoardFinder {
public:
    explicit BoardFinder(std::string_view text)
        : m_lines(linesIn(text)), m_blocks(blocksIn(m_lines)), m_isUsed(m_lines.size()) {}

    std::vector<Result<Entry>> run(TextOrigin origin) {
        const auto boards = std::ranges::count_if(m_blocks, [&](const Block& block) { return looksLikeABoard(block); });
        if (std::cmp_greater(boards, maxPuzzles)) fail(tooManyPuzzles);
        std::vector<Result<Entry>> entries;
        std::vector<const Block*> boardBlocks;
        for (const Block& block : m_blocks) {
            auto entry = read(block);
            if (!entry) continue;
            if (entries.size() == maxPuzzles) fail(tooManyPuzzles);
            entries.push_back(std::move(*entry));
            boardBlocks.push_back(&block);
        }
        if (!entries.empty()) tellOfUnusedLines(entries, boardBlocks, origin);
        return entries;
    }

private:
    /// Each board tells of those above its end, and the last also of those below. Of a pasted message, the first tells
    /// of the greeting and the farewell together.
    void tellOfUnusedLines(std::vector<Result<Entry>>& entries, const std::vector<const Block*>& blocks,
                           TextOrigin origin) const {
        const auto isOutside = [&](int at) {
            return at < blocks.front()->rows.front() || at > blocks.back()->rows.back();
        };
        LeftOut message;
        int at = 0;
        for (std::size_t index = 0; index < entries.size(); ++index) {
            LeftOut leftOut;
            for (; at < sizeOf(m_lines) && (at <= blocks[index]->rows.back() || index + 1 == entries.size()); ++at)
                if (const TextLine& line = m_lines[at];
                    !m_isUsed[at] && line.kind != Kind::Rule && line.kind != Kind::Divider)
                    (origin == TextOrigin::Paste && isOutside(at) ? message : leftOut).add(line.text, line.number);
            if (entries[index]) leftOut.tell(*entries[index]);
        }
        message.tellAsMessage(entries);
    }

    /// The nearest lines of counts in one direction that no other board has taken. Lists may have a few words before.
    std::vector<int> countsBeside(const Block& block, int step) const {
        constexpr std::size_t most = 3;
        std::vector<int> found;
        int passed = 0;
        for (int at = (step < 0 ? block.rows[0] : block.rows.back()) + step;
             at >= 0 && at < sizeOf(m_lines) && found.size() < most; at += step) {
            const Kind kind = m_lines[at].kind;
            if (kind == Kind::Rule || kind == Kind::Fleet) continue;
            if (m_isUsed[at] || kind == Kind::Row) break;
            if (kind == Kind::Counts)
                found.push_back(at);
            else if (!found.empty() || ++passed > 1)
                break;
        }
        return found;
    }

    std::vector<Parts> countsFor(const Block& block) const {
        const std::vector<int> above = countsBeside(block, -1);
        const std::vector<int> below = countsBeside(block, 1);
        std::vector<int> near(above.rbegin(), above.rend());
        append(near, below);
        const auto distanceOf = [&](int at) {
            const std::vector<int>& side = at < block.rows[0] ? above : below;
            return static_cast<int>(std::ranges::find(side, at) - side.begin());
        };
        std::vector<Parts> ways;
        for (const int columns : near) {
            if (m_lines[columns].axis == Axis::Across) continue;
            // Counts below may be those of the next board, but none above are left over from the last.
            const int cost = 2 * distanceOf(columns) + (columns > block.rows[0] && !above.empty() ? 4 : 0);
            if (block.isCounted) ways.push_back({block.rows, columns, {}, cost});
            for (const int rows : near) {
                if (rows == columns || m_lines[rows].axis == Axis::Down) continue;
                const bool straddles = (rows < block.rows[0]) != (columns < block.rows[0]);
                const bool isLabelled = m_lines[rows].axis || m_lines[columns].axis;
                const int listCost = 2 * std::max(0, distanceOf(rows) + distanceOf(columns) - 1) +
                                     (std::max(rows, columns) > block.rows[0] && above.size() > 1 ? 4 : 0) +
                                     (straddles ? 2 : 0);
                ways.push_back({block.rows, columns, rows, listCost + (rows > columns && !isLabelled ? 1 : 0)});
            }
        }
        // A line of counts that are nearly all hidden looks like a row.
        for (const bool isFirst : {true, false}) {
            std::vector<int> rows = block.rows;
            const int edge = isFirst ? rows.front() : rows.back();
            std::erase(rows, edge);
            const char32_t background = backgroundOf(m_lines, rows);
            const std::vector<Piece> pieces = withoutBars(piecesOf(m_lines[edge]));
            if (block.isCounted && rows.size() > 1 && pieces.size() > 1 && canBeCounts(m_lines[edge]) &&
                std::ranges::none_of(
                    pieces, [&](const Piece& piece) { return !piece.isNumber() && piece.symbol == background; }))
                ways.push_back({rows, edge, {}, 2});
        }
        return ways;
    }

    /// A label or an ornament may have joined the rows, and a row of blanks with a blank count is an empty line.
    std::vector<Parts> partsOf(const Block& block) const {
        const auto costOfDropping = [&](int at) -> std::optional<int> {
            const std::vector<Piece> pieces = withoutBars(piecesOf(m_lines[at]));
            if (std::ranges::none_of(pieces, &Piece::isNumber)) return block.isCounted ? 2 : 0;
            return pieces.size() <= 2 ? std::optional(12) : std::nullopt;
        };
        std::vector<Parts> ways;
        for (const Parts& whole : countsFor(block))
            for (const int first : {0, 1})
                for (const int last : {0, 1}) {
                    const auto top = first > 0 ? costOfDropping(whole.rows.front()) : 0;
                    const auto bottom = last > 0 ? costOfDropping(whole.rows.back()) : 0;
                    if (!top || !bottom || sizeOf(whole.rows) - first - last < (first + last > 0 ? 3 : 2)) continue;
                    ways.push_back({{whole.rows.begin() + first, whole.rows.end() - last},
                                    whole.columnCounts,
                                    whole.rowCounts,
                                    whole.cost + *top + *bottom,
                                    first + last > 0});
                }
        return ways;
    }

    std::vector<Layout> layoutsOf(const Parts& parts) const {
        std::vector<TextLine> rows;
        std::vector<TextLine> withEmptyRows;
        for (const int at : parts.rows) {
            if (!rows.empty() && m_lines[at].number == m_lines[at - 1].number + 2)
                withEmptyRows.push_back({{}, m_lines[at].number - 1});
            rows.push_back(m_lines[at]);
            withEmptyRows.push_back(m_lines[at]);
        }
        const TextLine& columns = m_lines[parts.columnCounts];
        const auto fit = [&](const std::vector<TextLine>& some) {
            return parts.rowCounts ? layoutsWith(some, m_lines[*parts.rowCounts], columns) : layoutsWith(some, columns);
        };
        std::vector<Layout> layouts = fit(rows);
        if (withEmptyRows.size() > rows.size() && withEmptyRows.size() < 2 * rows.size() - 1)
            append(layouts, fit(withEmptyRows));
        for (Layout& layout : layouts) {
            layout.cost += parts.cost;
            if (parts.rowCounts && !columns.axis && !m_lines[*parts.rowCounts].axis &&
                layout.rowCounts != layout.columnCounts && layout.rowCounts.size() == layout.columnCounts.size())
                layout.doubts.push_back(
                    *parts.rowCounts < parts.columnCounts
                        ? translate("Solver", "The lists of counts are not labelled; the first was taken for the rows.")
                        : translate("Solver",
                                    "The lists of counts are not labelled; the second was taken for the rows."));
        }
        return layouts;
    }

    /// Whether it has so much of a board that a fault in it is worth naming.
    bool looksLikeABoard(const Block& block) const {
        int withCells = 0;
        int withSome = 0;
        for (const int at : block.rows) {
            const std::vector<Piece> pieces = piecesOf(m_lines[at]);
            const auto cells = sizeOf(pieces) - std::ranges::count_if(pieces, &Piece::isNumber);
            withCells += cells >= 3 && (!block.isCounted || cells < sizeOf(pieces)) ? 1 : 0;
            withSome += cells > 0 ? 1 : 0;
        }
        std::vector<int> lists = countsBeside(block, -1);
        append(lists, countsBeside(block, 1));
        const auto sizeAt = [&](int at) { return withoutBars(piecesOf(m_lines[at])).size(); };
        if (!block.isCounted)
            return withCells >= 3 &&
                   (lists.size() >= 2 || (lists.size() == 1 && sizeAt(lists[0]) == sizeAt(block.rows[0])));
        return withCells >= 3 || (!lists.empty() && withSome >= 2 && block.rows.size() >= 4);
    }

    /// A line right above or below that is much like a row, but could not be read as one.
    std::optional<Error> damagedRowBeside(const Block& block) const {
        const char32_t background = backgroundOf(m_lines, block.rows);
        for (const auto& [edge, step] : {std::pair{block.rows.front(), -1}, {block.rows.back(), 1}}) {
            const int at = edge + step;
            if (at < 0 || at == sizeOf(m_lines) || m_lines[at].kind != Kind::Prose ||
                m_lines[at].number != m_lines[edge].number + step)
                continue;
            const auto cellsOn = [&](int line) {
                return std::ranges::count(piecesOf(m_lines[line]), background, &Piece::symbol);
            };
            if (cellsOn(at) >= 3 && 2 * cellsOn(at) >= cellsOn(edge))
                return Error{translate("Solver", "%1 cannot be read as a row of the drawn board")
                                 .arg(excerpt(trimmed(m_lines[at].text))),
                             m_lines[at].number};
        }
        return std::nullopt;
    }

    Error faultOf(const Block& block) const {
        const int top = m_lines[block.rows[0]].number;
        if (sizeOf(block.rows) > battleships::maxSide) return {boardTooLarge, top};
        std::vector<TextLine> lines;
        lines.reserve(block.rows.size());
        for (const int at : block.rows)
            lines.push_back(m_lines[at]);
        const std::vector<Rows> ways = waysToPart(lines, Measure::Screen);
        if (ways.empty())
            return {translate("Solver", "the row counts of the drawn board must all stand on one side of it"), top};
        std::vector<int> widths;
        for (const Row& row : ways[0].rows)
            widths.push_back(sizeOf(withoutBars(row.cells)));
        const int usual =
            *std::ranges::max_element(widths, {}, [&](int width) { return std::ranges::count(widths, width); });
        for (int row = 0; row < sizeOf(widths) && usual >= 3; ++row)
            if (const int width = widths[row]; width != usual)
                return {translate("Solver", "row %1 of the drawn board has %n cells, but the others have %2", nullptr,
                                  width)
                            .arg(row + 1, usual),
                        lines[row].number};
        const std::vector<Parts> parts = countsFor(block);
        if (parts.empty())
            return {block.isCounted
                        ? translate("Solver", "the drawn board needs a line of column counts above or below it")
                        : translate("Solver", "the drawn board needs counts for both its rows and its columns"),
                    top};
        const Parts& plainest = *std::ranges::min_element(parts, {}, &Parts::cost);
        return {plainest.rowCounts
                    ? translate("Solver",
                                "the lists of counts do not fit the %n rows of the drawn board and their cells",
                                nullptr, sizeOf(widths))
                    : translate("Solver", "the column counts do not line up with the cells of the drawn board"),
                m_lines[plainest.columnCounts].number};
    }

    void use(const Block& block, const Parts& parts) {
        for (const int at : parts.rows)
            m_isUsed[at] = true;
        m_isUsed[parts.columnCounts] = true;
        if (parts.rowCounts) m_isUsed[*parts.rowCounts] = true;
        for (int line = 0; block.fleet && line < block.fleet->lines; ++line)
            m_isUsed[block.fleetAt + line] = true;
        // The counts may be drawn on both sides.
        const std::vector<int> below = countsBeside(block, 1);
        const auto digitsOf = [&](int at) {
            std::string digits;
            for (const Piece& piece : piecesOf(m_lines[at]))
                digits += piece.digits;
            return digits;
        };
        const auto isAttached = [&](int at) {
            return m_lines[at].number - m_lines[block.rows.back()].number == at - block.rows.back();
        };
        const auto headsNextBoard = [&](int at) {
            const auto next = std::ranges::find_if(m_lines.begin() + at + 1, m_lines.end(),
                                                   [](const TextLine& line) { return line.kind != Kind::Rule; });
            return next != m_lines.end() && next->kind == Kind::Row && std::ranges::any_of(next->text, isDigit);
        };
        if (!parts.rowCounts && parts.columnCounts < block.rows[0] && !below.empty() && isAttached(below[0]) &&
            !headsNextBoard(below[0]) && digitsOf(below[0]) == digitsOf(parts.columnCounts))
            m_isUsed[below[0]] = true;
    }

    /// Nothing if the block is no board.
    std::optional<Result<Entry>> read(const Block& block) {
        const bool isPlainlyABoard = looksLikeABoard(block);
        std::vector<Parts> ways =
            sizeOf(block.rows) <= battleships::maxSide + 2 ? partsOf(block) : std::vector<Parts>();
        std::vector<Layout> layouts;
        std::vector<const Parts*> origins;
        for (const Parts& parts : ways) {
            // What has little of a board about it is not bent into one.
            constexpr int mostCostOfASparseBoard = 5;
            for (Layout& layout : layoutsOf(parts))
                if (isPlainlyABoard || layout.cost <= mostCostOfASparseBoard) layouts.push_back(std::move(layout));
            origins.resize(layouts.size(), &parts);
        }
        if (block.fleet) m_lastFleet = &*block.fleet;
        std::optional<Error> fault;
        try {
            if (!layouts.empty()) {
                Choice choice = choose(layouts, m_lastFleet, block.fleet.has_value(), m_trials);
                const Parts& parts = *origins[choice.layout];
                choice.entry.line =
                    m_lines[std::min({parts.rows[0], parts.columnCounts, parts.rowCounts.value_or(parts.rows[0])})]
                        .number;
                if (const auto problem = problemWith(std::get<battleships::Puzzle>(choice.entry.puzzle)))
                    fail(problem->message, choice.entry.line);
                if (isBorneOut(choice) || (isPlainlyABoard && !parts.isForced && !damagedRowBeside(block))) {
                    use(block, parts);
                    return std::move(choice.entry);
                }
            }
        } catch (const Failure& failure) {
            fault = failure.error;
        }
        if (!isPlainlyABoard) return std::nullopt;
        if (const auto damaged = damagedRowBeside(block)) fault = damaged;
        if (!fault) fault = faultOf(block);
        use(block, ways.empty() ? Parts{block.rows, block.rows[0]} : *std::ranges::min_element(ways, {}, &Parts::cost));
        return *fault;
    }

    std::vector<TextLine> m_lines;
    std::vector<Block> m_blocks;
    std::vector<bool> m_isUsed;
    const NamedFleet* m_lastFleet = nullptr;
    Trials m_trials;
};

} // namespace
} // namespace drawn

std::vector<Result<Entry>> readDrawings(std::string_view text, TextOrigin origin) {
    // Each line costs memory, and as many boards as a file may hold need far fewer.
    constexpr std::ptrdiff_t mostLines = 4'000'000;
    if (std::ranges::count(text, '\n') > mostLines) return {};
    const std::string plain = withoutMargins(tidy(text, Tabs::Kept), drawn::isCounts);
    return drawn::BoardFinder(plain).run(origin);
}

} // namespace gridwright::formats
