#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <sys/types.h>
#include <vector>

namespace gridwright {

/// A process that stands between Gridwright and somebody's program, so that nothing which the program starts can
/// outlive it: not by leaving its group, and not if Gridwright is killed. QProcess cannot be used, as some of its
/// releases share their memory with the child until it has become the program.
class Keeper {
public:
    struct Launch {
        /// The first is the path of the program.
        std::vector<std::string> arguments;
        std::vector<std::string> environment;
        /// Empty for Gridwright's own.
        std::string folder;
        /// The files for standard input, output and error.
        std::array<int, 3> streams{};
    };

    struct Report {
        /// The `errno` if the program could not be started.
        int failure = 0;
        /// As `wait` gives it.
        int status = 0;
        /// Of the largest single process. It is never less than what Gridwright itself held when it forked.
        std::int64_t peakBytes = 0;
    };

    /// Returns once the program has started, or has failed to. It is killed if the thread that made the keeper ends.
    explicit Keeper(const Launch& launch);
    Keeper(const Keeper&) = delete;
    Keeper& operator=(const Keeper&) = delete;
    ~Keeper();

    /// Whether the program has ended, or does so within that time.
    bool waitFor(int milliseconds) const;
    /// Kills whatever is left.
    Report finish();
    /// The memory that the program and all that it has started now hold.
    std::int64_t residentBytes() const;

private:
    /// In memory that the keeper shares.
    Report* m_report = nullptr;
    pid_t m_process = -1;
    /// A pipe that closes when the keeper ends.
    int m_lifeline = -1;
};

} // namespace gridwright
