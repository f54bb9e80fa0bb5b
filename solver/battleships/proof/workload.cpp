#include "gridwright/unstable/battleships_parts.h"
#include "gridwright/unstable/battleships_training.h"
#include "solver/core/cells.h"

namespace gridwright::battleships {
namespace {

/// A supposition is a part of its own.
int partsIn(const Puzzle& puzzle, const Marks& marks, const Step& step) {
    int parts = sizeOf(partsOf(puzzle, marks, step));
    for (const Case& branch : step.cases) {
        Marks supposed = marksAfter(marks, branch);
        ++parts;
        for (const Step& inner : branch.steps) {
            parts += partsIn(puzzle, supposed, inner);
            supposed = marksAfter(std::move(supposed), inner);
        }
    }
    return parts;
}

} // namespace

Workload workloadOf(const Puzzle& puzzle, const std::vector<Step>& proof) {
    Workload work{0, 0, sizeOf(proof)};
    Marks marks = givenMarks(puzzle);
    for (const Step& step : proof) {
        if (rankOf(step.technique) > Rank::Seaman) {
            ++work.moments;
            work.longest = std::max(work.longest, partsIn(puzzle, marks, step));
        }
        marks = marksAfter(std::move(marks), step);
    }
    return work;
}

Known<Workload> workloadOf(const Puzzle& puzzle, const Control& control) {
    const Proof proof = explain(puzzle, control);
    if (proof.rank == Rank::Unrated || control.shouldStop()) return notKnown;
    return workloadOf(puzzle, proof.steps);
}

} // namespace gridwright::battleships
