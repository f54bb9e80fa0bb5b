#include "gridwright/core.h"

#include <algorithm>

namespace gridwright {

Control Control::within(double seconds) const {
    constexpr double longestWait = 1e9; // Keeps the sum within the clock's range.
    const std::chrono::duration<double> wait(std::min(seconds, longestWait));
    Control limited = *this;
    limited.deadline = std::min(deadline, Clock::now() + std::chrono::duration_cast<Clock::duration>(wait));
    return limited;
}

} // namespace gridwright
