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
    /// The selected puzzles if there are several; otherwise all.
    std::vector<Entry> chosenEntries() const;
    bool choosesAll() const;
    /// Says which those are.
    QString status() const;
    /// Goes to the puzzle with this number, or the next with this text in its title. Returns whether there is one.
    bool find(const QString& text, bool skipsCurrent);

signals:
    void opened(int row);
    void choiceChanged();

protected:
    void showEvent(QShowEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void selectionChanged(const QItemSelection& selected, const QItemSelection& deselected) override;

private:
    ShelfModel m_model;
};

} // namespace gridwright
