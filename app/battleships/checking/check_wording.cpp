#include "app/battleships/checking/check_wording.h"

#include "app/battleships/wording.h"
#include "app/common/text.h"
#include "solver/core/cells.h"
#include "solver/core/exhaustive.h"

namespace gridwright::battleships {
namespace {

struct Words {
    Q_DECLARE_TR_FUNCTIONS(battleships::CheckWording)
};

CheckSummary withoutBoard(const PictureCheck& check) {
    if (!check.hasPicture()) return {Words::tr("No picture"), {}};
    if (check.isReading()) return {Words::tr("Reading the picture…"), {}};
    const QString remedy = Words::tr("To mark a board, drag the four corners onto those of its grid.");
    return {Words::tr("Where is the board?"), (check.trouble() + ' ' + remedy).trimmed()};
}

QString contentsOf(const CheckedBoard& board) {
    const int cells = board.marks().size();
    const int givens = cells - static_cast<int>(std::ranges::count(board.puzzle().givens, Given::None));
    const int marks = cells - static_cast<int>(std::ranges::count(board.marks(), Mark::Open));
    QStringList parts{Words::tr("%n given(s)", nullptr, givens)};
    if (marks > 0) parts << Words::tr("%n mark(s) of your own", nullptr, marks);
    return Words::tr("%1, with %2.").arg(sizeText({board.marks().width(), board.marks().height()}), listText(parts));
}

QString detailOf(const CheckedBoard& board, const PictureCheck::Finding& finding) {
    switch (finding.status) {
    case Status::Unique: return contentsOf(board) + ' ' + Words::tr("Press Enter to play it.");
    case Status::Several:
        return Words::tr("A published board has one, so a given or a count may have been missed, or taken for a mark.");
    case Status::None:
        if (finding.blamesChange)
            return Words::tr("It had one until you changed %1.").arg(cellsText(finding.clash.value().givens));
        return finding.clash ? clashText(*finding.clash) + ' ' + Words::tr("Compare them with the picture.")
                             : Words::tr("A count, a given or the fleet has probably been misread.");
    case Status::GaveUp: return Words::tr("Compare the reading with the picture.") + ' ' + contentsOf(board);
    }
    noSuchValue();
}

} // namespace

CheckSummary checkSummaryOf(const PictureCheck& check) {
    if (!check.board()) return withoutBoard(check);
    if (check.isReading()) return {Words::tr("Reading it again…"), {}};
    if (!check.trouble().isEmpty())
        return {Words::tr("Not read again"), check.trouble() + ' ' + Words::tr("The last reading stands.")};
    if (const WrongSums sums = wrongSumsOf(check.board()->puzzle()); sums.any())
        return {Words::tr("The sums disagree"), sums.text()};
    if (!check.finding()) return {Words::tr("Checking…"), {}};
    return {capitalised(Names::of(check.finding()->status)), detailOf(*check.board(), *check.finding())};
}

QString doubtsHeadingOf(const PictureCheck& check) {
    const int open = sizeOf(check.openDoubts());
    return open > 0 ? Words::tr("%n doubt(s) to check", nullptr, open) : Words::tr("No doubt is left");
}

QString checkStatusOf(const PictureCheck& check) {
    if (!check.board()) return {};
    QStringList parts{Names::factsOf(check.board()->puzzle())};
    if (check.finding()) parts << Names::of(check.finding()->status);
    const int open = sizeOf(check.openDoubts());
    parts << (open > 0 ? Words::tr("%n doubt(s)", nullptr, open) : Words::tr("no doubt"));
    return parts.join(" · ");
}

} // namespace gridwright::battleships
