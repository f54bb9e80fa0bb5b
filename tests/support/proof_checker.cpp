#include "tests/support/proof_checker.h"

#include "solver/core/cells.h"
#include "solver/core/random.h"

namespace gridwright::reference {
namespace {

using namespace battleships;

template <class Source>
bool shows(const Marks& marks, const Source& source) {
    return std::ranges::all_of(source.ship, [&](Cell cell) { return marks[cell] == Mark::Ship; }) &&
           std::ranges::all_of(source.water, [&](Cell cell) { return marks[cell] == Mark::Water; });
}

/// Returns false if one of the cells was decided already.
template <class Source>
bool markNew(const Source& source, Marks& marks) {
    bool allNew = true;
    for (const Mark mark : {Mark::Ship, Mark::Water})
        for (const Cell cell : mark == Mark::Ship ? source.ship : source.water)
            allNew &= std::exchange(marks[cell], mark) == Mark::Open;
    return allNew;
}

/// How many cases a step must go through, by the list that it says it has split into.
int casesOwedBy(const Step& step) {
    const Premises& because = step.because;
    const int listed = because.split == Split::Cell       ? 2
                       : because.split == Split::Patterns ? sizeOf(because.patterns)
                                                          : sizeOf(because.berths);
    if (step.technique == Technique::EitherWay) return listed;
    return listed - (because.split == Split::Berths ? because.needed : 1);
}

} // namespace

ProofChecker::Facts ProofChecker::factsOf(const std::vector<Cell>& ship, const std::vector<Cell>& water) const {
    Facts facts;
    facts.reserve(ship.size() + water.size());
    for (const Cell cell : ship)
        facts.push_back(m_formula.isShip(cell));
    for (const Cell cell : water)
        facts.push_back(-m_formula.isShip(cell));
    return facts;
}

std::string ProofChecker::faultIn(const std::vector<Step>& steps, Marks& marks) {
    for (const Step& step : steps) {
        std::string fault = faultInStep(step, marks);
        if (fault.empty() && !markNew(step, marks)) fault = "it decides a cell twice";
        if (fault.empty() && step.breach != Breach::None && &step != &steps.back())
            fault = "steps follow a contradiction";
        if (!fault.empty()) return std::string(idOf(step.technique)) + ": " + fault;
    }
    return {};
}

std::string ProofChecker::faultInStep(const Step& step, const Marks& marks) {
    const Premises& because = step.because;
    if (step.technique == Technique::Search) return "it gives no reason";
    if (!shows(marks, because)) return "it cites a mark that is not there";
    Facts premises = factsOf(because.ship, because.water);
    for (const Cell cell : because.shapes)
        premises.push_back(m_formula.shapeHolds(cell));
    for (const Line line : because.counts)
        premises.push_back(m_formula.countHolds(line));
    if (because.fleet) premises.push_back(m_formula.fleetHolds());

    if (step.breach != Breach::None) return m_formula.canHold(premises) ? "its premises break no rule" : "";
    if (step.ship.empty() && step.water.empty()) return "it decides nothing";
    if (rankOf(step.technique) >= Rank::Commodore)
        if (std::string fault = faultInCases(step, marks, premises); !fault.empty()) return fault;
    if (step.technique == Technique::EitherWay) return m_formula.canHold(premises) ? "its cases are not complete" : "";
    for (const int conclusion : factsOf(step.ship, step.water))
        if (!follows(conclusion, premises)) return "a conclusion does not follow from its premises";
    return {};
}

/// Adds to the premises that none of the cases holds. The step's conclusions must follow from that, and in any case
/// that is not refuted they must be reached.
std::string ProofChecker::faultInCases(const Step& step, const Marks& marks, Facts& premises) {
    for (const Case& branch : step.cases) {
        Marks supposed = marks;
        if (!markNew(branch, supposed)) return "a case supposes a cell that is decided";
        if (std::string fault = faultIn(branch.steps, supposed); !fault.empty()) return fault;
        if (branch.refuted != (!branch.steps.empty() && branch.steps.back().breach != Breach::None))
            return "a case is called refuted without a contradiction, or the reverse";
        if (!branch.refuted && !shows(supposed, step)) return "a case that holds up does not reach the conclusion";
        premises.push_back(-m_formula.allOf(factsOf(branch.ship, branch.water)));
    }
    return sizeOf(step.cases) == casesOwedBy(step) ? "" : "its cases are not complete";
}

bool ProofChecker::follows(int conclusion, const Facts& premises) {
    const auto refutes = [&](Facts facts) {
        facts.push_back(-conclusion);
        return !m_formula.canHold(facts);
    };
    if (!refutes(premises)) return false;
    bool isEarned = m_formula.canHold(premises);
    Random random(1);
    constexpr int tries = 30;
    for (int attempt = 0; attempt < tries && !isEarned; ++attempt) {
        Facts order = premises;
        random.shuffle(order);
        Facts consistent{conclusion};
        for (const int premise : order) {
            consistent.push_back(premise);
            if (!m_formula.canHold(consistent)) consistent.pop_back();
        }
        consistent.erase(consistent.begin());
        isEarned = refutes(consistent);
    }
    ++(isEarned ? m_tally.checked : m_tally.vacuous);
    return true;
}

} // namespace gridwright::reference
