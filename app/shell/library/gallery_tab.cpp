#include "app/shell/library/gallery_tab.h"

#include "app/common/widgets/busy_bar.h"
#include "app/common/widgets/parts.h"

#include <QLineEdit>
#include <QShortcut>

namespace gridwright {

GalleryTab::GalleryTab(QWidget* index, Gallery* gallery)
    : m_gallery(gallery), m_heading(paragraph({}, "title")), m_description(paragraph({}, "muted")),
      m_search(new QLineEdit), m_head(new QHBoxLayout) {
    m_search->setPlaceholderText(tr("Find a title, number or size"));
    m_search->setAccessibleName(m_search->placeholderText());
    m_search->setFixedWidth(220);
    m_search->setClearButtonEnabled(true);
    connect(m_search, &QLineEdit::textChanged, m_gallery, &Gallery::setFilter);
    connect(m_search, &QLineEdit::returnPressed, m_gallery, &Gallery::openCurrent);
    connect(new QShortcut(Qt::Key_Down, m_search, nullptr, nullptr, Qt::WidgetShortcut), &QShortcut::activated,
            m_gallery, qOverload<>(&QWidget::setFocus));

    m_head->setContentsMargins(8, 0, 14, 4);
    m_head->addWidget(column({m_heading, m_description}), 1);
    m_head->addWidget(m_search, 0, Qt::AlignTop);
    auto* page = withRole(new QFrame, "sheet");
    auto* content = new QVBoxLayout(page);
    content->setContentsMargins(12, 14, 0, 0);
    content->addLayout(m_head);
    content->addWidget(m_gallery, 1);
    auto* whole = new QHBoxLayout;
    body()->addLayout(whole, 1);
    whole->setContentsMargins({});
    whole->setSpacing(0);
    if (index) whole->addWidget(index);
    whole->addWidget(page, 1);
    setFocusProxy(m_gallery);

    m_job.runOnlyInSightOf(this);
    (new BusyBar(m_gallery))->watch(m_job, tr("Going through the puzzles"));
    connect(m_gallery, &Gallery::choiceChanged, this, &Tab::changed);
    connect(m_gallery, &Gallery::opened, this, [this](int place, std::optional<Mode> mode) {
        if (m_take && !mode) return m_take(m_gallery->shelf()->items[place]);
        emit puzzleChosen(m_gallery->shelf(), place, mode);
    });
}

void GalleryTab::addAboveGallery(QWidget* widget) {
    auto* content = static_cast<QBoxLayout*>(m_gallery->parentWidget()->layout());
    content->insertWidget(content->indexOf(m_gallery), widget);
}

void GalleryTab::addBesideSearch(QWidget* widget) { m_head->insertWidget(1, widget, 0, Qt::AlignTop); }

void GalleryTab::replaceHeading(QWidget* widget) {
    m_heading->parentWidget()->hide();
    m_head->setContentsMargins(1, 0, 14, 0);
    m_head->insertWidget(0, widget, 1);
}

void GalleryTab::clearSearch() { m_search->clear(); }

void GalleryTab::setHeading(const QString& heading, const QString& description) {
    m_heading->setText(heading);
    m_description->setText(description);
}

} // namespace gridwright
