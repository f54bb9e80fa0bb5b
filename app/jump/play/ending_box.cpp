#include "app/jump/play/ending_box.h"

#include "app/common/widgets/parts.h"

#include <QPushButton>

namespace gridwright::jump {

EndingBox::EndingBox(const LevelCoach& coach, GameKeeper& keeper, QWidget* waysOn)
    : m_coach(coach), m_keeper(keeper), m_caption(paragraph({}, "caption")),
      m_clue(button(
          tr("Give me a clue"), [this] { giveClue(); }, tr("What your route lacks (H)"), "link")),
      m_reveal(button(
          {}, [this] { toggleBest(); }, tr("With what each decision cost (B)"), "link")),
      m_cluePrice(label(tr("then 2 stars at most for 24 h"), "muted")), m_revealPrice(label({}, "muted")),
      m_clueRow(row({m_clue, nullptr, m_cluePrice})), m_revealRow(row({m_reveal, nullptr, m_revealPrice})) {
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(6);
    for (QWidget* part : std::initializer_list<QWidget*>{m_caption, waysOn, m_clueRow, m_revealRow})
        layout->addWidget(part);
    hide();
    // The answer may be looked at in another mode.
    connect(&keeper, &GameKeeper::recordChanged, this, &EndingBox::showPrices);
}

void EndingBox::present(bool isPar) {
    m_isPar = isPar;
    show();
    showText(m_caption, isPar || m_wantsBest ? m_coach.caption() : m_wantsClue ? m_coach.clue() : QString());
    m_clueRow->setVisible(!isPar && !m_wantsBest && !m_wantsClue && !m_coach.clue().isEmpty());
    m_revealRow->setVisible(!isPar);
    m_reveal->setText(m_wantsBest ? tr("Back to my plan") : tr("Show the best route"));
    showPrices();
}

void EndingBox::showPrices() {
    const int mostStars = mostStarsWith(m_keeper.aidsSoFar());
    m_cluePrice->setVisible(mostStars > 2);
    m_revealPrice->setText(mostStars > 1 ? tr("then 1 star at most for 24 h") : tr("1 star at most for 24 h"));
}

void EndingBox::beginGame() {
    m_wantsClue = false;
    m_wantsBest = false;
    hide();
}

void EndingBox::giveClue() {
    if (!m_clue->isVisible()) return;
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
