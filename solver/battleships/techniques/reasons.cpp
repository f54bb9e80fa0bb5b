#include "solver/battleships/techniques/reasons.h"

namespace gridwright::battleships {
namespace {

using namespace reasons;

/// What `length`, `needed`, `berths`, `patterns` and `split` hold for each reason. Programs rely on it, so an entry is
/// never changed; a new reason needs none.
struct StableMembers {
    Premises& out;

    void operator()(const auto&) const {}
    void operator()(const BlockedMiddle& reason) const { out.berths = {reason.berth}; }
    void operator()(const LongestRun& reason) const { out.length = reason.length; }
    void operator()(const OverlongRun& reason) const { out.length = reason.length; }
    void operator()(const GrowingRun& reason) const { out.length = reason.length; }
    void operator()(const LengthUsedUp& reason) const { out.length = reason.length; }
    void operator()(const Pocket& reason) const { out.length = reason.shortestMissing; }
    void operator()(const Leftover& reason) const { out.needed = reason.cells; }
    void operator()(const OneToSpare& reason) const { out.needed = reason.needed; }
    void operator()(const OpenCell&) const { out.split = Split::Cell; }
    void operator()(const Cases& reason) const { std::visit(*this, reason.over); }
    void operator()(const ShipBerths& reason) const {
        out.split = Split::Berths;
        out.length = reason.length;
        out.needed = reason.missing;
        out.berths = reason.berths;
    }
    void operator()(const Covers& reason) const {
        out.split = Split::Covers;
        out.berths = reason.berths;
    }
    void operator()(const Confinement& reason) const {
        out.needed = reason.cellsTaken;
        out.berths = reason.berths;
    }
    void operator()(const Blocks& reason) const {
        out.needed = reason.room;
        out.patterns = reason.blocks;
    }
    void operator()(const SubmarineTally& reason) const {
        out.needed = reason.required;
        out.length = reason.missing;
    }
    void operator()(const Fillings& reason) const {
        out.split = Split::Patterns;
        out.needed = reason.needed;
        out.patterns = reason.ways;
    }
};

} // namespace

void attachReason(Premises& premises, Any reason) {
    std::visit(StableMembers{premises}, reason);
    premises.reason = std::make_shared<const Reason>(Reason{std::move(reason)});
}

const Any& reasonOf(const Step& step) {
    static const Any none = Searched{};
    return step.because.reason ? step.because.reason->value : none;
}

const ShipBerths* shipBerthsOf(const Step& step) {
    const auto* cases = std::get_if<Cases>(&reasonOf(step));
    return cases ? std::get_if<ShipBerths>(&cases->over) : std::get_if<ShipBerths>(&reasonOf(step));
}

} // namespace gridwright::battleships
