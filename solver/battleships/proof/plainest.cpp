#include "solver/battleships/proof/plainest.h"

#include "gridwright/unstable/battleships_parts.h"
#include "solver/battleships/proof/trim.h"
#include "solver/battleships/techniques/ladder.h"
#include "solver/core/cells.h"

namespace gridwright::battleships {
namespace {

int lengthOfSettled(const Puzzle& puzzle, Marks marks, std::span<const Step> steps) {
    constexpr int alikeToAPage = 4;
    int pages = 0;
    for (const Step& step : steps) {
        for (const Part& part : partsOf(puzzle, marks, step))
            pages += 1 + sizeOf(part) / alikeToAPage;
        for (const Case& branch : step.cases)
            pages += 1 + lengthOfSettled(puzzle, marksAfter(marks, branch), branch.steps);
        marks = marksAfter(marks, step);
    }
    return pages;
}

} // namespace

int lengthToRead(const Puzzle& puzzle, const Position& position, Step step) {
    Position end = position;
    settle(step, end);
    return lengthOfSettled(puzzle, position.marks(), {&step, 1});
}

std::optional<Step> plainestDirectStep(const Clues& clues, const Position& position) {
    constexpr int mostOfEachTechnique = 8;
    std::optional<Step> best = findDirectStep(clues, position);
    if (!best || best->breach != Breach::None || rankOf(best->technique) == Rank::Seaman) return best;
    const Rank rank = rankOf(best->technique);
    const Survey survey(clues, position);
    int shortest = lengthToRead(clues.puzzle, position, *best);
    for (const Technique technique : directTechniques())
        for (int finding = 0; rankOf(technique) == rank && finding < mostOfEachTechnique; ++finding) {
            Findings out(survey, finding);
            attempt(technique, survey, out);
            if (!out.any()) break;
            Step step = out.takeStep();
            if (const int length = lengthToRead(clues.puzzle, position, step); length < shortest) {
                shortest = length;
                best = std::move(step);
            }
        }
    return best;
}

} // namespace gridwright::battleships
