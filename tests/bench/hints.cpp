#include "app/battleships/play/advice.h"
#include "gridwright/unstable/battleships_rules.h"
#include "gridwright/unstable/battleships_setting.h"
#include "solver/core/cells.h"
#include "tests/bench/bench.h"
#include "tests/support/samples.h"

#include <fmt/format.h>

namespace gridwright::bench {
namespace {

/// Plays each board to its end by hints alone. Each is asked for as Play asks, with nothing kept from the one before.
void followHints(Bench& bench, const std::string& name, const std::vector<battleships::Puzzle>& boards) {
    using namespace battleships;
    constexpr double patience = 10;
    Series times, withCases, efforts;
    for (const Puzzle& board : boards) {
        Marking marking(board);
        while (contains(marking.marks, Mark::Open)) {
            std::vector<Step> steps;
            times.add(millisecondsOf([&] {
                if (const auto advice = adviceFor(board, marking, patience, {}); advice.isKnown())
                    steps = advice->steps;
            }));
            if (steps.empty() || steps[0].technique == Technique::Search) break;
            marking.marks = marksAfter(marking.marks, steps[0]);
            if (steps[0].cases.empty()) continue;
            withCases.add(times.values.back());
            efforts.add(effortOf(steps));
        }
        bench.check(!contains(marking.marks, Mark::Open) && isSolution(board, marking.marks), "the hints on " + name);
    }
    if (withCases.values.empty()) return;
    fmt::print("{}: {} boards, {} hints, worst {:.0f} ms; {} with cases: median {:.0f} ms, 99% within {:.0f}, mean "
               "effort {:.1f}\n",
               name, boards.size(), times.values.size(), times.most(), withCases.values.size(), withCases.median(),
               withCases.percentile(99), efforts.mean());
    std::fflush(stdout);
}

} // namespace

void hints(Bench& bench) {
    using namespace battleships;
    std::vector<Puzzle> generated(100);
    for (std::size_t seed = 0; seed < generated.size(); ++seed)
        generated[seed] = *generate({Rank::Admiral}, seed);
    followHints(bench, "generated Admirals", generated);
    std::vector<Puzzle> published;
    for (const auto& entry : bench.load("csplib/battleship_instances.pl"))
        published.push_back(samples::boardOf(entry));
    followHints(bench, "CSPLib", published);
}

} // namespace gridwright::bench
