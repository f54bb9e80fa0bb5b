#include "app/jump/edit/ideas_page.h"

#include "app/common/widgets/parts.h"
#include "app/jump/edit/plan_map_view.h"

#include <QCheckBox>

namespace gridwright::jump {

IdeasPage::IdeasPage(LevelDocument& document)
    : m_document(document), m_list(new IdeaList), m_map(new PlanMapView), m_reading(paragraph()) {
    m_reading->setMinimumHeight(3 * fontMetrics().lineSpacing() + 2);
    m_reading->setAlignment(Qt::AlignTop);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    QLabel* key =
        paragraph(tr("Each point is this level with another energy E and time T; click one to take them. Points of "
                     "one colour and letter share a best plan, and hatched ones cannot be won."),
                  "muted");
    QWidget* mapping = column({key, m_map, m_reading});
    QPushButton* centre =
        button(tr("Centre"), [this] { drawMap(); }, tr("Draw the map around the level's own E and T"), "link");
    keepRoomFor(centre);
    const auto unfold = [this, mapping, centre](bool isOpen) {
        mapping->setVisible(isOpen);
        centre->setVisible(isOpen);
        if (!isOpen) m_job.cancel();
        followLevel();
    };
    // The map opens above the list, so that it stays under the pointer as the list grows and shrinks.
    layout->addWidget(row({checkBox(tr("Map other E and T"), false, unfold), nullptr, centre}));
    layout->addWidget(mapping);
    layout->addWidget(m_list);
    mapping->hide();
    centre->hide();
    layout->addStretch();

    connect(m_map, &PlanMapView::readingChanged, this, [this] { m_reading->setText(m_map->reading()); });
    connect(m_map, &PlanMapView::picked, this, [this](qint64 energy, qint64 seconds) {
        Level level = m_document.level();
        level.energy = energy;
        level.seconds = seconds;
        m_document.edit(level, "map");
    });
    connect(&document, &Document::puzzleChanged, this, &IdeasPage::followLevel);
    connect(&document, &Document::assessed, this, [this] { m_list->present(m_document.level(), m_document.ideas()); });
}

void IdeasPage::showEvent(QShowEvent*) { followLevel(); }

void IdeasPage::hideEvent(QHideEvent*) { m_job.cancel(); }

void IdeasPage::followLevel() {
    const Level& level = m_document.level();
    m_list->present(level, m_document.ideas());
    if (!m_map->isVisible()) return;
    m_mapped.energy = level.energy;
    m_mapped.seconds = level.seconds;
    if (m_mapped != level || !m_map->mark(level.energy, level.seconds)) drawMap();
}

void IdeasPage::drawMap() {
    m_mapped = m_document.level();
    m_map->setMap(std::nullopt);
    if (problemWith(m_mapped)) return m_job.cancel();
    m_job.start([level = m_mapped](const Control& control) { return planMapOf(level, control); },
                [this](const Known<PlanMap>& map) {
                    if (!map.isKnown()) return;
                    m_map->setMap(map.value());
                    m_map->mark(m_mapped.energy, m_mapped.seconds);
                });
}

} // namespace gridwright::jump
