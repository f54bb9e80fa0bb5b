#pragma once

#include "solver/battleships/techniques/grounds.h"

namespace gridwright::battleships {

/// Where a technique puts what it sees. One body of code thus serves two ends: deducing, which takes all findings
/// and never asks why, and explaining, which takes the first with its premises.
class Findings {
public:
    Findings() = default;
    Findings(const Survey& survey, const Ages* ages) : m_explaining(&survey), m_ages(ages) {}

    void ship(Line line, Bits cells) { note(line, cells, Mark::Ship); }
    void water(Line line, Bits cells) { note(line, cells, Mark::Water); }
    void ship(Cell cell) { ship({Axis::Across, cell.row}, cell.column < 0 ? 0 : bit(cell.column)); }
    void water(Cell cell) { water({Axis::Across, cell.row}, cell.column < 0 ? 0 : bit(cell.column)); }

    /// Ends a finding, which is dropped unless it decides an open cell. `explain` cites the premises in a
    /// `Grounds&`, and returns one of `reasons`.
    template <class Explain>
    void because(const Survey& survey, Technique technique, Explain explain) {
        bool fresh = false;
        for (std::size_t i = m_kept; i < m_notes.size(); ++i)
            fresh |= (m_notes[i].cells & survey.open(m_notes[i].line)) != 0;
        if (!fresh || done()) return m_notes.resize(m_kept);
        m_kept = m_notes.size();
        if (m_explaining) record(technique, Breach::None, explain);
    }

    /// Reports a broken rule. When explaining, it takes the place of any other finding of the same technique.
    template <class Explain>
    void breach(Technique technique, Breach rule, Explain explain) {
        if (m_broken) return;
        m_broken = true;
        m_notes.clear();
        m_kept = 0;
        if (m_explaining) record(technique, rule, explain);
    }

    bool any() const { return m_kept > 0 || m_broken; }
    bool broken() const { return m_broken; }
    /// Whether more findings would be ignored.
    bool done() const { return m_broken || (m_explaining && m_kept > 0); }

    void applyTo(Position& position) {
        for (const Note& note : m_notes)
            position.decide(note.line, note.cells, note.mark);
        m_notes.clear();
        m_kept = 0;
    }

    /// The step, with every cell that it implies, whether known before or not.
    Step takeStep() { return std::move(m_step); }

private:
    struct Note {
        Line line;
        Bits cells = 0;
        Mark mark = Mark::Open;
    };

    void note(Line line, Bits cells, Mark mark) {
        if (cells != 0) m_notes.push_back({line, cells, mark});
    }

    void record(Technique technique, Breach rule, const std::function<reasons::Any(Grounds&)>& explain) {
        Grounds grounds(*m_explaining, m_ages);
        m_step = {technique, rule, {}, {}, grounds.take(explain(grounds)), {}};
        for (const Note& note : m_notes)
            for (const Cell cell : cellsIn(note.line, note.cells))
                if (m_explaining->puzzle().givens.contains(cell))
                    (note.mark == Mark::Ship ? m_step.ship : m_step.water).push_back(cell);
    }

    const Survey* m_explaining = nullptr;
    const Ages* m_ages = nullptr;
    std::vector<Note> m_notes;
    std::size_t m_kept = 0;
    bool m_broken = false;
    Step m_step;
};

} // namespace gridwright::battleships
