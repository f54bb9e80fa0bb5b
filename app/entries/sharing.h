#pragma once

#include "app/entries/entries.h"

/// Puzzles as they are passed to a player.
namespace gridwright {

/// The puzzle, its title without a seed, its author, and its note unless that gives it away. Nothing else goes with
/// it: neither a stated answer, nor what a setter keeps beside it.
Entry sharedEntryOf(const Entry& entry);

} // namespace gridwright
