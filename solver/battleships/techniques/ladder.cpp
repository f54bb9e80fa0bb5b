#include "solver/battleships/techniques/ladder.h"

#include "solver/battleships/techniques/catalogue.h"

namespace gridwright::battleships {
namespace {

/// The direct techniques, in the order in which they are tried.
const std::vector<TechniqueRecord>& ladder() {
    static const std::vector<TechniqueRecord> direct = [] {
        std::vector<TechniqueRecord> records;
        for (const Technique technique : allTechniques())
            if (recordOf(technique).find) records.push_back(recordOf(technique));
        return records;
    }();
    return direct;
}

/// Climbs until a technique has something to say.
bool climb(const Survey& survey, Findings& out, Rank upTo) {
    for (const TechniqueRecord& rung : ladder()) {
        if (rung.rank > upTo) break;
        if (rung.check) rung.check(survey, out);
        if (!out.any()) rung.find(survey, out);
        if (out.any()) return true;
    }
    return false;
}

} // namespace

bool deduce(const Clues& clues, Position& position, Rank upTo, const Control& control) {
    Survey survey(clues, position);
    Findings out;
    for (int round = 1; climb(survey, out, upTo); ++round) {
        if (out.broken()) return false;
        out.applyTo(position);
        survey.refresh();
        if (round % 32 == 0 && control.shouldStop()) break;
    }
    return true;
}

std::optional<Step> findDirectStep(const Clues& clues, const Position& position, const Ages* ages) {
    const Survey survey(clues, position);
    Findings out(survey, ages);
    if (!climb(survey, out, Rank::Captain)) return std::nullopt;
    return out.takeStep();
}

} // namespace gridwright::battleships
