#include "app/battleships/clues/faults.h"

#include "app/common/text.h"
#include "gridwright/unstable/battleships_fleets.h"
#include "solver/core/cells.h"

#include <QCoreApplication>

namespace gridwright::battleships {
namespace {

struct Faults {
    Q_DECLARE_TR_FUNCTIONS(battleships::Faults)
};

std::optional<int> wrongSumOf(const std::vector<int>& counts, int cells) {
    const int sum = shownSumOf(counts);
    if (sum == cells || (sum < cells && contains(counts, hiddenCount))) return std::nullopt;
    return sum;
}

} // namespace

WrongSums wrongSumsOf(const Puzzle& puzzle) {
    const int cells = cellsIn(puzzle.fleet);
    return {wrongSumOf(puzzle.rowCounts, cells), wrongSumOf(puzzle.columnCounts, cells), cells};
}

QString WrongSums::text() const {
    if (!any()) return {};
    const QString sums =
        blameFleet() ? Faults::tr("The row counts and the column counts each add up to %1").arg(*rows)
        : rows && columns
            ? Faults::tr("The row counts add up to %1 and the column counts to %2").arg(*rows).arg(*columns)
        : rows ? Faults::tr("The row counts add up to %1").arg(*rows)
               : Faults::tr("The column counts add up to %1").arg(*columns);
    return Faults::tr("%1, but the fleet has %n cell(s).", nullptr, fleet).arg(sums);
}

QString clashText(const Clash& clash) {
    QStringList parts;
    if (!clash.counts.empty()) parts << Faults::tr("%n count(s)", nullptr, sizeOf(clash.counts));
    if (!clash.givens.empty())
        parts << Faults::tr("the given(s) at %1", nullptr, sizeOf(clash.givens)).arg(cellsText(clash.givens));
    if (parts.isEmpty()) return Faults::tr("The fleet does not fit on this board.");
    return (clash.minimal ? Faults::tr("Marked: %1. They clash, but would not with any one of them gone.")
                          : Faults::tr("Marked: %1. They clash."))
        .arg(listText(parts));
}

std::vector<Violation> violationsOf(const Clash& clash) {
    std::vector<Violation> marked{{Breach::None, clash.givens, {}}};
    for (const Line line : clash.counts)
        marked.push_back({Breach::None, {}, line});
    return marked;
}

} // namespace gridwright::battleships
