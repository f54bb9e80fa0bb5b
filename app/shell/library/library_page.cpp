#include "app/shell/library/library_page.h"

#include "app/common/store/progress.h"
#include "app/common/widgets/parts.h"
#include "app/shell/library/chapter_bar.h"

#include <QDir>
#include <QListWidget>

namespace gridwright {
namespace {

bool holdsTheSame(const Shelf& one, const Shelf& other) {
    return std::ranges::equal(one.items, other.items, [](const Shelf::Item& a, const Shelf::Item& b) {
        if (a.source.path != b.source.path) return false;
        if (a.pack && b.pack) return a.pack->bytes == b.pack->bytes;
        return a.entry && b.entry && nativeText(*a.entry) == nativeText(*b.entry);
    });
}

} // namespace

LibraryPage::LibraryPage() : LibraryPage(withRole(new QListWidget, "index")) {}

LibraryPage::LibraryPage(QListWidget* index)
    : GalleryTab(index), m_index(index), m_chapters(new ChapterBar),
      m_newPack(button(tr("New pack"), [this] { emit newPackRequested(); })) {
    addBesideSearch(m_newPack);
    addAboveGallery(m_chapters);
    connect(m_chapters, &ChapterBar::chosen, &gallery(), &Gallery::setChapter);
    m_index->setAccessibleName(tr("Sections"));
    m_index->setFixedWidth(200);
    // The rows are measured as they are added, so the style's padding has to be known by then.
    m_index->ensurePolished();
    for (const library::Section& section : m_sections)
        m_index->addItem(section.name);
    m_index->item(library::ownSection())
        ->setToolTip(plainToolTip(tr("The files in %1").arg(QDir::toNativeSeparators(library::ownFolder()))));
    m_index->setCurrentRow(1);
    connect(m_index, &QListWidget::currentRowChanged, this, [this] {
        gallery().setShelf(std::make_shared<Shelf>());
        m_chapters->present({}, {});
        clearSearch();
        reload();
        emit changed();
    });
    // A click below the rows would leave no section marked.
    connect(m_index, &QListWidget::itemSelectionChanged, this, [this] {
        if (m_index->currentItem() && m_index->selectedItems().isEmpty()) m_index->currentItem()->setSelected(true);
    });
}

void LibraryPage::showSection(int section) { m_index->setCurrentRow(std::clamp(section, 0, m_index->count() - 1)); }

QJsonObject LibraryPage::toJson() const { return {{"section", m_index->currentRow()}}; }

const library::Section& LibraryPage::section() const { return m_sections[std::max(0, m_index->currentRow())]; }

std::string LibraryPage::game() const { return section().game; }

About LibraryPage::pack() const { return {section().name.toStdString(), {}, {}}; }

void LibraryPage::setSteps(bool canUndo, bool canRedo) {
    m_canUndo = canUndo;
    m_canRedo = canRedo;
    emit changed();
}

void LibraryPage::showEvent(QShowEvent*) { reload(); }

void LibraryPage::reload() {
    const library::Section& section = this->section();
    const bool isOwn = m_index->currentRow() == library::ownSection();
    setHeading(section.name, section.description);
    m_newPack->setVisible(isOwn);
    gallery().setEditable(isOwn ? tr("Move to the trash") : QString());
    const std::vector<Chapter> chapters = section.series ? section.series->chapters : std::vector<Chapter>();
    job().start(
        [load = section.load, countsStars = !chapters.empty()](const Control& control) {
            std::pair<SharedShelf, std::vector<int>> loaded{load(control), {}};
            if (countsStars)
                for (const Entry& entry : loaded.first->entries())
                    loaded.second.push_back(Progress(identityOf(entry)).glance().record.stars);
            return loaded;
        },
        [this, chapters](const auto& loaded) {
            const auto& [shelf, stars] = loaded;
            m_chapters->present(chapters, stars);
            // Coming back to a section keeps one's place in it.
            if (!holdsTheSame(*shelf, *gallery().shelf())) gallery().updateShelf(shelf);
        });
}

} // namespace gridwright
