#pragma once

#include "app/shell/shelf.h"

namespace gridwright {

/// How far the player has come in a pack. Only puzzles that can be played count.
struct PackProgress {
    int puzzles = 0;
    int solved = 0;
    int stars = 0;
    /// The place of the first that has not been won.
    std::optional<int> next;

    /// "3 of 12 · ★ 8".
    QString text() const;
};

/// Reads the disk, and so belongs on a worker.
PackProgress progressIn(const Shelf& pack, const Control& control = {});

} // namespace gridwright
