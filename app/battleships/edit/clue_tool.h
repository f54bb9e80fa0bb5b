#pragma once

#include "app/battleships/board_document.h"

namespace gridwright::battleships {

/// Changes a board's clues by hand, keeping the drawn ships and the locks that still belong. Each call is at most one
/// undo step. One that returns text has cost ships or locks that the setter did not point at, and names them.
class ClueTool {
    Q_DECLARE_TR_FUNCTIONS(battleships::ClueTool)

public:
    explicit ClueTool(BoardDocument& document) : m_document(document) {}

    /// The given is locked, unless the board has counts and no ships, as one that is being copied does.
    void setGiven(Cell cell, Given given, const QString& gesture = {});
    void setCount(Line line, int count);
    QString setFleet(const Fleet& fleet);
    QString resize(int width, int height);

private:
    QString reshape(const Puzzle& puzzle);

    BoardDocument& m_document;
};

} // namespace gridwright::battleships
