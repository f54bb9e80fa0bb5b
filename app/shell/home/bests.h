#pragma once

#include "app/common/game_info.h"
#include "app/common/store/journal.h"

namespace gridwright {

/// The wins on boards of one grade and size.
struct Bests {
    QString grade;
    QSize size;
    int wins = 0;
    /// The times of the unaided ones, oldest first. Only these say how quick the player is.
    std::vector<qint64> times{};

    std::optional<qint64> best() const;
    /// Of the last five.
    std::optional<qint64> lately() const;
    /// How the newer half of the last ten compares with the older, where -0.2 is a fifth quicker. It takes four.
    std::optional<double> trend() const;
};

/// In the order of the game's series, and then by size.
std::vector<Bests> bestsIn(const Journal& journal, const GameInfo& game);

} // namespace gridwright
