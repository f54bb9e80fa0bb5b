#include "app/jump/idea_list.h"

#include "app/common/widgets/parts.h"
#include "app/common/widgets/step_list.h"
#include "app/jump/idea_wording.h"

namespace gridwright::jump {

IdeaList::IdeaList() : m_list(new StepList(tr("Ideas"))), m_text(paragraph()) {
    m_list->setDimsFuture(false);
    m_text->setAlignment(Qt::AlignTop);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(3);
    layout->addWidget(label(tr("Ideas"), "heading"));
    layout->addWidget(m_list);
    layout->addWidget(m_text);
    connect(m_list, &StepList::picked, this, &IdeaList::pick);
}

void IdeaList::present(const Level& level, const std::optional<Ideas>& ideas) {
    m_level = level;
    m_ideas = ideas.value_or(Ideas());
    m_picked.reset();
    m_without.reset();
    m_list->clearRows();
    for (const HeldIdea& held : m_ideas.held)
        m_list->addRow(IdeaWording::nameOf(held.idea), IdeaWording::priceOf(m_ideas.par, held));
    for (const Idea idea : m_ideas.unpriced)
        m_list->addRow(IdeaWording::nameOf(idea), tr("too large to price"), -1, StepList::Tone::Quiet);
    m_list->setVisible(m_list->rowCount() > 0);
    m_list->fitRows(static_cast<int>(allIdeas.size()));
    QString text = tr("The best score takes none of the known ideas.");
    if (!ideas || ideas->par < 0)
        text = ideas || problemWith(level) ? tr("There is no route to hold one.") : tr("Looking…");
    else if (m_list->rowCount() > 0)
        text = tr("Pick one to see the best route that does without it.");
    m_text->setText(text);
    restyle(m_text, "role", "muted");
    emit pickChanged();
}

void IdeaList::pick(int row) {
    if (row >= std::ssize(m_ideas.held)) return;
    const HeldIdea& held = m_ideas.held[row];
    m_picked = row;
    m_list->showRow(row);
    m_text->setText(IdeaWording::sentenceOf(m_level, m_ideas.par, held));
    restyle(m_text, "role", "");
    m_without = held.without.energy < 0 ? nullptr : std::make_shared<const Track>(m_level, held.without.route);
    emit pickChanged();
}

} // namespace gridwright::jump
