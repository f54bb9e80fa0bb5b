#pragma once

#include <QString>

namespace gridwright {

/// "Captain" for a generator's "Captain, seed 7". Any other title is returned as it is. A seed is for the setter, and
/// is no heading for what is handed to players.
QString titleWithoutSeed(const QString& title);

} // namespace gridwright
