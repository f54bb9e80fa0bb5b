#include "solver/formats/drawn/rows.h"

#include "solver/core/cells.h"
#include "solver/formats/drawn/symbols.h"

#include <set>

namespace gridwright::formats::drawn {
namespace {

constexpr int farRight = 100'000;

bool isNoBar(const Piece& piece) { return piece.symbol != bar; }

/// The first or the last piece of a row that is no bar, or null.
const Piece* outermost(const Row& row, Side side) {
    if (side == Side::Left) {
        const auto found = std::ranges::find_if(row.cells, isNoBar);
        return found == row.cells.end() ? nullptr : &*found;
    }
    const auto found = std::find_if(row.cells.rbegin(), row.cells.rend(), isNoBar);
    return found == row.cells.rend() ? nullptr : &*found;
}

/// The `x` just inside a piece that stands on one side of the cells.
int insideOf(const Piece& piece, Side side, Measure measure) {
    return side == Side::Right ? piece.x - 1 : measure == Measure::Screen ? piece.end() : piece.x + 1;
}

/// Takes a piece off a row, with the bars outside it.
void cutAt(Row& row, const Piece* piece, Side side) {
    const auto place = row.cells.begin() + (piece - row.cells.data());
    if (side == Side::Left)
        row.cells.erase(row.cells.begin(), place + 1);
    else
        row.cells.erase(place, row.cells.end());
}

void narrow(Rows& rows, int inside, Side side) {
    if (side == Side::Left)
        rows.first = std::max(rows.first, inside);
    else
        rows.last = std::min(rows.last, inside);
}

/// Takes off "A", "B", "C" or "1", "2", "3", if the rows are named so on that side.
void dropNames(Rows& rows, Side side) {
    constexpr int tooManyToBeCounts = 5;
    std::set<int> starts;
    std::set<int> startsFromBelow;
    bool hasOtherNumbers = false;
    const Piece* first = outermost(rows.rows[0], side);
    for (int index = 0; index < sizeOf(rows.rows); ++index) {
        const Piece* name = outermost(rows.rows[index], side);
        if (!name || name->isNumber() != first->isNumber()) return;
        const int value = name->isNumber() ? name->value() : static_cast<int>(name->symbol);
        starts.insert(value - index);
        startsFromBelow.insert(value - (sizeOf(rows.rows) - 1 - index));
        hasOtherNumbers |= std::ranges::count_if(rows.rows[index].cells, &Piece::isNumber) > 1;
    }
    const auto isSeries = [&](const std::set<int>& from) {
        return from.size() == 1 &&
               (first->isNumber() ? *from.begin() <= 1 : *from.begin() == 'a' || *from.begin() == 'A');
    };
    if (rows.rows.size() < 3 || (!isSeries(starts) && !isSeries(startsFromBelow))) return;
    if (first->isNumber() && !hasOtherNumbers && sizeOf(rows.rows) < tooManyToBeCounts) return;
    narrow(rows, insideOf(*first, side, rows.measure), side);
    for (Row& row : rows.rows)
        cutAt(row, outermost(row, side), side);
}

/// False if the side has no count, or one that differs from that on the other side.
bool takeCounts(Rows& rows, Side side) {
    std::set<int> insides;
    std::set<int> sizes;
    const auto sizeOfRow = [](const Row& row) { return static_cast<int>(std::ranges::count_if(row.cells, isNoBar)); };
    for (const Row& row : rows.rows)
        if (const Piece* piece = outermost(row, side); piece && piece->isNumber()) {
            insides.insert(insideOf(*piece, side, rows.measure));
            sizes.insert(sizeOfRow(row));
        }
    if (insides.empty()) return false;
    const int inside = *insides.begin();
    narrow(rows, side == Side::Left ? inside : *insides.rbegin(), side);
    for (Row& row : rows.rows) {
        const Piece* piece = outermost(row, side);
        if (!piece) continue;
        const bool standsOutside = side == Side::Left ? piece->x < inside : piece->x > inside;
        const bool isOneTooMany = sizes == std::set{sizeOfRow(row)} && sizeOfRow(row) > 2;
        if (!piece->isNumber() && !(hidesCount(piece->symbol) && (standsOutside || isOneTooMany))) continue;
        const int count = piece->isNumber() ? piece->value() : battleships::hiddenCount;
        if (row.count.value_or(count) != count) return false;
        row.count = count;
        cutAt(row, piece, side);
    }
    return true;
}

void realignFirstRow(Rows& rows) {
    const auto countIn = [&](int row) {
        const std::vector<Piece>& cells = rows.rows[row].cells;
        const auto found = std::ranges::find_if(cells, &Piece::isNumber);
        return found == cells.end() || found->digits.size() > 1 ? -1 : found->x;
    };
    if (rows.rows.size() < 3 || countIn(0) < 0 || rows.rows[0].cells[0].x > 0) return;
    const int shift = countIn(1) - countIn(0);
    if (countIn(1) != countIn(2) || shift <= 0) return;
    for (Piece& piece : rows.rows[0].cells)
        piece.x += shift;
    rows.isRealigned = true;
}

/// The rows with bars for the strokes, such as `=` or `#`, that all of them have at one end.
std::optional<Rows> withEdgesAsBars(Rows rows) {
    bool hasEdge = false;
    for (const Side side : {Side::Left, Side::Right}) {
        const Piece* model = outermost(rows.rows[0], side);
        if (!model || !contains(std::u32string_view(U"=-#*+"), model->symbol)) continue;
        const auto isAlike = [&, edge = *model](const Row& row) {
            const Piece* piece = outermost(row, side);
            return piece && piece->symbol == edge.symbol && piece->x == edge.x;
        };
        if (!std::ranges::all_of(rows.rows, isAlike)) continue;
        for (Row& row : rows.rows)
            row.cells[outermost(row, side) - row.cells.data()].symbol = bar;
        hasEdge = true;
    }
    return hasEdge ? std::optional(rows) : std::nullopt;
}

} // namespace

std::optional<std::vector<Piece>> measured(const TextLine& line, Measure measure) {
    std::vector<Piece> pieces = piecesOf(line);
    if (measure == Measure::Screen) return pieces;
    int bars = 0;
    for (Piece& piece : pieces) {
        bars += piece.symbol == bar ? 1 : 0;
        piece.x = measure == Measure::Bars ? bars : piece.field;
    }
    pieces = withoutBars(std::move(pieces));
    if (std::ranges::adjacent_find(pieces, {}, &Piece::x) != pieces.end()) return std::nullopt;
    if (measure == Measure::Bars && bars < 3 && !line.text.empty()) return std::nullopt;
    return pieces;
}

std::vector<Rows> waysToPart(const std::vector<TextLine>& lines, Measure measure) {
    Rows whole{{}, Side::Neither, measure, 0, measure == Measure::Screen ? farRight : 0};
    for (const TextLine& line : lines) {
        const auto pieces = measured(line, measure);
        if (!pieces) return {};
        whole.rows.push_back({line.number, {}, *pieces});
        if (measure == Measure::Separators) whole.last = std::max(whole.last, separatorsIn(line));
        if (measure != Measure::Bars || line.text.empty()) continue;
        // Outside the outer bars there are no cells.
        const std::vector<Piece> framed = piecesOf(line);
        if (framed.front().symbol == bar) whole.first = 1;
        whole.last = std::max(whole.last, sizeOf(framed) - sizeOf(*pieces) - (framed.back().symbol == bar ? 1 : 0));
    }
    if (whole.last < 2) return {};
    if (measure == Measure::Screen) realignFirstRow(whole);
    dropNames(whole, Side::Left);
    dropNames(whole, Side::Right);

    std::vector<Rows> ways;
    for (const Side side : {Side::Neither, Side::Left, Side::Right, Side::Both}) {
        Rows rows = whole;
        rows.side = side;
        if ((side == Side::Left || side == Side::Both) && !takeCounts(rows, Side::Left)) continue;
        if ((side == Side::Right || side == Side::Both) && !takeCounts(rows, Side::Right)) continue;
        const auto hasNumber = [](const Row& row) { return std::ranges::any_of(row.cells, &Piece::isNumber); };
        if (std::ranges::none_of(rows.rows, hasNumber)) ways.push_back(std::move(rows));
        if (side != Side::Neither && side != Side::Left && !ways.empty()) break;
    }
    if (measure == Measure::Screen && !ways.empty())
        if (auto framed = withEdgesAsBars(ways[0])) ways.push_back(std::move(*framed));
    return ways;
}

} // namespace gridwright::formats::drawn
