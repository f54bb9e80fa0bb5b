#include "app/battleships/play/hint_panel.h"

#include "app/battleships/solve/step_card.h"
#include "app/common/widgets/parts.h"
#include "app/common/widgets/wrapping_row.h"

namespace gridwright::battleships {

HintPanel::HintPanel(BoardCoach& coach)
    : m_coach(coach), m_card(new StepCard(true)),
      m_back(button(
          tr("‹ Previous"), [this] { m_coach.changeHint(&Hint::turnBack); }, tr("The stage before (Shift+H)"), "link")),
      m_skip(button(
          tr("Skip"), [this] { m_coach.changeHint(&Hint::skipToConclusion); }, tr("Go to the conclusion (E)"), "link")),
      m_handOver(button(
          tr("Take over"), [this] { m_coach.handOverHint(); }, tr("Make this a trial of your own (G)"), "link")),
      m_whole(button(
          tr("Outline"), [this] { emit wholeArgumentRequested(); },
          tr("Open this argument in Solve, with its outline (F)"), "link")) {
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(2);
    layout->addWidget(m_card);
    QWidget* links = wrappingRow(
        {m_back, m_skip, nullptr, m_handOver, m_whole,
         button(tr("Close"), [this] { m_coach.commentOnPosition(); }, tr("Put the hint away (Escape)"), "link")});
    links->layout()->setSpacing(3);
    layout->addWidget(links);
    hide();
    connect(&m_card->nextButton(), &QPushButton::clicked, &coach, &BoardCoach::hint);
    connect(m_card, &StepCard::asked, this, [this] { m_coach.changeHint(&Hint::toggleAnswer); });
    connect(m_card, &StepCard::chosen, this,
            [this](int alike) { m_coach.changeHint([alike](Hint& hint) { hint.choose(alike); }); });
    connect(&coach, &Coach::remarked, this, &HintPanel::refresh);
}

void HintPanel::refresh() {
    const Hint* hint = m_coach.givenHint();
    setVisible(hint != nullptr);
    if (!hint) return;
    m_card->showPage(hint->page());
    m_card->nextButton().setText(hint->nextAction());
    m_card->nextButton().setToolTip(tr("H, or Enter"));
    m_back->setEnabled(hint->hasBegun());
    m_skip->setEnabled(!hint->isTold());
    m_handOver->setVisible(hint->canHandOver());
    m_whole->setVisible(hint->steps().size() > 1 || !hint->steps()[0].cases.empty());
}

bool HintPanel::takeKey(const QKeyEvent& event) {
    if (!isVisible()) return false;
    if (event.key() == Qt::Key_H && event.modifiers() & Qt::ShiftModifier)
        m_back->click();
    else if (event.key() == Qt::Key_E)
        m_skip->click();
    else if (event.key() == Qt::Key_G)
        m_handOver->click();
    else if (event.key() == Qt::Key_Escape && m_coach.givenHint()->page().isAnswer)
        m_coach.changeHint(&Hint::toggleAnswer);
    else if (event.key() == Qt::Key_Escape)
        m_coach.commentOnPosition();
    else
        return m_card->takeKey(event);
    return true;
}

} // namespace gridwright::battleships
