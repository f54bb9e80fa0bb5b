#pragma once

#include "gridwright/unstable/battleships_parts.h"
#include "solver/battleships/techniques/survey.h"

#include <map>

namespace gridwright::battleships {

/// The parts of one step, or the details of one claim, as they are gathered.
class Unfolding {
public:
    Unfolding(const Puzzle& puzzle, const Marks& marks)
        : m_clues(puzzle), m_position(marks), m_survey(m_clues, m_position) {}
    Unfolding(const Unfolding&) = delete;
    Unfolding& operator=(const Unfolding&) = delete;

    const Survey& survey() const { return m_survey; }
    void add(claims::Any claim) { m_parts.push_back({std::move(claim)}); }
    void addAlike(Part part) {
        if (!part.empty()) m_parts.push_back(std::move(part));
    }
    /// A part for each key, in the order of the keys.
    template <class Key>
    void addEach(std::map<Key, Part> parts) {
        for (auto& [key, part] : parts)
            addAlike(std::move(part));
    }
    std::vector<Part> take() { return std::move(m_parts); }

private:
    Clues m_clues;
    Position m_position;
    Survey m_survey;
    std::vector<Part> m_parts;
};

/// The finished ships whose lengths are in a range, longest first.
std::vector<Berth> foundShips(const Survey& survey, int shortest, int longest);
void addFound(Unfolding& out, int shortest, int longest);
claims::LineNeeds needsOf(const Survey& survey, Line line);
/// What rules out a berth that lies on no water, if anything does.
std::optional<claims::RuledOut> obstacleTo(const Survey& survey, const Berth& berth);
claims::Reach reachOf(const Survey& survey, const Berth& cells, std::optional<Axis> axis = {});
/// A list, and then the few berths that look possible and are not.
void addList(Unfolding& out, const claims::BerthList& list);
void addList(Unfolding& out, const claims::CoverList& list);
/// Why a length has no berths but those of the survey.
void addWhyOnlyBerths(Unfolding& out, int length);
/// Why no ship of at least `shortest` cells covers any of some runs, along `axis` if given, but from those berths.
void addWhyOnlyCovers(Unfolding& out, const std::vector<Berth>& runs, int shortest = 1, std::optional<Axis> axis = {});

/// Each adds the parts of a reason that come before the conclusion.
void unfold(Unfolding& out, const Step& step, const reasons::ShipBerths& reason);
void unfold(Unfolding& out, const Step& step, const reasons::Covers& reason);
void unfold(Unfolding& out, const Step& step, const reasons::Uncovered& reason);
void unfold(Unfolding& out, const Step& step, const reasons::Confinement& reason);
void unfold(Unfolding& out, const Step& step, const reasons::OneToSpare& reason);
void unfold(Unfolding& out, const Step& step, const reasons::Blocks& reason);
void unfold(Unfolding& out, const Step& step, const reasons::SubmarineTally& reason);
void unfold(Unfolding& out, const Step& step, const reasons::Fillings& reason);
/// Every fullest filling of one block.
Part fillingsOf(const Survey& survey, const std::vector<Cell>& block, int capacity, bool mustBeFull);

/// Each cell as a berth of its own.
std::vector<Berth> singly(const std::vector<Cell>& cells);

} // namespace gridwright::battleships
