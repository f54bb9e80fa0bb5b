#pragma once

#include "gridwright/proof.h"

#include <QCoreApplication>

class QKeyEvent;

namespace gridwright::battleships {

/// Turns keys into counts. Each digit is a whole count unless + came before it, so the pace of typing never matters.
/// The cursor runs on from one axis into the other, and then to the first cell, where no digit does harm.
class CountTypist {
    Q_DECLARE_TR_FUNCTIONS(battleships::CountTypist)

public:
    /// What a key has done.
    struct Typed {
        Cell cursor;
        /// The line whose count it sets, if any.
        std::optional<Line> line{};
        int count = hiddenCount;
        QString refusal{};
    };

    static QString help();

    /// Nothing if the key has no part in typing counts. It has to see all keys, as most others end a run.
    std::optional<Typed> take(const Puzzle& puzzle, Cell cursor, const QKeyEvent& event);
    std::optional<Typed> take(const Puzzle& puzzle, Cell cursor, QChar character);
    /// To be called when the cursor is put somewhere by other means.
    void interrupt();
    /// "__" or "1_" while a count of two digits is being typed, and otherwise empty.
    QString unfinished() const { return m_digits ? m_digits->leftJustified(2, '_') : QString(); }

private:
    struct Replaced {
        Line line;
        int count = hiddenCount;
    };

    Typed complete(const Puzzle& puzzle, Line line, int count);
    Cell placeAfter(const Puzzle& puzzle, Line line) const;

    /// Those since the +.
    std::optional<QString> m_digits;
    /// What the counts typed in a row have replaced, and where that has left the cursor.
    std::vector<Replaced> m_run;
    Cell m_cursor;
};

} // namespace gridwright::battleships
