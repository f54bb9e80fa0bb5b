#pragma once

#include <QJsonObject>

namespace gridwright {

/// What one game hands to its part of the page's script, in resources/web. The script's types describe the keys.
struct WebPuzzle {
    /// All that is needed to play.
    QJsonObject board;
    /// All that is needed to step through the solution; or empty.
    QJsonObject solution{};
    /// Its rank, or what is wrong with it. May be empty.
    QString grade{};
    /// As `Summary::isFlawed`.
    bool isFlawed = false;
};

} // namespace gridwright
