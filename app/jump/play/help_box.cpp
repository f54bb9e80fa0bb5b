#include "app/jump/play/help_box.h"

#include "app/common/store/settings.h"
#include "app/common/widgets/parts.h"

#include <QCheckBox>

namespace gridwright::jump {

HelpBox::HelpBox(LevelCoach& coach, GameKeeper& keeper)
    : m_keeper(keeper), m_coaching(checkBox(tr("Coach"), false, [&coach](bool on) { coach.setCommenting(on); })),
      m_ghost(checkBox(tr("Ghost"), false, [this](bool) { emit ghostToggled(); })) {
    withRole(this, "card");
    QPushButton* hint = button(
        tr("Hint"), [&coach] { coach.hint(); },
        tr("Show the best next move; again to play it (H). That leaves two stars at most."));
    hint->setMinimumWidth(76);
    connect(&coach, &Coach::remarked, hint,
            [hint, &coach] { hint->setText(coach.advised() ? tr("Play it") : tr("Hint")); });
    m_coaching->setToolTip(tr("Say what each change loses, and what can still be had. That leaves two stars at most."));
    connect(m_coaching, &QCheckBox::clicked, this, [](bool on) { settings::set(settings::coach, on); });
    coach.setCommenting(false);
    m_ghost->setToolTip(tr("Let a ghost run the best route on the same clock. That is a look at the answer, which "
                           "leaves one star at most."));
    connect(m_ghost, &QCheckBox::clicked, this, [this](bool shown) {
        settings::set(settings::ghost, shown);
        if (shown) m_keeper.noteAid(Aid::Answer);
    });
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(12, 8, 12, 10);
    layout->addWidget(row({label(tr("Help"), "heading"), label(tr("ends an unaided run"), "muted"), nullptr}));
    layout->addWidget(row({hint,
                           button(
                               tr("Wait as long as is best"), [&coach] { coach.waitWhileHarmless(); },
                               tr("Have the solver choose how long to stay here (L)")),
                           nullptr}));
    layout->addWidget(row({m_coaching, m_ghost, label(tr("(the answer)"), "muted"), nullptr}));
}

bool HelpBox::showsGhost() const { return m_ghost->isChecked(); }

void HelpBox::beginGame() {
    m_coaching->setChecked(m_keeper.aids().contains(Aid::Coach) && settings::isOn(settings::coach));
    m_ghost->setChecked(m_keeper.aids().contains(Aid::Answer) && settings::isOn(settings::ghost));
}

} // namespace gridwright::jump
