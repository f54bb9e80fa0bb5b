#pragma once

#include "app/shell/library/gallery_tab.h"
#include "app/shell/library/library.h"

class QListWidget;

namespace gridwright {

class LibraryTab : public GalleryTab {
    Q_OBJECT

public:
    LibraryTab();

    void showSection(int section);
    void showOwnPuzzles() { showSection(static_cast<int>(m_sections.size()) - 1); }

    QString title() const override { return tr("Library"); }
    QJsonObject toJson() const override;

protected:
    void showEvent(QShowEvent* event) override;

private:
    explicit LibraryTab(QListWidget* index);
    void load();

    std::vector<library::Section> m_sections = library::sections();
    QListWidget* m_index;
};

} // namespace gridwright
