// The Captain techniques that reason from how little room the counts leave.

#include "solver/battleships/techniques/techniques.h"
#include "solver/core/cells.h"

namespace gridwright::battleships::techniques {
namespace {

/// The fullest fillings of a block of two lines by up to two places. Bits 0 and 1 are the first line.
struct Block {
    int most = -1;
    unsigned always = 0;
    unsigned ever = 0;
};

constexpr std::array<Block, 256> blocks = [] {
    std::array<Block, 256> table{};
    for (unsigned key = 0; key < table.size(); ++key)
        for (unsigned filling = 0; filling < 16; ++filling) {
            const bool touches = (filling & 0b1001) == 0b1001 || (filling & 0b0110) == 0b0110;
            if (touches || (key & 15 & ~filling) != 0 || (filling & ~(key >> 4)) != 0) continue;
            Block& block = table[key];
            if (bitCount(filling) > block.most) block = {bitCount(filling), filling, filling};
            if (bitCount(filling) == block.most) block = {block.most, block.always & filling, block.ever | filling};
        }
    return table;
}();

/// Two adjacent lines, cut into blocks so that they have the least room.
class Strip {
public:
    Strip(const Survey& survey, Line first)
        : m_survey(survey), m_first(first), m_second(shifted(first, 1)),
          m_length(lengthOf(survey.puzzle(), first.axis)) {
        for (int place = m_length - 1; place >= 0; --place)
            m_after[place] = std::min(roomFrom(place, 1), roomFrom(place, 2));
    }

    int room() const { return m_after[0]; }

    /// Calls `visit(place, width)` for each block of the cut.
    template <class Visit>
    void forEachBlock(bool wideFirst, Visit visit) const {
        for (int place = 0, width = 0; place < m_length; place += width) {
            const bool narrow = roomFrom(place, 1) == m_after[place];
            width = !narrow || (wideFirst && roomFrom(place, 2) == m_after[place]) ? 2 : 1;
            visit(place, width);
        }
    }

    void noteFull(Findings& out, int place, int width) const {
        const Block& block = blockAt(place, width);
        const Bits inside = span(place, width);
        for (const int side : {0, 1}) {
            const Line line = shifted(m_first, side);
            out.ship(line, Bits{block.always >> 2 * side & 3} << place);
            out.water(line, ~(Bits{block.ever >> 2 * side & 3} << place) & inside & m_survey.open(line));
        }
    }

    reasons::Blocks explain(Grounds& grounds, bool wideFirst) const {
        grounds.wholeLine(m_first);
        grounds.wholeLine(m_second);
        reasons::Blocks reason{room(), {}, {}};
        forEachBlock(wideFirst, [&](int place, int width) {
            if (blockAt(place, width).most == 0) return;
            std::vector<Cell> cells = cellsIn(m_first, span(place, width));
            append(cells, cellsIn(m_second, span(place, width)));
            reason.blocks.push_back(cells);
            reason.capacities.push_back(blockAt(place, width).most);
        });
        return reason;
    }

private:
    const Block& blockAt(int place, int width) const {
        const auto pair = [&](Bits first, Bits second) {
            return (first >> place & span(0, width)) | (second >> place & span(0, width)) << 2;
        };
        return blocks[pair(m_survey.ship(m_first), m_survey.ship(m_second)) |
                      pair(m_survey.afloat(m_first), m_survey.afloat(m_second)) << 4];
    }
    int roomFrom(int place, int width) const {
        return place + width > m_length ? 4 * maxSide : blockAt(place, width).most + m_after[place + width];
    }

    const Survey& m_survey;
    Line m_first;
    Line m_second;
    int m_length;
    std::array<int, maxSide + 2> m_after{};
};

} // namespace

void sharedDiagonals(const Survey& survey, Findings& out) {
    for (const Line line : survey.lines()) {
        if (!survey.hasCount(line) || survey.slack(line) != 1) continue;
        const Bits between = survey.open(line) << 1 & survey.open(line) >> 1;
        for (const int side : {-1, 1})
            out.water(shifted(line, side), between);
        out.because(survey, Technique::SharedDiagonals, [&](Grounds& grounds) {
            grounds.wholeLine(line);
            for (const Cell cell : cellsIn(line, survey.open(line)))
                grounds.focus(cell);
            return reasons::OneToSpare{survey.need(line)};
        });
    }
}

void neighbouringLines(const Survey& survey, Findings& out) {
    for (const Line line : survey.lines()) {
        const Line next = shifted(line, 1);
        if (!survey.hasCount(line) || !survey.hasCount(next)) continue;
        // Unless cells of the two lines compete, their counts say nothing together that they do not say alone.
        const Bits rivals = survey.open(line) & beside(survey.open(next));
        const bool isRoomy = 2 * bitCount(rivals) < survey.slack(line) + survey.slack(next);
        if (rivals == 0 || (isRoomy && survey.clues().holdsBack)) continue;
        const Strip strip(survey, line);
        const int wanted = survey.clues().counts[line] + survey.clues().counts[next];
        if (strip.room() < wanted)
            return out.breach(Technique::NeighbouringLines, Breach::TooFewInLine,
                              [&](Grounds& grounds) { return strip.explain(grounds, true); });
        if (strip.room() > wanted) continue;
        for (const bool wideFirst : {true, false}) {
            strip.forEachBlock(wideFirst, [&](int place, int width) { strip.noteFull(out, place, width); });
            out.because(survey, Technique::NeighbouringLines,
                        [&](Grounds& grounds) { return strip.explain(grounds, wideFirst); });
        }
    }
}

void submarineAccounting(const Survey& survey, Findings& out) {
    if (survey.missing(1) == 0) return;
    const CellSet longer = survey.berths().cover(2);
    const auto onlySubmarines = [&](Line line) { return survey.afloat(line) & ~survey.finished(line) & ~longer[line]; };
    const auto held = [&](Line line) {
        const int marked = bitCount(onlySubmarines(line) & survey.ship(line));
        if (!survey.hasCount(line)) return marked;
        return marked + std::max(0, survey.need(line) - bitCount(survey.open(line) & longer[line]));
    };
    for (const Axis axis : axes) {
        int total = 0;
        for (const Line line : survey.lines())
            total += line.axis == axis && onlySubmarines(line) != 0 ? held(line) : 0;
        if (total < survey.missing(1)) continue;
        const auto isSpare = [&](Line line) {
            return total == survey.missing(1) && held(line) == bitCount(onlySubmarines(line) & survey.ship(line));
        };
        const auto explain = [&](Grounds& grounds) {
            grounds.missing(1, 1);
            reasons::SubmarineTally tally{total, survey.missing(1), {}};

            for (const Line line : survey.lines()) {
                if (line.axis != axis || onlySubmarines(line) == 0 || (held(line) == 0 && !isSpare(line))) continue;
                if (held(line) > 0) tally.shares.push_back({line, held(line)});
                if (held(line) > 0 && survey.hasCount(line)) grounds.wholeLine(line);
                for (const Cell cell : cellsIn(line, onlySubmarines(line))) {
                    grounds.coversAre(cell, survey.berths(), 2);
                    if (held(line) > 0) grounds.focus(cell);
                }
            }
            return tally;
        };
        if (total > survey.missing(1)) return out.breach(Technique::SubmarineAccounting, Breach::SurplusShip, explain);
        for (const Line line : survey.lines())
            if (line.axis == axis && isSpare(line)) out.water(line, onlySubmarines(line) & survey.open(line));
        out.because(survey, Technique::SubmarineAccounting, explain);
    }
}

} // namespace gridwright::battleships::techniques
