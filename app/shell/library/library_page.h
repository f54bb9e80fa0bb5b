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
    /// Reads the section again, if it is in sight.
    void reload();
    /// Whether a change to My puzzles can be undone, and whether one can be redone.
    void setSteps(bool canUndo, bool canRedo);

    QString title() const override { return tr("Library"); }
    std::string game() const override;
    About pack() const override;
    bool isEditable() const override { return gallery().isEditable(); }
    bool canUndo() const override { return isEditable() && m_canUndo; }
    bool canRedo() const override { return isEditable() && m_canRedo; }
    void undo() override { emit undoRequested(); }
    void redo() override { emit redoRequested(); }
    QJsonObject toJson() const override;

signals:
    void undoRequested();
    void redoRequested();
    void newPackRequested();

protected:
    void showEvent(QShowEvent* event) override;

private:
    explicit LibraryPage(QListWidget* index);
    const library::Section& section() const;

    std::vector<library::Section> m_sections = library::sections();
    QListWidget* m_index;
    ChapterBar* m_chapters;
    QWidget* m_newPack;
    bool m_canUndo = false;
    bool m_canRedo = false;
};

} // namespace gridwright
