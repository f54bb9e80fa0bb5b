#include "app/common/process/limited_run.h"

#include <gtest/gtest.h>

namespace gridwright {
namespace {

TEST(ALimitedRun, IsNotBlamedForTheMemoryOfWhoeverStartsIt) {
    constexpr std::int64_t limit = std::int64_t{100} << 20;
    const QByteArray held(6 * limit, 'x');
    for (int round = 0; round < 20; ++round) {
        const RunOutcome outcome = runWithinLimits({{"cat"}, held.right(2), {}, {}, 100, limit}, {});
        ASSERT_EQ(outcome.end, RunOutcome::End::Exited);
        ASSERT_EQ(outcome.output, "xx");
    }
}

} // namespace
} // namespace gridwright
