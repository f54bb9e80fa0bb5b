#pragma once

#include "app/common/game_page.h"
#include "gridwright/formats.h"

namespace gridwright {

GamePage* makePage(const formats::Entry& entry);
/// The puzzle as it now stands on a page from `makePage`.
formats::Entry entryOf(const GamePage& page);

} // namespace gridwright
