#pragma once

#include "app/battleships/painter.h"

#include <QCoreApplication>
#include <deque>

namespace gridwright::battleships {

/// A proof laid out in a row of beats, for playback. A step with cases opens with its list, if it has one, goes through
/// each case, and closes.
class Timeline {
    Q_DECLARE_TR_FUNCTIONS(Timeline)

public:
    struct Beat {
        enum class Kind : std::uint8_t { Direct, Opening, Supposition, Closing, Solution };

        Kind kind = Kind::Direct;
        const Step* step = nullptr;
        const Case* branch = nullptr;
        /// The beat whose position this one adds to, and the one that it is listed under; or -1.
        int previous = -1;
        int parent = -1;
        /// The number of suppositions in force.
        int depth = 0;
        /// For an opening, its closing; for a supposition, the last beat of its case; otherwise itself.
        int end = 0;
    };

    explicit Timeline(const Puzzle& puzzle) : m_start(puzzle) {}
    /// Some of the marks that it starts from may be supposed already.
    explicit Timeline(Scene start) : m_start(std::move(start)) {}
    Timeline(const Timeline&) = delete;
    Timeline& operator=(const Timeline&) = delete;

    /// How many a step takes up. Wherever steps are numbered or counted for a reader, it is by beats.
    static int beatsIn(const Step& step);

    void add(Step step);
    /// Ends the proof of a board with several solutions by showing two.
    void addSolutions(const Proof& proof);

    const Puzzle& puzzle() const { return m_start.puzzle; }
    /// The outermost steps added so far.
    int steps() const { return static_cast<int>(m_steps.size()); }
    int size() const { return static_cast<int>(m_beats.size()); }
    const Beat& operator[](int beat) const { return m_beats[beat]; }

    /// The marks after a beat, with those that it has just made; -1 is the start.
    Scene sceneAt(int beat) const;
    /// The finished ships as a beat's claim finds them, since its sentence counts from that. `drawn` is its page's
    /// marks.
    Fleet shipsCountedAt(int beat, const Marks& drawn) const;
    /// The parts that a beat tells of its step. A supposition and a solution have none.
    std::vector<Part> partsAt(int beat) const;
    /// A beat in brief, as one claim.
    QString heading(int beat) const;
    QString sentence(int beat) const;
    /// What follows from a beat that ends a case or finishes the board; otherwise empty.
    QString upshot(int beat) const;
    /// The suppositions in force, outermost first.
    QStringList trail(int beat) const;

    /// The beat that decides a cell: as things stand at `beat`, or else later on the main line.
    std::optional<int> decider(Cell cell, int beat) const;
    /// The first beat on the way to `beat` whose marks rest on there being no ship on a berth.
    std::optional<int> firstToRuleOut(const Berth& berth, int beat) const;
    /// The earlier beats that a beat rests on, directly or through one another.
    std::vector<int> groundsOf(int beat) const;
    /// The last beat on the main line that leaves no more than this many cells decided.
    int paceOf(int decidedCells) const;

private:
    int lay(const Step& step, int previous, int parent, int depth);
    int push(Beat beat);
    std::pair<const std::vector<Cell>&, const std::vector<Cell>&> marksOf(const Beat& beat) const;
    Grid<int> decidersAt(int beat) const;

    Scene m_start;
    std::deque<Step> m_steps;
    std::vector<Beat> m_beats;
    /// The last beat of the main line.
    int m_last = -1;
    bool m_showsAllForced = true;
};

using BeatKind = Timeline::Beat::Kind;

} // namespace gridwright::battleships
