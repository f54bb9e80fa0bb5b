#include "app/battleships/claims/wordings.h"
#include "app/battleships/wording.h"
#include "app/common/text.h"
#include "gridwright/unstable/battleships_rules.h"
#include "solver/core/cells.h"

namespace gridwright::battleships {

using namespace claims;

ClaimText CountingWording::operator()(const HiddenTotal& claim) const {
    std::vector<int> shown = claim.axis == Axis::Across ? puzzle.rowCounts : puzzle.columnCounts;
    std::erase(shown, hiddenCount);
    const int fleet = cellsIn(puzzle.fleet);
    const QString lines = Names::of(step.because.lines);
    return {tr("%1 left for the hidden {count|counts}", nullptr, sizeOf(step.because.lines)).arg(claim.cells),
            tr("The fleet has %1 cells. The counts that are shown take %2, which leaves %3 for %4.")
                .arg(number(fleet), workedSumText(shown), number(claim.cells), lines)};
}

ClaimText CountingWording::operator()(const BlockRoom&) const {
    const auto& blocks = std::get<reasons::Blocks>(reasonOf(step));
    const std::vector counts{countOn(step.because.lines[0]), countOn(step.because.lines[1])};
    return {
        tr("Room for %1, and %2 needed").arg(blocks.room).arg(counts[0] + counts[1]),
        tr("Cut %1 into blocks. Ship cells never touch at a corner, so each block holds at most the number on it: "
           "%2 = %3. The counts need %4.")
            .arg(Names::of(step.because.lines), sumText(blocks.capacities), number(blocks.room), workedSumText(counts)),
        {},
        tr("Why no more?")};
}

ClaimText CountingWording::operator()(const BlockFilling& claim) const {
    const QString block = cellText(claim.block.front()) + QChar(0x2013) + cellText(claim.block.back());
    QStringList agreed;
    if (!claim.ship.empty())
        agreed << tr("{That makes|Every way makes} %1 ship.", nullptr, claim.ways).arg(cellsText(claim.ship));
    if (!claim.water.empty())
        agreed << tr("{That leaves|Every way leaves} %1 as water.", nullptr, claim.ways).arg(cellsText(claim.water));
    const QString ways =
        tr("There {is only 1 way to do that:|are only %n ways to do that. One is} %1.", nullptr, claim.ways)
            .arg(cellsText(claim.filling));
    if (!agreed.isEmpty())
        return {tr("Block %1 is full").arg(block),
                tr("No room is spare, so block %1 must hold %2.").arg(block, number(claim.capacity)) + ' ' + ways +
                    ' ' + agreed.join(' '),
                Names::ofFilling(claim.filling)};
    const bool isEveryCell =
        std::ranges::count_if(claim.block, [&](Cell cell) { return marks[cell] != Mark::Water; }) == claim.capacity;
    return {tr("Block %1 holds at most %2").arg(block, number(claim.capacity)),
            isEveryCell
                ? tr("Block %1 has only %n cell(s) that {is|are} not water.", nullptr, claim.capacity).arg(block)
                : tr("Block %1 has room for %2, as on %3. With one more, two would touch at a corner.")
                      .arg(block, number(claim.capacity), cellsText(claim.filling)),
            Names::ofFilling(claim.filling)};
}

ClaimText CountingWording::operator()(const NeedsSubmarines& claim) const {
    std::vector<Cell> marked = claim.places;
    std::vector<Cell> open = claim.places;
    std::erase_if(marked, [&](Cell cell) { return marks[cell] != Mark::Ship; });
    std::erase_if(open, [&](Cell cell) { return marks[cell] == Mark::Ship; });
    QStringList told;
    if (!marked.empty())
        told << tr("%1 {is ship already, so it is a submarine|are ship already, so they are submarines}.", nullptr,
                   sizeOf(marked))
                    .arg(cellsText(marked));
    if (const int more = claim.submarines - sizeOf(marked); more > 0) {
        told << capitalised(tr("%1 needs %n more ship cell(s).", nullptr, claim.needed).arg(Names::of(claim.line)));
        if (!claim.longer.empty())
            told << tr("Longer ships could give it at most %n, on %1.", nullptr, sizeOf(claim.longer))
                        .arg(cellsText(claim.longer));
        told << tr("At least %n must come from %1, where nothing longer than a submarine fits.", nullptr, more)
                    .arg(cellsText(open));
    }
    return {tr("%1 needs %n submarine(s)", nullptr, claim.submarines).arg(Names::of(claim.line)), told.join(' ')};
}

ClaimText CountingWording::operator()(const SubmarinesSpent&) const {
    const auto& tally = std::get<reasons::SubmarineTally>(reasonOf(step));
    std::vector<int> terms(tally.shares.size());
    std::ranges::transform(tally.shares, terms.begin(), &reasons::LineShare::ships);
    return {tr("No submarine is spare"),
            tr("The outlined cells need %1 more submarine(s), and only %n {is|are} missing; so there is none anywhere "
               "else.",
               nullptr, tally.missing)
                .arg(workedSumText(terms))};
}

} // namespace gridwright::battleships
