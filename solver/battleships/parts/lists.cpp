// Why a list of berths is complete.

#include "solver/battleships/parts/unfolding.h"
#include "solver/core/cells.h"

namespace gridwright::battleships {
namespace {

using Obstacle = claims::RuledOut::Obstacle;

/// The cells of a line on which a missing ship could lie, as far as each cell alone can tell.
Bits freeCells(const Survey& survey, Line line) { return survey.afloat(line) & ~survey.finished(line); }

std::vector<Berth> berthsWithin(Line line, Bits cells, int length) {
    std::vector<Berth> berths;
    for (const int first : placesIn(cells))
        if ((span(first, length) & ~cells) == 0) berths.push_back(berthOn(line, first, length));
    return berths;
}

bool isTooShort(const Survey& survey, Line line, int length) {
    return survey.hasCount(line) && survey.clues().counts[line] < length;
}

/// Those of the missing ships. `found` gains the finished ships of the other lengths that would fit.
std::vector<Berth> berthsInReach(const Survey& survey, const claims::Reach& reach, std::vector<Berth>& found) {
    std::vector<Berth> berths;
    for (const Berth& stretch : reach.stretches)
        for (int length = reach.shortest; length <= std::min(stretch.length, survey.clues().longest); ++length)
            for (const Berth& berth : berthsWithin(lineOf(stretch), bitsOf(stretch), length)) {
                if (!covers(berth, reach.cells.first) || !covers(berth, lastCellOf(reach.cells))) continue;
                if (survey.missing(length) > 0)
                    berths.push_back(berth);
                else
                    append(found, foundShips(survey, length, length));
            }
    sortUnique(berths);
    return berths;
}

/// One part for all that would touch a ship, one for all that would not suit a given, and one for each count.
void addRuledOut(Unfolding& out, const std::vector<Berth>& berths, int mostParts = std::numeric_limits<int>::max()) {
    std::map<std::pair<Obstacle, Line>, Part> parts;
    for (const Berth& berth : berths)
        if (const auto claim = obstacleTo(out.survey(), berth))
            parts[{claim->obstacle, claim->obstacle == Obstacle::Count ? lineOf(berth) : Line{}}].emplace_back(*claim);
    if (sizeOf(parts) <= mostParts) out.addEach(std::move(parts));
}

/// The berths that look possible and are not in a list. If they have many reasons, those are left to its details.
void addRivals(Unfolding& out, std::vector<Berth> berths, const std::vector<Berth>& listed) {
    constexpr int mostReasons = 3;
    std::erase_if(berths, [&](const Berth& berth) { return contains(listed, berth); });
    addRuledOut(out, berths, mostReasons);
}

} // namespace

std::vector<Berth> singly(const std::vector<Cell>& cells) {
    std::vector<Berth> berths;
    berths.reserve(cells.size());
    for (const Cell cell : cells)
        berths.push_back({cell, Axis::Across, 1});
    return berths;
}

std::vector<Berth> foundShips(const Survey& survey, int shortest, int longest) {
    std::vector<Berth> ships = survey.finishedShips();
    std::erase_if(ships, [&](const Berth& ship) { return ship.length < shortest || ship.length > longest; });
    std::ranges::stable_sort(ships, std::greater(), &Berth::length);
    return ships;
}

void addFound(Unfolding& out, int shortest, int longest) {
    if (auto ships = foundShips(out.survey(), shortest, longest); !ships.empty())
        out.add(claims::Found{std::move(ships)});
}

claims::LineNeeds needsOf(const Survey& survey, Line line) {
    return {line, survey.need(line), cellsIn(line, survey.open(line))};
}

std::optional<claims::RuledOut> obstacleTo(const Survey& survey, const Berth& berth) {
    const Puzzle& puzzle = survey.puzzle();
    for (int place = 0; place < berth.length; ++place) {
        const Cell cell = along(berth.first, berth.axis, place);
        if (contains(survey.clues().pieces, cell) && puzzle.givens[cell] != pieceAt(berth.axis, berth.length, place))
            return {{berth, Obstacle::GivenShape, cell}};
    }
    for (const Cell cell : ringOf(puzzle, berth))
        if (survey.position().at(cell) == Mark::Ship) return {{berth, Obstacle::ShipCell, cell}};
    const Line line = lineOf(berth);
    if (survey.hasCount(line) && bitCount(bitsOf(berth) & survey.open(line)) > survey.need(line))
        return {{berth, Obstacle::Count, {}}};
    return std::nullopt;
}

claims::Reach reachOf(const Survey& survey, const Berth& cells, std::optional<Axis> axis) {
    claims::Reach reach{cells, {}};
    for (const Axis way : axes) {
        if (cells.length > 1 ? way != cells.axis : axis && way != axis) continue;
        const Line line = lineThrough(cells.first, way);
        const Bits stretch = runAround(freeCells(survey, line), placeOf(cells.first, way));
        reach.stretches.push_back({cellOn(line, lowest(stretch)), way, bitCount(stretch)});
    }
    return reach;
}

void addList(Unfolding& out, const claims::BerthList& list) {
    const Survey& survey = out.survey();
    std::vector<Berth> rivals;
    for (const Line line : survey.lines())
        if ((list.length > 1 || line.axis == Axis::Across) && !isTooShort(survey, line, list.length))
            append(rivals, berthsWithin(line, freeCells(survey, line), list.length));
    out.add(list);
    addRivals(out, rivals, list.berths);
}

void addList(Unfolding& out, const claims::CoverList& list) {
    std::vector<Berth> found;
    out.add(list);
    addRivals(out, berthsInReach(out.survey(), reachOf(out.survey(), list.cells), found), list.berths);
}

void addWhyOnlyBerths(Unfolding& out, int length) {
    const Survey& survey = out.survey();
    addFound(out, length, length);
    for (const Axis axis : axes) {
        if (length == 1 && axis == Axis::Down) break;
        claims::ShortLines tooShort{length, {}};
        claims::Gaps gaps{length, {}, {}};
        for (const Line line : survey.lines()) {
            if (line.axis != axis) continue;
            const std::vector<Berth> berths = berthsWithin(line, freeCells(survey, line), length);
            const bool isShort = !berths.empty() && isTooShort(survey, line, length);
            (isShort ? tooShort.lines : gaps.lines).push_back(line);
            if (!isShort) append(gaps.berths, berths);
        }
        if (!tooShort.lines.empty()) out.add(tooShort);
        if (!gaps.lines.empty()) out.add(gaps);
        addRuledOut(out, gaps.berths);
    }
}

void addWhyOnlyCovers(Unfolding& out, const std::vector<Berth>& runs, int shortest, std::optional<Axis> axis) {
    const Survey& survey = out.survey();
    std::vector<Berth> found;
    Part cramped;
    Part roomy;
    std::vector<Berth> candidates;
    for (const Berth& run : runs) {
        claims::Reach reach = reachOf(survey, run, axis);
        reach.shortest = shortest;
        reach.berths = berthsInReach(survey, reach, found);
        if (reach.berths.empty())
            cramped.emplace_back(reach);
        else
            roomy.emplace_back(reach);
        append(candidates, reach.berths);
    }
    sortUnique(found);
    std::ranges::stable_sort(found, std::greater(), &Berth::length);
    if (!found.empty()) out.add(claims::Found{std::move(found)});
    out.addAlike(std::move(cramped));
    out.addAlike(std::move(roomy));
    sortUnique(candidates);
    addRuledOut(out, candidates);
}

} // namespace gridwright::battleships
