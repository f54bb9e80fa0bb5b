#include "app/battleships/play/play_view.h"

#include "app/battleships/entry.h"
#include "app/battleships/play/hint_panel.h"
#include "app/battleships/play/pace_view.h"
#include "app/battleships/play/review_panel.h"
#include "app/battleships/play/toolbox.h"
#include "app/battleships/why_not_tool.h"
#include "app/battleships/wording.h"
#include "app/common/board/board_view.h"
#include "app/common/store/settings.h"
#include "app/common/text.h"
#include "app/common/widgets/banner.h"
#include "app/common/widgets/celebration.h"
#include "app/common/widgets/game_clock.h"
#include "app/common/widgets/hover.h"
#include "app/common/widgets/parts.h"
#include "app/common/widgets/transport_bar.h"
#include "app/common/widgets/wrapping_row.h"

#include <QKeyEvent>
#include <QMenu>

namespace gridwright::battleships {

BoardPlayView::BoardPlayView(BoardDocument& document)
    : PlayView(document), m_document(document), m_game(document.puzzle()), m_coach(m_game, document, keeper()) {
    m_rewind = button(
        tr("Rewind to before it"), [this] { m_coach.rewind(); }, tr("Go back to just before the first mistake (B)"),
        "link");
    m_whyNot = new WhyNotTool(*board(), [this]() -> const Puzzle& { return m_game.puzzle(); });
    m_toolbox =
        new Toolbox(*board(), m_hand, [this] { return !isWon() && !m_whyNot->isOut() && !clock()->isPaused(); });
    m_toolbox->foldTools();
    m_lesson = button(
        tr("Take the lesson again"),
        [this] {
            m_document.askForLesson();
            emit replacementRequested();
        },
        {}, "link");
    m_review = new ReviewPanel;
    m_finished = column({endRow(), m_review});
    stressEndRow(true);
    m_clockRow = wrappingRow({clock(), nullptr, standingRow()});
    clock()->show();
    panel()->addWidget(m_clockRow);
    panel()->addWidget(makeActions());
    panel()->addWidget(m_toolbox);
    m_hintPanel = new HintPanel(m_coach);
    m_questions =
        wrappingRow({button(
                         tr("Why not…?"), [this] { takeOutWhyNot(); },
                         tr("Put a mark or a ship where you thought it went, and see why it fails (N)"), "link"),
                     button(
                         tr("Solve from here"), [this] { ask(m_coach.questionOn({})); },
                         tr("See the proof go on from your marks (F)"), "link"),
                     nullptr, makeOptions()});
    panel()->addWidget(m_remark = cardFor(m_coach, row({m_rewind, nullptr})));
    panel()->addWidget(m_hintPanel);
    panel()->addWidget(m_whyNot);
    // What lies below the remark would move each time that it changed.
    panel()->addStretch(1);
    panel()->addWidget(m_questions);
    panel()->addWidget(m_finished, 100);
    panel()->addWidget(row({m_lesson, nullptr}));
    addTransport(m_transport = new TransportBar(m_review->playback()));
    adopt(m_coach.adviceJob(), tr("Thinking"));
    adopt(m_coach.judgingJob(), tr("Reviewing your game"), [this] { refresh(); });
    adopt(m_pace->job(), tr("Looking for a proof"));
    connectParts();
}

void BoardPlayView::connectParts() {
    board()->takeKey = [this](const QKeyEvent& event) {
        if (!m_coach.givenHint() || !isEnter(event)) return takeEndKey(event);
        m_hint->click();
        return true;
    };
    board()->paint = [this](QPainter& painter, const BoardLayout& layout, const Theme& theme) {
        if (!paintPause(painter, layout, theme)) paintBoard(painter, layout, theme, liveScene());
    };
    board()->describe = [this](Cell place) {
        return Names::ofPlace(m_game.puzzle(), m_game.now().marks, place) + m_game.now().noteOn(place);
    };
    connect(board(), &BoardView::pressed, this, [this](Cell place) {
        if (!resume() && isWon()) m_review->showMoveOn(place);
    });
    connect(&m_hand, &Hand::stroked, this, &BoardPlayView::refresh);
    connect(&m_hand, &Hand::moved, this, &BoardPlayView::finishMove);
    connect(&m_hand, &Hand::refused, this, [this](const QString& heading, const QString& text) {
        m_coach.commentOnPosition();
        m_coach.say(heading, text);
    });
    connect(&m_review->playback(), &Playback::moved, this, &BoardPlayView::showFleet);
    connect(m_review, &ReviewPanel::practiceRequested, this,
            [this](Technique technique) { emit practiceRequested(qs(idOf(technique))); });
    connect(&m_coach, &Coach::remarked, this, &BoardPlayView::showAdvice);
    connect(&m_coach, &Coach::reviewed, this, [this] { m_review->setMoves(m_coach.review(), m_game); });
    connect(&m_coach, &BoardCoach::marked, this, &BoardPlayView::finishMove);
    connect(&m_coach, &BoardCoach::rewound, this, &BoardPlayView::finishMove);
    connect(m_hintPanel, &HintPanel::wholeArgumentRequested, this, [this] { ask(m_coach.questionOn({})); });
    connect(m_whyNot, &WhyNotTool::toggled, this, [this](bool isOut) {
        m_remark->setVisible(!isOut);
        m_questions->setVisible(!isOut);
    });
    connect(m_whyNot, &WhyNotTool::guessed, this, [this](const Case& guess) { ask(m_coach.questionOn(guess)); });
    connect(m_review, &ReviewPanel::mistakeOpened, this, [this] { ask(m_review->questionOnMistake(m_game)); });
    connect(&m_document, &Document::assessed, this, &BoardPlayView::warnIfUnsolvable);
}

QWidget* BoardPlayView::makeActions() {
    m_hint = button(
        tr("Hint"),
        [this] {
            resume();
            m_coach.hint();
        },
        tr("Where to look, then why, a part at a time, then the marks. The game is then not unaided (H)"));
    QPushButton* check = button(
        tr("Check"),
        [this] {
            resume();
            m_coach.check();
        },
        tr("Is there a mistake? The game is then not unaided (C)"));
    QPushButton* restart = button(
        tr("Restart"),
        [this] {
            m_game.returnTo(m_game.wasSetUp() ? 1 : 0);
            finishMove();
        },
        tr("Clear your marks; Undo brings them back"));
    return m_actions = wrappingRow({m_hint, check, restart});
}

QWidget* BoardPlayView::makeOptions() {
    QPushButton* options = button(tr("Options"), {}, {}, "link");
    auto* menu = new QMenu(options);
    menu->setToolTipsVisible(true);
    const auto add = [menu](const QString& text, const QString& tip, const settings::Switch* setting) {
        QAction* option = menu->addAction(text);
        option->setToolTip(tip);
        option->setCheckable(true);
        option->setChecked(setting && settings::isOn(*setting));
        if (setting) connect(option, &QAction::toggled, [setting](bool isOn) { settings::set(*setting, isOn); });
        return option;
    };
    m_autoWater = add(tr("Fill in obvious water"), tr("In full lines, at the corners of ships and round givens"),
                      &settings::autoWater);
    m_countsLeft =
        add(tr("Counts show how many are left"),
            tr("2/4 needs two more of its four. On small cells it is an underlined 2; point at it to see the 4."),
            &settings::countsLeft);
    connect(m_autoWater, &QAction::toggled, this, [this](bool isOn) {
        m_game.setAutomaticWater(isOn);
        m_hand.catchUp();
        refresh();
    });
    connect(m_countsLeft, &QAction::toggled, board(), qOverload<>(&QWidget::update));
    connect(add(tr("Show the solver beside me"), tr("That is a look at the answer"), nullptr), &QAction::toggled, this,
            &BoardPlayView::showSolverBeside);
    addBesideBoard(m_pace = new PaceView);
    m_pace->hide();
    setMenuOf(*options, *menu);
    return options;
}

void BoardPlayView::showSolverBeside(bool shown) {
    m_pace->setVisible(shown);
    if (shown) keeper().noteAid(Aid::Answer);
    refresh();
}

void BoardPlayView::showEvent(QShowEvent* event) {
    PlayView::showEvent(event);
    const std::optional<Marks> headStart = m_document.takeHeadStart();
    // A look at Solve has changed what the game can earn.
    if (!headStart && !isWon() && !m_coach.isAdvising()) m_coach.commentOnPosition();
    if (!headStart) return;
    playAgain();
    m_game.setUp(*headStart);
    finishMove();
}

void BoardPlayView::takeFromPicture(const Marks& marks) {
    const bool wasBegun = !isWon() && m_game.now() != m_game.history()[0];
    if (std::ranges::count(marks, Mark::Open) == marks.size()) {
        if (wasBegun) banner()->inform(tr("You had begun this board, so your game goes on. Restart clears it."));
        return;
    }
    if (isWon()) playAgain();
    if (!m_game.takeFromPicture(marks)) return;
    keeper().noteAid(Aid::Picture);
    finishMove();
    if (wasBegun)
        banner()->inform(
            tr("The picture's marks have replaced those of your earlier game on this board. Undo brings those back."));
}

std::optional<QByteArray> BoardPlayView::takeUpPuzzle() {
    m_game = Game(m_document.puzzle());
    board()->setShape(shapeOf(m_game.puzzle(), true));
    m_hand.pickShip(0);
    m_hand.hover(std::nullopt);
    warnIfUnsolvable();
    m_lesson->setVisible(m_document.isLesson());
    setNextCaption(m_document.isLesson() ? tr("Next lesson") : tr("Next puzzle"));
    return identityOf(m_game.puzzle());
}

void BoardPlayView::warnIfUnsolvable() {
    if (isCurrent() && m_document.verdict() && m_document.verdict()->status == Status::None)
        banner()->warn(tr("This board has no solution, so it cannot be won."), tr("Edit"),
                       [this] { emit editRequested(); });
}

bool BoardPlayView::loadGame(const QJsonObject& game) {
    auto loaded = Game::fromJson(m_game.puzzle(), game);
    if (!loaded) return false;
    m_game = std::move(*loaded);
    m_game.setAutomaticWater(m_autoWater->isChecked());
    m_hand.catchUp();
    // Thinking before the first mark is part of the time.
    clock()->setRunning(!isWon());
    refresh();
    return true;
}

Scene BoardPlayView::scene() const {
    Scene shown = isWon() ? m_review->sceneOf(m_game) : m_coach.scene();
    shown.carried = m_whyNot->drawnShip();
    return shown;
}

Scene BoardPlayView::liveScene() const {
    Scene shown = scene();
    if (isWon() || m_coach.givenHint()) return shown;
    shown.countsLeft = m_countsLeft->isChecked();
    m_hand.decorate(shown);
    return shown;
}

void BoardPlayView::showFleet() {
    const Hint* hint = m_coach.givenHint();
    m_toolbox->showFound(hint ? hint->shipsFound()
                              : shipsEvidentIn(m_game.puzzle(), isWon() ? scene().marks : m_game.now().marks));
    board()->update();
}

void BoardPlayView::takeOutWhyNot() {
    m_hand.pickShip(0);
    resume();
    m_coach.commentOnPosition();
    m_whyNot->setOut(true);
}

void BoardPlayView::ask(Question question) {
    m_document.ask(std::move(question));
    emit solveRequested();
}

void BoardPlayView::refresh() {
    const bool won = isWon();
    const Marking& now = m_game.now();
    m_finished->setVisible(won);
    m_transport->setVisible(won);
    m_actions->setVisible(!won);
    m_clockRow->setVisible(!m_game.wasSetUp());
    board()->setWatched(won);
    m_toolbox->refresh();
    if (!m_pace->isHidden()) m_pace->keepPaceWith(m_game.puzzle(), now.marks);
    if (won) {
        m_review->setMoves({}, m_game);
        m_coach.scoreWin(clock()->milliseconds());
    } else {
        m_coach.commentOnPosition();
    }
    board()->refresh();
    emit undoStateChanged();
}

void BoardPlayView::showAdvice() {
    const Hint* hint = m_coach.givenHint();
    m_whyNot->setOut(false);
    m_remark->setVisible(!hint);
    // The first lessons have enough that is new in them.
    const bool isBare = m_game.wasSetUp() && m_document.rank() == Rank::Seaman;
    m_questions->setVisible(!hint && !isWon() && !isBare);
    m_toolbox->setToolsShown(!isWon() && !isBare && !hint);
    if (hint) m_hand.pickShip(0);
    m_rewind->setVisible(m_coach.offersRewind());
    if (const auto subject = hint ? subjectOf(hint->page().scene.highlights) : std::nullopt) board()->reveal(*subject);
    showFleet();
}

void BoardPlayView::moved() {
    noteMove(isWon());
    refresh();
    if (isWon()) celebrate(board());
}

void BoardPlayView::finishMove() {
    m_hand.catchUp();
    m_game.stampTime(clock()->milliseconds());
    if (!m_pace->isHidden()) keeper().noteAid(Aid::Answer);
    keeper().noteNewMove(isWon());
    if (isWon()) keeper().noteAidForLater(Aid::Replay);
    moved();
}

void BoardPlayView::travel(int states) {
    if (states < 0 ? !canUndo() : !canRedo()) return;
    m_game.goTo(m_game.at() + states);
    m_hand.catchUp();
    moved();
}

void BoardPlayView::keyPressEvent(QKeyEvent* event) {
    if (!isPlain(*event)) return PlayView::keyPressEvent(event);
    if (m_whyNot->takeKey(*event) || m_hintPanel->takeKey(*event) || m_toolbox->takeKey(*event)) return;
    if (isWon() && event->key() == Qt::Key_N) return m_review->openMistake();
    switch (isWon() ? 0 : event->key()) {
    case Qt::Key_N: return takeOutWhyNot();
    case Qt::Key_F: return ask(m_coach.questionOn({}));
    case Qt::Key_H: return m_hint->click();
    case Qt::Key_C: resume(); return m_coach.check();
    case Qt::Key_B: return m_coach.rewind();
    case Qt::Key_P: return clock()->setPaused(!clock()->isPaused());
    default: return PlayView::keyPressEvent(event);
    }
}

} // namespace gridwright::battleships
