// Tops up each shelf in resources/library/ranks, orders it by workload and numbers it afresh. No board is ever dropped,
// as players' records belong to the boards.
#include "gridwright/unstable/battleships_analysis.h"
#include "gridwright/unstable/battleships_training.h"
#include "solver/core/cells.h"
#include "tests/support/samples.h"
#include "tests/support/shelves.h"

#include <cmath>
#include <fmt/format.h>
#include <fstream>

namespace gridwright::battleships {
namespace {

constexpr int boardsOnAShelf = 36;
constexpr int candidatesForEach = 8;

struct Board {
    Puzzle puzzle;
    Workload work;
};

Board measured(const Puzzle& puzzle) { return {puzzle, workloadOf(puzzle, explain(puzzle).steps)}; }

void sortByWeight(std::vector<Board>& boards) {
    std::ranges::stable_sort(boards, {}, [](const Board& board) { return board.work.weight(); });
}

std::vector<Recipe> recipesFor(Rank rank) {
    if (rank == Rank::Admiral)
        return {{rank, 8, 8, {0, 2, 4, 3}}, {rank, 9, 9, {0, 3, 3, 3, 1}}, {rank, 10, 10, classicFleet}};
    return {{rank, 6, 6, {0, 3, 2, 1}},
            {rank, 7, 7, {0, 3, 2, 2}},
            {rank, 8, 8, {0, 3, 3, 2, 1}},
            {rank, 10, 10, classicFleet},
            {rank, 12, 12, {0, 4, 4, 3, 2, 1}}};
}

/// From each slice of the candidates by weight, the one nearest to the slice's middle in both figures, so that neither
/// figure leaps about along the shelf.
std::vector<Board> evenlySpread(std::vector<Board> candidates) {
    sortByWeight(candidates);
    std::vector<Board> chosen;
    for (int first = 0; first < sizeOf(candidates); first += candidatesForEach) {
        const int from = std::max(0, first - 2 * candidatesForEach);
        const int to = std::min(sizeOf(candidates), first + 3 * candidatesForEach);
        const auto shapeOf = [](const Board& board) {
            return std::log((board.work.longest + 1.0) / (board.work.moments + 1.0));
        };
        double usual = 0;
        for (int near = from; near < to; ++near)
            usual += shapeOf(candidates[near]) / (to - from);
        chosen.push_back(std::ranges::min(std::span(candidates).subspan(first, candidatesForEach), {},
                                          [&](const Board& board) { return std::abs(shapeOf(board) - usual); }));
    }
    return chosen;
}

void topUp(Rank rank) {
    const std::string path = samples::shelfPathOf(rank);
    std::vector<Board> shelf;
    for (const formats::Entry& entry : samples::entriesOf(path))
        shelf.push_back(measured(samples::boardOf(entry)));

    const std::vector<Recipe> recipes = recipesFor(rank);
    std::vector<Board> candidates;
    for (std::uint64_t seed = 1000; sizeOf(candidates) < candidatesForEach * (boardsOnAShelf - sizeOf(shelf)); ++seed) {
        const Result<Puzzle> made = generate(recipes[seed % recipes.size()], seed);
        if (made && std::ranges::count(shelf, *made, &Board::puzzle) == 0) candidates.push_back(measured(*made));
    }
    append(shelf, evenlySpread(candidates));
    sortByWeight(shelf);

    std::vector<formats::Entry> entries;
    for (const auto& [puzzle, work] : shelf) {
        entries.push_back({puzzle, {fmt::format("{} {}", idOf(rank), entries.size() + 1), {}, {}}, {}, {}});
        fmt::print("{}: {} x {}, {} hard, longest {}, {} steps\n", entries.back().about.title, puzzle.width(),
                   puzzle.height(), work.moments, work.longest, work.steps);
    }
    std::ofstream file(samples::pathOf(path), std::ios::binary);
    file.exceptions(std::ios::failbit | std::ios::badbit);
    file << *formats::write(formats::Format::Gridwright, entries) << std::flush;
}

} // namespace
} // namespace gridwright::battleships

int main() {
    for (const auto rank : gridwright::battleships::allRanks)
        gridwright::battleships::topUp(rank);
}
