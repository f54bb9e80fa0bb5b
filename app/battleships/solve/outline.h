#pragma once

#include "app/battleships/solve/timeline.h"

namespace gridwright::battleships {

/// A timeline as a tree of claims. Its outermost rows are the proof's ideas.
class Outline {
    Q_DECLARE_TR_FUNCTIONS(Outline)
public:
    struct Row {
        /// `Supposing` holds the steps of a case, and `Split` holds several cases.
        enum class Kind : std::uint8_t { Step, Breach, Routine, Split, Supposing };

        Kind kind = Kind::Step;
        QString claim;
        QString detail;
        int parent = -1;
        /// The beats that it spans.
        int first = 0;
        int last = 0;
    };

    /// The timeline must outlive it.
    explicit Outline(const Timeline& timeline) : m_timeline(&timeline) {}

    /// Adds rows for the beats that are new. Until the timeline is whole, a last run of routine marks is held back,
    /// as it may grow.
    void extend(bool isWhole);

    const std::vector<Row>& rows() const { return m_rows; }
    /// The claim of a row, as a reader at a beat sees it: inside its cases it is still to be shown.
    QString claimAt(int row, int beat) const;
    /// The innermost row of a beat; -1 if it has none yet.
    int rowOf(int beat) const;
    const std::vector<int>& ideas() const { return m_ideas; }
    /// The place in `ideas` of the one that a beat belongs to; -1 if it has none yet.
    int ideaOf(int beat) const;
    /// The rows of the few ideas that take the most effort, in their order.
    std::vector<int> keyIdeas() const;
    /// What makes an idea work, in a few words.
    QString gistOf(int row) const;

private:
    bool isRoutine(int beat) const;
    int addRow(Row row);
    /// Adds the steps from `first` up to `end`, which are at one depth.
    void addSteps(int first, int end, int parent);
    /// Returns the beat after the step.
    int addStepWithCases(int first, int parent);

    const Timeline* m_timeline;
    std::vector<Row> m_rows;
    std::vector<int> m_ideas;
    std::vector<int> m_rowOfBeat;
};

} // namespace gridwright::battleships
