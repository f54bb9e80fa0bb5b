#pragma once

#include "app/shell/shelf.h"

/// The desktop's trash. Each call returns the reason if it fails.
namespace gridwright {

std::optional<Error> moveToTrash(const QString& path);
/// The trash takes only files, so these puzzles of a native file get one of their own. Restoring it puts it in My
/// puzzles.
std::optional<Error> trashCopyOf(const std::vector<int>& places, const Shelf& file);

} // namespace gridwright
