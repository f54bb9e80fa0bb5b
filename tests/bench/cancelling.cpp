#include "gridwright/unstable/battleships_setting.h"
#include "gridwright/unstable/jump_analysis.h"
#include "gridwright/unstable/jump_ideas.h"
#include "tests/bench/bench.h"

#include <fmt/format.h>
#include <thread>

namespace gridwright::bench {
namespace {

/// The work is run again and again, so that the stop always finds it busy.
void timeStops(const std::string& name, const std::function<void(const Control&)>& work) {
    Series delays;
    for (const int after : {1, 3, 7, 15, 30, 60, 120, 250, 500, 1500}) {
        std::jthread worker([&](const std::stop_token& stop) {
            while (!stop.stop_requested())
                work({stop, {}});
        });
        std::this_thread::sleep_for(std::chrono::milliseconds(after));
        delays.add(millisecondsOf([&] { worker = {}; }));
    }
    fmt::print("{}: median {:.2f} ms, worst {:.2f}\n", name, delays.median(), delays.most());
}

} // namespace

void cancelling(Bench&) {
    using namespace battleships;
    const jump::Level level = mixedLevel(jump::maxSide, jump::maxAmount, 1);
    timeStops("solving 100 x 100", [&](const Control& control) { jump::solve(level, control); });
    timeStops("its analysis", [&](const Control& control) {
        static_cast<void>(jump::Wavefront::of(level, control));
        static_cast<void>(jump::bestWithout(jump::Idea::Overcharge, level, control));
        static_cast<void>(jump::rivalsOf(level, control));
        static_cast<void>(jump::scoreByEnergy(level, control));
    });
    Puzzle large = *generate({Rank::Seaman, maxSide, maxSide, usualFleet(maxSide, maxSide)}, 1);
    large.givens = {maxSide, maxSide};
    timeStops("solving 40 x 40", [&](const Control& control) { solve(large, control); });
    timeStops("counting 14 x 14", [](const Control& control) { count(blankPuzzle(14, 14), {.threads = 2}, control); });
    const Puzzle hard = *generate({Rank::Admiral}, 1);
    timeStops("explaining an Admiral", [&](const Control& control) { explain(hard, control); });
    timeStops("generating 20 x 20",
              [](const Control& control) { generate({Rank::Admiral, 20, 20, usualFleet(20, 20)}, 1, control); });
}

} // namespace gridwright::bench
