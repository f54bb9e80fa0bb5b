#pragma once

#include "app/shell/library/gallery.h"
#include "app/shell/tab.h"

class QLabel;
class QLineEdit;

namespace gridwright {

/// What a list, a pack and the library share: a gallery under a heading, filled by a worker.
class GalleryTab : public Tab {
    Q_OBJECT

public:
    QString status() const override { return m_gallery->status(); }
    std::vector<Entry> entries() const override { return m_gallery->chosenEntries(); }
    bool hasEntries() const override { return m_gallery->model()->rowCount() > 0; }
    bool holdsPuzzles() const override { return !m_gallery->shelf()->items.empty(); }
    SharedShelf wholeShelf() const override { return m_gallery->choosesAll() ? m_gallery->shelf() : nullptr; }

    Gallery& gallery() const { return *m_gallery; }
    /// Has a card that is clicked go to `take`, in place of being opened. Null ends that.
    void divertChoices(std::function<void(const Shelf::Item&)> take) { m_take = std::move(take); }

protected:
    /// `index`, if given, goes to the left of the gallery.
    explicit GalleryTab(QWidget* index = nullptr, Gallery* gallery = new Gallery);

    Job& job() { return m_job; }
    void addAboveGallery(QWidget* widget);
    void addBesideSearch(QWidget* widget);
    void replaceHeading(QWidget* widget);
    void clearSearch();
    void setHeading(const QString& heading, const QString& description);

private:
    Gallery* m_gallery;
    QLabel* m_heading;
    QLabel* m_description;
    QLineEdit* m_search;
    QHBoxLayout* m_head;
    std::function<void(const Shelf::Item&)> m_take;
    Job m_job;
};

} // namespace gridwright
