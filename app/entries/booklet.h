#pragma once

#include "app/common/export/booklet/booklet.h"
#include "app/entries/entries.h"

namespace gridwright {

/// A lone puzzle is one sheet, and more have a cover and the rules. Neither has solutions.
print::BookletOptions usualBookletFor(std::size_t puzzles);
/// A pack's own title, author and note; or else what can be said of these puzzles, of which there must be one.
About aboutBookletOf(std::span<const Entry> entries, About pack);

/// How its game is played.
print::Primer primerOf(const Entry& entry);
/// With its rank or par and its solution, as far as they are found in time.
print::Printable solvedPrintableOf(const Entry& entry, const Control& control);
/// `solved` is what that gave for the first of the entries. The others have no grade and no solution.
print::Booklet bookletOf(std::span<const Entry> entries, std::vector<print::Printable> solved, const About& about,
                         const print::BookletOptions& options, const Control& control = {});

} // namespace gridwright
