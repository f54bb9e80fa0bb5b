#include "app/battleships/plain_fault.h"

#include "app/battleships/clues/faults.h"
#include "app/battleships/wording.h"
#include "app/common/text.h"
#include "solver/core/cells.h"

namespace gridwright::battleships {
namespace {

struct PlainFault {
    Q_DECLARE_TR_FUNCTIONS(battleships::PlainFault)
};

QString faultOfSize(const Puzzle& puzzle) {
    for (const Line line : linesOf(puzzle))
        if (const int cells = lengthOf(puzzle, line.axis); countOf(puzzle, line) > cells)
            return PlainFault::tr("%1 has the count %2, but only %n cell(s).", nullptr, cells)
                .arg(capitalised(Names::of(line)), QString::number(countOf(puzzle, line)));
    const int longest = longestIn(puzzle.fleet);
    const auto hasRoom = [&](Line line) {
        return (countOf(puzzle, line) == hiddenCount ? lengthOf(puzzle, line.axis) : countOf(puzzle, line)) >= longest;
    };
    if (std::ranges::none_of(linesOf(puzzle), hasRoom))
        return PlainFault::tr("No row or column has room for a ship of length %1.").arg(longest);
    return {};
}

QString faultOfGivens(const Puzzle& puzzle) {
    // The cell beyond the flat side of an end is as good as given.
    Marks marks = givenMarks(puzzle);
    for (const Cell cell : cellsOf(marks))
        if (const auto next = continuationOf(puzzle.givens[cell], cell);
            next && marks.contains(*next) && marks[*next] == Mark::Open)
            marks[*next] = Mark::Ship;
    const std::vector<Violation> broken = violations(puzzle, closedByGivens(puzzle, marks));
    if (broken.empty()) return {};
    if (broken[0].breach == Breach::WrongShape)
        return PlainFault::tr("The given at %1 cannot have its shape there.").arg(cellsText(broken[0].cells));
    return PlainFault::tr("The givens alone break a rule. %1").arg(Names::of(broken[0]));
}

} // namespace

QString plainFaultOf(const Puzzle& puzzle) {
    if (const WrongSums sums = wrongSumsOf(puzzle); sums.any()) return sums.text();
    const QString fault = faultOfSize(puzzle);
    return fault.isEmpty() ? faultOfGivens(puzzle) : fault;
}

} // namespace gridwright::battleships
