#pragma once

#include "app/battleships/board_document.h"

#include <QMenu>

namespace gridwright::battleships {

/// The editor's context menu for a cell or a count. It closes when the document changes, and then deletes itself.
class PlaceMenu : public QMenu {
    Q_OBJECT

public:
    PlaceMenu(BoardDocument& document, Cell place, bool drawsAnswer, QWidget* parent);

signals:
    void refused(const QString& cause);
    void overrode(const QString& notice);

private:
    void addClueEntries(Cell place);
    void addAnswerEntries(Cell place);

    BoardDocument& m_document;
};

} // namespace gridwright::battleships
