#include "gridwright/unstable/battleships_fleets.h"
#include "gridwright/unstable/battleships_rules.h"
#include "solver/battleships/search/engine.h"

#include <thread>

namespace gridwright::battleships {
namespace {

/// The nodes after which a board counts as hard for the bitboards: some tens of milliseconds.
constexpr std::uint64_t patience = 1 << 20;

void addTo(Grid<std::uint64_t>& tally, const Marks& solution) {
    for (int cell = 0; cell < tally.size(); ++cell)
        tally[cell] += solution[cell] == Mark::Ship ? 1 : 0;
}

/// One thread's part of a count.
struct Share {
    Enumeration enumeration;
    Grid<std::uint64_t> shipCells;
    std::chrono::nanoseconds time{};
    std::uint64_t reported = 0;

    void prepare(const Puzzle& puzzle, const CountOptions& options) {
        enumeration.limit = options.limit;
        // Only a tally that a limit cuts short depends on the order.
        enumeration.inAnyOrder = !options.tallyCells || options.limit == CountOptions{}.limit;
        if (!options.tallyCells) return;
        shipCells = Grid<std::uint64_t>(puzzle.width(), puzzle.height());
        enumeration.onSolution = [this](const Marks& solution) { addTo(shipCells, solution); };
    }

    Count result() const { return {enumeration.found, enumeration.complete, shipCells, enumeration.work, {}}; }
};

Count countByClauses(const Puzzle& puzzle, const CountOptions& options, const Control& control) {
    Share share;
    share.prepare(puzzle, options);
    searchClauses(puzzle, share.enumeration, control);
    return share.result();
}

/// Counts on bitboards. A count that lasts is joined by helper threads; one that also finds next to nothing is first
/// offered to clause learning, which is the better at proving that there is no more.
class BitboardCount {
public:
    BitboardCount(const Puzzle& puzzle, const CountOptions& options, const Control& control)
        : m_puzzle(puzzle), m_options(options), m_control(control), m_shares(std::max(1, options.threads)) {
        for (Share& share : m_shares)
            share.prepare(puzzle, options);
    }

    Count run() {
        searchBitboards(m_puzzle, m_shares[0].enumeration, m_control,
                        {[this] { return lead(); }, m_shares.size() > 1 ? &m_nextSubtree : nullptr});
        if (!m_shares[0].enumeration.complete) m_over = true;
        const std::size_t helpers = m_helpers.size();
        m_helpers.clear();
        if (m_byClauses) return *m_byClauses;
        Count total = m_shares[0].result();
        for (std::size_t i = 1; i <= helpers; ++i) {
            const Share& share = m_shares[i];
            total.solutions += share.enumeration.found;
            total.work += share.enumeration.work;
            total.complete &= share.enumeration.complete;
            total.helperTime += share.time;
            for (int cell = 0; cell < total.shipCells.size(); ++cell)
                total.shipCells[cell] += share.shipCells[cell];
        }
        total.complete &= total.solutions < m_options.limit;
        total.solutions = std::min(total.solutions, m_options.limit);
        return total;
    }

private:
    bool lead() {
        constexpr std::uint64_t few = 32;
        const Enumeration& own = m_shares[0].enumeration;
        if (own.work < patience || std::exchange(m_isLong, true)) return goOn(m_shares[0]);
        if (own.found < few) {
            const Count tried =
                countByClauses(m_puzzle, {std::min(few, m_options.limit), 1, m_options.tallyCells}, m_control);
            if (tried.solutions < few || tried.solutions == m_options.limit) m_byClauses = tried;
            if (m_byClauses) return false;
        }
        // Cell tallies must cover exactly the solutions counted, which threads racing to a limit would not.
        if (!own.inAnyOrder) return true;
        for (std::size_t i = 1; i < m_shares.size(); ++i)
            m_helpers.emplace_back([this, &share = m_shares[i]] { help(share); });
        return true;
    }

    void help(Share& share) {
        const auto began = Control::Clock::now();
        searchBitboards(m_puzzle, share.enumeration, m_control.quiet(), {[&] { return goOn(share); }, &m_nextSubtree});
        share.time = Control::Clock::now() - began;
    }

    bool goOn(Share& share) {
        const std::uint64_t fresh = share.enumeration.found - std::exchange(share.reported, share.enumeration.found);
        return (m_found += fresh) < m_options.limit && !m_over;
    }

    const Puzzle& m_puzzle;
    const CountOptions& m_options;
    const Control& m_control;
    std::vector<Share> m_shares;
    std::optional<Count> m_byClauses;
    bool m_isLong = false;
    std::atomic<std::uint64_t> m_nextSubtree = 0;
    std::atomic<std::uint64_t> m_found = 0;
    std::atomic<bool> m_over = false;
    std::vector<std::jthread> m_helpers;
};

/// Looks for two solutions, by one engine after another if need be.
class TwoSolutions {
public:
    explicit TwoSolutions(bool inAnyOrder) : m_search{2, [this](const Marks& found) { keep(found); }, inAnyOrder} {}
    TwoSolutions(const TwoSolutions&) = delete;
    TwoSolutions& operator=(const TwoSolutions&) = delete;

    void seekOnBitboards(const Puzzle& puzzle, std::uint64_t work, const Control& control) {
        searchBitboards(puzzle, m_search, control, {[this, work] { return m_search.work < work; }});
    }
    void seekByClauses(const Puzzle& puzzle, const Control& control) {
        m_search.found = 0;
        searchClauses(puzzle, m_search, control);
    }

    bool isSettled() const { return m_search.complete || m_verdict.another; }

    Verdict takeVerdict() {
        m_verdict.work = m_search.work;
        if (m_verdict.another)
            m_verdict.status = Status::Several;
        else if (m_search.complete)
            m_verdict.status = m_verdict.solution ? Status::Unique : Status::None;
        return std::move(m_verdict);
    }

private:
    void keep(const Marks& solution) {
        if (!m_verdict.solution)
            m_verdict.solution = solution;
        else if (solution != *m_verdict.solution)
            m_verdict.another = solution;
    }

    Verdict m_verdict;
    Enumeration m_search;
};

Verdict solveInAnyOrder(const Puzzle& puzzle, const Control& control) {
    TwoSolutions search(true);
    if (fitsBitboards(puzzle)) search.seekOnBitboards(puzzle, patience / 4, control);
    return search.takeVerdict();
}

Verdict solveInOrder(const Puzzle& puzzle, const Control& control) {
    TwoSolutions search(false);
    if (fitsBitboards(puzzle)) search.seekOnBitboards(puzzle, patience, control);
    if (!search.isSettled() && !control.shouldStop()) search.seekByClauses(puzzle, control);
    return search.takeVerdict();
}

} // namespace

Verdict solve(const Puzzle& puzzle, const Control& control) {
    requireWellFormed(puzzle);
    Verdict quick = solveInAnyOrder(puzzle, control);
    if (quick.status == Status::Unique || quick.status == Status::None) return quick;
    // Of several solutions, the same two must be shown in every version, and seeds depend on them.
    Verdict verdict = solveInOrder(puzzle, control);
    quick.work = verdict.work += quick.work;
    return verdict.status == Status::GaveUp && quick.solution ? std::move(quick) : std::move(verdict);
}

Verdict solveWithin(const Puzzle& puzzle, std::uint64_t work) {
    requireWellFormed(puzzle);
    if (!fitsBitboards(puzzle)) {
        constexpr std::chrono::nanoseconds timeForUnit{3000};
        const auto began = Control::Clock::now();
        Verdict verdict = solve(puzzle, {{}, {}, began + timeForUnit * static_cast<std::int64_t>(work)});
        verdict.work = (Control::Clock::now() - began) / timeForUnit;
        return verdict;
    }
    TwoSolutions search(false);
    search.seekOnBitboards(puzzle, work, {});
    return search.takeVerdict();
}

Count count(const Puzzle& puzzle, const CountOptions& options, const Control& control) {
    requireWellFormed(puzzle);
    if (options.limit == 0 || !fitsBitboards(puzzle)) return countByClauses(puzzle, options, control);
    return BitboardCount(puzzle, options, control).run();
}

} // namespace gridwright::battleships
