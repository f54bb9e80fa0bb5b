#include "app/common/process/keeper.h"

#include <algorithm>
#include <charconv>
#include <csignal>
#include <fcntl.h>
#include <filesystem>
#include <fstream>
#include <poll.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

namespace gridwright {
namespace {

// Between fork and exec, a threaded program may only make system calls. That holds down to `becomeKeeper`.

/// Orphans come to the keeper, so each round of killing brings the next generation within reach.
void killChildren() {
    std::array<char, 4096> text{};
    const int list = open("/proc/thread-self/children", O_RDONLY);
    const char* end = text.data() + std::max<ssize_t>(0, read(list, text.data(), text.size()));
    close(list);
    pid_t child = 0;
    // A number that the buffer has cut short has no space after it.
    for (const char* at = text.data(); at < end; ++at) {
        at = std::from_chars(at, end, child).ptr;
        if (at < end && child > 0) kill(child, SIGKILL);
    }
}

[[noreturn]] void keep(pid_t program, Keeper::Report& report) {
    sigset_t awaited;
    sigemptyset(&awaited);
    sigaddset(&awaited, SIGCHLD);
    sigaddset(&awaited, SIGTERM);
    // The program is left unreaped for now, so that its number cannot pass to another process.
    siginfo_t ended{};
    while (ended.si_pid == 0 && sigwaitinfo(&awaited, nullptr) != SIGTERM)
        waitid(P_PID, program, &ended, WEXITED | WNOHANG | WNOWAIT);
    kill(-program, SIGKILL);
    kill(program, SIGKILL);
    for (pid_t reaped = 0; reaped >= 0;) {
        killChildren();
        int status = 0;
        rusage usage{};
        reaped = wait4(-1, &status, 0, &usage);
        if (reaped == program) report = {report.failure, status, std::int64_t{usage.ru_maxrss} * 1024};
    }
    _exit(0);
}

/// The ends for writing of two pipes, whose closing is all that they say.
struct Signs {
    int ofEnding = -1;
    int ofStarting = -1;
};

/// The program gets a roomy stack, leaves no core file, and takes none of Gridwright's ways with signals.
void prepareProgram(const std::array<int, 3>& streams, const Signs& signs) {
    for (int stream = 0; stream < 3; ++stream)
        dup2(streams[stream], stream);
    if (signs.ofStarting != 3) dup3(signs.ofStarting, 3, O_CLOEXEC);
    closefrom(4);
    setpgid(0, 0);
    constexpr rlim_t stackBytes = rlim_t{128} << 20;
    rlimit stack{};
    getrlimit(RLIMIT_STACK, &stack);
    stack.rlim_cur = std::min(stack.rlim_max, stackBytes);
    setrlimit(RLIMIT_STACK, &stack);
    const rlimit none{0, 0};
    setrlimit(RLIMIT_CORE, &none);
    static_cast<void>(std::signal(SIGXFSZ, SIG_DFL));
    sigset_t nothing;
    sigemptyset(&nothing);
    sigprocmask(SIG_SETMASK, &nothing, nullptr);
}

[[noreturn]] void becomeKeeper(const Keeper::Launch& launch, char* const* arguments, char* const* environment,
                               pid_t gridwright, const Signs& signs, Keeper::Report& report) {
    sigset_t all;
    sigfillset(&all);
    sigprocmask(SIG_SETMASK, &all, nullptr);
    static_cast<void>(std::signal(SIGCHLD, SIG_DFL));
    setsid();
    prctl(PR_SET_CHILD_SUBREAPER, 1);
    prctl(PR_SET_PDEATHSIG, SIGTERM);
    if (getppid() != gridwright) _exit(0);
    const pid_t program = _Fork();
    if (program > 0) {
        dup2(signs.ofEnding, 0);
        closefrom(1);
        keep(program, report);
    }
    if (program == 0) {
        prepareProgram(launch.streams, signs);
        // Not execvp, which hands a file that it cannot run to a shell.
        if (launch.folder.empty() || chdir(launch.folder.c_str()) == 0) execve(arguments[0], arguments, environment);
    }
    report.failure = errno;
    _exit(0);
}

std::vector<char*> pointersTo(const std::vector<std::string>& texts) {
    std::vector<char*> pointers(texts.size() + 1);
    std::ranges::transform(texts, pointers.begin(),
                           [](const std::string& text) { return const_cast<char*>(text.c_str()); });
    return pointers;
}

std::int64_t residentBytesUnder(pid_t parent) {
    std::int64_t bytes = 0;
    std::error_code gone;
    // Any of them may end while it is being read.
    for (std::filesystem::directory_iterator thread("/proc/" + std::to_string(parent) + "/task", gone), end;
         thread != end; thread.increment(gone)) {
        std::ifstream children(thread->path() / "children");
        for (pid_t child = 0; children >> child;) {
            std::int64_t mapped = 0;
            std::int64_t resident = 0;
            std::ifstream("/proc/" + std::to_string(child) + "/statm") >> mapped >> resident;
            bytes += resident * sysconf(_SC_PAGESIZE) + residentBytesUnder(child);
        }
    }
    return bytes;
}

} // namespace

Keeper::Keeper(const Launch& launch) {
    const std::vector<char*> arguments = pointersTo(launch.arguments);
    const std::vector<char*> environment = pointersTo(launch.environment);
    void* page = mmap(nullptr, sizeof(Report), PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    if (page == MAP_FAILED) throw std::bad_alloc();
    m_report = new (page) Report;
    const pid_t self = getpid();
    std::array ending{-1, -1};
    std::array starting{-1, -1};
    if (pipe2(ending.data(), O_CLOEXEC) == 0 && pipe2(starting.data(), O_CLOEXEC) == 0) m_process = _Fork();
    if (m_process == 0)
        becomeKeeper(launch, arguments.data(), environment.data(), self, {ending[1], starting[1]}, *m_report);
    if (m_process < 0) m_report->failure = errno;
    close(ending[1]);
    m_lifeline = ending[0];
    // Until then the program is a copy of Gridwright, whose memory and time are not to be held against it.
    close(starting[1]);
    char nothing = 0;
    TEMP_FAILURE_RETRY(read(starting[0], &nothing, 1));
    close(starting[0]);
}

Keeper::~Keeper() {
    finish();
    close(m_lifeline);
    munmap(m_report, sizeof(Report));
}

bool Keeper::waitFor(int milliseconds) const {
    pollfd lifeline{m_lifeline, POLLIN, 0};
    return m_process < 0 || poll(&lifeline, 1, milliseconds) > 0;
}

Keeper::Report Keeper::finish() {
    if (const pid_t process = std::exchange(m_process, -1); process > 0) {
        kill(process, SIGTERM);
        TEMP_FAILURE_RETRY(waitpid(process, nullptr, 0));
    }
    return *m_report;
}

std::int64_t Keeper::residentBytes() const { return residentBytesUnder(m_process); }

} // namespace gridwright
