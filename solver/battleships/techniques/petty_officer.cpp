#include "solver/battleships/techniques/techniques.h"

namespace gridwright::battleships::techniques {
namespace {

/// The open cells at which a run could grow.
int openEnds(const Survey& survey, const Berth& run, Cell& last) {
    int found = 0;
    for (const Axis axis : axes) {
        if (run.length > 1 && axis != run.axis) continue;
        for (const int by : {-1, run.length})
            if (const Cell end = along(run.first, axis, by); survey.position().at(end) == Mark::Open) {
                last = end;
                ++found;
            }
    }
    return found;
}

void citeClosers(Grounds& grounds, const Berth& run) {
    for (const Cell cell : closersOf(run))
        grounds.mark(cell);
}

/// Calls `visit(line, place, joined)` for each open cell next to a ship cell, with the run that it would make.
template <class Visit>
void forEachJoin(const Survey& survey, Visit visit) {
    for (const Line line : survey.lines())
        for (const int place : placesIn(survey.open(line) & beside(survey.ship(line))))
            visit(line, place, runAround(survey.ship(line) | bit(place), place));
}

void citeJoin(Grounds& grounds, Line line, int place, Bits joined) {
    for (const Cell cell : cellsIn(line, joined & ~bit(place)))
        grounds.focus(cell);
}

reasons::Leftover citeShownCounts(const Survey& survey, Grounds& grounds, Axis axis, Mark mark) {
    grounds.fleet();
    for (const Line line : survey.lines()) {
        if (line.axis != axis) continue;
        if (survey.showsCount(line))
            grounds.count(line);
        else if (mark == Mark::Ship)
            grounds.shipsOn(line);
        else
            grounds.waterOn(line);
    }
    return {axis, survey.clues().unaccounted[static_cast<int>(axis)]};
}

} // namespace

void brokenFleet(const Survey& survey, Findings& out) {
    for (int length = maxShipLength; length > 0; --length)
        if (survey.missing(length) < 0)
            return out.breach(Technique::LengthUsedUp, Breach::SurplusShip, [&](Grounds& grounds) {
                grounds.missing(length, length);

                for (const Berth& ship : survey.finishedShips())
                    if (ship.length == length) grounds.focus(ship);
                return reasons::LengthUsedUp{length};
            });
    const int longest = survey.longestMissing();
    for (const Berth& run : survey.unfinishedRuns())
        if (run.length > longest)
            return out.breach(Technique::NoOverlongJoin, Breach::ShipTooLong, [&](Grounds& grounds) {
                grounds.focus(run);
                grounds.missing(run.length, maxShipLength);
                return reasons::OverlongRun{run.length};
            });
}

void cap(const Survey& survey, Findings& out) {
    const int longest = survey.longestMissing();
    for (const Berth& run : survey.unfinishedRuns()) {
        if (run.length != longest) continue;
        for (const Cell cell : closersOf(run))
            out.water(cell);
        out.because(survey, Technique::Cap, [&](Grounds& grounds) {
            grounds.focus(run);
            grounds.missing(longest + 1, maxShipLength);
            return reasons::LongestRun{longest};
        });
    }
}

void noOverlongJoin(const Survey& survey, Findings& out) {
    const int longest = survey.longestMissing();
    forEachJoin(survey, [&](Line line, int place, Bits joined) {
        if (bitCount(joined) <= longest) return;
        out.water(line, bit(place));
        out.because(survey, Technique::NoOverlongJoin, [&](Grounds& grounds) {
            citeJoin(grounds, line, place, joined);
            grounds.missing(bitCount(joined), maxShipLength);
            return reasons::OverlongRun{bitCount(joined)};
        });
    });
}

void mustGrow(const Survey& survey, Findings& out) {
    for (const Berth& run : survey.unfinishedRuns()) {
        Cell end;
        if (survey.missing(run.length) > 0 || openEnds(survey, run, end) != 1) continue;
        out.ship(end);
        out.because(survey, Technique::MustGrow, [&](Grounds& grounds) {
            grounds.focus(run);
            citeClosers(grounds, run);
            grounds.missing(run.length, run.length);
            return reasons::GrowingRun{run.length};
        });
    }
}

void lengthUsedUp(const Survey& survey, Findings& out) {
    const auto forbid = [&](Line line, int place, Bits joined) {
        const int length = bitCount(joined);
        if ((beside(joined) & ~joined & survey.afloat(line)) != 0 || survey.missing(length) > 0) return;
        out.water(line, bit(place));
        out.because(survey, Technique::LengthUsedUp, [&](Grounds& grounds) {
            citeJoin(grounds, line, place, joined);
            citeClosers(grounds, berthOn(line, lowest(joined), length));
            grounds.missing(length, length);
            return reasons::LengthUsedUp{length};
        });
    };
    forEachJoin(survey, forbid);
    if (survey.missing(1) > 0) return;
    for (Line row{Axis::Across, 0}; row.index < survey.puzzle().height(); ++row.index) {
        const Bits joinable =
            beside(survey.afloat(row)) | survey.afloat(shifted(row, -1)) | survey.afloat(shifted(row, 1));
        for (const int place : placesIn(survey.open(row) & ~joinable))
            forbid(row, place, bit(place));
    }
}

void smallGap(const Survey& survey, Findings& out) {
    int shortest = 1;
    while (shortest <= maxShipLength && survey.missing(shortest) == 0)
        ++shortest;
    if (shortest == 1 || shortest > maxShipLength) return;
    const auto extent = [&](Line line, int place) { return runAround(survey.afloat(line), place); };
    for (const Line line : survey.lines())
        for (Bits rest = survey.open(line); rest != 0;) {
            const Bits gap = extent(line, lowest(rest));
            rest &= ~gap;
            if (bitCount(gap) >= shortest) continue;
            Bits cramped = 0;
            for (const int place : placesIn(gap & survey.open(line)))
                if (bitCount(extent({crossing(line.axis), place}, line.index)) < shortest) cramped |= bit(place);
            out.water(line, cramped);
            out.because(survey, Technique::SmallGap, [&](Grounds& grounds) {
                grounds.marks(line, widened(gap) & ~gap);
                for (const int place : placesIn(cramped)) {
                    const Line other{crossing(line.axis), place};
                    grounds.marks(other, widened(extent(other, line.index)) & ~survey.afloat(other));
                }
                grounds.missing(1, shortest - 1);
                return reasons::Pocket{shortest};
            });
        }
}

void hiddenCounts(const Survey& survey, Findings& out) {
    for (const Axis axis : axes) {
        int need = survey.clues().unaccounted[static_cast<int>(axis)];
        if (need == 0 && survey.clues().hiddenLines[static_cast<int>(axis)] == 0) continue;
        const auto isHidden = [&](Line line) { return line.axis == axis && !survey.showsCount(line); };
        int room = 0;
        for (const Line line : survey.lines())
            if (isHidden(line)) {
                need -= survey.position().shipCount(line);
                room += survey.position().openCount(line);
            }
        const auto explain = [&](Grounds& grounds) {
            return citeShownCounts(survey, grounds, axis, need <= 0 ? Mark::Ship : Mark::Water);
        };
        if (need < 0 || need > room) return out.breach(Technique::HiddenCount, Breach::FleetTotal, explain);
        if (need != 0 && need != room) continue;
        for (const Line line : survey.lines()) {
            if (!isHidden(line)) continue;
            if (need == 0)
                out.water(line, survey.open(line));
            else
                out.ship(line, survey.open(line));
        }
        out.because(survey, Technique::HiddenCount, explain);
    }
}

} // namespace gridwright::battleships::techniques
