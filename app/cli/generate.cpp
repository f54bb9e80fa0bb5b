#include "app/cli/commands.h"

#include "gridwright/unstable/files.h"

namespace gridwright::cli {

Exit generateCommand(const Generator& generator, std::size_t puzzles, std::uint64_t seed) {
    Exit status = Exit::Answered;
    inOrder(puzzles, [&](std::size_t index, const Control& control) {
        return [&status, index, entry = generator(seedInSeries(seed, index), control)] {
            const std::size_t repeatedHeader = index == 0 ? 0 : formats::nativeHeader.size();
            status = entry ? print(nativeText(*entry).substr(repeatedHeader)) : complain(entry.error().message);
            return status == Exit::Answered;
        };
    });
    return status;
}

} // namespace gridwright::cli
