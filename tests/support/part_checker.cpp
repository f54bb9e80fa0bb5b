#include "tests/support/part_checker.h"

#include "gridwright/unstable/battleships_rules.h"
#include "solver/core/cells.h"
#include "tests/support/claim_logic.h"

namespace gridwright::reference {

using namespace battleships;

std::string PartChecker::faultIn(const std::vector<Step>& steps, Marks marks) {
    for (const Step& step : steps) {
        std::vector<Part> parts = partsOf(m_puzzle, marks, step);
        if (m_spoil) m_spoil(parts);
        BoardFormula::Facts established;
        std::string fault = faultInParts(parts, step, marks, established);
        if (fault.empty() && !std::holds_alternative<claims::Conclusion>(parts.back().at(0))) fault = "no conclusion";
        for (const Case& branch : step.cases)
            if (fault.empty()) fault = faultIn(branch.steps, marksAfter(marks, branch));
        if (!fault.empty()) return std::string(idOf(step.technique)) + ": " + fault;
        marks = marksAfter(marks, step);
    }
    return {};
}

std::string PartChecker::faultInParts(const std::vector<Part>& parts, const Step& step, const Marks& marks,
                                      BoardFormula::Facts& established) {
    for (const Part& part : parts)
        for (const claims::Any& claim : part) {
            const std::string name = "a claim of kind " + std::to_string(claim.index());
            const Statement statement = statementOf(m_formula, m_puzzle, marks, step, claim);
            if (!statement.countsRight) return name + " has a wrong number";
            BoardFormula::Facts grounds = statement.grounds;
            if (statement.usesEarlierClaims) append(grounds, established);
            if (std::string fault = faultInParts(detailsOf(m_puzzle, marks, step, claim), step, marks, grounds);
                !fault.empty())
                return fault.insert(0, name + ", in its details: ");
            const bool isBreach = step.breach != Breach::None && std::holds_alternative<claims::Conclusion>(claim);
            ++(isBreach || m_formula.canHold(grounds) ? m_tally.checked[claim.index()] : m_tally.vacuous);
            grounds.push_back(-statement.fact);
            if (m_formula.canHold(grounds)) return name + " does not follow";
            established.push_back(statement.fact);
        }
    return {};
}

} // namespace gridwright::reference
