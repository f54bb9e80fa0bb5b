#include "solver/formats/drawn/choice.h"

#include "gridwright/unstable/battleships_fleets.h"
#include "solver/core/cells.h"
#include "solver/core/exhaustive.h"
#include "solver/formats/boards.h"
#include "solver/formats/drawn/symbols.h"

#include <map>

namespace gridwright::formats::drawn {
namespace {

using namespace battleships;

// A reading's cost says how far-fetched it is, and the cheapest that has a solution is taken. Having several costs
// less than an odd fleet or a rare meaning: some odd fleet makes nearly any board unique, by chance.
constexpr int costOfNoVerdict = 1;
constexpr int costOfSeveral = 3;
constexpr int costOfRareMeaning = 4;
constexpr int costOfOddFleet = 5;
constexpr std::size_t mostKeys = 32;
constexpr std::size_t mostFleets = 40;

/// A meaning for each symbol.
struct Key {
    std::map<char32_t, Given> meanings;
    /// The symbols whose meaning is a guess.
    std::u32string guessed;
    int cost = 0;
};

Sign signIn(const Layout& layout, char32_t symbol) {
    const Sign* known = signOf(symbol);
    const Grid<char32_t>& cells = layout.symbols;
    // Whatever covers most of a board is not ship.
    if (2 * std::ranges::count(cells, symbol) > cells.size() + 2 && cells.size() > 9 &&
        (!known || known->meanings[0] > Given::Water))
        return {{}, {Given::None, Given::Water}, Custom::Usual};
    if (!known) {
        const Cell cell = cells.cellAt(static_cast<int>(std::ranges::find(cells, symbol) - cells.begin()));
        fail(translate("Solver", "unknown symbol %1 at %2; draw cells with . ~ o ^ v < > #")
                 .arg(quoted(symbol), cellName(cell)),
             layout.lines[cell.row]);
    }
    // Where open cells are blank, a dot is there to say something else.
    if (symbol != blank && known->meanings[0] == Given::None && contains(cells, blank))
        return {{}, {Given::Water, Given::None, Given::Middle}, Custom::Usual};
    return *known;
}

std::vector<Key> keysOf(const Layout& layout) {
    std::vector<char32_t> symbols(layout.symbols.begin(), layout.symbols.end());
    sortUnique(symbols);
    std::map<char32_t, std::vector<std::pair<char32_t, Sign>>> groups;
    for (const char32_t symbol : symbols) {
        const Sign sign = signIn(layout, symbol);
        // No symbol is a control character, so these names are free.
        groups[sign.pairing != 0 ? static_cast<char32_t>(sign.pairing % ' ') : symbol].emplace_back(symbol, sign);
    }
    std::vector<Key> keys(1);
    for (const auto& [name, group] : groups) {
        const Sign& model = group[0].second;
        std::vector<Key> longer;
        for (const Key& shorter : keys)
            for (std::size_t meaning = 0; meaning < model.meanings.size(); ++meaning) {
                Key& key = longer.emplace_back(shorter);
                if (meaning > 0 && model.custom != Custom::Divided) key.cost += costOfRareMeaning;
                if (meaning > 0 && model.custom == Custom::Settled) key.cost += costOfRareMeaning;
                for (const auto& [symbol, sign] : group) {
                    key.meanings[symbol] = sign.meanings[meaning];
                    if (meaning > 0 || sign.custom != Custom::Settled) key.guessed += symbol;
                }
            }
        std::ranges::stable_sort(longer, {}, &Key::cost);
        longer.resize(std::min(longer.size(), mostKeys));
        keys = std::move(longer);
    }
    return keys;
}

/// What the counts of one axis say of the number of ship cells.
struct Total {
    int least;
    bool isExact;

    explicit Total(const std::vector<int>& counts)
        : least(shownSumOf(counts)), isExact(!contains(counts, hiddenCount)) {}
    bool allows(int cells) const { return isExact ? cells == least : cells >= least; }
};

struct FleetOption {
    enum class Origin : std::uint8_t { Named, Reinterpreted, Borrowed, Usual, Odd };

    Fleet fleet{};
    Origin origin = Origin::Named;
    int cost = 0;
};

std::vector<FleetOption> fleetsFor(const Layout& layout, const NamedFleet* named, bool isOwn, bool withOdd) {
    using enum FleetOption::Origin;
    const Total rows(layout.rowCounts);
    const Total columns(layout.columnCounts);
    const auto suitsEither = [&](const Fleet& fleet) {
        return rows.allows(cellsIn(fleet)) || columns.allows(cellsIn(fleet));
    };
    const auto suitsBoth = [&](const Fleet& fleet) {
        return rows.allows(cellsIn(fleet)) && columns.allows(cellsIn(fleet));
    };
    std::vector<FleetOption> options;
    for (std::size_t index = 0; named && index < named->readings.size(); ++index) {
        const Fleet& fleet = named->readings[index];
        const bool isPlain =
            index == 0 && (named->readings.size() == 1 || std::ranges::count_if(named->readings, suitsBoth) <= 1);
        if (isOwn || suitsBoth(fleet))
            options.push_back({fleet, !isOwn ? Borrowed : isPlain ? Named : Reinterpreted, index == 0 ? 0 : 1});
    }
    if (named && isOwn) return options;

    const int longest = std::max(layout.symbols.width(), layout.symbols.height());
    std::vector<Fleet> usual = usualFleets();
    std::erase_if(usual, [&](const Fleet& fleet) {
        return !suitsEither(fleet) || longestIn(fleet) > longest || 2 * cellsIn(fleet) > layout.symbols.size() + 1;
    });
    // Publishers fill about a fifth of a board.
    std::ranges::stable_sort(
        usual, {}, [&](const Fleet& fleet) { return std::abs(9 * cellsIn(fleet) - 2 * layout.symbols.size()); });
    for (const Fleet& fleet : usual)
        if (suitsBoth(fleet) || (rows.isExact && columns.isExact))
            options.push_back({fleet, Usual, options.empty() ? 0 : 1});
    if (!withOdd || (!rows.isExact && !columns.isExact)) return options;
    for (const FleetGuess& guess : fleetsOfCells(rows.isExact ? rows.least : columns.least, longest))
        if (guess.changes > 0 && options.size() < mostFleets)
            options.push_back({guess.fleet, Odd, costOfOddFleet + guess.changes});
    return options;
}

struct Reading {
    std::size_t layout = 0;
    const Key* key = nullptr;
    FleetOption fleet;
    int cost = 0;
    Status status = Status::None;
};

class Chooser {
public:
    Chooser(const std::vector<Layout>& layouts, Trials& trials) : m_layouts(layouts), m_trials(trials) {
        std::optional<Failure> failure;
        for (const Layout& layout : layouts)
            try {
                if (std::max(layout.symbols.width(), layout.symbols.height()) > maxSide)
                    fail(boardTooLarge, layout.lines[0]);
                m_keys.push_back(keysOf(layout));
            } catch (const Failure& unknown) {
                m_keys.emplace_back();
                if (!failure) failure = unknown;
            }
        if (failure && std::ranges::all_of(m_keys, &std::vector<Key>::empty)) throw Failure(failure->error);
    }

    Choice run(const NamedFleet* named, bool isOwn) {
        m_trials.beginPuzzle();
        // Listing the odd fleets takes longer than solving most boards.
        for (const bool withOdd : {false, true}) {
            if (m_best && m_best->cost <= costOfOddFleet) break;
            std::vector<Reading> readings;
            for (std::size_t layout = 0; layout < m_layouts.size(); ++layout)
                for (const FleetOption& fleet :
                     fleetsFor(m_layouts[layout], named, isOwn, withOdd && !(m_plainest && m_trials.isSpent())))
                    for (const Key& key : m_keys[layout])
                        if (withOdd == (fleet.origin == FleetOption::Origin::Odd))
                            readings.push_back({layout, &key, fleet, m_layouts[layout].cost + fleet.cost + key.cost});
            std::ranges::stable_sort(readings, {}, &Reading::cost);
            for (const Reading& reading : readings)
                if (!m_best || reading.cost <= m_best->cost) weigh(reading);
        }
        if (!m_plainest)
            fail(translate(
                     "Solver",
                     "no fleet is named, and no usual one suits the counts; add a line such as \"fleet: 3 2 2 1 1 1\""),
                 m_layouts[0].lines[0]);
        const Reading& chosen = m_best ? *m_best : *m_plainest;
        Choice choice{{puzzleOf(chosen), {}, {}, {}}, chosen.layout, chosen.status};
        choice.entry.doubts = doubtsOf(chosen, named);
        return choice;
    }

private:
    Puzzle puzzleOf(const Reading& reading) const {
        const Layout& layout = m_layouts[reading.layout];
        Puzzle puzzle = boardWith(layout.rowCounts, layout.columnCounts, reading.fleet.fleet, layout.lines[0]);
        for (int cell = 0; cell < puzzle.givens.size(); ++cell)
            puzzle.givens[cell] = reading.key->meanings.at(layout.symbols[cell]);
        return puzzle;
    }

    void weigh(Reading reading) {
        const Layout& layout = m_layouts[reading.layout];
        const int cells = cellsIn(reading.fleet.fleet);
        const bool addsUp = Total(layout.rowCounts).allows(cells) && Total(layout.columnCounts).allows(cells);
        if (!m_plainest || (addsUp && !m_plainestAddsUp && reading.layout == m_plainest->layout)) {
            m_plainest = reading;
            m_plainestAddsUp = addsUp;
        }
        // With no work left for trials, only the plainest reading deserves the benefit of the doubt.
        if (!addsUp || (m_trials.isSpent() && std::exchange(m_hasTried, true))) return;
        m_hasTried = true;
        const Puzzle puzzle = puzzleOf(reading);
        if (m_best && puzzle == puzzleOf(*m_best)) return;
        reading.status = problemWith(puzzle) ? Status::None : m_trials.statusOf(puzzle);
        if (reading.status == Status::None) return;
        reading.cost += reading.status == Status::Several  ? costOfSeveral
                        : reading.status == Status::GaveUp ? costOfNoVerdict
                                                           : 0;
        if (!m_best || reading.cost < m_best->cost) {
            m_best = reading;
            m_rival.reset();
        } else if (reading.cost == m_best->cost && !m_rival && reading.status != Status::GaveUp) {
            m_rival = reading;
        }
    }

    std::optional<std::string> fleetDoubtOf(const Reading& reading, const NamedFleet* named) const {
        const std::string lengths = joined(lengthsIn(reading.fleet.fleet), " ");
        const int cells = cellsIn(reading.fleet.fleet);
        const auto byOutcome = [&](Message unique, Message several, Message none, Message unchecked) {
            const Status status = reading.status;
            return status == Status::Unique    ? unique
                   : status == Status::Several ? several
                   : status == Status::None    ? none
                                               : unchecked;
        };
        switch (reading.fleet.origin) {
        case FleetOption::Origin::Named: return std::nullopt;
        case FleetOption::Origin::Reinterpreted:
            return translate("Solver",
                             "The fleet on line %1 can be read in several ways, and was taken as the lengths %2.")
                .arg(named->line, lengths);
        case FleetOption::Origin::Borrowed:
            return translate("Solver",
                             "No fleet is named for this board, so that of line %1 was taken: the lengths %2.")
                .arg(named->line, lengths);
        case FleetOption::Origin::Usual:
            return byOutcome(translate("Solver",
                                       "No fleet is named, so the usual one of %n cells was taken, the lengths %1; "
                                       "with it the board has one solution.",
                                       nullptr, cells),
                             translate("Solver",
                                       "No fleet is named, so the usual one of %n cells was taken, the lengths %1; "
                                       "with it the board has several solutions.",
                                       nullptr, cells),
                             translate("Solver",
                                       "No fleet is named, so the usual one of %n cells was taken, the lengths %1; "
                                       "no fleet that was tried gives a solution.",
                                       nullptr, cells),
                             translate("Solver",
                                       "No fleet is named, so the usual one of %n cells was taken, the lengths %1; "
                                       "it could not be checked in the time.",
                                       nullptr, cells))
                .arg(lengths);
        case FleetOption::Origin::Odd:
            return byOutcome(
                       translate("Solver",
                                 "No fleet is named and no usual one suits the board, so the lengths %1 are a guess; "
                                 "with it the board has one solution."),
                       translate("Solver",
                                 "No fleet is named and no usual one suits the board, so the lengths %1 are a guess; "
                                 "with it the board has several solutions."),
                       translate("Solver",
                                 "No fleet is named and no usual one suits the board, so the lengths %1 are a guess; "
                                 "no fleet that was tried gives a solution."),
                       translate("Solver",
                                 "No fleet is named and no usual one suits the board, so the lengths %1 are a guess; "
                                 "it could not be checked in the time."))
                .arg(lengths);
        }
        noSuchValue();
    }

    std::vector<std::string> doubtsOf(const Reading& reading, const NamedFleet* named) const {
        std::vector<std::string> doubts;
        if (const auto doubt = fleetDoubtOf(reading, named)) doubts.push_back(*doubt);
        append(doubts, m_layouts[reading.layout].doubts);
        const bool hasRivalKey = m_rival && m_rival->layout == reading.layout;
        for (const char32_t symbol : reading.key->guessed) {
            const Given meaning = reading.key->meanings.at(symbol);
            const Given other = hasRivalKey ? m_rival->key->meanings.at(symbol) : meaning;
            doubts.push_back(doubtOfSymbol(symbol, meaning, other));
        }
        if (m_rival && !hasRivalKey)
            doubts.push_back(translate("Solver", "The drawing can be read in another way that has a solution too."));
        if (hasRivalKey && m_rival->fleet.fleet != reading.fleet.fleet)
            doubts.push_back(translate("Solver", "The lengths %1 would do as well.")
                                 .arg(joined(lengthsIn(m_rival->fleet.fleet), " ")));
        return doubts;
    }

    const std::vector<Layout>& m_layouts;
    Trials& m_trials;
    /// For each layout; none if it is too large or has an unknown symbol.
    std::vector<std::vector<Key>> m_keys;
    std::optional<Reading> m_plainest;
    bool m_plainestAddsUp = false;
    bool m_hasTried = false;
    std::optional<Reading> m_best;
    /// Another puzzle that is just as likely.
    std::optional<Reading> m_rival;
};

} // namespace

Choice choose(const std::vector<Layout>& layouts, const NamedFleet* named, bool isOwn, Trials& trials) {
    return Chooser(layouts, trials).run(named, isOwn);
}

} // namespace gridwright::formats::drawn
