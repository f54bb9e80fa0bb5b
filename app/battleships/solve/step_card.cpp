#include "app/battleships/solve/step_card.h"

#include "app/battleships/solve/technique_help.h"
#include "app/battleships/wording.h"
#include "app/common/widgets/parts.h"

namespace gridwright::battleships {

StepCard::StepCard(bool withHelp)
    : m_heading(paragraph({}, "title")), m_rank(label({}, "muted")), m_trail(paragraph({}, "muted")),
      m_sentence(paragraph()),
      m_help(button({}, [this] { showTechniqueHelp(window(), m_technique); }, {}, "link")), m_withHelp(withHelp) {
    // Room for most sentences, so that the list below does not jump from step to step.
    m_sentence->setMinimumHeight(4 * fontMetrics().lineSpacing() + 6);
    m_heading->setWordWrap(false);
    m_trail->hide();
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(card({m_heading, m_trail, m_sentence, row({m_help, nullptr, m_rank})}));
}

void StepCard::showNote(const QString& heading, const QString& text) {
    m_heading->setText(heading);
    m_sentence->setText(text);
    m_rank->clear();
    m_trail->hide();
    m_technique = Technique::LineFull;
    m_help->setText(tr("About the techniques"));
    m_help->setVisible(m_withHelp);
}

void StepCard::showBeat(const Timeline& timeline, int beat) {
    m_heading->setText(timeline.heading(beat));
    m_sentence->setText(timeline.sentence(beat));
    showText(m_trail, timeline.trail(beat).join(" › "));
    m_technique = timeline[beat].step->technique;
    const bool isTechnique = m_technique != Technique::Search;
    m_rank->setText(isTechnique ? Names::of(rankOf(m_technique)) : QString());
    m_help->setText(tr("Help: %1").arg(Names::of(m_technique)));
    m_help->setVisible(m_withHelp && isTechnique);
}

} // namespace gridwright::battleships
