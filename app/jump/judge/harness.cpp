#include "app/jump/judge/harness.h"

#include "app/common/store/files.h"

#include <QProcess>
#include <QStandardPaths>

namespace gridwright::jump::harness {
namespace {

/// All that can be is said before the source is, and so out of the reach of its macros.
constexpr const char* before = R"(#include <cstdio>
#include <cstdlib>
#include <string>
#include <vector>
using std::string;
using std::vector;
typedef int gridwright_status;
extern "C" const char* __asan_default_options() { return "handle_abort=1:handle_sigill=1"; }
template <class Solution>
int gridwright_ask() {
    int rows = 0, energy = 0, seconds = 0;
    char row[128];
    std::vector<std::string> grid;
    for (std::scanf("%d", &rows); rows-- > 0 && std::scanf("%127s", row) == 1;) grid.push_back(row);
    std::scanf("%d %d", &energy, &seconds);
    const long long answer = (new Solution())->maxEnergy(grid, energy, seconds);
    std::printf("%s%lld\n", R"mark(ANSWER_MARK)mark", answer);
    std::fflush(stdout);
    std::_Exit(0);
}
)";

/// The linker calls this in place of `main`, so the source may have one of its own for testing.
constexpr const char* after = "extern \"C\" gridwright_status __wrap_main() { return gridwright_ask<%1>(); }\n";

} // namespace

QStringList systemCompiler() {
    if (const QStringList named = QProcess::splitCommand(qEnvironmentVariable("CXX")); !named.isEmpty()) return named;
    for (const char* name : {"c++", "g++", "clang++"})
        if (!QStandardPaths::findExecutable(name).isEmpty()) return {name};
    return {};
}

bool writeTo(const QString& folder) {
    return !saveFile(folder + "/judge.h", QByteArray(before).replace("ANSWER_MARK", answerMark)) &&
           !saveFile(folder + "/judge.cpp", QByteArray(after).replace("%1", className));
}

QStringList argumentsFor(const QString& source, const QString& program) {
    return QStringList{"-std=gnu++20", "-O2", "-w", "-pthread"} +
           QProcess::splitCommand(qEnvironmentVariable("CXXFLAGS")) +
           QStringList{"-include", "judge.h", "-include", source, "judge.cpp", "-Wl,--wrap=main", "-o", program};
}

} // namespace gridwright::jump::harness
