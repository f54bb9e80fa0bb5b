#include "app/jump/play/review_panel.h"

#include "app/common/text.h"
#include "app/common/widgets/parts.h"
#include "app/jump/panel_list.h"
#include "app/jump/play/plan_wording.h"

namespace gridwright::jump {

ReviewPanel::ReviewPanel()
    : m_heading(paragraph({}, "heading")), m_list(new PanelList(tr("What it cost you"), 3)), m_sentence(paragraph()),
      m_plot(new Plot(tr("Energy over time"), 88)) {
    m_list->setDimsFuture(false);
    m_plot->setFocusPolicy(Qt::NoFocus);
    m_plot->unsetCursor();
    m_plot->describe = [this](qint64 second) {
        return tr("Second %1: you hold %2").arg(numberText(second), numberText(m_played.energyAt(second)));
    };
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    for (QWidget* part : std::initializer_list<QWidget*>{
             m_heading, paragraph(tr("Each cost takes your earlier moves as made."), "muted"), m_list, m_sentence,
             m_plot})
        layout->addWidget(part, part == m_list ? 1 : 0);
    layout->addStretch();
    connect(m_list, &StepList::picked, this, [this](int row) {
        pick(row);
        emit picked();
    });
}

void ReviewPanel::present(const Level& level, const Hindsight& hindsight, const Track& played, const Track* best) {
    constexpr int mostRowsInSight = 5;
    m_level = level;
    m_played = played;
    m_decisions = hindsight.decisions;
    m_plot->setData(energyPlotOf({{&played, Owner::Player}, {best, Owner::Solver}}));
    const std::int64_t score = scoreOf(level, played.end());
    m_heading->setText(score < 0 ? tr("Why you missed the flag")
                                 : tr("Why you are %1 below par").arg(numberText(hindsight.par - score)));
    m_list->clearRows();
    for (const Decision& one : m_decisions)
        m_list->addRow(PlanWording::nameOf(level, one), changeText(-one.loss), -1, StepList::Tone::Alert);
    m_list->setVisible(!m_decisions.empty());
    m_list->setMaximumHeight(m_list->heightOfRows(mostRowsInSight));
    pick(0);
}

const Decision* ReviewPanel::decision() const {
    return m_picked < std::ssize(m_decisions) ? &m_decisions[m_picked] : nullptr;
}

void ReviewPanel::pick(int row) {
    m_picked = row;
    m_list->showRow(row);
    showText(m_sentence, decision() ? PlanWording::sentenceOf(m_level, *decision()) : QString());
    m_plot->setCursorAt(decision() ? std::optional<qint64>(decision()->second) : std::nullopt);
}

} // namespace gridwright::jump
