#include "app/jump/play/ending_box.h"

#include "app/common/widgets/parts.h"
#include "app/common/widgets/wrapping_row.h"
#include "app/jump/play/help_box.h"

#include <QPushButton>

namespace gridwright::jump {

EndingBox::EndingBox(const LevelCoach& coach, GameKeeper& keeper, QWidget* waysOn)
    : m_coach(coach), m_keeper(keeper), m_caption(paragraph({}, "caption")),
      m_clue(button(
          tr("Give me a clue"), [this] { giveClue(); }, tr("What your route lacks (H)"), "link")),
      m_reveal(button(
          {}, [this] { toggleBest(); }, tr("With what each decision cost (B)"), "link")),
      m_cluePrice(label(priceOf(Aid::Hint, keeper), "muted")), m_clueRow(wrappingRow({m_clue, nullptr, m_cluePrice})),
      m_revealRow(wrappingRow({m_reveal, nullptr, label(priceOf(Aid::Answer, keeper), "muted")})) {
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(6);
    // The box stands on the foot of the panel, so what comes and goes is put above what must keep its place.
    layout->addStretch(1);
    for (QWidget* part : std::initializer_list<QWidget*>{m_caption, m_clueRow, m_revealRow, waysOn})
        layout->addWidget(part);
    connect(&keeper, &GameKeeper::recordChanged, this, &EndingBox::showCluePrice);
    hide();
}

void EndingBox::showCluePrice() { m_cluePrice->setText(priceOf(Aid::Hint, m_keeper)); }

void EndingBox::present(bool isPar) {
    showCluePrice();
    m_isPar = isPar;
    show();
    const QString clue = m_coach.clue();
    showText(m_caption, isPar || m_wantsBest             ? m_coach.caption()
                        : m_wantsClue && !clue.isEmpty() ? tr("Clue: %1").arg(clue)
                                                         : QString());
    m_clueRow->setVisible(!isPar && !m_wantsBest && !clue.isEmpty());
    m_clue->setEnabled(!m_wantsClue);
    m_revealRow->setVisible(!isPar);
    m_reveal->setText(m_wantsBest ? tr("Back to my plan") : tr("Show the best route"));
}

void EndingBox::beginGame() {
    m_wantsClue = false;
    m_wantsBest = false;
    hide();
}

void EndingBox::giveClue() {
    if (!m_clue->isVisible() || m_wantsClue) return;
    m_keeper.noteAidForLater(Aid::Hint);
    m_wantsClue = true;
    present(m_isPar);
}

void EndingBox::toggleBest() {
    if (!m_reveal->isVisible()) return;
    m_keeper.noteAidForLater(Aid::Answer);
    m_wantsBest = !m_wantsBest;
    present(m_isPar);
    emit bestToggled();
}

} // namespace gridwright::jump
