#pragma once

#include <QCoreApplication>
#include <string>

/// The program's two output streams. No control character reaches either, but line ends and tabs. Any thread may call.
namespace gridwright::cli {

/// From best to worst. The values are the exit statuses.
enum class Exit : std::uint8_t { Answered, FellShort, BadInput };

struct Cli {
    Q_DECLARE_TR_FUNCTIONS(Cli)
};

/// Writes results to standard output, and says so if that fails.
Exit print(std::string_view text);
/// Writes a line to standard error.
void remark(const std::string& message);
/// The same, and returns `BadInput`.
Exit complain(const std::string& message);
QString gaveUpText(double timeout);

/// The bar appears on standard error after 200 ms, if that is a terminal, and makes way for other output.
void showProgress(double share);
void clearProgress();

} // namespace gridwright::cli
