#include "solver/battleships/parts/unfolding.h"
#include "solver/core/cells.h"
#include "solver/core/exhaustive.h"

namespace gridwright::battleships {
namespace {

using namespace reasons;

template <class Reason, class... Kinds>
concept OneOf = (std::same_as<Reason, Kinds> || ...);

/// These are seen at a glance, so the conclusion is their only part.
void unfold(Unfolding&, const Step&,
            const OneOf<Searched, ShipsInLine, RoomInLine, SubmarineRing, ShipCorners, GivenPiece, BlockedMiddle,
                        OpenCell, Guess> auto&) {}

void unfold(Unfolding& out, const Step&, const LongestRun& run) { addFound(out, run.length + 1, maxShipLength); }
void unfold(Unfolding& out, const Step&, const OverlongRun& run) { addFound(out, run.length, maxShipLength); }
void unfold(Unfolding& out, const Step&, const GrowingRun& run) { addFound(out, run.length, run.length); }

void unfold(Unfolding& out, const Step& step, const LengthUsedUp& ships) {
    if (step.breach == Breach::None) addFound(out, ships.length, ships.length);
}

void unfold(Unfolding& out, const Step& step, const Leftover& left) {
    if (left.cells >= 0 && !step.because.lines.empty()) out.add(claims::HiddenTotal{left.axis, left.cells});
}

void unfold(Unfolding& out, const Step& step, const Pocket& pocket) {
    addFound(out, 1, pocket.shortestMissing - 1);
    Part reaches;
    for (const Berth& cell : singly(step.water))
        reaches.emplace_back(reachOf(out.survey(), cell));
    out.addAlike(std::move(reaches));
}

void unfold(Unfolding& out, const Step& step, const Cases& cases) {
    std::visit([&](const auto& list) { unfold(out, step, list); }, cases.over);
}

} // namespace

std::vector<Part> partsOf(const Puzzle& puzzle, const Marks& marks, const Step& step) {
    Unfolding out(puzzle, marks);
    std::visit([&](const auto& reason) { unfold(out, step, reason); }, reasonOf(step));
    out.add(claims::Conclusion{});
    return out.take();
}

std::vector<Part> detailsOf(const Puzzle& puzzle, const Marks& marks, const Step& step, const claims::Any& claim) {
    Unfolding out(puzzle, marks);
    std::visit(
        Overloaded{[](const auto&) {}, [&](const claims::BerthList& list) { addWhyOnlyBerths(out, list.length); },
                   [&](const claims::CoverList& list) { addWhyOnlyCovers(out, {list.cells}); },
                   [&](const claims::NothingLonger& none) { addWhyOnlyCovers(out, singly(none.cells), 2, none.axis); },
                   [&](const claims::BlockRoom&) {
                       const auto& blocks = std::get<Blocks>(reasonOf(step));
                       for (int i = 0; i < sizeOf(blocks.blocks); ++i)
                           out.addAlike(fillingsOf(out.survey(), blocks.blocks[i], blocks.capacities[i], false));
                   }},
        claim);
    return out.take();
}

} // namespace gridwright::battleships
