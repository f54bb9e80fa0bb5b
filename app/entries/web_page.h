#pragma once

#include "app/entries/export_options.h"

namespace gridwright {

/// One file that needs no other, on which the puzzles can be played in order. They must have no problem.
QByteArray webPageOf(std::span<const Entry> entries, const ExportOptions& options, const Control& control);

} // namespace gridwright
