#pragma once

#include "app/entries/entries.h"

/// Puzzles as they are passed to a player.
namespace gridwright {

/// The puzzle, its title without a seed, its author, and its note unless that gives it away. Nothing else goes with
/// it: neither a stated answer, nor what a setter keeps beside it.
Entry sharedEntryOf(const Entry& entry);

/// A puzz.link address for each, one to a line; or what keeps one of them from having any.
Result<QString> linksTo(std::span<const Entry> entries);

/// Text that opens as these puzzles when it is pasted, also after chat or mail has carried it. They are a pack if
/// `pack` has a title and there are several.
Result<QString> sharedTextOf(std::span<const Entry> entries, const About& pack);

} // namespace gridwright
