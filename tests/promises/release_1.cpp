// A program written against release 1's five headers. It must compile and pass, unedited, with every later release.

#include <gridwright/battleships.h>
#include <gridwright/core.h>
#include <gridwright/formats.h>
#include <gridwright/jump.h>
#include <gridwright/proof.h>

#include <iostream>
#include <stdexcept>

namespace {

using namespace gridwright;

int failures = 0;

void expect(bool holds, const char* what) {
    if (holds) return;
    ++failures;
    std::cerr << "broken promise: " << what << '\n';
}

/// Whether these are an enumeration's first values, in order.
template <auto... values>
constexpr bool countFromZero() {
    int next = 0;
    return ((static_cast<int>(values) == next++) && ...);
}

void useCore() {
    Grid<int> grid(3, 2, 7);
    grid[Cell{1, 2}] = 9;
    expect(grid.width() == 3 && grid.height() == 2 && grid.size() == 6 && grid[5] == 9 && *grid.begin() == 7, "Grid");
    expect(grid.contains({1, 2}) && grid.indexOf({1, 0}) == 3 && grid.cellAt(4) == Cell{1, 1}, "a Grid's cells");
    const Result<int> failed = Error{"cause", 3};
    expect(!failed && failed.error().message == "cause" && failed.error().line == 3 && *Result<int>(4) == 4, "Result");
    const About about{"title", "author", "note"};
    expect(about.title == "title" && about.author == "author" && about.note == "note", "About");

    double reported = 0;
    const std::stop_source source;
    const Control control{source.get_token(), [&](double share) { reported = share; },
                          Control::Clock::time_point::max()};
    control.report(0.5);
    control.quiet().report(1);
    expect(reported == 0.5 && !control.shouldStop() && control.within(0).shouldStop(), "Control");
}

void useJump() {
    using namespace jump;
    static_assert(countFromZero<Action::Up, Action::Down, Action::Left, Action::Right, Action::Wait>());
    static_assert(maxSide >= 100 && maxPower == 61 && maxAmount >= 1'000'000'000'000 && wall == -1 && empty == 0);

    const Level level = *levelFromRows({"*$.", "#2.", "..."}, 2, 10);
    expect(level == Level{level.tiles, Cell{0, 0}, Cell{0, 1}, 2, 10} && level.tiles[Cell{1, 1}] == Tile{2}, "Level");
    expect(!problemWith(level) && problemWith(Level{}), "problemWith a level");
    const auto [energy, route] = *solve(level);
    expect(energy == 13 && route == Route{{Action::Right, 1}, {Action::Down, 1}, {Action::Wait, 7}, {Action::Up, 1}},
           "solving a level");
    expect(solveFrom(level, Position{{1, 1}, 5, 2}, Control{})->energy == 6, "solveFrom");
    expect(JumpingOnTheGrid().maxEnergy({"*$.", "#2.", "..."}, 2, 10) == 13, "maxEnergy");
}

battleships::Puzzle smallBoard() { return {Grid<battleships::Given>(3, 3), {2, 0, 1}, {1, 1, 1}, {0, 1, 1}}; }

void useBattleships() {
    using namespace battleships;
    static_assert(countFromZero<Given::None, Given::Water, Given::Submarine, Given::Top, Given::Bottom, Given::Left,
                                Given::Right, Given::Middle, Given::Ship>());
    static_assert(countFromZero<Mark::Open, Mark::Water, Mark::Ship>());
    static_assert(countFromZero<Status::Unique, Status::Several, Status::None, Status::GaveUp>());
    static_assert(maxSide >= 40 && maxShipLength >= 12 && maxShips >= 200 && hiddenCount == -1);

    const Verdict verdict = solve(smallBoard(), Control{});
    expect(verdict.status == Status::Several && verdict.solution && verdict.another && verdict.work > 0, "Verdict");
    const Count found = count(smallBoard(), CountOptions{10, 1, true}, Control{});
    expect(found.solutions == 2 && found.complete && found.shipCells[Cell{0, 1}] == 2 && found.work > 0 &&
               found.helperTime.count() == 0,
           "Count");

    Puzzle malformed = blankPuzzle(4, 5);
    expect(malformed.width() == 4 && malformed.height() == 5 && malformed.fleet == classicFleet, "blankPuzzle");
    malformed.rowCounts.clear();
    expect(problemWith(malformed).has_value(), "problemWith a board");
    try {
        solve(malformed);
        expect(false, "refusing a malformed board");
    } catch (const std::invalid_argument& refusal) {
        expect(refusal.what() == problemWith(malformed)->message, "the cause of a refusal");
    }

    const Result<Matrix> b =
        solveCody(Matrix(10, std::vector<int>(10, 7)), {2, 0, 2, 2, 2, 3, 2, 3, 0, 4}, {4, 0, 3, 1, 3, 1, 4, 0, 1, 3});
    expect(b && b->size() == 10 && (*b)[1] == std::vector<int>(10, 0), "solveCody");
}

void useProof() {
    using namespace battleships;
    using enum Technique;
    static_assert(countFromZero<LineFull, LineForced, NoTouching, EndPiece, BlockedMiddle, Cap, NoOverlongJoin,
                                MustGrow, LengthUsedUp, SmallGap, HiddenCount, OnlyBerths, OnlyCover, NoShipFits,
                                Overlap, SharedDiagonals, ConfinedShip, NeighbouringLines, SubmarineAccounting,
                                StarvedLine, LinePatterns, WhatIf, EitherWay, CasesWithinCases, Search>());
    static_assert(countFromZero<Rank::Seaman, Rank::PettyOfficer, Rank::Ensign, Rank::Captain, Rank::Commodore,
                                Rank::Admiral, Rank::Unrated>());
    static_assert(
        countFromZero<Breach::None, Breach::TooManyInLine, Breach::TooFewInLine, Breach::ShipsTouch, Breach::WrongShape,
                      Breach::ShipTooLong, Breach::SurplusShip, Breach::FleetTotal, Breach::NoRoomForShip,
                      Breach::NoShipCovers, Breach::NoLinePattern, Breach::EveryCaseFails>());
    static_assert(countFromZero<Split::None, Split::Cell, Split::Berths, Split::Covers, Split::Patterns>());
    static_assert(countFromZero<Axis::Across, Axis::Down>());

    std::string ids;
    for (int technique = 0; technique <= static_cast<int>(Search); ++technique)
        ids.append(idOf(static_cast<Technique>(technique))) += ' ';
    expect(ids == "line-full line-forced no-touching end-piece blocked-middle cap no-overlong-join must-grow "
                  "length-used-up small-gap hidden-count only-berths only-cover no-ship-fits overlap shared-diagonals "
                  "confined-ship neighbouring-lines submarine-accounting starved-line line-patterns what-if either-way "
                  "cases-within-cases search ",
           "the techniques' ids");
    expect(idOf(rankOf(Cap)) == "Petty Officer", "a rank's id");

    const Premises premises{{}, {}, {}, {}, true, {}, {}, {}, {}, {}, 2, 1, Split::Berths};
    const Step made{WhatIf, Breach::None, {}, {}, premises, {Case{{}, {}, Berth{{0, 0}, Axis::Down, 2}, {}, true}}};
    expect(made.because.fleet && made.because.length == 2 && made.because.needed == 1 && made.cases[0].refuted &&
               made.cases[0].berth->length == 2,
           "the order of a step's members");

    Puzzle puzzle = smallBoard();
    puzzle.givens[Cell{2, 2}] = Given::Submarine;
    std::size_t heard = 0;
    const auto [verdict, rank, steps] = explain(puzzle, Control{}, [&](const Step&) { ++heard; });
    expect(verdict.status == Status::Unique && rank == Rank::Seaman && steps.size() == heard, "explain");
    const Step first = *nextStep(puzzle, Marks(3, 3), Control{});
    expect(first.technique == LineFull && first.water.size() == 3 &&
               first.because.counts == std::vector{Line{Axis::Across, 1}},
           "nextStep");

    Puzzle narrow = blankPuzzle(4, 1, {0, 0, 0, 1});
    const Premises overlap = nextStep(narrow, Marks(4, 1))->because;
    expect(overlap.split == Split::Berths && overlap.length == 3 && overlap.needed == 1 && overlap.berths.size() == 2,
           "the details of premises");
}

void useFormats() {
    using namespace formats;
    static_assert(countFromZero<Format::Gridwright, Format::TopCoder, Format::Cody, Format::Boats, Format::PuzzLink,
                                Format::CspLib, Format::MiniZinc, Format::Ist, Format::Csc384, Format::PuzzleKit>());
    static_assert(maxFileBytes >= std::size_t{32} << 20 && maxPuzzles >= 100'000);

    const Entry entry{smallBoard(), {"Small", "", ""}, std::nullopt, std::nullopt, 0};
    expect(*write(*formatNamed("boats"), {&entry, 1}) == "3x3f2,1,1:1,1,1,2,0,1,\n", "write");
    const auto [format, entries] = *read(*write(Format::Gridwright, {&entry, 1}));
    expect(nameOf(format) == "gridwright" && std::get<1>(entries[0]->puzzle) == smallBoard() &&
               entries[0]->about == entry.about && entries[0]->line == 3,
           "read");
    expect(read("{\"*$\"}\n1\n1\nReturns: 0\n")->entries[0]->statedEnergy == 0 && !read(""), "a stated answer");
}

} // namespace

int main() {
    useCore();
    useJump();
    useBattleships();
    useProof();
    useFormats();
    return failures == 0 ? 0 : 1;
}
