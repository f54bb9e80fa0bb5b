#pragma once

#include <QJsonArray>
#include <optional>
#include <set>

namespace gridwright {

/// What keeps a win from being unaided. `Replay` is having just solved the same board, and `Picture` is going on
/// from marks that were made elsewhere.
enum class Aid : std::uint8_t { Hint, Coach, Answer, Replay, Picture };
using Aids = std::set<Aid>;

/// Help counts against the game that is on, and against any that begins within this many seconds of it.
inline constexpr qint64 aidLasts = 24 * 60 * 60;

/// Three stars are for an unaided win, and a look at the answer leaves one.
int mostStarsWith(const Aids& aids);
/// "Unaided", or "With a hint and the coach".
QString aidsText(const Aids& aids);

/// The names are a stored format.
QString idOf(Aid aid);
std::optional<Aid> aidNamed(const QString& id);

} // namespace gridwright
