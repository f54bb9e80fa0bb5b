#pragma once

#include "app/common/job.h"
#include "app/shell/shelf.h"

#include <QAbstractListModel>
#include <QSet>
#include <deque>
#include <map>

namespace gridwright {

/// A shelf as a list, or as much of it as matches a filter.
/// A puzzle is solved and ranked only once it has been on show, on a worker.
class ShelfModel : public QAbstractListModel {
    Q_OBJECT

public:
    struct Details {
        Summary summary;
        QString record;
        /// The puzzle's own, unless that would spoil it.
        QString note;
    };

    void setShelf(SharedShelf shelf);
    const SharedShelf& shelf() const { return m_shelf; }
    /// Keeps the puzzles that have every word of a text in their title, author or size; or that have this number.
    void setFilter(const QString& text);
    /// Keeps those of one chapter, or of all.
    void setChapter(std::optional<Chapter> chapter);
    /// The place on the shelf of a row.
    int placeOf(int row) const { return m_places[row]; }
    const Shelf::Item& itemAt(int row) const { return m_shelf->items[placeOf(row)]; }
    QString titleAt(int row) const;
    /// Null until they are known; asking has them worked out.
    const Details* detailsAt(int row) const;
    /// The puzzles, by `identityOf`, that are shown as added to a pack.
    void setTaken(QSet<QByteArray> identities) { m_taken = std::move(identities); }
    bool isTaken(int row) const;
    /// Reads the player's records afresh.
    void forgetDetails();
    Job& job() { return m_job; }

    int rowCount(const QModelIndex& parent = {}) const override {
        return parent.isValid() ? 0 : static_cast<int>(m_places.size());
    }
    QVariant data(const QModelIndex& index, int role) const override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;
    /// Only passes a new title on.
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;

signals:
    void renamed(const gridwright::Shelf::Item& item, const QString& title);

private:
    void examineNext();
    QString nameOf(const Shelf::Item& item) const;
    bool matches(int place) const;

    SharedShelf m_shelf = std::make_shared<Shelf>();
    QStringList m_words;
    std::optional<Chapter> m_chapter;
    std::vector<int> m_places;
    QSet<QByteArray> m_taken;
    /// By what the item is, so that a shelf which is only rearranged is not solved again.
    std::map<QByteArray, Details> m_details;
    /// Rows.
    mutable std::deque<int> m_wanted;
    Job m_job;
};

} // namespace gridwright
