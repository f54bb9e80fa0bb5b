#pragma once

#include "solver/battleships/techniques/grounds.h"

#include <span>

namespace gridwright::battleships {

/// Where a technique puts what it sees. One body of code thus serves two ends: deducing, which takes the findings and
/// never asks why, and explaining, which takes one with its premises.
class Findings {
public:
    struct Note {
        Line line;
        Bits cells = 0;
        Mark mark = Mark::Open;
    };

    Findings() = default;
    /// Explains the finding that comes after `skipped` others.
    explicit Findings(const Survey& survey, int skipped = 0) : m_explaining(&survey), m_toSkip(skipped) {}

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
        if (!fresh || done() || m_toSkip-- > 0) return m_notes.resize(m_kept);
        m_kept = m_notes.size();
        m_ends.push_back(m_kept);
        m_technique = technique;
        if (m_explaining) record(technique, Breach::None, explain);
    }

    /// Reports a broken rule. When explaining, it takes the place of any other finding of the same technique.
    template <class Explain>
    void breach(Technique technique, Breach rule, Explain explain) {
        if (m_broken) return;
        clear();
        m_broken = true;
        m_technique = technique;
        if (m_explaining) record(technique, rule, explain);
    }

    bool any() const { return m_kept > 0 || m_broken; }
    bool broken() const { return m_broken; }
    /// Whether more findings would be ignored.
    bool done() const { return m_broken || (m_explaining && m_kept > 0); }

    /// That of the last finding, or of the breach.
    Technique technique() const { return m_technique; }
    int count() const { return static_cast<int>(m_ends.size()); }
    std::span<const Note> notesOf(int finding) const {
        const std::size_t first = finding == 0 ? 0 : m_ends[finding - 1];
        return std::span(m_notes).subspan(first, m_ends[finding] - first);
    }

    void applyTo(Position& position) const {
        for (const Note& note : m_notes)
            position.decide(note.line, note.cells, note.mark);
    }
    void clear() {
        m_notes.clear();
        m_ends.clear();
        m_kept = 0;
        m_toSkip = 0;
        m_broken = false;
    }

    /// The step, with every cell that it implies, whether known before or not.
    Step takeStep() { return std::move(m_step); }

private:
    void note(Line line, Bits cells, Mark mark) {
        if (cells != 0) m_notes.push_back({line, cells, mark});
    }

    void record(Technique technique, Breach rule, const std::function<reasons::Any(Grounds&)>& explain) {
        Grounds grounds(*m_explaining);
        m_step = {technique, rule, {}, {}, grounds.take(explain(grounds)), {}};
        for (const Note& note : m_notes)
            for (const Cell cell : cellsIn(note.line, note.cells))
                if (m_explaining->puzzle().givens.contains(cell))
                    (note.mark == Mark::Ship ? m_step.ship : m_step.water).push_back(cell);
    }

    const Survey* m_explaining = nullptr;
    int m_toSkip = 0;
    std::vector<Note> m_notes;
    /// Where the notes of each finding end.
    std::vector<std::size_t> m_ends;
    Technique m_technique = Technique::Search;
    std::size_t m_kept = 0;
    bool m_broken = false;
    Step m_step;
};

} // namespace gridwright::battleships
