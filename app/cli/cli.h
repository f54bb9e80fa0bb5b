#pragma once

namespace gridwright::cli {

/// Whether the arguments are for the command line, and not for the window.
bool isWanted(int argc, char** argv);
/// Returns the exit status.
int run(int argc, char** argv);

} // namespace gridwright::cli
