#include "solver/battleships/proof/recollection.h"

#include "solver/core/cells.h"

namespace gridwright::battleships {

Recollection::Outcome Recollection::attemptEach(std::span<const Technique> order, const Survey& survey) {
    // Some megabytes. What is worth remembering was nearly always met a moment ago.
    constexpr std::size_t mostRemembered = 50'000;
    if (m_visits.size() + m_findings.size() > mostRemembered) {
        m_visits.clear();
        m_attempts.clear();
        m_findings.clear();
        m_notes.clear();
    }
    Visit& visit = m_visits[survey.position().hash()];
    for (const Technique technique : order) {
        const auto value = static_cast<std::size_t>(technique);
        if (visit.fruitless.test(value)) continue;
        if (const Outcome outcome = outcomeOf(technique, survey, visit); outcome.any()) return outcome;
        visit.fruitless.set(value);
    }
    return {};
}

Recollection::Outcome Recollection::outcomeOf(Technique technique, const Survey& survey, Visit& visit) {
    for (int at = visit.lastAttempt; at >= 0; at = m_attempts[at].earlier)
        if (m_attempts[at].technique == technique) return m_attempts[at].outcome;
    m_fresh.clear();
    attempt(technique, survey, m_fresh, visit.checked);
    if (!m_fresh.any()) return {};
    const int earlier = std::exchange(visit.lastAttempt, sizeOf(m_attempts));
    return m_attempts.emplace_back(Attempt{technique, keep(m_fresh, survey), earlier}).outcome;
}

Recollection::Outcome Recollection::keep(const Findings& found, const Survey& survey) {
    const Outcome outcome{found.technique(), found.broken(), found.count(), sizeOf(m_findings)};
    for (int finding = 0; finding < found.count(); ++finding) {
        Finding& kept = m_findings.emplace_back(Finding{{}, sizeOf(m_notes), 0});
        for (const Findings::Note& note : found.notesOf(finding)) {
            const Bits open = note.cells & survey.open(note.line);
            if (open == 0) continue;
            m_notes.push_back({note.line, open, note.mark});
            ++kept.notes;
            for (const int place : placesIn(open))
                kept.cells.set(survey.puzzle().givens.indexOf(cellOn(note.line, place)) % kept.cells.size());
        }
    }
    return outcome;
}

} // namespace gridwright::battleships
