#include "app/battleships/learn/lesson_view.h"

#include "app/battleships/learn/demonstration.h"
#include "app/battleships/learn/guided_trial.h"
#include "app/battleships/learn/rules_lesson.h"
#include "app/battleships/lessons.h"
#include "app/common/text.h"
#include "app/common/widgets/parts.h"
#include "solver/core/cells.h"

namespace gridwright::battleships {

LessonView::LessonView(BoardDocument& document)
    : ActivityView(document.puzzle(), false), m_document(document), m_technique(techniqueTaughtOn(document.puzzle())),
      m_progress(label({}, "muted")) {
    const std::span<const Technique> all = allTechniques();
    const auto number = m_technique ? std::ranges::find(all, *m_technique) - all.begin() + 2 : 1;
    QWidget* head = column(
        {row({label(tr("Lesson %1 of %2").arg(number).arg(sizeOf(all) + 1), "muted"), nullptr,
              button(
                  tr("Skip to the board"), [this] { leave(std::nullopt); }, tr("Play it with no lesson"), "link")}),
         row({label(shownTitle(document.about().title), "title"), nullptr, m_progress})});
    head->layout()->setSpacing(0);
    panel()->insertWidget(0, head);
    // An edited board is no lesson.
    connect(&document, &Document::puzzleChanged, this, &ModeView::replacementRequested);
    adopt(m_preparing, tr("Preparing the lesson"), [this] { prepare(m_technique.value()); });
    if (m_technique) {
        prepare(*m_technique);
    } else {
        m_toCome.push_back(std::make_unique<RulesLesson>(game(), document.puzzle()));
        goOn();
    }
}

void LessonView::prepare(Technique technique) {
    using Found = Known<std::optional<Exercise>>;
    setActivity(nullptr, false);
    m_preparing.start(
        [technique, own = m_document.puzzle(),
         shown = std::get<Puzzle>(exampleBoardOf(technique)->puzzle)](const Control& control) {
            return std::pair(exerciseIn(shown, technique, control), exerciseIn(own, technique, control));
        },
        [this, technique](const std::pair<Found, Found>& found) {
            const Exercise& example = found.first.value().value();
            m_toCome.push_back(std::make_unique<Demonstration>(game(), example));
            if (technique == Technique::WhatIf) m_toCome.push_back(std::make_unique<GuidedTrial>(game(), example));
            m_toCome.push_back(std::make_unique<Drill>(game(), found.second.value().value(),
                                                       tr("Your turn, on a new board"), tr("Finish the board")));
            goOn();
        });
}

void LessonView::goOn() {
    if (m_toCome.empty()) return leave(game().now().firm());
    Activity* next = m_toCome.front().release();
    m_toCome.pop_front();
    setActivity(next, m_technique && rankOf(*m_technique) >= Rank::Commodore && next->takesMarks());
    connect(next, &Activity::done, this, &LessonView::goOn);
}

void LessonView::leave(std::optional<Marks> headStart) {
    m_document.leaveLesson(std::move(headStart));
    emit replacementRequested();
}

void LessonView::showProgress() { m_progress->setText(activity() ? activity()->caption() : QString()); }

} // namespace gridwright::battleships
