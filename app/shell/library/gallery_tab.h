#pragma once

#include "app/shell/library/gallery.h"
#include "app/shell/tab.h"

class QLabel;
class QLineEdit;

namespace gridwright {

/// What a list and the library share: a gallery under a heading, filled by a worker.
class GalleryTab : public Tab {
    Q_OBJECT

public:
    QString status() const override { return m_gallery->status(); }
    std::vector<Entry> entries() const override { return m_gallery->chosenEntries(); }
    bool hasEntries() const override { return m_gallery->model()->rowCount() > 0; }
    bool holdsPuzzles() const override { return !m_gallery->shelf()->items.empty(); }

protected:
    /// `index`, if given, goes to the left of the gallery.
    explicit GalleryTab(QWidget* index = nullptr);

    Gallery& gallery() const { return *m_gallery; }
    Job& job() { return m_job; }
    void addAboveGallery(QWidget* widget);
    void clearSearch();
    void setHeading(const QString& heading, const QString& description);

private:
    Gallery* m_gallery;
    QLabel* m_heading;
    QLabel* m_description;
    QLineEdit* m_search;
    Job m_job;
};

} // namespace gridwright
