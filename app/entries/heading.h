#pragma once

#include "app/entries/entries.h"

namespace gridwright {

/// What a booklet or a web page calls a puzzle, beside its `grade`. A generator's title is only a grade, so the game is
/// named in its place, and a rank is not said twice.
QString headingOf(const Entry& entry, const QString& grade);

} // namespace gridwright
