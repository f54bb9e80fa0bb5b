#pragma once

#include "app/common/export/booklet/diagram.h"

/// What a game gives a booklet. Nothing here depends on the paper or the layout, so it is worked out once.
namespace gridwright::print {

/// Something whose height follows from its width, such as a fleet in rows.
struct Strip {
    std::function<qreal(qreal width)> heightIn;
    std::function<void(QPainter&, QPointF corner, qreal width)> paint;
};

struct Solved {
    /// Absent where there is none to show, and the words then say why.
    std::optional<Diagram> diagram;
    QString words;
    /// The smallest cell at which the diagram is easy to read.
    qreal readableCell = 3 * mm;
};

struct Printable {
    Diagram diagram;
    /// What a solver needs besides the grid: the fleet, or the energy and the time.
    Strip givens;
    /// What lines in any spare room are for. Empty if it is worked out on the grid alone.
    QString workings{};
    /// Its rank or par. Empty until it is solved, and if the time ran out.
    QString grade{};
    std::optional<Solved> solved{};
    /// As `Summary::isFlawed`.
    bool isFlawed = false;

    QString title{};
    QString author{};
    QString note{};
    /// Whether the note would give it away, and so goes with the solution.
    bool noteSpoils = false;
};

/// How a game is played, with a worked example.
struct Primer {
    struct Symbol {
        std::function<void(QPainter&, const QRectF& cell)> paint;
        QString meaning;
    };
    /// The example at one moment, with what has led to it.
    struct Stage {
        Diagram diagram;
        QStringList sentences;
    };

    QString game;
    /// Whole, for someone who has never seen Gridwright.
    QString rules;
    /// What holds on paper only.
    QString onPaper;
    /// How to read a solution, unless that is plain.
    QString solutionKey;
    std::vector<Symbol> symbols;
    /// The bare example comes first, and the whole solution last.
    std::vector<Stage> stages;
    Strip givens;
    /// The solved example with nothing round it, for a cover.
    Diagram emblem;
};

} // namespace gridwright::print
