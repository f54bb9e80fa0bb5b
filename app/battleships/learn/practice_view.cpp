#include "app/battleships/learn/practice_view.h"

#include "app/battleships/learn/drill.h"
#include "app/battleships/wording.h"
#include "app/common/board/board_view.h"
#include "app/common/store/game_store.h"
#include "app/common/text.h"
#include "app/common/widgets/banner.h"
#include "app/common/widgets/parts.h"

#include <QComboBox>

namespace gridwright::battleships {

PracticeView::PracticeView(Technique technique, std::uint64_t seed)
    : ActivityView(blankPuzzle(8, 8), true), m_technique(technique), m_seeds(seed), m_choice(new QComboBox),
      m_form(label({}, "muted")) {
    m_choice->setAccessibleName(tr("Technique"));
    m_choice->setMaxVisibleItems(static_cast<int>(allTechniques().size()));
    for (const Technique listed : allTechniques())
        m_choice->addItem(tr("%1 (%2)").arg(Names::of(listed), Names::of(rankOf(listed))), qs(idOf(listed)));
    m_choice->setCurrentIndex(m_choice->findData(qs(idOf(technique))));
    connect(m_choice, &QComboBox::activated, this,
            [this] { emit practiceRequested(m_choice->currentData().toString()); });
    panel()->insertWidget(
        0, column({m_choice,
                   row({m_form, nullptr,
                        button(tr("Another position"), [this] { goOn(); }, tr("Pass over this one"), "link")})}));
    adopt(m_making, tr("Making a position"), [this] { goOn(); });
    m_makingAhead.runOnlyInSightOf(this);
    goOn();
}

void PracticeView::goOn() {
    m_unscored = nullptr;
    if (!m_ahead) {
        m_makingAhead.cancel();
        setActivity(nullptr, offersTools());
        return m_making.start([technique = m_technique, seed = m_seeds.next()](
                                  const Control& control) { return generateExercise(technique, seed, control); },
                              [this](const Result<Exercise>& made) {
                                  if (!made)
                                      return banner()->warn(errorText(made.error()), tr("Try again"),
                                                            [this] { goOn(); });
                                  m_ahead = *made;
                                  goOn();
                              });
    }
    auto* drill = new Drill(game(), *std::exchange(m_ahead, std::nullopt), tr("Find the step"), tr("Next position"));
    m_unscored = drill;
    setActivity(drill, offersTools());
    connect(drill, &Activity::done, this, &PracticeView::goOn);
    makeAhead();
}

void PracticeView::makeAhead() {
    m_makingAhead.start([technique = m_technique, seed = m_seeds.next()](
                            const Control& control) { return generateExercise(technique, seed, control); },
                        [this](const Result<Exercise>& made) {
                            if (made) m_ahead = *made;
                        });
}

void PracticeView::showProgress() {
    const QString topic = qs(idOf(m_technique));
    const bool isDecided = m_unscored && (m_unscored->isOver() || m_unscored->hasStumbled());
    if (isDecided)
        GameStore::instance().changeJournal([topic, isFound = !std::exchange(m_unscored, nullptr)->hasStumbled()](
                                                Journal& journal) { journal.addPractice(topic, isFound); });
    if (!isDecided && !m_form->text().isEmpty()) return;
    const Journal::Form form = Journal::load().formOn(topic);
    m_form->setText(form.tried == 0 ? tr("No position tried yet") : tr("First tries: %1").arg(form.text()));
}

} // namespace gridwright::battleships
