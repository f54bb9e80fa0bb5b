#include "app/cli/console.h"

#include <cstdio>
#include <system_error>
#ifdef Q_OS_WIN
#include <io.h>
#else
#include <unistd.h>
#endif

namespace gridwright::cli {
namespace {

constexpr int barWidth = 30;

void tell(const std::string& text) { static_cast<void>(std::fputs(text.c_str(), stderr)); }

} // namespace

Exit print(std::string_view text) {
    if (std::fwrite(text.data(), 1, text.size(), stdout) == text.size() && std::fflush(stdout) == 0)
        return Exit::Answered;
    const std::string cause = std::generic_category().message(errno);
    return complain(Cli::tr("the output could not be written").toStdString() + ": " + cause);
}

Exit complain(const std::string& message) {
    tell("gridwright: " + printable(message) + '\n');
    return Exit::BadInput;
}

std::string printable(std::string text) {
    std::ranges::replace_if(text, [](unsigned char c) { return c < ' ' || c == 0x7f; }, ' ');
    return text;
}

QString gaveUpText(double timeout) {
    return Cli::tr("gave up after %1 s; a longer --timeout may settle it").arg(timeout);
}

void ProgressBar::show(double share) {
    const int percent = std::clamp(static_cast<int>(share * 100), 0, 100);
    if (percent == m_percent || m_age.elapsed() < 200 || isatty(fileno(stderr)) == 0) return;
    m_percent = percent;
    const int filled = percent * barWidth / 100;
    tell("\r[" + std::string(filled, '#') + std::string(barWidth - filled, '.') + "] " + std::to_string(percent) +
         "% ");
}

void ProgressBar::clear() {
    if (std::exchange(m_percent, -1) >= 0) tell('\r' + std::string(barWidth + 8, ' ') + '\r');
}

} // namespace gridwright::cli
