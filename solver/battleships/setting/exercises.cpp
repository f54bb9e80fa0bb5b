#include "gridwright/unstable/battleships_training.h"

#include "solver/battleships/proof/choices.h"
#include "solver/battleships/proof/trim.h"
#include "solver/battleships/setting/technique_use.h"
#include "solver/battleships/techniques/ladder.h"
#include "solver/core/cells.h"
#include "solver/core/message.h"
#include "solver/core/random.h"

namespace gridwright::battleships {
namespace {

bool isDirect(Technique technique) { return rankOf(technique) < Rank::Commodore; }

std::vector<Step> everyStepBy(Technique technique, const Puzzle& puzzle, const Marks& marks) {
    const Clues clues(puzzle);
    const Position position(marks);
    const Survey survey(clues, position);
    std::vector<Step> steps;
    while (true) {
        Findings out(survey, sizeOf(steps));
        attempt(technique, survey, out);
        if (!out.any() || out.broken()) return steps;
        Position after = position;
        settle(steps.emplace_back(out.takeStep()), after);
    }
}

/// Boards of one recipe, until `examine` makes something of one.
template <class Found, class Examine>
Result<Found> searchBoards(Technique technique, const std::function<Recipe(Random&)>& recipeFor, std::uint64_t seed,
                           const Control& control, Examine examine) {
    constexpr int mostBoards = 20'000;
    constexpr double usualBoards = 30;
    Random random(seed);
    for (int board = 0; board < mostBoards; ++board) {
        const Recipe recipe = recipeFor(random);
        const Result<Puzzle> puzzle = generate(recipe, random.next(), control.quiet());
        if (!puzzle) return puzzle.error();
        std::optional<Found> found = mayUse(technique, *puzzle) ? examine(*puzzle) : std::nullopt;
        if (control.shouldStop()) return Error{stoppedMessage};
        if (found) return std::move(*found);
        control.report((board + 1) / (board + usualBoards));
    }
    return Error{translate("Solver",
                           "no board that uses %1 turned up in %n tries with this size and fleet; choose a larger "
                           "board or more ships",
                           nullptr, mostBoards)
                     .arg(idOf(technique))};
}

Recipe practiceRecipe(Technique technique, Random& random) {
    const Rank rank = rankOf(technique);
    // Small boards seldom need these.
    if (rank == Rank::Admiral || technique == Technique::EitherWay) return {rank};
    const int side = random.between(6, 8);
    Fleet fleet = side == 6 ? Fleet{0, 3, 2, 1} : side == 7 ? Fleet{0, 3, 2, 2} : Fleet{0, 3, 3, 2, 1};
    // No gap is too small until the submarines are all found.
    if (technique == Technique::SmallGap) fleet[1] = 1;
    return {rank, side, side, fleet, technique == Technique::HiddenCount ? 3 : 0};
}

/// Along the simplest steps, while a ship cell is still to be found.
Known<std::vector<Exercise>> exercisesIn(const Puzzle& puzzle, Technique technique, int most, const Control& control) {
    const Clues clues(puzzle);
    std::vector<Exercise> found;
    for (Marks marks = givenMarks(puzzle); sizeOf(found) < most && !isSolution(puzzle, marks);) {
        Position position(marks);
        std::optional<Step> step = findDirectStep(clues, position);
        if (!step) {
            const auto split = stepFrom(puzzle, marks, control.quiet());
            if (!split.isKnown()) return notKnown;
            step = split.value();
        }
        if (!step || step->breach != Breach::None) break;
        if (step->technique == technique)
            found.push_back({technique, puzzle, marks,
                             isDirect(technique) ? everyStepBy(technique, puzzle, marks) : std::vector{*step}});
        take(*step, position);
        marks = position.marks();
    }
    return found;
}

/// A what-if is nearly always cheaper, and where there is none the cases are too many to find by hand. The few short
/// ones are sought among the steps of the proof, which is quicker than asking for the cheapest step at each turn.
std::optional<Exercise> shortEitherWayIn(const Puzzle& puzzle, const Control& control) {
    const auto isShort = [](const Step& step) {
        constexpr int mostCases = 3;
        return step.technique == Technique::EitherWay && sizeOf(step.cases) <= mostCases;
    };
    Marks marks = givenMarks(puzzle);
    for (const Step& step : explain(puzzle, control.quiet()).steps) {
        if (isShort(step) && !isSolution(puzzle, marks)) {
            const auto cheapest = stepFrom(puzzle, marks, control.quiet());
            if (cheapest.isKnown() && cheapest.value() && isShort(*cheapest.value()))
                return Exercise{Technique::EitherWay, puzzle, marks, {*cheapest.value()}};
        }
        marks = marksAfter(marks, step);
    }
    return std::nullopt;
}

bool someListAgreesOn(const Clues& clues, const Position& position, Cell cell) {
    return std::ranges::any_of(choicesIn(Survey(clues, position)), [&](const Choice& choice) {
        bool refuted = false;
        const auto agreed = agreementOf(clues, position, choice, refuted, {});
        return agreed && agreed->at(cell) != Mark::Open;
    });
}

} // namespace

Result<Puzzle> generateUsing(Technique technique, const Recipe& recipe, std::uint64_t seed, const Control& control) {
    if (recipe.rank < rankOf(technique))
        return Error{translate("Solver", "%1 is a technique of rank %2, which no %3 board needs")
                         .arg(idOf(technique), idOf(rankOf(technique)), idOf(recipe.rank))};
    if (technique == Technique::HiddenCount && recipe.hiddenCounts == 0)
        return Error{translate("Solver", "hidden-count needs a board with at least one count hidden")};
    return searchBoards<Puzzle>(
        technique, [&](Random&) { return recipe; }, seed, control,
        [&](const Puzzle& puzzle) -> std::optional<Puzzle> {
            return proofUses(technique, puzzle, control.quiet()) ? std::optional(puzzle) : std::nullopt;
        });
}

Known<std::optional<Exercise>> exerciseIn(const Puzzle& puzzle, Technique technique, const Control& control) {
    const Known<std::vector<Exercise>> first = exercisesIn(puzzle, technique, 1, control);
    if (!first.isKnown()) return notKnown;
    return first->empty() ? std::nullopt : std::optional(first->front());
}

Result<Exercise> generateExercise(Technique technique, std::uint64_t seed, const Control& control) {
    Random chance(mix(seed));
    return searchBoards<Exercise>(
        technique, [&](Random& random) { return practiceRecipe(technique, random); }, seed, control,
        [&](const Puzzle& puzzle) -> std::optional<Exercise> {
            if (technique == Technique::EitherWay) return shortEitherWayIn(puzzle, control);
            // A common technique would otherwise always be met on a bare board.
            const int most = rankOf(technique) == Rank::Seaman ? puzzle.givens.size() : 1;
            const Known<std::vector<Exercise>> found = exercisesIn(puzzle, technique, most, control);
            if (!found.isKnown() || found->empty()) return std::nullopt;
            const Exercise& exercise = chance.pick(found.value());
            // A later technique of the same rank may be shorter to read.
            if (isDirect(technique) && nextStep(puzzle, exercise.marks)->technique != technique) return std::nullopt;
            return exercise;
        });
}

bool isAnswerTo(const Exercise& exercise, Cell cell, Mark mark) {
    const auto decides = [&](const Step& step) { return contains(step.ship, cell) || contains(step.water, cell); };
    if (std::ranges::any_of(exercise.steps, decides)) return true;
    if (isDirect(exercise.technique)) return false;
    // With no flat step left, whatever is true takes cases within cases.
    if (exercise.technique == Technique::CasesWithinCases) return true;
    const Clues clues(exercise.puzzle);
    Position position(exercise.marks);
    if (exercise.technique == Technique::EitherWay) return someListAgreesOn(clues, position, cell);
    position.decide(cell, oppositeOf(mark));
    return !deduce(clues, position);
}

} // namespace gridwright::battleships
