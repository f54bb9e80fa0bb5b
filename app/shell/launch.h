#pragma once

namespace gridwright {

/// Opens the window on the puzzles that the arguments name, and returns the exit status.
int launchWindow(int argc, char** argv);
/// Gives a new application object Gridwright's name, language and look.
void prepareApplication();

} // namespace gridwright
