#pragma once

#include "app/common/game_page.h"
#include "app/shell/library/shelf_model.h"

#include <QListView>

class QMenu;

namespace gridwright {

/// Thumbnails of a shelf's puzzles, each with its rank or par and the player's best.
class Gallery : public QListView {
    Q_OBJECT

public:
    Gallery();

    void setShelf(SharedShelf shelf);
    /// For another state of the same shelf: the view stays where it is.
    void updateShelf(SharedShelf shelf);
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

    /// What the menu and the keys act on: the selected cards, or else the one with the cursor.
    std::vector<Shelf::Item> picked() const;
    /// Selects the cards of these places, and brings the first into sight.
    void pick(const std::vector<int>& places);
    /// Offers to rename cards, and under this menu text to remove them. With none, it offers neither.
    void setEditable(const QString& removal) { m_removal = removal; }
    bool isEditable() const { return !m_removal.isEmpty(); }
    void setEmptyText(const QString& text) { m_emptyText = text; }
    /// As `ShelfModel::setTaken`.
    void setTaken(QSet<QByteArray> identities);

signals:
    /// With its place on the shelf.
    void opened(int place, std::optional<gridwright::Mode> mode);
    void choiceChanged();
    /// For more to be offered on the picked cards, of which there is at least one.
    void menuOpening(QMenu* menu);
    void renamed(const gridwright::Shelf::Item& item, const QString& title);
    /// Of the picked cards.
    void removalRequested();

protected:
    QRect cardAt(int row) const { return visualRect(m_model.index(row)); }
    int placeOf(int row) const { return m_model.placeOf(row); }
    bool isOnMenuButton(QPoint point) const;

    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void showEvent(QShowEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;
    void selectionChanged(const QItemSelection& selected, const QItemSelection& deselected) override;

private:
    void noteNewRows();
    /// `point` is in the viewport.
    void showMenu(const QModelIndex& card, QPoint point);
    bool isFiltered() const { return m_model.rowCount() < std::ssize(shelf()->items); }

    ShelfModel m_model;
    QString m_removal;
    QString m_emptyText;
};

} // namespace gridwright
