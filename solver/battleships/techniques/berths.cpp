// The techniques that reason from where the missing ships could lie.

#include "solver/battleships/techniques/techniques.h"
#include "solver/core/cells.h"

namespace gridwright::battleships::techniques {
namespace {

/// The most berths that one step may strike out for starving a line. More would be a search, not a glance.
constexpr int mostStruck = 6;

/// The cells that are ship on every one of some berths, and those that are in the ring of every one.
class Agreement {
public:
    void add(const Berth& berth) {
        const Cell last = lastCellOf(berth);
        m_first = {std::max(m_first.row, berth.first.row), std::max(m_first.column, berth.first.column)};
        m_last = {std::min(m_last.row, last.row), std::min(m_last.column, last.column)};
        if (isEmpty()) return;
        for (int row = berth.first.row; row <= last.row; ++row)
            m_covered[row + 1] |= span(berth.first.column, last.column - berth.first.column + 1);
    }

    void noteIn(Findings& out) const {
        if (isEmpty()) return;
        const int left = std::max(0, m_first.column - 1);
        for (int row = m_first.row - 1; row <= m_last.row + 1; ++row) {
            out.water({Axis::Across, row}, span(left, m_last.column + 2 - left) & ~m_covered[row + 1]);
            if (row >= m_first.row && row <= m_last.row && m_first.column <= m_last.column)
                out.ship({Axis::Across, row}, span(m_first.column, m_last.column - m_first.column + 1));
        }
    }

private:
    bool isEmpty() const { return m_first.row > m_last.row + 2 || m_first.column > m_last.column + 2; }

    Cell m_first{0, 0};
    Cell m_last{maxSide, maxSide};
    std::array<Bits, maxSide + 2> m_covered{};
};

/// The berths that a technique works from: all of them, or those that starve no line.
struct Scope {
    const Survey& survey;
    const BerthSet& berths;
    Technique technique;

    bool isRefined() const { return &berths != &survey.berths(); }
    bool areFew(int struck) const { return struck <= mostStruck || !survey.clues().holdsBack; }
    bool fewStruck(int length) const { return areFew(survey.berths().count(length) - berths.count(length)); }
    bool fewStruck(Cell cell) const {
        return !isRefined() || areFew(survey.berths().countCovering(cell) - berths.countCovering(cell));
    }
    reasons::ShipBerths citeLength(Grounds& grounds, int length) const {
        grounds.berthsAre(length, berths);
        return {length, survey.missing(length), berths.list(length)};
    }
};

void placeShipsWithNoChoice(const Scope& scope, Findings& out) {
    for (int length = scope.survey.longestMissing(); length > 0; --length) {
        const int spare = scope.berths.count(length) - scope.survey.missing(length);
        if (spare > 0 || scope.survey.missing(length) == 0 || !scope.fewStruck(length)) continue;
        const auto explain = [&](Grounds& grounds) { return scope.citeLength(grounds, length); };
        if (spare < 0) return out.breach(scope.technique, Breach::NoRoomForShip, explain);
        scope.berths.forEach(length, [&](const Berth& berth) {
            Agreement only;
            only.add(berth);
            only.noteIn(out);
        });
        out.because(scope.survey, scope.technique, explain);
    }
}

void coverShipCells(const Scope& scope, Findings& out) {
    for (const Berth& run : scope.survey.unfinishedRuns()) {
        if (!scope.fewStruck(run.first)) continue;
        Agreement agreement;
        bool covered = false;
        scope.berths.forEachCovering(run.first, [&](const Berth& berth) {
            agreement.add(berth);
            covered = true;
        });
        const auto explain = [&](Grounds& grounds) {
            grounds.focus(run);
            grounds.coversAre(run.first, scope.berths);
            return reasons::Covers{scope.berths.listCovering(run.first)};
        };
        if (!covered) return out.breach(scope.technique, Breach::NoShipCovers, explain);
        agreement.noteIn(out);
        out.because(scope.survey, scope.technique, explain);
    }
}

void floodUncoveredCells(const Scope& scope, Findings& out) {
    for (Line row{Axis::Across, 0}; row.index < scope.survey.puzzle().height(); ++row.index)
        for (Bits rest = scope.berths.uncovered(row, scope.survey.open(row)); rest != 0;) {
            const Bits cells = scope.isRefined() ? bit(lowest(rest)) : rest;
            rest &= ~cells;
            if (!scope.fewStruck(cellOn(row, lowest(cells)))) continue;
            out.water(row, cells);
            out.because(scope.survey, scope.technique, [&](Grounds& grounds) {
                for (const Cell cell : cellsIn(row, cells))
                    grounds.coversAre(cell, scope.berths);
                return reasons::Uncovered{};
            });
        }
}

/// How many ships of a length fit side by side on these berths of a line, and within its count.
int capacityOf(const Survey& survey, Line line, Bits firsts, int length) {
    int ships = 0;
    for (; firsts != 0; firsts &= ~span(lowest(firsts), length + 1))
        ++ships;
    if (ships < 2 || !survey.hasCount(line)) return ships;
    return std::min(ships, std::max(1, (survey.clues().counts[line] - bitCount(survey.finished(line))) / length));
}

/// A line that must hold `ships` ships pins each between its earliest and its latest berth. Calls
/// `visit(shipsBefore, firsts)` for each.
template <class Visit>
void forEachPinnedShip(Bits firsts, int length, int ships, Visit visit) {
    std::array<int, maxSide> latest{};
    Bits rest = firsts;
    for (int ship = ships - 1; ship >= 0; --ship) {
        latest[ship] = static_cast<int>(std::bit_width(rest)) - 1;
        rest &= span(0, std::max(0, latest[ship] - length));
    }
    for (int ship = 0; ship < ships; ++ship, firsts &= ~span(lowest(firsts), length + 1))
        visit(ship, firsts & span(0, latest[ship] + 1));
}

void overlapOfTwins(const Scope& scope, Findings& out, int length) {
    const Survey& survey = scope.survey;
    const auto capacity = [&](Line line) {
        return capacityOf(survey, line, scope.berths.firsts(length, line), length);
    };
    int room = 0;
    for (const Line line : survey.lines())
        if (room += capacity(line); room > survey.missing(length)) return;
    const auto explain = [&](Grounds& grounds) {
        reasons::ShipBerths ships = scope.citeLength(grounds, length);
        for (const Line line : survey.lines()) {
            if (capacity(line) > 0) ships.capacities.push_back({line, capacity(line)});
            if (!survey.hasCount(line) || bitCount(scope.berths.firsts(length, line)) < 2) continue;
            grounds.count(line);
            grounds.marks(line, survey.finished(line));
            for (const Berth& ship : survey.finishedShips())
                for (const Cell cell : bodyOf(ship))
                    if (lineThrough(cell, line.axis) == line)
                        grounds.marks(line, beside(bit(placeOf(cell, line.axis))));
        }
        return ships;
    };
    if (room < survey.missing(length)) return out.breach(scope.technique, Breach::NoRoomForShip, explain);
    for (const Line line : survey.lines())
        forEachPinnedShip(scope.berths.firsts(length, line), length, capacity(line), [&](int shipsBefore, Bits firsts) {
            Agreement agreement;
            for (const int first : placesIn(firsts))
                agreement.add(berthOn(line, first, length));
            agreement.noteIn(out);
            out.because(survey, scope.technique, [&](Grounds& grounds) {
                reasons::ShipBerths ships = explain(grounds);
                for (const int first : placesIn(firsts))
                    ships.pinned.push_back(berthOn(line, first, length));
                ships.shipsBefore = shipsBefore;
                return ships;
            });
        });
}

void overlapBerths(const Scope& scope, Findings& out) {
    for (int length = scope.survey.longestMissing(); length > 0; --length) {
        if (scope.berths.count(length) == 0 || !scope.fewStruck(length)) continue;
        if (scope.survey.missing(length) > 1) {
            overlapOfTwins(scope, out, length);
        } else if (scope.berths.count(length) <= 4 * length + 4) {
            Agreement agreement;
            scope.berths.forEach(length, [&](const Berth& berth) { agreement.add(berth); });
            agreement.noteIn(out);
            out.because(scope.survey, scope.technique,
                        [&](Grounds& grounds) { return scope.citeLength(grounds, length); });
        }
    }
}

/// How much of each line's count the missing ships of one length are sure to use.
class Confinement {
public:
    Confinement(const Survey& survey, int length) : m_survey(survey), m_length(length) {
        survey.berths().forEach(length, [&](const Berth& berth) { m_berths[m_count++] = berth; });
    }
    static constexpr int mostBerths = 10;

    int length() const { return m_length; }

    /// The least number of the line's open cells that they take; `reach` gains all that they might.
    int usage(Line line, Bits& reach) const {
        std::array<int, mostBerths> taken{};
        Bits all = 0;
        int elsewhere = 0;
        for (int i = 0; i < m_count; ++i) {
            const Berth& berth = m_berths[i];
            const Line own = lineOf(berth);
            Bits cells = own == line ? bitsOf(berth) : 0;
            if (own.axis != line.axis && has(bitsOf(berth), line.index)) cells = bit(own.index);
            cells &= m_survey.open(line);
            if (cells == 0 && ++elsewhere >= m_survey.missing(m_length)) return 0;
            taken[i] = bitCount(cells);
            all |= cells;
        }
        std::sort(taken.begin(), taken.begin() + m_count);
        reach |= all;
        int sum = 0;
        for (int ship = 0; ship < std::min(m_count, m_survey.missing(m_length)); ++ship)
            sum += taken[ship];
        return sum;
    }

private:
    const Survey& m_survey;
    int m_length;
    std::array<Berth, mostBerths> m_berths;
    int m_count = 0;
};

} // namespace

void onlyBerths(const Survey& survey, Findings& out) {
    placeShipsWithNoChoice({survey, survey.berths(), Technique::OnlyBerths}, out);
}

void onlyCover(const Survey& survey, Findings& out) {
    coverShipCells({survey, survey.berths(), Technique::OnlyCover}, out);
}

void noShipFits(const Survey& survey, Findings& out) {
    floodUncoveredCells({survey, survey.berths(), Technique::NoShipFits}, out);
}

void overlap(const Survey& survey, Findings& out) { overlapBerths({survey, survey.berths(), Technique::Overlap}, out); }

void confinedShip(const Survey& survey, Findings& out) {
    std::vector<Confinement> confinements;
    for (int length = survey.longestMissing(); length > 1; --length)
        if (survey.missing(length) > 0 && survey.berths().count(length) <= Confinement::mostBerths)
            confinements.emplace_back(survey, length);
    if (confinements.empty()) return;
    for (const Line line : survey.lines()) {
        if (!survey.hasCount(line) || survey.open(line) == 0) continue;
        Bits reach = 0;
        int used = 0;
        for (const Confinement& ships : confinements)
            used += ships.usage(line, reach);
        if (used < survey.need(line)) continue;
        const auto explain = [&](Grounds& grounds) {
            grounds.shipsOn(line);
            reasons::Confinement reason{used, {}, survey.need(line), {}};
            for (const Confinement& ships : confinements) {
                if (Bits unused = 0; ships.usage(line, unused) == 0) continue;
                grounds.berthsAre(ships.length(), survey.berths());
                reason.missing[ships.length()] = survey.missing(ships.length());
                append(reason.berths, survey.berths().list(ships.length()));
            }
            return reason;
        };
        if (used > survey.need(line)) return out.breach(Technique::ConfinedShip, Breach::TooManyInLine, explain);
        out.water(line, survey.open(line) & ~reach);
        out.because(survey, Technique::ConfinedShip, explain);
    }
}

void starvedLine(const Survey& survey, Findings& out) {
    const BerthSet harmless = survey.berthsThatStarveNoLine();
    if (harmless.counts() == survey.berths().counts()) return;
    for (const auto reasoning : {placeShipsWithNoChoice, coverShipCells, floodUncoveredCells, overlapBerths})
        if (!out.done()) reasoning({survey, harmless, Technique::StarvedLine}, out);
}

} // namespace gridwright::battleships::techniques
