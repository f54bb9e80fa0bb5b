#include "solver/battleships/proof/choices.h"

#include "solver/battleships/techniques/ladder.h"
#include "solver/battleships/techniques/patterns.h"
#include "solver/core/cells.h"

namespace gridwright::battleships {
namespace {

constexpr int mostCases = 24;
constexpr int mostSurvivors = 4;

std::vector<Supposition> supposing(const std::vector<Berth>& berths) {
    std::vector<Supposition> cases;
    cases.reserve(berths.size());
    for (const Berth& berth : berths)
        cases.push_back({lineOf(berth), bitsOf(berth), 0, berth});
    return cases;
}

std::vector<Supposition> supposing(const Survey& survey, Line line, const LineFiller::Patterns& patterns) {
    std::vector<Supposition> cases;
    for (const Bits added : std::span(patterns.ships).first(patterns.count)) {
        const Bits ship = survey.ship(line) | added;
        cases.push_back({line, ship, span(0, lengthOf(survey.puzzle(), line.axis)) & ~ship, {}});
    }
    return cases;
}

/// Whether `cellsOn(line, water)` is non-zero for any line on which a supposition puts water.
template <class Test>
bool anyWater(const Supposition& supposed, Test test) {
    if (!supposed.berth) return test(supposed.line, supposed.water);
    const Bits halo = widened(supposed.ship);
    return test(shifted(supposed.line, -1), halo) || test(supposed.line, halo & ~supposed.ship) ||
           test(shifted(supposed.line, 1), halo);
}

} // namespace

void Supposition::applyTo(Position& position) const {
    if (berth) return position.moor(*berth);
    position.decide(line, ship, Mark::Ship);
    position.decide(line, water, Mark::Water);
}

bool Supposition::holdsIn(const Position& position) const {
    return (ship & ~position.ship(line)) == 0 &&
           !anyWater(*this, [&](Line on, Bits cells) { return (cells & position.afloat(on)) != 0; });
}

bool Supposition::failsIn(const Position& position) const {
    return (ship & ~position.afloat(line)) != 0 ||
           anyWater(*this, [&](Line on, Bits cells) { return (cells & position.ship(on)) != 0; });
}

Case Supposition::asCase(const Puzzle& puzzle) const {
    return {cellsIn(line, ship), berth ? ringOf(puzzle, *berth) : cellsIn(line, water), berth, {}, false};
}

void Choice::concludeIn(Position& position) const {
    // Ship first, as in `take`: in a position that is doomed, the berths that are left may touch.
    for (const Supposition& supposed : std::span(cases).last(holding))
        position.decide(supposed.line, supposed.ship, Mark::Ship);
    for (const Supposition& supposed : std::span(cases).last(holding))
        supposed.applyTo(position);
}

bool Choice::isListedIn(const Survey& survey) const {
    const auto isThese = [&](const std::vector<Supposition>& listed) {
        return std::ranges::is_permutation(listed, cases);
    };
    switch (split) {
    case Split::Berths:
        return survey.missing(length) == holding && survey.berths().count(length) == sizeOf(cases) &&
               isThese(supposing(survey.berths().list(length)));
    case Split::Covers:
        return survey.position().at(cell) == Mark::Ship && isThese(supposing(survey.berths().listCovering(cell)));
    case Split::Patterns: {
        const auto patterns = LineFiller(survey).patternsOf(line);
        return patterns && isThese(supposing(survey, line, *patterns));
    }
    case Split::Cell:
    case Split::None: break;
    }
    return survey.position().at(cell) == Mark::Open;
}

Premises Choice::premises(const Survey& survey) const {
    Grounds grounds(survey);
    std::vector<Berth> berths;
    for (const Supposition& supposed : cases)
        if (supposed.berth) berths.push_back(*supposed.berth);
    reasons::Cases reason;
    switch (split) {
    case Split::Berths:
        grounds.berthsAre(length, survey.berths());
        reason.over = reasons::ShipBerths{length, holding, std::move(berths)};
        break;
    case Split::Covers:
        grounds.coversAre(cell, survey.berths());
        grounds.focus(cell);
        reason.over = reasons::Covers{std::move(berths)};
        break;
    case Split::Patterns: reason.over = LineFiller(survey).explain(line, grounds); break;
    case Split::Cell:
    case Split::None: grounds.focus(cell); break;
    }
    return grounds.take(std::move(reason));
}

std::vector<Choice> choicesIn(const Survey& survey) {
    std::vector<Choice> choices;
    const BerthSet& berths = survey.berths();
    for (int length = survey.longestMissing(); length > 0; --length)
        if (survey.missing(length) > 0 && berths.count(length) <= mostCases)
            choices.push_back({Split::Berths, length, {}, {}, supposing(berths.list(length)), survey.missing(length)});
    for (const Berth& run : survey.unfinishedRuns())
        if (berths.countCovering(run.first) <= mostCases)
            choices.push_back({Split::Covers, 0, run.first, {}, supposing(berths.listCovering(run.first)), 1});
    LineFiller filler(survey);
    for (const Line line : survey.lines())
        if (const auto patterns = filler.patternsOf(line))
            choices.push_back({Split::Patterns, 0, {}, line, supposing(survey, line, *patterns), 1});
    for (Line row{Axis::Across, 0}; row.index < survey.puzzle().height(); ++row.index)
        for (const int column : placesIn(survey.open(row)))
            choices.push_back(
                {Split::Cell, 0, cellOn(row, column), {}, {{row, bit(column), 0, {}}, {row, 0, bit(column), {}}}, 1});
    return choices;
}

std::optional<Position> agreementOf(const Clues& clues, const Position& position, const Choice& choice, bool& refuted,
                                    const Control& control) {
    std::vector<Position> survivors;
    for (const Supposition& supposed : choice.cases) {
        Position next = position;
        supposed.applyTo(next);
        if (deduce(clues, next)) survivors.push_back(next);
        if (sizeOf(survivors) > std::max(mostSurvivors, choice.holding) || control.shouldStop()) return std::nullopt;
    }
    refuted = sizeOf(survivors) < choice.holding;
    Position agreed = position;
    for (Line row{Axis::Across, 0}; row.index < clues.puzzle.height() && !refuted; ++row.index) {
        const bool allHold = sizeOf(survivors) == choice.holding;
        Bits ship = allHold ? 0 : ~Bits{0};
        Bits water = ship;
        for (const Position& survivor : survivors) {
            ship = allHold ? ship | survivor.ship(row) : ship & survivor.ship(row);
            water = allHold ? water | ~survivor.afloat(row) : water & ~survivor.afloat(row);
        }
        agreed.decide(row, ship, Mark::Ship);
        agreed.decide(row, water, Mark::Water);
    }
    return agreed;
}

} // namespace gridwright::battleships
