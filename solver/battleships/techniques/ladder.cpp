#include "solver/battleships/techniques/ladder.h"

#include "solver/battleships/techniques/catalogue.h"

namespace gridwright::battleships {
namespace {

/// The catalogue, in the forms that the inner loops need.
struct Ladder {
    std::vector<Technique> rungs;
    /// By the value of the technique.
    std::vector<TechniqueRecord> records;
    std::vector<TechniqueRecord> checks;

    Ladder() {
        for (const Technique technique : allTechniques()) {
            const TechniqueRecord record = recordOf(technique);
            if (!record.find) continue;
            rungs.push_back(technique);
            records.resize(std::max(records.size(), static_cast<std::size_t>(technique) + 1));
            records[static_cast<int>(technique)] = record;
            if (record.check) checks.push_back(record);
        }
    }
    const TechniqueRecord& operator[](Technique technique) const { return records[static_cast<int>(technique)]; }

    void attempt(Technique technique, const Survey& survey, Findings& out, std::optional<Rank>& checked) const {
        const TechniqueRecord& rung = (*this)[technique];
        if (rung.rank > checked) {
            for (const TechniqueRecord& check : checks)
                if (check.rank > checked && check.rank <= rung.rank && !out.any()) check.check(survey, out);
            if (!out.any()) checked = rung.rank;
        }
        if (!out.any()) rung.find(survey, out);
    }
};

const Ladder& ladder() {
    static const Ladder made;
    return made;
}

/// The rungs of the ranks up to one.
std::span<const Technique> rungsUpTo(Rank rank) {
    const Ladder& all = ladder();
    return {all.rungs.begin(), std::ranges::find_if(all.rungs, [&](Technique rung) { return all[rung].rank > rank; })};
}

} // namespace

std::span<const Technique> directTechniques() { return ladder().rungs; }

void checkRules(Rank upTo, const Survey& survey, Findings& out) {
    for (const TechniqueRecord& record : ladder().checks)
        if (record.rank <= upTo && !out.any()) record.check(survey, out);
}

void attempt(Technique technique, const Survey& survey, Findings& out, std::optional<Rank>& checked) {
    ladder().attempt(technique, survey, out, checked);
}

void attempt(Technique technique, const Survey& survey, Findings& out) { attemptEach({&technique, 1}, survey, out); }

bool attemptEach(std::span<const Technique> order, const Survey& survey, Findings& out) {
    const Ladder& all = ladder();
    std::optional<Rank> checked;
    for (const Technique technique : order) {
        all.attempt(technique, survey, out, checked);
        if (out.any()) return true;
    }
    return false;
}

Trace trace(const Clues& clues, Position& position, Rank upTo, const Control& control) {
    const std::span<const Technique> rungs = rungsUpTo(upTo);
    Survey survey(clues, position);
    Findings out;
    Trace traced;
    for (int round = 1; attemptEach(rungs, survey, out); ++round) {
        const int effort = effortOf(ladder()[out.technique()].rank);
        traced.depth += effort;
        traced.bulk += effort * std::max(1, out.count());
        traced.holds = !out.broken();
        if (!traced.holds) break;
        out.applyTo(position);
        out.clear();
        survey.refresh();
        if (round % 32 == 0 && control.shouldStop()) break;
    }
    return traced;
}

bool deduce(const Clues& clues, Position& position, Rank upTo, const Control& control) {
    return trace(clues, position, upTo, control).holds;
}

std::optional<Step> findDirectStep(const Clues& clues, const Position& position) {
    const Survey survey(clues, position);
    Findings out(survey);
    if (!attemptEach(directTechniques(), survey, out)) return std::nullopt;
    return out.takeStep();
}

} // namespace gridwright::battleships
