#pragma once

#include "gridwright/unstable/battleships_reasons.h"
#include "solver/battleships/techniques/survey.h"

namespace gridwright::battleships {

/// Gathers a step's premises. Where there is a choice of reason it takes one that is cited already, so that they are
/// few.
class Grounds {
public:
    explicit Grounds(const Survey& survey) : m_survey(survey) {}

    /// The mark on a cell, if it is on the board and has one.
    void mark(Cell cell);
    void marks(Line line, Bits cells);
    void shape(Cell cell);
    void count(Line line);
    /// A line's count with its ship cells, its water, or both; and the line as one to look at.
    void shipsOn(Line line);
    void waterOn(Line line);
    void wholeLine(Line line);
    void focus(Cell cell);
    void focus(const Berth& run);

    /// Which ships there are.
    void fleet() { m_premises.fleet = true; }
    /// How many ships of these lengths are missing.
    void missing(int shortest, int longest);
    /// That no missing ship lies on a berth.
    void ruleOut(const Berth& berth);
    /// That the missing ships of a length have no berths but those in `left`.
    void berthsAre(int length, const BerthSet& left);
    /// That no ship of at least `shortest` cells covers a cell, along `axis` if given, but from the berths in `left`.
    void coversAre(Cell cell, const BerthSet& left, int shortest = 1, std::optional<Axis> axis = {});

    Premises take(reasons::Any reason);

private:
    int price(Cell cell) const;
    std::optional<int> priceOfOverfilling(const Berth& berth) const;

    const Survey& m_survey;

    Premises m_premises;
    CellSet m_cited;
};

} // namespace gridwright::battleships
