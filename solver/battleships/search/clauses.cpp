#include "solver/battleships/search/engine.h"
#include "solver/battleships/search/sat.h"
#include "solver/battleships/techniques/ladder.h"
#include "solver/core/cells.h"

#include <span>

namespace gridwright::battleships {
namespace {

/// A variable for each cell and each berth that direct deduction leaves open, tied together by totalizers.
class ClauseSearch {
public:
    ClauseSearch(const Survey& survey, Enumeration& enumeration, const Control& control)
        : m_survey(survey), m_puzzle(survey.puzzle()), m_enumeration(enumeration), m_control(control),
          m_cells(m_puzzle.width(), m_puzzle.height()), m_solver(control) {}

    void run() {
        if (!encode()) return;
        while (m_enumeration.found < m_enumeration.limit && !m_control.shouldStop()) {
            const Sat::Answer answer = m_solver.solve();
            m_enumeration.complete = answer == Sat::Answer::Unsatisfiable;
            if (answer != Sat::Answer::Satisfiable) break;
            takeSolution();
        }
        m_enumeration.work += m_solver.learned();
    }

private:
    static constexpr int truth = 1;

    int newVariable() { return ++m_variables; }
    int isShip(Cell cell) const { return m_cells.contains(cell) ? m_cells[cell] : -truth; }

    void addClause(std::span<const int> literals) {
        if (contains(literals, truth)) return;
        for (const int literal : literals)
            if (literal != -truth) m_solver.add(literal);
        m_solver.add(0);
    }
    void addClause(std::initializer_list<int> literals) { addClause({literals.begin(), literals.size()}); }

    /// Returns false if it was stopped.
    bool encode() {
        m_solver.add(newVariable());
        m_solver.add(0);
        for (const Cell cell : cellsOf(m_cells)) {
            const Mark mark = m_survey.position().at(cell);
            m_cells[cell] = mark == Mark::Open ? newVariable() : mark == Mark::Ship ? truth : -truth;
            if (mark == Mark::Open) m_solver.freeze(m_cells[cell]);
        }
        for (const Cell cell : cellsOf(m_cells))
            for (const int side : {-1, 1})
                addClause({-isShip(cell), -isShip({cell.row + 1, cell.column + side})});
        if (!encodeShips()) return false;
        for (const Line line : linesOf(m_puzzle)) {
            if (!m_survey.hasCount(line)) continue;
            std::vector<int> open;
            for (const Cell cell : cellsIn(line, m_survey.open(line)))
                open.push_back(isShip(cell));
            requireExactly(open, m_survey.need(line));
        }
        return !m_control.shouldStop();
    }

    bool encodeShips() {
        Grid<std::vector<int>> coverers(m_puzzle.width(), m_puzzle.height());
        for (int length = 1; length <= maxShipLength; ++length) {
            if (m_survey.missing(length) == 0) continue;
            std::vector<int> berths;
            m_survey.berths().forEach(length, [&](const Berth& berth) {
                berths.push_back(encodeBerth(berth));
                for (const Cell cell : bodyOf(berth))
                    coverers[cell].push_back(berths.back());
            });
            requireExactly(berths, m_survey.missing(length));
            if (m_control.shouldStop()) return false;
        }
        for (const Cell cell : cellsOf(m_cells)) {
            if (m_survey.isFinished(cell)) continue;
            coverers[cell].push_back(-isShip(cell));
            addClause(coverers[cell]);
        }
        return true;
    }

    /// A berth is taken exactly when its cells are ship and those that close it are water.
    int encodeBerth(const Berth& berth) {
        const int taken = newVariable();
        std::vector<int> converse{taken};
        const auto require = [&](int literal) {
            addClause({-taken, literal});
            converse.push_back(-literal);
        };
        for (const Cell cell : bodyOf(berth))
            require(isShip(cell));
        for (const Cell cell : closersOf(berth))
            require(-isShip(cell));
        addClause(converse);
        return taken;
    }

    void requireExactly(std::span<const int> literals, int count) {
        if (count < 0 || count > sizeOf(literals)) return addClause({});
        const std::vector<int> atLeast = totalize(literals, count + 1);
        addClause({atLeast[count]});
        if (count + 1 < sizeOf(atLeast)) addClause({-atLeast[count + 1]});
    }

    /// Literals whose k-th holds exactly when at least k of `literals` do, for k up to `cap`.
    std::vector<int> totalize(std::span<const int> literals, int cap) {
        if (literals.empty()) return {truth};
        if (literals.size() == 1) return {truth, literals[0]};
        const std::vector<int> left = totalize(literals.first(literals.size() / 2), cap);
        const std::vector<int> right = totalize(literals.subspan(literals.size() / 2), cap);
        std::vector<int> sum{truth};
        while (sizeOf(sum) <= std::min(cap, sizeOf(literals)))
            sum.push_back(newVariable());
        // A formula that is cut short is never solved.
        if (literals.size() > 64 && m_control.shouldStop()) return sum;
        const auto beyond = [](const std::vector<int>& counter, int k) {
            return k + 1 < sizeOf(counter) ? counter[k + 1] : -truth;
        };
        for (int i = 0; i < sizeOf(left); ++i)
            for (int j = 0; j < sizeOf(right) && i + j < sizeOf(sum); ++j) {
                addClause({-left[i], -right[j], sum[i + j]});
                if (i + j + 1 < sizeOf(sum)) addClause({beyond(left, i), beyond(right, j), -sum[i + j + 1]});
            }
        return sum;
    }

    void takeSolution() {
        Marks marks(m_puzzle.width(), m_puzzle.height(), Mark::Water);
        std::vector<int> differs;
        for (int cell = 0; cell < marks.size(); ++cell)
            if (m_cells[cell] != -truth && m_solver.isTrue(m_cells[cell])) {
                marks[cell] = Mark::Ship;
                differs.push_back(-m_cells[cell]);
            }
        addClause(differs);
        ++m_enumeration.found;
        if (m_enumeration.onSolution) m_enumeration.onSolution(marks);
    }

    const Survey& m_survey;
    const Puzzle& m_puzzle;
    Enumeration& m_enumeration;
    const Control& m_control;
    Grid<int> m_cells;
    int m_variables = 0;
    Sat m_solver;
};

} // namespace

void searchClauses(const Puzzle& puzzle, Enumeration& enumeration, const Control& control) {
    const Clues clues(puzzle);
    Position position(givenMarks(puzzle));
    if (!deduce(clues, position, Rank::Captain, control)) {
        enumeration.complete = true;
        return;
    }
    if (control.shouldStop()) return;
    const Survey survey(clues, position);
    ClauseSearch(survey, enumeration, control).run();
}

} // namespace gridwright::battleships
