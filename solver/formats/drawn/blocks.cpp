#include "solver/formats/drawn/blocks.h"

#include "solver/core/cells.h"
#include "solver/formats/codec.h"

#include <map>

namespace gridwright::formats::drawn {
namespace {

using Kind = TextLine::Kind;
using Fleets = std::vector<std::pair<int, NamedFleet>>;

bool hasNumber(const TextLine& line) { return std::ranges::any_of(line.text, isDigit); }

std::vector<Piece> cellPiecesIn(const TextLine& line) {
    std::vector<Piece> pieces = withoutBars(piecesOf(line));
    std::erase_if(pieces, [](const Piece& piece) { return piece.isNumber(); });
    return pieces;
}

void claim(std::vector<TextLine>& lines, int at, const NamedFleet& fleet, Fleets& fleets) {
    for (TextLine& line : std::span(lines).subspan(at, fleet.lines))
        line.kind = Kind::Fleet;
    fleets.emplace_back(at, fleet);
}

/// Where open cells are drawn as `_` or `-`, a row of them without a count looks like a stroke.
void findRowsAmongStrokes(std::vector<TextLine>& lines, int from, int to) {
    std::vector<int> rows;
    std::vector<int> strokes;
    for (int at = from; at < to; ++at)
        if (!lines[at].axis) (lines[at].kind == Kind::Row ? rows : strokes).push_back(at);
    if (strokes.empty() || (rows.empty() && strokes.size() < 3)) return;
    const std::vector<int>& models = rows.empty() ? strokes : rows;
    const char32_t background = backgroundOf(lines, models);
    if (background != '_' && background != '-') return;
    int width = std::numeric_limits<int>::max();
    for (const int at : models)
        width = std::min(width, sizeOf(cellPiecesIn(lines[at])));
    for (const int at : strokes) {
        const std::vector<Piece> cells = cellPiecesIn(lines[at]);
        // The marks of hidden counts stand off from the cells.
        const int marks =
            lines[at].text.find_first_of(" ,;\t|", lines[at].text.find_first_of("-_")) == std::string_view::npos ? 0
                                                                                                                 : 2;
        const bool isOpen = std::ranges::all_of(
            cells, [&](const Piece& piece) { return piece.symbol == background || piece.symbol == '='; });
        if (isOpen && std::ranges::count(cells, background, &Piece::symbol) > 0 && sizeOf(cells) >= width &&
            sizeOf(cells) <= width + marks)
            lines[at].kind = Kind::Row;
    }
}

/// Blank lines part a board from its answer or its fleet, but not the rows of a board from one another.
std::vector<Block> blocksBetween(const std::vector<TextLine>& lines, int from, int to) {
    std::vector<Block> paragraphs;
    bool isBroken = true;
    for (int at = from; at < to; ++at) {
        isBroken |= at > from && lines[at].number > lines[at - 1].number + 1;
        if (lines[at].kind != Kind::Row) continue;
        if (std::exchange(isBroken, false)) paragraphs.emplace_back();
        paragraphs.back().rows.push_back(at);
        paragraphs.back().isCounted |= hasNumber(lines[at]);
    }
    const bool isDoubleSpaced =
        std::ranges::all_of(paragraphs, [](const Block& block) { return block.rows.size() == 1; });
    std::vector<Block> blocks;
    for (const Block& paragraph : paragraphs) {
        const bool goesOn = !blocks.empty() && blocks.back().isCounted == paragraph.isCounted &&
                            (paragraph.isCounted || blocks.back().rows.size() + paragraph.rows.size() <=
                                                        cellPiecesIn(lines[blocks.back().rows[0]]).size());
        if (blocks.empty() || (!isDoubleSpaced && !goesOn)) blocks.emplace_back();
        append(blocks.back().rows, paragraph.rows);
        blocks.back().isCounted |= paragraph.isCounted;
    }
    return blocks;
}

/// A fleet between two boards goes with the one that fewer blank lines part it from, or else as the file's first does.
void handOut(const Fleets& fleets, std::vector<Block>& blocks, const std::vector<TextLine>& lines) {
    if (blocks.empty()) return;
    const auto blanksBetween = [&](int from, int to) { return lines[to].number - lines[from].number - (to - from); };
    for (const auto& [at, fleet] : fleets) {
        auto owner = std::ranges::upper_bound(blocks, at, {}, [](const Block& block) { return block.rows[0]; });
        if (owner == blocks.end()) {
            --owner;
        } else if (owner != blocks.begin() && !std::prev(owner)->fleet) {
            const int above = blanksBetween(std::prev(owner)->rows.back(), at);
            const int below = blanksBetween(at + fleet.lines - 1, owner->rows[0]);
            if (above < below || (above == below && fleets[0].first > blocks[0].rows[0])) --owner;
        }
        if (owner->fleet) continue;
        owner->fleet = fleet;
        owner->fleetAt = at;
    }
}

} // namespace

char32_t backgroundOf(const std::vector<TextLine>& lines, const std::vector<int>& rows) {
    std::map<char32_t, int> tally{{0, 0}};
    for (const int at : rows)
        for (const Piece& piece : cellPiecesIn(lines[at]))
            ++tally[piece.symbol];
    return std::ranges::max_element(tally, {}, [](const auto& entry) { return entry.second; })->first;
}

std::vector<Block> blocksIn(std::vector<TextLine>& lines) {
    Fleets fleets;
    std::vector<Block> blocks;
    const auto isPart = [&](int at) {
        return at < sizeOf(lines) && (lines[at].kind == Kind::Row || lines[at].kind == Kind::Rule);
    };
    for (int from = 0; from < sizeOf(lines); ++from) {
        if (const auto fleet = fleetNamedAt(std::span(lines).subspan(from))) claim(lines, from, *fleet, fleets);
        if (!isPart(from)) continue;
        int to = from;
        while (isPart(to))
            ++to;
        findRowsAmongStrokes(lines, from, to);
        for (Block& block : blocksBetween(lines, from, to)) {
            const int first = block.rows[0];
            if (const auto fleet = fleetDrawnIn(std::span(lines).subspan(first, block.rows.back() - first + 1)))
                claim(lines, first, *fleet, fleets);
            else if (block.rows.size() >= 2)
                blocks.push_back(std::move(block));
        }
        from = to - 1;
    }
    // A grid with no counts near it is a picture of the answer.
    std::erase_if(blocks, [&](const Block& block) {
        const auto meetsCounts = [&](int at, int step) {
            do
                at += step;
            while (at >= 0 && at < sizeOf(lines) && (lines[at].kind == Kind::Rule || lines[at].kind == Kind::Fleet));
            return at >= 0 && at < sizeOf(lines) && lines[at].kind == Kind::Counts;
        };
        return !block.isCounted && !meetsCounts(block.rows[0], -1) && !meetsCounts(block.rows.back(), 1) &&
               !meetsCounts(block.rows[0] - 1, -1) && !meetsCounts(block.rows.back() + 1, 1);
    });
    handOut(fleets, blocks, lines);
    return blocks;
}

} // namespace gridwright::formats::drawn
