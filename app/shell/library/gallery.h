#pragma once

#include "app/shell/library/shelf_model.h"

#include <QListView>

namespace gridwright {

/// Thumbnails of a shelf's puzzles, each with its rank or par and the player's best.
class Gallery : public QListView {
    Q_OBJECT

public:
    Gallery();

    void setShelf(SharedShelf shelf);
    const SharedShelf& shelf() const { return m_model.shelf(); }
    /// The selected puzzles if there are several; otherwise all that are listed.
    std::vector<Entry> chosenEntries() const;
    bool choosesAll() const;
    /// Says which those are.
    QString status() const;
    /// As `ShelfModel::setFilter`. It holds for later shelves too.
    void setFilter(const QString& text);
    void setChapter(const std::optional<Chapter>& chapter);
    void openCurrent();

signals:
    /// With its place on the shelf.
    void opened(int place);
    void choiceChanged();

protected:
    void paintEvent(QPaintEvent* event) override;
    void showEvent(QShowEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void selectionChanged(const QItemSelection& selected, const QItemSelection& deselected) override;

private:
    void noteNewRows();
    bool isFiltered() const { return m_model.rowCount() < std::ssize(shelf()->items); }

    ShelfModel m_model;
};

} // namespace gridwright
