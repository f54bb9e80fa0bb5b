#include "app/battleships/learn/activity_view.h"

#include "app/battleships/play/toolbox.h"
#include "app/battleships/solve/step_card.h"
#include "app/battleships/wording.h"
#include "app/common/board/board_view.h"
#include "app/common/widgets/parts.h"

namespace gridwright::battleships {

ActivityView::ActivityView(const Puzzle& puzzle, bool offersHelpPages)
    : m_game(puzzle), m_toolbox(new Toolbox(*board(), m_hand, [this] { return takesMarks(); })),
      m_card(new StepCard(offersHelpPages)),
      m_back(button(
          tr("‹ Previous"), [this] { changeReading(&Hint::turnBack); }, tr("Shift+H"), "link")),
      m_skip(button(
          tr("Skip to the end"), [this] { changeReading(&Hint::skipToConclusion); }, tr("E"), "link")),
      m_help(button({}, [this] { m_activity->help(); }, tr("H"), "link")) {
    // As in Play, to which a lesson leads.
    panel()->addWidget(m_toolbox);
    panel()->addWidget(m_card);
    keepRoomFor(m_back);
    QWidget* links = row({m_back, m_skip, nullptr, m_help});
    links->setFixedHeight(m_back->sizeHint().height());
    panel()->addWidget(links);
    panel()->addStretch();
    m_card->nextButton().setToolTip(tr("Enter"));

    board()->paint = [this](QPainter& painter, const BoardLayout& layout, const Theme& theme) {
        Scene shown = scene();
        if (takesMarks() && !m_activity->reading()) m_hand.decorate(shown);
        paintBoard(painter, layout, theme, shown);
    };
    board()->describe = [this](Cell place) {
        return Names::ofPlace(m_game.puzzle(), scene().marks, place) + m_game.now().noteOn(place);
    };
    board()->takeKey = [this](const QKeyEvent& event) { return takeBoardKey(event); };
    connect(&m_hand, &Hand::stroked, board(), qOverload<>(&QWidget::update));
    connect(&m_hand, &Hand::moved, this, [this] {
        if (m_activity) m_activity->judgeMove();
    });
    connect(&m_hand, &Hand::refused, this,
            [this](const QString& heading, const QString& text) { m_card->showPage({scene(), heading, text}); });
    connect(&m_card->nextButton(), &QPushButton::clicked, this, [this] { m_activity->next(); });
    connect(m_card, &StepCard::asked, this, [this] { changeReading(&Hint::toggleAnswer); });
    connect(m_card, &StepCard::chosen, this,
            [this](int alike) { changeReading([alike](Hint& hint) { hint.choose(alike); }); });
}

Scene ActivityView::scene() const {
    return m_activity && !m_hand.isStroking() ? m_activity->page().scene : m_game.sceneAt(m_game.at());
}

void ActivityView::setActivity(Activity* activity, bool withTools) {
    if (m_activity) {
        m_activity->disconnect(this);
        // It may be what has asked for the next.
        m_activity->deleteLater();
    }
    m_activity = activity;
    m_toolbox->setToolsShown(withTools);
    if (activity) {
        activity->setParent(this);
        activity->begin();
        watch(activity->job(), tr("Looking for the reason"));
        connect(activity, &Activity::changed, this, &ActivityView::refresh);
    }
    m_hand.setTool({});
    m_hand.hover(std::nullopt);
    board()->setShape(shapeOf(m_game.puzzle(), true));
    refresh();
}

void ActivityView::refresh() {
    const Page page = m_activity ? m_activity->page() : Page{scene(), tr("One moment…")};
    const QString next = m_activity ? m_activity->nextAction() : QString();
    const QString help = m_activity ? m_activity->helpAction() : QString();
    m_card->showPage(page);
    m_card->nextButton().setText(next);
    m_card->nextButton().setVisible(!next.isEmpty());
    m_help->setText(help);
    m_help->setVisible(!help.isEmpty());
    const Hint* reading = m_activity ? m_activity->reading() : nullptr;
    m_back->setVisible(reading && reading->hasBegun());
    m_skip->setVisible(reading && !reading->isTold());
    m_hand.catchUp();
    m_toolbox->refresh();
    m_toolbox->showFound(m_activity ? m_activity->shipsFound() : Fleet{});
    board()->refresh();
    showProgress();
    emit undoStateChanged();
}

void ActivityView::undo() {
    if (m_activity) m_activity->undo();
}

void ActivityView::changeReading(const std::function<void(Hint&)>& change) {
    if (m_activity) m_activity->changeReading(change);
}

bool ActivityView::takeBoardKey(const QKeyEvent& event) {
    const bool isWatched = !takesMarks();
    const bool goesOn = isEnter(event) || (isWatched && (event.key() == Qt::Key_Space || event.key() == Qt::Key_Right));
    if (isWatched && event.key() == Qt::Key_Left && m_back->isVisible())
        m_back->click();
    else if (goesOn && m_card->nextButton().isVisible())
        m_card->nextButton().click();
    else
        return false;
    return true;
}

void ActivityView::keyPressEvent(QKeyEvent* event) {
    if (!isPlain(*event)) return ModeView::keyPressEvent(event);
    if (event->key() == Qt::Key_H && m_activity) {
        // As in Play, H goes on through a hint.
        QPushButton* pressed = event->modifiers() & Qt::ShiftModifier ? m_back
                               : m_activity->reading()                ? &m_card->nextButton()
                                                                      : m_help;
        if (pressed->isVisible()) pressed->click();
    } else if (event->key() == Qt::Key_E && m_activity && m_activity->reading()) {
        changeReading(&Hint::skipToConclusion);
    } else if (!m_card->takeKey(*event) && !m_toolbox->takeKey(*event)) {
        ModeView::keyPressEvent(event);
    }
}

} // namespace gridwright::battleships
