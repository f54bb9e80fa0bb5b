#pragma once

#include "gridwright/unstable/battleships_tools.h"

#include <QCoreApplication>

namespace gridwright::battleships {

/// What the editor says of locks, and of what a tool has done or could not do.
struct ToolWording {
    Q_DECLARE_TR_FUNCTIONS(battleships::ToolWording)

public:
    static QString of(Symmetry symmetry);
    /// "the given at A1 and the count of row 3".
    static QString of(const Locks& locks);
    /// "Captain board that uses “Starved line”".
    static QString of(const Target& target);

    /// A sentence for each kind of change to the clues. Counts that merely follow drawn ships are none.
    static QStringList changes(const Draft& before, const Draft& after);
    /// Names the locked givens and counts that an edit by hand has removed or changed. Empty if there are none.
    static QString overridden(const Draft& before, const Draft& after);
    /// Says that these givens spell out more ships of a length than the fleet has. Empty if they do not.
    static QString surplusOf(const Puzzle& puzzle, const std::vector<Cell>& givens);
    /// `target` is that of the tool, if it has one.
    static QString of(const Hindrance& hindrance, const Draft& draft, const std::optional<Target>& target);
};

/// The givens of `before` that `after` lacks or shows otherwise.
std::vector<Cell> givensLost(const Puzzle& before, const Puzzle& after);

} // namespace gridwright::battleships
