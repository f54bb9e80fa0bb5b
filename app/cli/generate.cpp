#include "app/cli/commands.h"

#include "app/common/text.h"
#include "gridwright/unstable/files.h"

namespace gridwright::cli {

Exit generateCommand(const FixedSeries& series, std::size_t puzzles, std::uint64_t seed, double timeout) {
    Exit status = Exit::Answered;
    inOrder(puzzles, [&](std::size_t index, const Control& control) {
        const Control limited = control.within(timeout);
        const Result<Entry> entry = series.make(seed, index, limited);
        return [=, &status, timedOut = limited.shouldStop()] {
            if (entry) {
                const std::size_t repeatedHeader = index == 0 ? 0 : formats::nativeHeader.size();
                status = print(nativeText(*entry).substr(repeatedHeader));
                return status == Exit::Answered;
            }
            const QString cause = timedOut ? gaveUpText(timeout) : qs(entry.error().message);
            complain(
                (puzzles == 1 ? cause : Cli::tr("made %1 of %2: %3").arg(index).arg(puzzles).arg(cause)).toStdString());
            status = timedOut ? Exit::FellShort : Exit::BadInput;
            return false;
        };
    });
    return status;
}

} // namespace gridwright::cli
