#include "app/jump/play/help_box.h"

#include "app/common/store/settings.h"
#include "app/common/widgets/hover.h"
#include "app/common/widgets/parts.h"
#include "app/common/widgets/wrapping_row.h"

namespace gridwright::jump {

QString priceOf(Aid aid, const GameKeeper& keeper) {
    Aids aids = keeper.aidsSoFar();
    aids.insert(aid);
    return HelpBox::tr("%n star(s) at most for 24 h", nullptr, mostStarsWith(aids));
}

HelpBox::HelpBox(LevelCoach& coach, GameKeeper& keeper) : m_keeper(keeper), m_hintPrice(label({}, "muted")) {
    showHintPrice();
    connect(&keeper, &GameKeeper::recordChanged, this, &HelpBox::showHintPrice);
    QPushButton* hint =
        button(tr("Hint"), [&coach] { coach.hint(); }, tr("Show the best next move; again to play it (H)"));
    hint->setMinimumWidth(60);
    connect(&coach, &Coach::remarked, hint,
            [hint, &coach] { hint->setText(coach.advised() ? tr("Play it") : tr("Hint")); });

    auto* menu = new QMenu(this);
    menu->setToolTipsVisible(true);
    const auto offer = [this, menu](const QString& name, Aid aid, const QString& tip) {
        QAction* action = menu->addAction(name + '\t' + priceOf(aid, m_keeper));
        connect(menu, &QMenu::aboutToShow, action,
                [this, action, name, aid] { action->setText(name + '\t' + priceOf(aid, m_keeper)); });
        action->setToolTip(tip);
        return action;
    };
    connect(offer(tr("Wait as long as is best"), Aid::Hint, tr("Have the solver choose how long to stay here (L)")),
            &QAction::triggered, &coach, &LevelCoach::waitWhileHarmless);
    m_coaching = offer(tr("Coach"), Aid::Coach, tr("Say what each change loses, and what can still be had"));
    m_coaching->setCheckable(true);
    connect(m_coaching, &QAction::toggled, &coach, &LevelCoach::setCommenting);
    connect(m_coaching, &QAction::triggered, this, [](bool on) { settings::set(settings::coach, on); });
    coach.setCommenting(false);
    m_ghost = offer(tr("Ghost of the best route"), Aid::Answer, tr("Let a ghost run the best route on the same clock"));
    m_ghost->setCheckable(true);
    connect(m_ghost, &QAction::toggled, this, &HelpBox::ghostToggled);
    connect(m_ghost, &QAction::triggered, this, [this](bool shown) {
        settings::set(settings::ghost, shown);
        if (shown) m_keeper.noteAid(Aid::Answer);
    });
    QPushButton* more = button(tr("More help"), {});
    setMenuOf(*more, *menu);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(wrappingRow({row({hint, m_hintPrice}), nullptr, more}));
}

bool HelpBox::showsGhost() const { return m_ghost->isChecked(); }

void HelpBox::showHintPrice() { m_hintPrice->setText(priceOf(Aid::Hint, m_keeper)); }

void HelpBox::beginGame() {
    showHintPrice();
    m_coaching->setChecked(m_keeper.aids().contains(Aid::Coach) && settings::isOn(settings::coach));
    m_ghost->setChecked(m_keeper.aids().contains(Aid::Answer) && settings::isOn(settings::ghost));
}

} // namespace gridwright::jump
