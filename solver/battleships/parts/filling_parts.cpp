// The parts of a list of the ways to fill a line: why each other way fails, and then those that are left.

#include "solver/battleships/parts/unfolding.h"
#include "solver/core/cells.h"

namespace gridwright::battleships {
namespace {

using claims::FailedFilling;
using Fault = FailedFilling::Fault;

/// Fillings with the same key fail for the same reason.
using Key = std::tuple<Fault, int, Cell>;
using Faults = std::map<Key, FailedFilling>;

class FillingJudge {
public:
    FillingJudge(const Survey& survey, Line line) : m_survey(survey), m_line(line) {
        const Axis across = crossing(line.axis);
        for (const Cell cell : cellsOn(survey.puzzle(), line))
            if (has(survey.berths().coverAlong(lineThrough(cell, across), 2), line.index))
                m_crossed |= bit(placeOf(cell, line.axis));
    }

    /// Every fault of the filling that adds these cells.
    Faults faultsOf(Bits added) const {
        Faults faults;
        const auto blame = [&](const Key& key, std::vector<Berth> ships, int limit, std::vector<Berth> found) {
            return &(faults[key] = {m_line,
                                    cellsIn(m_line, added),
                                    std::get<Fault>(key),
                                    std::move(ships),
                                    limit,
                                    std::move(found),
                                    {}});
        };
        const int longest = m_survey.longestMissing();
        for (const auto& [length, ships] : shipsMadeBy(added)) {
            if (length > longest)
                blame({Fault::TooLong, 0, {}}, {ships[0]}, longest, foundShips(m_survey, longest + 1, maxShipLength));
            else if (const int missing = m_survey.missing(length); missing > 0 && sizeOf(ships) > missing)
                blame({Fault::TooMany, length, {}}, ships, missing, foundShips(m_survey, length, length));
            for (const Berth& ship : ships) {
                // Where none is missing, each place for one is a reason of its own, which a reader can hold in mind.
                if (length <= longest && m_survey.missing(length) == 0)
                    blame({Fault::TooMany, length, ship.first}, {ship}, 0, foundShips(m_survey, length, length));
                if (const auto obstacle = obstacleTo(m_survey, ship))
                    blame({Fault::RuledOut, static_cast<int>(obstacle->obstacle), obstacle->cell}, {ship}, 0, {})
                        ->obstacle = obstacle;
            }
        }
        return faults;
    }

private:
    /// By length. A lone cell is left out where it could belong to a ship that crosses the line.
    std::map<int, std::vector<Berth>> shipsMadeBy(Bits added) const {
        std::map<int, std::vector<Berth>> ships;
        for (Bits rest = (m_survey.ship(m_line) & ~m_survey.finished(m_line)) | added; rest != 0;) {
            const Bits run = firstRun(rest);
            rest &= ~run;
            if (const int length = bitCount(run); length > 1 || (run & m_crossed) == 0)
                ships[length].push_back(berthOn(m_line, lowest(run), length));
        }
        return ships;
    }

    const Survey& m_survey;
    Line m_line;
    Bits m_crossed = 0;
};

/// Calls `visit` with each choice of `size` of some bits, added to `chosen`.
void forEachSubset(Bits from, int size, Bits chosen, const std::function<void(Bits)>& visit) {
    if (size == 0) return visit(chosen);
    for (const int place : placesIn(from))
        forEachSubset(from & ~span(0, place + 1), size - 1, chosen | bit(place), visit);
}

/// Tells the failures by as few reasons as can be found: the one that fells the most comes first.
std::vector<Part> groupedByReason(std::vector<Faults> failures) {
    std::vector<Part> parts;
    while (!failures.empty()) {
        std::map<Key, int> felled;
        for (const Faults& faults : failures)
            for (const auto& [key, claim] : faults)
                ++felled[key];
        const Key best = std::ranges::max_element(felled, {}, &std::pair<const Key, int>::second)->first;
        Part& part = parts.emplace_back();
        for (const Faults& faults : failures)
            if (faults.contains(best)) part.emplace_back(faults.at(best));
        std::erase_if(failures, [&](const Faults& faults) { return faults.contains(best); });
    }
    return parts;
}

/// The cells that the failures take for submarines.
std::vector<Cell> loneCellsIn(const Part& failures) {
    std::vector<Cell> cells;
    for (const claims::Any& claim : failures)
        for (const Berth& ship : std::get<FailedFilling>(claim).ships)
            if (ship.length == 1) cells.push_back(ship.first);
    sortUnique(cells);
    return cells;
}

} // namespace

void unfold(Unfolding& out, const Step&, const reasons::Fillings& reason) {
    const Survey& survey = out.survey();
    const FillingJudge judge(survey, reason.line);
    std::vector<Faults> failures;
    forEachSubset(survey.open(reason.line), reason.needed, 0, [&](Bits added) {
        if (Faults faults = judge.faultsOf(added); !faults.empty()) failures.push_back(std::move(faults));
    });
    out.add(needsOf(survey, reason.line));
    std::vector<Cell> told;
    for (Part& part : groupedByReason(std::move(failures))) {
        std::vector<Cell> lone = loneCellsIn(part);
        std::erase_if(lone, [&](Cell cell) { return contains(told, cell); });
        append(told, lone);
        if (!lone.empty()) out.add(claims::NothingLonger{std::move(lone), crossing(reason.line.axis)});
        out.addAlike(std::move(part));
    }
    for (int way = 0; way < sizeOf(reason.ways); ++way)
        out.add(claims::Filling{reason.line, reason.ways[way], way, sizeOf(reason.ways)});
}

} // namespace gridwright::battleships
