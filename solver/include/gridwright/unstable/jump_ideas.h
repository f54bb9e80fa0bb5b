#pragma once

#include "gridwright/unstable/jump_rules.h"
#include "gridwright/unstable/known.h"

/// The ideas that a Jump level can turn on, and what each is worth.
namespace gridwright::jump {

/// Things that a route may do. A *stop* is a wait on a charger that is stronger than any waited on before; no other
/// wait is ever needed.
enum class Idea : std::uint8_t {
    /// Between two stops, spends at least a second's charge from the first more than single steps the same way would.
    Overcharge,
    /// Jumps over the target, or off it.
    Overshoot,
    /// Never waits on the strongest of the chargers that the walls let it reach.
    Refusal,
    /// Makes three stops or more.
    Ladder,
    /// From the start or a stop to the next stop or the end, covers more cells than the shortest way has.
    LongWay,
    /// Makes its first stop behind the start: a shortest way from there to the target leads through the start.
    BackFirst,
    /// Makes a jump of more than one cell before its first stop.
    Sprint,
    /// Goes over a charger at which it could make a stop, makes none there, and makes one later.
    PassBy,
};

inline constexpr std::array allIdeas{Idea::Overcharge, Idea::Overshoot, Idea::Refusal, Idea::Ladder,
                                     Idea::LongWay,    Idea::BackFirst, Idea::Sprint,  Idea::PassBy};

/// The names are part of the command line.
std::string_view idOf(Idea idea);
std::optional<Idea> ideaNamed(std::string_view id);

/// The moves of a legal route that are stops.
std::vector<int> stopsOf(const Level& level, const Route& route);

/// Where a legal route that ends on the target uses an idea: the two ends of the stretch for `Overcharge` and
/// `LongWay`, every stop for `Ladder`, the target for `Overshoot`, and otherwise the charger concerned. Empty if it
/// does not.
std::vector<Cell> sightingOf(Idea idea, const Level& level, const Route& route);

/// The best of the routes that do without an idea. Also not known if the search would outgrow about 100 MB.
Known<Solution> bestWithout(Idea idea, const Level& level, const Control& control = {});

/// Whether a score is more than a tenth below par, which costs a player the second star.
constexpr bool missesATenth(std::int64_t score, std::int64_t par) { return 10 * score < 9 * par; }

/// An idea that every best route uses.
struct HeldIdea {
    Idea idea = Idea::Overcharge;
    /// As `sightingOf` gives them.
    std::vector<Cell> cells;
    Solution without;
};

struct Ideas {
    std::int64_t par = -1;
    /// The dearest first.
    std::vector<HeldIdea> held;
    /// Those that the best route uses, and that the search could not price.
    std::vector<Idea> unpriced;

    const HeldIdea* find(Idea idea) const;
    bool isDecisive(const HeldIdea& idea) const { return missesATenth(idea.without.energy, par); }
    std::vector<Idea> decisive() const;
};

enum class Pricing : std::uint8_t {
    /// For as long as the memory lasts.
    Thorough,
    /// Within an amount of work that depends only on the size of the grid: a tenth of a second at 25 x 25.
    Prompt,
};

/// `best` is the level's solution. If it is stopped, the ideas that are left are unpriced.
Ideas ideasOf(const Level& level, const Solution& best, const Control& control = {},
              Pricing pricing = Pricing::Thorough);

/// The chargers of which any one could go without changing par or the price of any idea.
Known<std::vector<Cell>> idleChargersOf(const Level& level, const Ideas& ideas, const Control& control = {});

} // namespace gridwright::jump
