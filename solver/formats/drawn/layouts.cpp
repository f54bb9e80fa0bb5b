#include "solver/formats/drawn/layouts.h"

#include "gridwright/unstable/battleships_fleets.h"
#include "solver/core/cells.h"
#include "solver/formats/drawn/symbols.h"
#include "solver/formats/scanner.h"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <map>
#include <numeric>

namespace gridwright::formats::drawn {
namespace {

using battleships::hiddenCount;
using battleships::maxSide;
using Counts = std::vector<Piece>;

int countOf(const Piece& piece) { return piece.isNumber() ? piece.value() : hiddenCount; }

std::vector<int> valuesOf(const Counts& counts) {
    std::vector<int> values;
    std::ranges::transform(counts, std::back_inserter(values), countOf);
    return values;
}

/// A line of counts with its numbers as they stand, and with each digit for a count.
std::vector<Counts> readingsOf(Counts counts, Measure measure) {
    std::erase_if(counts, [](const Piece& piece) { return !piece.isNumber() && !hidesCount(piece.symbol); });
    Counts digits;
    for (const Piece& piece : counts) {
        if (!piece.isNumber()) digits.push_back(piece);
        for (int place = 0; place < sizeOf(piece.digits); ++place)
            digits.push_back({0, piece.digits.substr(place, 1), piece.x + place, piece.field});
    }
    const auto touch = [](const Piece& one, const Piece& next) { return one.end() == next.x; };
    const bool isPacked = std::ranges::any_of(counts, [](const Piece& piece) { return piece.digits.size() > 2; }) ||
                          (measure == Measure::Screen && std::ranges::adjacent_find(counts, touch) != counts.end());
    std::vector<Counts> readings;
    if (!isPacked && !counts.empty()) readings.push_back(counts);
    if (measure == Measure::Screen && (isPacked || digits.size() > counts.size())) readings.push_back(digits);
    return readings;
}

/// Where the column counts meet the row counts there may be a mark, or the total.
std::optional<Counts> withoutCorner(Counts counts, Side side) {
    if (counts.size() < 3 || side == Side::Neither) return std::nullopt;
    const auto corner = side == Side::Right ? counts.end() - 1 : counts.begin();
    const int value = countOf(*corner);
    counts.erase(corner);
    if (value != hiddenCount && value != battleships::shownSumOf(valuesOf(counts))) return std::nullopt;
    return counts;
}

/// Gathers the layouts of rows that have been parted from their counts.
class Fitter {
public:
    Fitter(const Rows& rows, std::vector<Layout>& layouts) : m_rows(rows), m_layouts(layouts) {
        std::map<int, int> rowsWithBarAt;
        for (const Row& row : rows.rows)
            for (const Piece& piece : row.cells)
                if (piece.symbol == bar && ++rowsWithBarAt[piece.x] == sizeOf(rows.rows) / 2 + 1)
                    m_frame.push_back(piece.x);
        std::ranges::sort(m_frame);
    }

    /// False unless every cell is drawn, as a character, in rows of one length.
    bool fitDrawnCells(const Counts& counts, int cost) {
        std::vector<std::vector<Piece>> rows;
        rows.reserve(m_rows.rows.size());
        for (const Row& row : m_rows.rows)
            rows.push_back(withoutBars(row.cells));
        const int width = sizeOf(rows[0]);
        if (width < sizeOf(counts) || std::ranges::any_of(rows, [&](const auto& row) { return sizeOf(row) != width; }))
            return false;
        Grid<char32_t> symbols(width, sizeOf(rows));
        for (const Cell cell : cellsOf(symbols))
            symbols[cell] = rows[cell.row][cell.column].symbol;
        std::vector<int> columns;
        std::ranges::transform(rows[0], std::back_inserter(columns), &Piece::x);
        std::vector<std::optional<int>> placed(width);
        for (int index = 0; index < sizeOf(counts); ++index) {
            const auto column = width == sizeOf(counts) ? index : columnUnder(counts[index], columns);
            if (!column || placed[*column]) return false;
            placed[*column] = countOf(counts[index]);
        }
        add(std::move(symbols), placed, cost);
        return true;
    }

    /// For blank cells, which only the places of the counts tell apart.
    void fitUnder(const Counts& counts, int cost) {
        const std::size_t before = m_layouts.size();
        fitShifted(counts, 0, cost);
        // Pasting often costs the first line its indentation, and a table may have no field for the corner.
        const bool isFlush = counts[0].x < m_rows.first || (!m_frame.empty() && counts[0].x <= m_frame[0]);
        for (int shift = 1; isFlush && shift <= (isOnScreen() ? 12 : 2) && (isOnScreen() || m_layouts.size() == before);
             ++shift)
            fitShifted(counts, shift, cost + (isOnScreen() ? 2 : 0));
    }

    /// For blank cells that are spread evenly between two bars.
    void fitInFrame(const Counts& counts, int cost) {
        if (m_frame.size() < 2) return;
        const int width = sizeOf(counts);
        for (int pitch = 1; pitch <= 4; ++pitch) {
            const int spare = m_frame.back() - m_frame.front() - 1 - ((width - 1) * pitch + 1);
            for (int margin = std::max(0, spare / 2); spare >= 0 && spare <= 2 && margin <= (spare + 1) / 2; ++margin) {
                std::vector<int> columns;
                columns.reserve(width);
                for (int column = 0; column < width; ++column)
                    columns.push_back(m_frame.front() + 1 + margin + column * pitch);
                const std::vector<int> values = valuesOf(counts);
                if (auto symbols = symbolsIn(columns)) add(std::move(*symbols), {values.begin(), values.end()}, cost);
            }
        }
    }

private:
    bool isOnScreen() const { return m_rows.measure == Measure::Screen; }

    std::optional<int> columnUnder(const Piece& piece, const std::vector<int>& columns) const {
        const int end = isOnScreen() ? piece.end() : piece.x + 1;
        const bool isRoomy = isOnScreen() && columns.size() > 1 && columns[1] - columns[0] >= 3;
        for (int slack = 0; slack <= (isRoomy ? 1 : 0); ++slack)
            if (const auto found = std::ranges::lower_bound(columns, piece.x - slack);
                found != columns.end() && *found < end + slack)
                return static_cast<int>(found - columns.begin());
        return std::nullopt;
    }

    std::optional<Grid<char32_t>> symbolsIn(const std::vector<int>& columns) const {
        if (columns.front() < m_rows.first || columns.back() > m_rows.last) return std::nullopt;
        if (std::ranges::any_of(m_frame, [&](int x) { return contains(columns, x); })) return std::nullopt;
        Grid<char32_t> symbols(sizeOf(columns), sizeOf(m_rows.rows), blank);
        for (int row = 0; row < symbols.height(); ++row)
            for (const Piece& piece : m_rows.rows[row].cells) {
                if (piece.symbol == bar && contains(m_frame, piece.x)) continue;
                const auto column = columnUnder(piece, columns);
                if (!column || symbols[Cell{row, *column}] != blank) return std::nullopt;
                symbols[Cell{row, *column}] = piece.symbol;
            }
        // Where open cells are drawn, a gap is a slip, and there is no telling which cell is missing.
        const auto drawnOpen = std::ranges::count_if(symbols, [](char32_t symbol) {
            const Sign* sign = signOf(symbol);
            return symbol != blank && sign && sign->meanings[0] == battleships::Given::None;
        });
        if (const auto blanks = std::ranges::count(symbols, blank); blanks > 0 && drawnOpen > blanks)
            return std::nullopt;
        return symbols;
    }

    void fitShifted(const Counts& counts, int shift, int cost) {
        const std::size_t before = m_layouts.size();
        // A count of two digits stands over its column with either of them.
        for (const bool byLastDigit : {true, false}) {
            std::map<int, std::optional<int>> columns;
            for (const Piece& piece : counts)
                columns[shift + (byLastDigit && isOnScreen() ? piece.end() - 1 : piece.x)] = countOf(piece);
            if (m_layouts.size() == before) fitColumns(columns, cost);
        }
        for (std::size_t index = before; shift > 0 && isOnScreen() && index < m_layouts.size(); ++index)
            m_layouts[index].doubts.push_back(
                translate("Solver", "The column counts are not in line with the cells, and were moved %n to the right.",
                          nullptr, shift));
    }

    /// Counts that are left blank show as holes among the others, or not at all at the edges.
    void fitColumns(std::map<int, std::optional<int>> columns, int cost) {
        int pitch = isOnScreen() ? 0 : 1;
        int least = std::numeric_limits<int>::max();
        for (auto next = std::next(columns.begin()); next != columns.end(); ++next) {
            pitch = std::gcd(pitch, next->first - std::prev(next)->first);
            least = std::min(least, next->first - std::prev(next)->first);
        }
        if (pitch == 0) return;
        const int first = columns.begin()->first;
        const int last = columns.rbegin()->first;
        const bool isEven = !isOnScreen() || pitch == least || pitch > 1;
        if (isOnScreen() && (last - first) / pitch + 1 > sizeOf(columns)) tryColumns(columns, cost + (isEven ? 2 : 0));
        if (!isEven) return;
        for (int x = first; x < last; x += pitch)
            columns.try_emplace(x);
        constexpr int mostUnseen = 3;
        const bool fitsAsItIs = tryColumns(columns, cost);
        for (int left = 0; left <= mostUnseen; ++left)
            for (int right = left == 0 ? 1 : 0; left + right <= mostUnseen; ++right) {
                auto wider = columns;
                for (int x = first - left * pitch; x <= last + right * pitch; x += pitch)
                    wider.try_emplace(x);
                if (staysInFrame(first, last, wider) && (!fitsAsItIs || mayLack(columns, wider)))
                    tryColumns(wider, cost + (sizeOf(wider) == sizeOf(m_rows.rows) ? 0 : left + right));
            }
    }

    bool staysInFrame(int first, int last, const std::map<int, std::optional<int>>& wider) const {
        return std::ranges::none_of(m_frame, [&](int x) {
            return (x < first && x >= wider.begin()->first) || (x > last && x <= wider.rbegin()->first);
        });
    }

    /// Whether there is cause to think that columns of which nothing is drawn are there.
    bool mayLack(const std::map<int, std::optional<int>>& columns,
                 const std::map<int, std::optional<int>>& wider) const {
        int surplus = 0;
        bool leavesBlanks = false;
        for (const Row& row : m_rows.rows) {
            surplus += std::max(0, row.count.value_or(0));
            leavesBlanks |= !row.count;
        }
        for (const auto& [x, count] : columns) {
            surplus -= std::max(0, count.value_or(0));
            leavesBlanks |= !count;
        }
        const bool isSquare = wider.size() == m_rows.rows.size();
        const bool fillsTable =
            !isOnScreen() && wider.begin()->first == m_rows.first && wider.rbegin()->first == m_rows.last;
        return (isSquare && (surplus > 0 || leavesBlanks || fillsTable)) || (fillsTable && surplus > 0);
    }

    bool tryColumns(const std::map<int, std::optional<int>>& columns, int cost) {
        std::vector<int> places;
        std::vector<std::optional<int>> counts;
        for (const auto& [x, count] : columns) {
            places.push_back(x);
            counts.push_back(count);
        }
        auto symbols = sizeOf(places) <= maxSide + 1 ? symbolsIn(places) : std::nullopt;
        if (symbols) add(std::move(*symbols), counts, cost);
        return symbols.has_value();
    }

    void add(Grid<char32_t> symbols, const std::vector<std::optional<int>>& columnCounts, int cost) {
        Layout layout{std::move(symbols), {}, {}, {}, cost};
        std::vector<std::string> uncounted;
        for (const Row& row : m_rows.rows) {
            layout.rowCounts.push_back(row.count.value_or(hiddenCount));
            layout.lines.push_back(row.line);
            if (!row.count) uncounted.push_back(translate("Solver", "row %1").arg(layout.lines.size()));
        }
        for (const std::optional<int>& count : columnCounts) {
            if (!count)
                uncounted.push_back(translate("Solver", "column %1").arg(columnName(sizeOf(layout.columnCounts))));
            layout.columnCounts.push_back(count.value_or(hiddenCount));
        }
        // With so much left blank, any numbers would fit.
        if (layout.symbols.width() < 2 || 2 * sizeOf(uncounted) > layout.symbols.width() + layout.symbols.height())
            return;
        if (m_rows.isRealigned && contains(layout.symbols, blank))
            layout.doubts.push_back(translate(
                "Solver", "The first row was moved to the right, to bring its count in line with the others."));
        if (layout.symbols.width() != layout.symbols.height()) layout.cost += 2;
        if (!uncounted.empty()) {
            ++layout.cost;
            layout.doubts.push_back(translate("Solver",
                                              "No count is drawn for %1, so {it was|they were} taken as hidden.",
                                              nullptr, sizeOf(uncounted))
                                        .arg(fmt::format("{}", fmt::join(uncounted, ", "))));
        }
        m_layouts.push_back(std::move(layout));
    }

    const Rows& m_rows;
    std::vector<Layout>& m_layouts;
    /// Where most rows have a bar.
    std::vector<int> m_frame;
};

/// The column counts in the measure of the rows. A line that is not parted as they are gives a field to each count.
std::vector<Counts> columnReadings(const TextLine& line, Measure measure) {
    if (const auto counts = measured(line, measure)) return readingsOf(*counts, measure);
    std::vector<Counts> readings = readingsOf(piecesOf(line), Measure::Screen);
    for (Counts& counts : readings)
        for (int index = 0; index < sizeOf(counts); ++index)
            counts[index].x = index;
    return readings;
}

void fit(const Rows& rows, const TextLine& line, std::vector<Layout>& layouts) {
    Fitter fitter(rows, layouts);
    std::vector<std::pair<Counts, int>> readings;
    for (const Counts& counts : columnReadings(line, rows.measure)) {
        const int cost = readings.empty() ? 0 : 2;
        readings.emplace_back(counts, cost);
        if (const auto inner = withoutCorner(counts, rows.side)) readings.emplace_back(*inner, cost + 3);
    }
    for (const auto& [counts, cost] : readings)
        if (fitter.fitDrawnCells(counts, 0)) return;
    const bool isListed = line.labelLength > 0 || line.text.find_first_of("[{(") != std::string_view::npos ||
                          contains(trimmed(line.text, " ,\""), ',');
    const bool isEmpty = std::ranges::all_of(rows.rows, [](const Row& row) { return withoutBars(row.cells).empty(); });
    for (const auto& [counts, cost] : readings) {
        const std::size_t before = layouts.size();
        fitter.fitInFrame(counts, cost + (isListed ? 0 : 1));
        const bool isFramed = layouts.size() > before;
        if (isListed && rows.measure == Measure::Screen && (isFramed || !isEmpty)) continue;
        if (!isFramed || counts[0].x > 0) fitter.fitUnder(counts, cost);
    }
}

/// Fields say more than places on the screen, which an editor's tabs or a wide count can upset.
template <class Fit>
std::vector<Layout> inFirstMeasureThatFits(const std::vector<TextLine>& lines, Fit fitRows) {
    std::vector<Layout> layouts;
    for (const Measure measure : {Measure::Separators, Measure::Bars, Measure::Screen}) {
        for (Rows& rows : waysToPart(lines, measure))
            fitRows(rows, layouts);
        if (!layouts.empty()) break;
    }
    return layouts;
}

} // namespace

std::vector<Layout> layoutsWith(const std::vector<TextLine>& rows, const TextLine& columnCounts) {
    return inFirstMeasureThatFits(rows, [&](const Rows& parted, std::vector<Layout>& layouts) {
        if (parted.side != Side::Neither) fit(parted, columnCounts, layouts);
    });
}

std::vector<Layout> layoutsWith(const std::vector<TextLine>& rows, const TextLine& rowCounts,
                                const TextLine& columnCounts) {
    return inFirstMeasureThatFits(rows, [&](Rows& parted, std::vector<Layout>& layouts) {
        for (const Counts& counts : readingsOf(piecesOf(rowCounts), Measure::Screen)) {
            if (parted.side != Side::Neither || counts.size() != rows.size()) continue;
            for (std::size_t row = 0; row < rows.size(); ++row)
                parted.rows[row].count = countOf(counts[row]);
            fit(parted, columnCounts, layouts);
        }
    });
}

} // namespace gridwright::formats::drawn
