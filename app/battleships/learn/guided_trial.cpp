#include "app/battleships/learn/guided_trial.h"

#include "app/battleships/wording.h"
#include "app/common/text.h"

namespace gridwright::battleships {

Trial GuidedTrial::supposition() const {
    return {ownCellsOf(branch()), branch().ship.empty() ? Mark::Water : Mark::Ship};
}

const Step& GuidedTrial::stepDueIn(const Marks& marks) const {
    const auto due =
        std::ranges::find_if(branch().steps, [&](const Step& step) { return marksAfter(marks, step) != marks; });
    return due == branch().steps.end() ? branch().steps.back() : *due;
}

Page GuidedTrial::prompt() const {
    const std::vector<Trial>& trials = game().now().trials;
    const Trial wanted = supposition();
    const auto pointing = [&](const QString& heading, const QString& sentence, const std::vector<Cell>& cells) {
        Page page = pageSaying(heading, sentence);
        page.scene.highlights.targets = cells;
        return page;
    };
    if (trials.empty())
        return pointing(tr("Begin a trial"),
                        tr("Now make that argument yourself. Press Suppose, under the tray, or T: until the trial "
                           "ends, your marks are purple, and can all be taken back at once."),
                        {});
    if (trials.back().isEmpty() && trials.size() == 1)
        return pointing(tr("Suppose something"),
                        tr("The first move of a trial is what it supposes. Mark that %1.").arg(wanted.text()),
                        wanted.cells);
    if (trials != std::vector{wanted})
        return pointing(
            tr("Not that trial"),
            tr("This lesson supposes only that %1. Press Reject (R), and then Suppose (T) again.").arg(wanted.text()),
            wanted.cells);
    const Step& due = stepDueIn(game().now().marks);
    const QString reason = Wording(game().puzzle(), due).sentence();
    if (due.breach != Breach::None)
        return pointing(tr("A rule is broken"),
                        reason + "\n\n" +
                            tr("So it cannot be that %1. Press Do opposite (O): the purple marks go, and the opposite "
                               "stays for good.")
                                .arg(wanted.text()),
                        {});
    std::vector<Cell> cells = due.ship;
    cells.insert(cells.end(), due.water.begin(), due.water.end());
    return pointing(tr("Follow it through"), reason + "\n\n" + tr("Mark the outlined cells."), cells);
}

void GuidedTrial::takeRightMarks(const Game::Changes& made) {
    if (!hasEndedTrial())
        return refuse(tr("Not yet"), tr("That mark was made outside a trial, so it has been taken back."));
    if (stepDueIn(beforeMove().marks).breach == Breach::None)
        return refuse(tr("No rule is broken yet"), tr("The opposite holds only once the trial has failed."));
    Drill::takeRightMarks(made);
}

} // namespace gridwright::battleships
