#include "app/jump/solve/why_page.h"

#include "app/common/text.h"
#include "app/common/widgets/parts.h"
#include "app/jump/panel_list.h"
#include "app/jump/wording.h"

namespace gridwright::jump {

WhyPage::WhyPage(const Study& study)
    : m_study(study), m_ideas(new IdeaList), m_list(new PanelList(tr("Phases"), 12)), m_text(paragraph()) {
    m_text->setMinimumHeight(5 * fontMetrics().lineSpacing());
    m_text->setAlignment(Qt::AlignTop);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_ideas);
    layout->addWidget(label(tr("Phase by phase"), "heading"));
    layout->addWidget(card({m_text}));
    layout->addWidget(m_list, 1);
    connect(m_list, &StepList::picked, this,
            [this](int phase) { emit picked(m_phases[phase].firstMove + m_phases[phase].moves); });
    connect(&study, &Study::opened, this, &WhyPage::listPhases);
    connect(&study, &Study::solved, this, &WhyPage::listPhases);
    connect(&study, &Study::advanced, this, [this] {
        const std::optional<Ideas>& found = m_study.findings().ideas;
        if (found && !std::exchange(m_hasIdeas, true)) m_ideas->present(m_study.level(), found);
    });
}

void WhyPage::listPhases() {
    const std::shared_ptr<const Track>& track = m_study.findings().track;
    m_hasIdeas = false;
    m_ideas->present(m_study.level(), std::nullopt);
    m_phases = track ? phasesOf(m_study.level(), track->route()) : std::vector<Phase>();
    m_list->clearRows();
    for (const Phase& phase : m_phases)
        m_list->addRow(Wording::nameOf(phase), changeText(phase.to.energy - phase.from.energy));
}

void WhyPage::showMove(int move) {
    static const Ideas none;
    const auto later = std::ranges::upper_bound(m_phases, std::max(move, 0), {}, &Phase::firstMove);
    const std::optional<Ideas>& found = m_study.findings().ideas;
    m_list->showRow(static_cast<int>(later - m_phases.begin()) - 1);
    m_text->setText(m_phases.empty() ? tr("There is no route to explain.")
                                     : Wording::sentenceOf(*(later - 1), found ? *found : none));
}

} // namespace gridwright::jump
