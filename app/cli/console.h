#pragma once

#include <QCoreApplication>
#include <QElapsedTimer>
#include <string>

namespace gridwright::cli {

/// From best to worst. The values are the exit statuses.
enum class Exit : std::uint8_t { Answered, FellShort, BadInput };

struct Cli {
    Q_DECLARE_TR_FUNCTIONS(Cli)
};

/// Writes results to standard output, and says so if that fails.
Exit print(std::string_view text);
/// Writes a line to standard error, and returns `BadInput`.
Exit complain(const std::string& message);
/// Someone's text without the control characters that a terminal would obey.
std::string printable(std::string text);
QString gaveUpText(double timeout);

/// Appears on standard error after 200 ms, if that is a terminal.
class ProgressBar {
public:
    ProgressBar() { m_age.start(); }
    ProgressBar(const ProgressBar&) = delete;
    ProgressBar& operator=(const ProgressBar&) = delete;
    ~ProgressBar() { clear(); }

    void show(double share);
    void clear();

private:
    QElapsedTimer m_age;
    int m_percent = -1;
};

} // namespace gridwright::cli
