#pragma once

#include "gridwright/formats.h"

#include <QString>

namespace gridwright {

Result<formats::Collection> readPuzzleFile(const QString& path);
/// Whether a command-line argument is a link or a game ID, and not the name of a file.
bool isPuzzleText(const QString& argument);

} // namespace gridwright
