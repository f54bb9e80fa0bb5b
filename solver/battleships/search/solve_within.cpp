#include "gridwright/unstable/battleships_fleets.h"
#include "gridwright/unstable/battleships_rules.h"
#include "solver/battleships/search/engine.h"

namespace gridwright::battleships {

Verdict solveWithin(const Puzzle& puzzle, std::uint64_t work) {
    requireWellFormed(puzzle);
    if (!fitsBitboards(puzzle)) {
        constexpr std::chrono::nanoseconds timeForUnit{3000};
        const auto began = Control::Clock::now();
        Verdict verdict = solve(puzzle, {{}, {}, began + timeForUnit * static_cast<std::int64_t>(work)});
        verdict.work = (Control::Clock::now() - began) / timeForUnit;
        return verdict;
    }
    Verdict verdict;
    Enumeration search{2, [&](const Marks& found) { (verdict.solution ? verdict.another : verdict.solution) = found; }};
    searchBitboards(puzzle, search, {}, {[&] { return search.work < work; }});
    verdict.work = search.work;
    if (verdict.another)
        verdict.status = Status::Several;
    else if (search.complete)
        verdict.status = verdict.solution ? Status::Unique : Status::None;
    return verdict;
}

} // namespace gridwright::battleships
