#pragma once

#include "app/battleships/board_document.h"

namespace gridwright::battleships {

/// The way through a document's board, step by step, as its setter sees it. It follows the document.
class SolvingPath {
    Q_DECLARE_TR_FUNCTIONS(battleships::SolvingPath)

public:
    explicit SolvingPath(const BoardDocument& document) : m_document(document) {}

    int size() const { return static_cast<int>(m_document.path().size()); }
    Rank rankAt(int step) const { return rankOf(m_document.path()[step].technique); }
    bool isHard(int step) const { return rankAt(step) > Rank::Seaman; }
    /// The nearest hard moment after a step, or before it if `direction` is -1.
    std::optional<int> hardMomentFrom(int step, int direction) const;

    /// The steps that use the technique which was aimed for are marked.
    void setAimedFor(std::optional<Technique> technique) { m_aimedFor = technique; }
    bool isMarked(int step) const { return m_document.path()[step].technique == m_aimedFor; }
    /// What the heights and the marks mean. Empty if there is nothing to tell apart.
    QString legend() const;

    /// Where the hard moments fall, or why there is no path.
    QString summary() const;
    /// Its place and rank; and if that may be told, what it finds.
    QString captionAt(int step, bool mayTell) const;
    /// The board once the step is taken, with what it decides and rests on.
    Scene sceneAt(int step) const;
    /// For Solve to turn to a step.
    Question questionAt(int step) const;

private:
    /// A step with cases takes up several of the numbers that Solve shows.
    int beatsBefore(int step) const;
    Marks marksAfterStep(int step) const;

    const BoardDocument& m_document;
    std::optional<Technique> m_aimedFor;
};

} // namespace gridwright::battleships
