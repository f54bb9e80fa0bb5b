#include "gridwright/unstable/battleships_analysis.h"
#include "gridwright/unstable/battleships_tools.h"
#include "solver/core/cells.h"
#include "solver/core/random.h"

#include <gmock/gmock.h>

namespace gridwright::battleships {
namespace {

using testing::ElementsAre;

/// A whole answer of up to 7 x 7, with some givens, hidden counts and locks of every kind.
Draft randomTheme(Random& random) {
    const int width = random.between(5, 7);
    const int height = random.percent(60) ? width : random.between(5, 7);
    const Puzzle blank = blankPuzzle(width, height, width * height < 36 ? Fleet{0, 2, 1, 1} : Fleet{0, 3, 2, 1});
    Draft draft = withShips({blank, {}}, *randomArrangement(blank, random));
    const Marks answer = marksOf(blank, draft.ships);
    for (const Cell cell : cellsOf(answer)) {
        if (!random.percent(answer[cell] == Mark::Ship ? 15 : 5)) continue;
        const bool isVague = answer[cell] == Mark::Ship && random.percent(20);
        draft.puzzle.givens[cell] = isVague ? Given::Ship : pieceOf(answer, cell);
        if (random.percent(50)) draft.locks.givens.insert(cell);
    }
    for (const Line line : linesOf(blank)) {
        if (random.percent(20)) countOf(draft.puzzle, line) = hiddenCount;
        if (random.percent(15)) draft.locks.counts.insert(line);
    }
    for (const Berth& ship : draft.ships)
        if (random.percent(25)) draft.locks.ships.insert(ship);
    const Symmetry symmetry = allSymmetries.at(random.below(sizeOf(allSymmetries)));
    if (random.percent(50) && suits(symmetry, blank)) draft.locks.symmetry = symmetry;
    return draft;
}

Draft partlyLaid(const Draft& draft, Random& random) {
    std::vector<Berth> ships = draft.ships;
    std::erase_if(ships, [&](const Berth& ship) { return !draft.locks.ships.contains(ship) && random.percent(60); });
    return withShips(draft, ships);
}

/// From the definitions, and not from `orbitOf`.
bool hasSymmetry(const Puzzle& puzzle, Symmetry symmetry) {
    const auto isGiven = [&](int row, int column) { return puzzle.givens[Cell{row, column}] != Given::None; };
    const int bottom = puzzle.height() - 1;
    const int right = puzzle.width() - 1;
    return std::ranges::all_of(cellsWithGivens(puzzle), [&](Cell cell) {
        const auto [row, column] = cell;
        const bool both = symmetry == Symmetry::BothMirrors;
        return (symmetry != Symmetry::HalfTurn || isGiven(bottom - row, right - column)) &&
               ((symmetry != Symmetry::LeftRight && !both) || isGiven(row, right - column)) &&
               ((symmetry != Symmetry::TopBottom && !both) || isGiven(bottom - row, column)) &&
               (symmetry != Symmetry::QuarterTurn || isGiven(column, bottom - row)) &&
               (symmetry != Symmetry::Diagonal || isGiven(column, row));
    });
}

void expectLocksKept(const Draft& before, const Draft& after) {
    EXPECT_EQ(locksLost(before.locks, after.locks), Locks{});
    for (const Cell cell : before.locks.givens)
        EXPECT_EQ(after.puzzle.givens[cell], before.puzzle.givens[cell]) << cellName(cell);
    for (const Line line : before.locks.counts)
        EXPECT_EQ(countOf(after.puzzle, line), countOf(before.puzzle, line));
    for (const Berth& ship : before.locks.ships)
        EXPECT_TRUE(contains(after.ships, ship)) << cellName(ship.first);
}

void expectThemeKept(const Draft& before, const Draft& after) {
    expectLocksKept(before, after);
    EXPECT_TRUE(isSolution(after.puzzle, marksOf(after.puzzle, after.ships)));
    EXPECT_TRUE(hasSymmetry(after.puzzle, before.locks.symmetry));
}

bool meets(const Puzzle& puzzle, const Target& target) {
    const Proof proof = explain(puzzle);
    return proof.verdict.status == Status::Unique && proof.rank == target.rank &&
           (!target.technique || std::ranges::count(proof.steps, *target.technique, &Step::technique) > 0);
}

Reworked aimWithin(int tries, const Draft& draft, const Target& target, std::uint64_t seed) {
    std::stop_source stop;
    const auto countTry = [&](double) {
        if (--tries == 0) stop.request_stop();
    };
    return aimFor(draft, target, seed, {stop.get_token(), countTry});
}

template <class Kind>
const Kind* hindranceIn(const Reworked& result) {
    return std::get_if<Kind>(std::get_if<Hindrance>(&result));
}

Draft fourCornerSubmarines() {
    Draft draft{blankPuzzle(10, 10), {}};
    draft.locks.givens = {{0, 0}, {0, 9}, {9, 0}, {9, 9}};
    for (const Cell corner : draft.locks.givens)
        draft.puzzle.givens[corner] = Given::Submarine;
    return draft;
}

TEST(Locks, NoToolThatLaysShipsTouchesOne) {
    Random random(1);
    int moved = 0;
    for (int i = 0; i < 400 && !HasFailure(); ++i) {
        SCOPED_TRACE(i);
        const Draft whole = randomTheme(random);
        const Draft part = partlyLaid(whole, random);
        expectLocksKept(whole, part);
        for (const Draft& draft : {whole, part}) {
            const Draft shuffled = std::get<Draft>(shuffle(draft, i));
            expectThemeKept(draft, shuffled);
            moved += shuffled.ships != whole.ships ? 1 : 0;
            expectLocksKept(draft, cleared(draft));
            EXPECT_TRUE(std::ranges::includes(whole.ships, cleared(draft).ships));
            for (const Berth& ship : cleared(draft).ships)
                EXPECT_TRUE(draft.locks.ships.contains(ship) || contains(shipsGiven(draft), ship));
        }
        const Draft filled = std::get<Draft>(fillInTheRest(part, i));
        expectThemeKept(part, filled);
        EXPECT_TRUE(std::ranges::includes(filled.ships, part.ships));
        EXPECT_TRUE(std::ranges::includes(part.ships, filled.locks.ships));
        EXPECT_EQ(cleared(filled).ships, part.ships);
        const Draft undrawn{whole.puzzle, cleared(whole).ships, whole.locks};
        expectThemeKept(undrawn, std::get<Draft>(laySolution(undrawn)));
    }
    EXPECT_GT(moved, 700);
}

TEST(Locks, NoToolThatChoosesGivensTouchesOne) {
    Random random(2);
    for (int i = 0; i < 80 && !HasFailure(); ++i) {
        SCOPED_TRACE(i);
        const Draft draft = randomTheme(random);
        const Draft unique = std::get<Draft>(makeUnique(draft, i));
        const Draft bare = std::get<Draft>(withoutSpareGivens(unique));
        for (const Draft& result : {unique, bare}) {
            expectThemeKept(draft, result);
            EXPECT_EQ(result.ships, draft.ships);
            EXPECT_EQ(solve(result.puzzle).status, Status::Unique);
        }
        for (const Cell given : cellsWithGivens(bare.puzzle)) {
            Puzzle barer = bare.puzzle;
            bool isLocked = false;
            for (const Cell cell : orbitOf(barer, draft.locks.symmetry, given)) {
                barer.givens[cell] = Given::None;
                isLocked |= draft.locks.givens.contains(cell);
            }
            EXPECT_TRUE(isLocked || solve(barer).status == Status::Several);
        }
    }
}

TEST(Locks, AimingTouchesNoneAndNothingElseThatItMayNot) {
    Random random(3);
    int met = 0;
    for (int i = 0; i < 150 && !HasFailure(); ++i) {
        SCOPED_TRACE(i);
        const Draft whole = randomTheme(random);
        const Draft draft = random.percent(30) ? partlyLaid(whole, random) : whole;
        Target target{static_cast<Rank>(random.below(3))};
        if (target.rank == Rank::Ensign && random.percent(50)) target.technique = Technique::OnlyBerths;
        target.mayMoveShips = random.percent(30);
        target.mayHideCounts = random.percent(30);
        const Reworked result = aimWithin(200, draft, target, i);
        const Draft* aimed = std::get_if<Draft>(&result);
        if (!aimed) continue;
        ++met;
        expectThemeKept(draft, *aimed);
        EXPECT_TRUE(meets(aimed->puzzle, target));
        EXPECT_TRUE(target.mayMoveShips || std::ranges::includes(aimed->ships, draft.ships));
        for (const Line line : linesOf(draft.puzzle))
            EXPECT_TRUE(target.mayHideCounts ||
                        (countOf(aimed->puzzle, line) == hiddenCount) == (countOf(draft.puzzle, line) == hiddenCount));
    }
    EXPECT_GT(met, 85);
}

TEST(Aiming, WhatIsCalledTooEasyIsNotMetByAnyFurtherGivens) {
    Random random(4);
    for (int proofs = 0; proofs < 60;) {
        const Draft draft = randomTheme(random);
        const Target target{static_cast<Rank>(random.between(1, 3))};
        // A proof comes before the first try has ended, so the search need not go on.
        const Reworked result = aimWithin(1, draft, target, 0);
        const auto* tooEasy = hindranceIn<hindrances::TooEasy>(result);
        if (!tooEasy) continue;
        ++proofs;
        const Marks answer = marksOf(draft.puzzle, draft.ships);
        for (int tried = 0; tried < 30; ++tried) {
            Puzzle puzzle = draft.puzzle;
            for (const Cell cell : cellsOf(answer))
                if (!draft.locks.givens.contains(cell))
                    puzzle.givens[cell] = random.percent(tried / 2) ? pieceOf(answer, cell) : Given::None;
            completeSymmetry(puzzle, answer, draft.locks.symmetry);
            ASSERT_EQ(solve(puzzle).status, Status::Unique);
            ASSERT_LT(rankOf(puzzle, answer).value(), target.rank);
            ASSERT_TRUE(tried > 0 || rankOf(puzzle, answer).is(tooEasy->rank));
        }
    }
}

TEST(Aiming, FourCornerSubmarinesBecomeABoardOfEachDirectRank) {
    Draft draft = fourCornerSubmarines();
    draft.locks.symmetry = Symmetry::HalfTurn;
    for (const Target& target : {Target{Rank::Seaman}, Target{Rank::PettyOfficer}, Target{Rank::Ensign},
                                 Target{Rank::Captain}, Target{Rank::Captain, Technique::StarvedLine}}) {
        const Draft aimed = std::get<Draft>(aimFor(draft, target, 1));
        expectThemeKept(draft, aimed);
        EXPECT_TRUE(meets(aimed.puzzle, target));
        EXPECT_FALSE(contains(aimed.puzzle.rowCounts, hiddenCount));
        EXPECT_EQ(std::get<Draft>(aimFor(draft, target, 1)), aimed);
        EXPECT_EQ(std::get<Draft>(aimFor(aimed, target, 2)), aimed);
    }
}

TEST(Aiming, KeepsTheAnswerOfABoardWithNoShipsDrawn) {
    const Draft draft{*generate({Rank::Commodore}, 2), {}};
    for (const Rank rank : {Rank::Seaman, Rank::Ensign}) {
        const Draft aimed = std::get<Draft>(aimFor(draft, {rank}, 1));
        EXPECT_TRUE(meets(aimed.puzzle, {rank}));
        EXPECT_EQ(solve(aimed.puzzle).solution, solve(draft.puzzle).solution);
        EXPECT_TRUE(aimed.ships.empty());
    }
}

TEST(Aiming, SaysWhatWouldHelpWhenTheLocksMakeItTooEasy) {
    Draft draft = std::get<Draft>(aimFor(fourCornerSubmarines(), {Rank::Seaman}, 1));
    for (const Cell cell : cellsWithGivens(draft.puzzle))
        draft.locks.givens.insert(cell);
    const Reworked result = aimFor(draft, {Rank::Ensign}, 1);
    const auto* tooEasy = hindranceIn<hindrances::TooEasy>(result);
    ASSERT_TRUE(tooEasy);
    EXPECT_EQ(tooEasy->rank, Rank::Seaman);
    EXPECT_TRUE(tooEasy->shipsCouldHelp && tooEasy->countsCouldHelp);
    EXPECT_TRUE(meets(std::get<Draft>(aimFor(draft, {Rank::Ensign, {}, true, true}, 1)).puzzle, {Rank::Ensign}));

    // Leave to move ships is worth nothing when all of them are locked.
    draft.locks.ships.insert(draft.ships.begin(), draft.ships.end());
    const Reworked pinned = aimFor(draft, {Rank::Ensign, {}, true}, 1);
    ASSERT_TRUE(hindranceIn<hindrances::TooEasy>(pinned));
    EXPECT_FALSE(hindranceIn<hindrances::TooEasy>(pinned)->shipsCouldHelp);
}

TEST(Aiming, HidesACountForTheTechniqueThatNeedsOneOnlyIfItMay) {
    const Draft draft{*generate({Rank::Ensign}, 3), {}};
    Target target{rankOf(Technique::HiddenCount), Technique::HiddenCount};
    EXPECT_TRUE(hindranceIn<hindrances::NoHiddenCount>(aimFor(draft, target, 1)));
    target.mayHideCounts = true;
    EXPECT_TRUE(meets(std::get<Draft>(aimFor(draft, target, 1)).puzzle, target));
}

TEST(Aiming, AStoppedSearchProvesNothing) {
    const Control stopped{{}, {}, Control::Clock::now()};
    for (const Draft& draft : {fourCornerSubmarines(), Draft{*generate({Rank::Seaman}, 1), {}}})
        EXPECT_TRUE(hindranceIn<hindrances::NotFound>(aimFor(draft, {Rank::Admiral}, 1, stopped)));
}

int hiddenCountsOf(const Puzzle& puzzle) {
    return static_cast<int>(std::ranges::count(puzzle.rowCounts, hiddenCount) +
                            std::ranges::count(puzzle.columnCounts, hiddenCount));
}

TEST(Sketches, GetTheCountsThatWereNeverFilledInAndKeepThoseTypedOrLocked) {
    Draft draft = fourCornerSubmarines();
    draft.locks.counts.insert({Axis::Down, 4});
    for (const int typed : {hiddenCount, 0, 7}) {
        draft.puzzle.rowCounts[3] = typed;
        const Draft unique = std::get<Draft>(makeUnique(draft, 1));
        EXPECT_EQ(solve(unique.puzzle).status, Status::Unique);
        for (const Reworked& result : {Reworked(unique), aimFor(draft, {}, 1), fillInTheRest(draft, 1)}) {
            const auto& made = std::get<Draft>(result);
            expectThemeKept(draft, made);
            EXPECT_EQ(hiddenCountsOf(made.puzzle), 1);
            EXPECT_TRUE(typed == hiddenCount || made.puzzle.rowCounts[3] == typed);
        }
    }
}

TEST(Sketches, ABoardWithAFewHiddenCountsIsNone) {
    Draft draft{*generate({Rank::Ensign}, 3), {}};
    for (const Cell cell : cellsWithGivens(draft.puzzle))
        draft.puzzle.givens[cell] = Given::None;
    for (const int line : {1, 4, 6})
        draft.puzzle.rowCounts[line] = draft.puzzle.columnCounts[line] = hiddenCount;
    ASSERT_EQ(solve(draft.puzzle).status, Status::Several);
    for (const Reworked& result : {makeUnique(draft, 1), aimFor(draft, {}, 1), laySolution(draft)}) {
        EXPECT_EQ(std::get<Draft>(result).puzzle.rowCounts, draft.puzzle.rowCounts);
        EXPECT_EQ(std::get<Draft>(result).puzzle.columnCounts, draft.puzzle.columnCounts);
    }
}

TEST(Sketches, NorIsOneThatItsGivensSettle) {
    Draft draft{blankPuzzle(3, 3, {0, 2}), {}};
    draft.puzzle.givens[Cell{0, 0}] = draft.puzzle.givens[Cell{2, 2}] = Given::Submarine;
    for (const Reworked& result : {makeUnique(draft, 1), aimFor(draft, {Rank::Seaman}, 1), laySolution(draft)})
        EXPECT_EQ(hiddenCountsOf(std::get<Draft>(result).puzzle), 6);
}

TEST(Locks, ShipsThatLockedGivensSpellOutCountAsLaid) {
    const Draft bare = cleared(std::get<Draft>(shuffle(fourCornerSubmarines(), 1)));
    EXPECT_EQ(shipsLeftToLay(bare), 6);
    EXPECT_THAT(bare.puzzle.rowCounts, ElementsAre(2, 0, 0, 0, 0, 0, 0, 0, 0, 2));
    EXPECT_EQ(std::get<Draft>(fillInTheRest(bare, 1)).locks, bare.locks);

    Draft draft{blankPuzzle(10, 10), {}};
    EXPECT_EQ(shipsLeftToLay(draft), 0);
    EXPECT_EQ(shipsLeftToLay(cleared(std::get<Draft>(shuffle(draft, 1)))), 10);
    draft.puzzle.givens[Cell{4, 2}] = Given::Left;
    draft.puzzle.givens[Cell{4, 4}] = Given::Right;
    draft.locks.givens = {{4, 2}};
    EXPECT_THAT(shipsLaid(draft), ElementsAre());
    draft.locks.givens.insert({4, 4});
    EXPECT_THAT(shipsLaid(draft), ElementsAre(Berth{{4, 2}, Axis::Across, 3}));
}

TEST(Locks, ThoseThatNoFleetObeysAreNamed) {
    Draft draft = fourCornerSubmarines();
    draft.puzzle.givens[Cell{4, 4}] = Given::Water;
    draft.puzzle.rowCounts[0] = 1;
    draft.locks.givens.insert({4, 4});
    draft.locks.counts.insert({Axis::Across, 0});
    for (const Reworked& result : {shuffle(draft, 1), fillInTheRest(draft, 1), aimFor(draft, {}, 1)}) {
        const auto* found = hindranceIn<hindrances::Contradiction>(result);
        ASSERT_TRUE(found);
        EXPECT_THAT(found->clues.givens, ElementsAre(Cell{0, 0}, Cell{0, 9}));
        EXPECT_THAT(found->clues.counts, ElementsAre(Line{Axis::Across, 0}));
    }
    draft.locks.counts.clear();
    draft.ships = {{{4, 3}, Axis::Across, 3}};
    const Reworked result = fillInTheRest(draft, 1);
    ASSERT_TRUE(hindranceIn<hindrances::Contradiction>(result));
    EXPECT_EQ(hindranceIn<hindrances::Contradiction>(result)->ships, draft.ships);
}

TEST(Locks, AShipIsRefusedOnlyWhereNoFleetWithItObeysThem) {
    Random random(5);
    int refused = 0;
    for (int i = 0; i < 600; ++i) {
        Draft draft = randomTheme(random);
        const std::vector<Berth> other = *randomArrangement(draft.puzzle, random);
        draft.ships = {random.pick(other)};
        draft.locks.ships.clear();
        if (locksAgainst(draft.puzzle, draft.locks, {}, draft.ships[0]) == Locks{}) continue;
        ++refused;
        ASSERT_TRUE(hindranceIn<hindrances::Contradiction>(fillInTheRest(draft, i))) << i;
    }
    EXPECT_GT(refused, 50);
}

TEST(Locks, ASmallerBoardOrFleetLosesOnlyThoseWithoutAPlace) {
    const Berth loose{{0, 0}, Axis::Across, 1};
    const Berth locked{{2, 2}, Axis::Across, 1};
    Draft draft = withShips({blankPuzzle(5, 5, {0, 2}), {}}, {loose, locked});
    draft.puzzle.givens[Cell{0, 4}] = Given::Water;
    draft.locks = {{{0, 4}}, {locked}, {{Axis::Down, 3}, {Axis::Down, 4}}, Symmetry::Diagonal};
    const Draft smaller = withPuzzle(draft, blankPuzzle(4, 5, {0, 1}));
    EXPECT_THAT(smaller.ships, ElementsAre(locked));
    EXPECT_EQ(locksLost(draft.locks, smaller.locks), (Locks{{{0, 4}}, {}, {{Axis::Down, 4}}, Symmetry::Diagonal}));
}

} // namespace
} // namespace gridwright::battleships
