#include "app/battleships/highlights.h"

#include "solver/core/cells.h"

namespace gridwright::battleships {
namespace {

/// The figures that a reason adds to its premises. Most add none.
struct Figures {
    Highlights& out;

    void operator()(const auto&) const {}
    void operator()(const reasons::BlockedMiddle& reason) const { out.berths = {reason.berth}; }
    void operator()(const reasons::ShipBerths& reason) const { out.berths = reason.berths; }
    void operator()(const reasons::Covers& reason) const { out.berths = reason.berths; }
    void operator()(const reasons::Confinement& reason) const { out.berths = reason.berths; }
    void operator()(const reasons::Blocks& reason) const { out.blocks = reason.blocks; }
    void operator()(const reasons::Fillings& reason) const { out.fillings = reason; }
    void operator()(const reasons::Cases& reason) const { std::visit(*this, reason.over); }
};

} // namespace

Highlights highlightsOf(const Step& step) {
    const Premises& because = step.because;
    Highlights highlights{because.focus, because.lines, because.counts, because.ship, {}, because.ruledOut, {}, {}};
    append(highlights.cited, because.water);
    std::visit(Figures{highlights}, reasonOf(step));
    return highlights;
}

} // namespace gridwright::battleships
