#pragma once

#include "solver/battleships/techniques/ladder.h"

#include <bitset>
#include <unordered_map>

namespace gridwright::battleships {

/// Which cells a move decides. On a large board cells share bits, which only makes it a rougher guide.
using Footprint = std::bitset<256>;

/// What the techniques found in the positions that were met so far. Shortening a script comes by the same ones again
/// and again. A position is known by its hash, and all must be of one board.
class Recollection {
public:
    /// What one attempt came to: a breach, some findings or nothing.
    struct Outcome {
        Technique technique = Technique::Search;
        bool isBreach = false;
        int findings = 0;
        int first = 0;

        bool any() const { return isBreach || findings > 0; }
    };

    /// As `attemptEach`. The outcome can be asked about until the next call.
    Outcome attemptEach(std::span<const Technique> order, const Survey& survey);
    const Footprint& footprintOf(const Outcome& outcome, int finding) const {
        return m_findings[outcome.first + finding].cells;
    }
    std::span<const Findings::Note> notesOf(const Outcome& outcome, int finding) const {
        const Finding& found = m_findings[outcome.first + finding];
        return std::span(m_notes).subspan(found.firstNote, found.notes);
    }

private:
    struct Finding {
        Footprint cells;
        int firstNote = 0;
        int notes = 0;
    };
    struct Attempt {
        Technique technique;
        Outcome outcome;
        /// The one before it in the same position, or -1.
        int earlier;
    };
    struct Visit {
        /// By their values, the techniques that found nothing.
        std::bitset<64> fruitless;
        int lastAttempt = -1;
        std::optional<Rank> checked;
    };

    Outcome outcomeOf(Technique technique, const Survey& survey, Visit& visit);
    Outcome keep(const Findings& found, const Survey& survey);

    std::unordered_map<std::uint64_t, Visit> m_visits;
    std::vector<Attempt> m_attempts;
    std::vector<Finding> m_findings;
    std::vector<Findings::Note> m_notes;
    Findings m_fresh;
};

} // namespace gridwright::battleships
