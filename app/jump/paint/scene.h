#pragma once

#include "app/jump/track.h"

#include <memory>

namespace gridwright::jump {

/// Someone on a route, `position` moves along it.
struct Runner {
    std::shared_ptr<const Track> track;
    Owner owner = Owner::Player;
    double position = 0;
    /// Whether the rest of the route is drawn too, and whether its figure is.
    bool showsFuture = true;
    bool showsFigure = true;
    /// What the key calls it, if its owner does not say enough.
    QString name{};
    /// The first move that a sentence speaks of, and the one after the last. The rest of the route is then pale.
    std::optional<std::pair<int, int>> stressed{};

    /// The whole of a route, with nobody on it.
    static Runner still(std::shared_ptr<const Track> track, Owner owner, QString name = {}) {
        const double end = track ? track->moves() : 0;
        return {std::move(track), owner, end, false, false, std::move(name)};
    }
};

/// Jumps that have not been made: those under the pointer, or those that a plan cannot pay for.
struct Prospect {
    /// Where they begin, and each landing.
    std::vector<Cell> cells;
    /// The jumps from this one on cannot be made.
    int firstFailing = 0;
    QString heading{};
    QStringList lines{};
    QString keys{};
    /// Where the stay is that has the spare time, and the seconds that these jumps would leave it.
    std::optional<std::pair<Cell, std::int64_t>> shortenedStay{};

    bool operator==(const Prospect&) const = default;
    bool fails() const { return firstFailing + 1 < std::ssize(cells); }
};

/// Cells that a sentence speaks of, and what the key calls them, if anything.
struct Focus {
    std::vector<Cell> cells;
    QString name{};
};

/// All that is drawn on a level at one moment.
struct Scene {
    explicit Scene(Level shown) : level(std::move(shown)) {}

    Level level;
    Runner main;
    /// A route that is drawn beside it, for comparison.
    Runner second;
    /// From 0 to 1 while the figure celebrates a finish.
    double cheer = 0;
    std::optional<Prospect> failure;
    std::optional<Prospect> preview;
    /// For each cell its best energy, or -1; or empty.
    Grid<std::int64_t> heat;
    Focus focus;
    /// Whether the main route's longest jump says its length and its cost.
    bool namesLongestJump = false;
    /// Two opposite corners of what the editor has selected.
    std::vector<Cell> selection;
    /// Where the view draws its cursor, which no tag should lie under.
    std::optional<Cell> cursor;
    /// Chargers that the level could do without.
    std::vector<Cell> idle;
};

} // namespace gridwright::jump
