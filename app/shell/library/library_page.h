#pragma once

#include "app/shell/library/gallery_tab.h"
#include "app/shell/library/library.h"

class QListWidget;

namespace gridwright {

class ChapterBar;

/// The shelves, as a page of Home.
class LibraryPage : public GalleryTab {
    Q_OBJECT

public:
    LibraryPage();

    void showSection(int section);

    QString title() const override { return tr("Library"); }
    std::string game() const override;
    QJsonObject toJson() const override;

protected:
    void showEvent(QShowEvent* event) override;

private:
    explicit LibraryPage(QListWidget* index);
    void load();

    std::vector<library::Section> m_sections = library::sections();
    QListWidget* m_index;
    ChapterBar* m_chapters;
};

} // namespace gridwright
