#pragma once

#include "app/jump/track.h"

namespace gridwright::jump {

/// A route in one paragraph, with its stays numbered as its diagram numbers them. Of a very long one it keeps the
/// beginning, the end and every stay between them, and says what it leaves out.
QString routeInWords(const Level& level, const Track& track);

} // namespace gridwright::jump
