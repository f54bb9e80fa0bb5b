#include "solver/jump/expert.h"

#include "solver/core/cells.h"
#include "solver/core/message.h"
#include "solver/jump/terrain.h"

namespace gridwright::jump {
namespace {

/// A piece of wall, which may run off the grid. It goes on in its two directions by turns: straight, or as stairs,
/// along which no jump can be long.
struct Bar {
    Cell first;
    int length = 1;
    std::array<Action, 2> ways{};
};

struct Charger {
    Cell cell;
    int power = 1;
};

/// A level as parts that can be moved one at a time, so that its walls stay in masses.
struct Sketch {
    std::vector<Bar> bars;
    std::vector<Charger> chargers;
    Cell start;
    Cell target;
    int energy = 0;
    int seconds = 1;
};

struct Appraisal {
    /// Rises as the level comes nearer to the brief. It is a whole number so that every machine climbs alike.
    std::int64_t merit = -1;
    bool meetsBrief = false;
    /// Par, and then the price of each idea held.
    std::vector<std::int64_t> scores{};
};

class Climber {
public:
    Climber(const Brief& brief, Random& random, const Control& control)
        : m_brief(brief), m_random(random), m_control(control), m_span(brief.width + brief.height) {}

    /// Keeps each small change that does no harm, and starts afresh when none has helped for a while.
    std::optional<Level> run(int patience) {
        constexpr int triesWithoutGain = 700;
        Sketch sketch;
        Appraisal present;
        for (int tried = 0, stale = 0; tried < patience && !m_control.shouldStop(); ++tried, ++stale) {
            if (stale > triesWithoutGain) present = {};
            const Sketch next = present.merit < 0 ? freshSketch() : changed(sketch);
            const Appraisal appraisal = fillsGrid(next) ? appraise(next) : Appraisal();
            if (appraisal.meetsBrief)
                if (const Sketch bare = withoutScenery(next, appraisal); fillsGrid(bare) && !bare.bars.empty())
                    return m_control.shouldStop() ? std::nullopt : levelOf(bare);
            if (appraisal.merit < present.merit) continue;
            if (appraisal.merit > present.merit) stale = 0;
            sketch = next;
            present = appraisal;
        }
        return std::nullopt;
    }

private:
    Cell anyCell() {
        const int row = m_random.below(m_brief.height);
        return {row, m_random.below(m_brief.width)};
    }

    Cell near(Cell cell) {
        if (m_random.percent(35)) return anyCell();
        const int reach = 1 + m_span / 16;
        const int row = std::clamp(cell.row + m_random.between(-reach, reach), 0, m_brief.height - 1);
        return {row, std::clamp(cell.column + m_random.between(-reach, reach), 0, m_brief.width - 1)};
    }

    Bar anyBar() {
        const bool isStairs = m_random.percent(contains(m_brief.ideas, Idea::LongWay) ? 45 : 12);
        const Action way = m_random.percent(50) ? Action::Down : Action::Right;
        const Action aside = m_random.percent(50) ? Action::Up : Action::Down;
        const int length =
            m_random.between(2, std::max(2, (way == Action::Down ? m_brief.height : m_brief.width) * 2 / 3));
        if (isStairs) return {anyCell(), length + 2, {Action::Right, aside}};
        return {stepped(anyCell(), way, -length / 2), length, {way, way}};
    }

    Sketch freshSketch() {
        Sketch sketch{{},
                      {},
                      anyCell(),
                      anyCell(),
                      m_random.between(1, m_span / 2 + 1),
                      m_random.between(m_span / 2 + 4, m_span + 8)};
        for (int bars = m_random.between(4, 8); bars > 0; --bars)
            sketch.bars.push_back(anyBar());
        for (int left = m_random.between(3, 4), power = m_random.between(1, 4); left > 0; --left) {
            sketch.chargers.push_back({anyCell(), std::min(power, maxPower)});
            power += m_random.between(1, power + 3);
        }
        return sketch;
    }

    Sketch changed(Sketch sketch) {
        do {
            Charger& charger = sketch.chargers[m_random.below(sizeOf(sketch.chargers))];
            Bar& bar = sketch.bars[m_random.below(sizeOf(sketch.bars))];
            switch (m_random.below(10)) {
            case 0: sketch.start = near(sketch.start); break;
            case 1: sketch.target = near(sketch.target); break;
            case 2: sketch.energy = std::clamp(sketch.energy + m_random.between(-3, 3), 1, 2 * m_span); break;
            case 3: sketch.seconds = std::clamp(sketch.seconds + m_random.between(-3, 3), 8, 2 * m_span); break;
            case 4:
                charger.power = std::clamp(
                    charger.power + m_random.between(-1 - charger.power / 3, 1 + charger.power / 3), 1, maxPower);
                break;
            case 5: bar = anyBar(); break;
            case 6: bar.length = std::max(2, bar.length + m_random.between(-2, 2)); break;
            case 7: bar.first = near(bar.first); break;
            default: charger.cell = near(charger.cell); break;
            }
        } while (m_random.percent(40));
        return sketch;
    }

    /// Nothing if two of its parts are on one cell. Floor that is walled off becomes wall.
    std::optional<Level> levelOf(const Sketch& sketch) const {
        Level level{{m_brief.width, m_brief.height}, sketch.start, sketch.target, sketch.energy, sketch.seconds};
        for (const Bar& bar : sketch.bars) {
            Cell cell = bar.first;
            for (int along = 0; along < bar.length; cell = stepped(cell, bar.ways[along++ % 2]))
                if (level.tiles.contains(cell)) level.tiles[cell] = wall;
        }
        const std::vector<int> walk = walkingDistances(Terrain(level.tiles), level.tiles.indexOf(sketch.start));
        for (int cell = 0; cell < level.tiles.size(); ++cell)
            if (walk[cell] == unreachable) level.tiles[cell] = wall;
        for (const Charger& charger : sketch.chargers) {
            if (level.tiles[charger.cell] != empty) return std::nullopt;
            level.tiles[charger.cell] = static_cast<Tile>(charger.power);
        }
        return problemWith(level) ? std::nullopt : std::optional(level);
    }

    /// Whether its start, target and chargers reach over two thirds of the grid each way.
    bool fillsGrid(const Sketch& sketch) const {
        std::vector<Cell> cells{sketch.start, sketch.target};
        for (const Charger& charger : sketch.chargers)
            cells.push_back(charger.cell);
        const auto [top, bottom] = std::ranges::minmax(cells, {}, &Cell::row);
        const auto [left, right] = std::ranges::minmax(cells, {}, &Cell::column);
        return 3 * (bottom.row - top.row + 1) >= 2 * m_brief.height &&
               3 * (right.column - left.column + 1) >= 2 * m_brief.width;
    }

    Appraisal appraise(const Sketch& sketch) const {
        // With less, a tenth of par is a rounding error rather than an idea.
        constexpr int leastPar = 40;
        const std::optional<Level> level = levelOf(sketch);
        const auto best = level ? solve(*level, m_control) : std::nullopt;
        if (!best || best->energy < leastPar) return {};
        const Ideas ideas = ideasOf(*level, *best, m_control);
        const Known<Grading> grading = grade(*level, m_control);
        if (!ideas.unpriced.empty() || !grading.isKnown()) return {};

        constexpr std::int64_t met = 150;
        const auto creditFor = [&](std::int64_t score) {
            return missesATenth(score, ideas.par) ? met : 1000 * (ideas.par - score) / ideas.par;
        };
        Appraisal appraisal{creditFor(std::ranges::max(grading->scores)), false, {ideas.par}};
        int unasked = sizeOf(ideas.decisive());
        for (const Idea idea : m_brief.ideas)
            if (const HeldIdea* held = ideas.find(idea)) {
                appraisal.merit += met + creditFor(held->without.energy) - (held->without.energy < 0 ? met / 3 : 0);
                unasked -= ideas.isDecisive(*held) ? 1 : 0;
            }
        appraisal.merit = std::max<std::int64_t>(0, appraisal.merit - std::max(0, unasked - 1) * met / 3);
        appraisal.meetsBrief = appraisal.merit == met * (1 + 2 * sizeOf(m_brief.ideas));
        for (const HeldIdea& held : ideas.held)
            appraisal.scores.push_back(held.without.energy);
        return appraisal;
    }

    Sketch withoutScenery(Sketch sketch, const Appraisal& appraisal) const {
        const auto dropOne = [&](auto Sketch::* parts) {
            for (std::size_t part = 0; part < (sketch.*parts).size(); ++part) {
                Sketch barer = sketch;
                (barer.*parts).erase((barer.*parts).begin() + static_cast<std::ptrdiff_t>(part));
                if (const Appraisal left = appraise(barer); left.meetsBrief && left.scores == appraisal.scores) {
                    sketch = barer;
                    return true;
                }
            }
            return false;
        };
        while (dropOne(&Sketch::chargers) || dropOne(&Sketch::bars)) {
        }
        return sketch;
    }

    const Brief& m_brief;
    Random& m_random;
    const Control& m_control;
    int m_span;
};

} // namespace

Result<Level> expertLevel(const Recipe& recipe, std::uint64_t seed, const Control& control) {
    // The search takes longer the larger the grid, and the ideas are no better for it.
    constexpr int longestSide = 40;
    if (recipe.width > longestSide || recipe.height > longestSide)
        return Error{translate("Solver", "an expert level must be within the limit of %1 x %1").arg(longestSide)};
    constexpr int pairings = 24;
    constexpr int triesForEach = 8000;
    Random random(seed);
    for (int pairing = 0; pairing < pairings; ++pairing) {
        std::vector<Idea> ideas(allIdeas.begin(), allIdeas.end());
        random.shuffle(ideas);
        if (recipe.idea) std::iter_swap(ideas.begin(), std::ranges::find(ideas, *recipe.idea));
        ideas.resize(2);
        control.report((pairing + 1.0) / (pairing + 3));
        if (auto level = levelFor({recipe.width, recipe.height, ideas}, random, triesForEach, control.quiet()))
            return *level;
        if (control.shouldStop()) return Error{stoppedMessage};
    }
    return Error{translate("Solver", "no expert level was found on a %1 x %2 grid; choose a larger one")
                     .arg(recipe.width, recipe.height)};
}

std::optional<Level> levelFor(const Brief& brief, Random& random, int patience, const Control& control) {
    return Climber(brief, random, control).run(patience);
}

} // namespace gridwright::jump
