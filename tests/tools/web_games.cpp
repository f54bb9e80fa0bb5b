// Prints seeded games with the library's verdicts as JSON, for the web page's script to agree with.
//   web_games SEED PUZZLES_OF_EACH_GAME

#include "gridwright/formats.h"
#include "gridwright/unstable/battleships_rules.h"
#include "gridwright/unstable/jump_rules.h"
#include "solver/core/cells.h"
#include "tests/support/board_reference.h"
#include "tests/support/jump_reference.h"

#include <iostream>
#include <nlohmann/json.hpp>

namespace gridwright {
namespace {

using Json = nlohmann::json;
constexpr int gamesOnEach = 10;

namespace levels {

using namespace jump;

std::int64_t upTo(Random& random, std::int64_t most) {
    return 1 + static_cast<std::int64_t>(random.next() % static_cast<std::uint64_t>(std::max<std::int64_t>(most, 1)));
}

Level randomLevel(Random& random) {
    Level level = reference::randomLevel(random, random.percent(10) ? 30 : 7);
    if (random.percent(30)) level.seconds = random.percent(30) ? maxAmount : upTo(random, maxAmount);
    if (random.percent(20)) level.energy = random.percent(30) ? maxAmount : upTo(random, maxAmount);
    return level;
}

Move randomMove(Random& random, const Level& level, const Position& position) {
    const std::vector<Move> legal = legalJumps(level, position);
    if (!legal.empty() && random.percent(40)) return random.pick(legal);
    if (random.percent(60)) return {directions[random.below(4)], random.percent(5) ? maxAmount : random.below(6)};
    if (random.percent(15)) return {Action::Wait, position.secondsLeft + random.between(-1, 1)};
    return {Action::Wait, upTo(random, position.secondsLeft / 3)};
}

/// Random moves, of which the illegal ones change nothing; and mostly then the best way home.
Json gameOn(Random& random, const Level& level) {
    Json turns = Json::array();
    Position position = startOf(level);
    const auto play = [&](const Move& move) {
        const Refusal refusal = refusalOf(level, position, move);
        if (refusal == Refusal::None) position = after(level, position, move);
        turns.push_back({{"action", std::string(1, "UDLRW"[static_cast<int>(move.action)])},
                         {"amount", std::to_string(move.amount)},
                         {"refusal", static_cast<int>(refusal)},
                         {"cell", cellName(position.cell)},
                         {"energy", std::to_string(position.energy)},
                         {"secondsLeft", std::to_string(position.secondsLeft)},
                         {"score", std::to_string(scoreOf(level, position))}});
    };
    for (int turn = random.below(14); turn > 0; --turn)
        play(randomMove(random, level, position));
    if (position.secondsLeft > 0 && random.percent(80)) {
        const Solution best = *solveFrom(level, position);
        std::ranges::for_each(best.route, play);
    }
    play(randomMove(random, level, position));
    return turns;
}

} // namespace levels

namespace boards {

using namespace battleships;

/// A board of any size up to the limits, made to fit the ships that are strewn on it.
std::pair<Puzzle, Marks> strewnBoard(Random& random) {
    const int width = random.between(1, maxSide);
    Puzzle puzzle = blankPuzzle(width, random.between(1, maxSide), {});
    Marks marks(puzzle.width(), puzzle.height(), Mark::Water);
    for (int tries = random.below(marks.size()); tries > 0 && shipsIn(puzzle.fleet) < maxShips; --tries) {
        const Berth ship{marks.cellAt(random.below(marks.size())), axes[random.below(2)],
                         random.between(1, random.percent(20) ? maxShipLength : 4)};
        const auto isShip = [&](Cell cell) { return marks[cell] == Mark::Ship; };
        if (!marks.contains(lastCellOf(ship)) || std::ranges::any_of(bodyOf(ship), isShip) ||
            std::ranges::any_of(ringOf(puzzle, ship), isShip))
            continue;
        for (const Cell cell : bodyOf(ship))
            marks[cell] = Mark::Ship;
        ++puzzle.fleet[ship.length];
    }
    for (const Line line : linesOf(puzzle))
        if (random.percent(70)) countOf(puzzle, line) = marksOn(marks, line, Mark::Ship);
    const int given = random.percent(10) ? 100 : random.below(20);
    for (const Cell cell : cellsOf(marks))
        if (random.percent(given)) puzzle.givens[cell] = pieceOf(marks, cell);
    return {puzzle, marks};
}

/// A solution if there is any, left as it is, spoiled a little or partly rubbed out.
Json gameOn(Random& random, const Puzzle& puzzle, Marks marks) {
    for (int spoiled = random.percent(35) ? 0 : random.between(1, 3); spoiled > 0; --spoiled) {
        const int cell = random.below(marks.size());
        if (random.percent(50))
            marks[cell] = marks[cell] == Mark::Ship ? Mark::Water : Mark::Ship;
        else
            std::swap(marks[cell], marks[random.below(marks.size())]);
    }
    const int openWater = random.percent(50) ? 0 : random.between(0, 100);
    const int openShip = random.percent(70) ? 0 : random.below(40);
    std::string state;
    for (int cell = 0; cell < marks.size(); ++cell) {
        if (random.percent(marks[cell] == Mark::Ship ? openShip : openWater)) marks[cell] = Mark::Open;
        if (puzzle.givens[cell] != Given::None) marks[cell] = markOf(puzzle.givens[cell]);
        state += std::to_string(static_cast<int>(marks[cell]));
    }
    Json broken = Json::array();
    for (const auto& [breach, cells, line] : violations(puzzle, marks)) {
        Json& one = broken.emplace_back(Json{{"breach", static_cast<int>(breach)}, {"cells", Json::array()}});
        for (const Cell cell : cells)
            one["cells"].push_back(marks.indexOf(cell));
        if (line) one["line"] = line->index + (line->axis == Axis::Down ? puzzle.height() : 0);
    }
    return {{"state", state}, {"broken", broken}, {"isWon", isSolution(puzzle, marks)}};
}

std::pair<Puzzle, std::vector<Marks>> randomBoard(Random& random) {
    if (random.percent(20))
        if (auto [puzzle, marks] = strewnBoard(random); shipsIn(puzzle.fleet) > 0) return {puzzle, {marks}};
    const Puzzle puzzle = reference::randomBoard(random, 1, 8);
    const Verdict verdict = solve(puzzle);
    const Marks first = verdict.solution.value_or(flooded(givenMarks(puzzle)));
    return {puzzle, {first, verdict.another.value_or(first)}};
}

} // namespace boards

Json gamesOf(std::uint64_t seed, int puzzles) {
    Random random(seed);
    std::vector<formats::Entry> entries;
    Json games = Json::array();
    for (int made = 0; made < puzzles; ++made) {
        const jump::Level level = levels::randomLevel(random);
        const auto [puzzle, solutions] = boards::randomBoard(random);
        Json onLevel;
        Json onBoard;
        for (int game = 0; game < gamesOnEach; ++game) {
            onLevel.push_back(levels::gameOn(random, level));
            onBoard.push_back(boards::gameOn(random, puzzle, random.pick(solutions)));
        }
        entries.insert(entries.end(), {{level, {}, {}, {}}, {puzzle, {}, {}, {}}});
        games.push_back(onLevel);
        games.push_back(onBoard);
    }
    return {{"file", *formats::write(formats::Format::Gridwright, entries)}, {"games", games}};
}

} // namespace
} // namespace gridwright

int main(int argc, char** argv) {
    if (argc != 3) {
        std::cerr << "usage: web_games SEED PUZZLES_OF_EACH_GAME\n";
        return 2;
    }
    std::cout << gridwright::gamesOf(std::stoull(argv[1]), std::stoi(argv[2])) << '\n';
}
