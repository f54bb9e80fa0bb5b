#include "app/battleships/play/play_view.h"

#include "app/battleships/entry.h"
#include "app/battleships/fleet_view.h"
#include "app/battleships/play/hint_panel.h"
#include "app/battleships/play/pace_view.h"
#include "app/battleships/play/review_panel.h"
#include "app/battleships/why_not_tool.h"
#include "app/battleships/wording.h"
#include "app/common/board/board_view.h"
#include "app/common/store/settings.h"
#include "app/common/text.h"
#include "app/common/widgets/banner.h"
#include "app/common/widgets/celebration.h"
#include "app/common/widgets/game_clock.h"
#include "app/common/widgets/parts.h"
#include "app/common/widgets/transport_bar.h"

#include <QCheckBox>
#include <QKeyEvent>

namespace gridwright::battleships {

BoardPlayView::BoardPlayView(BoardDocument& document)
    : PlayView(document), m_document(document), m_game(document.puzzle()), m_coach(m_game, document, keeper()) {
    m_rewind = button(
        tr("Rewind to before it"), [this] { m_coach.rewind(); }, tr("Go back to just before the first mistake (B)"),
        "link");
    m_fleet = new FleetView(true);
    m_review = new ReviewPanel;
    m_finished = column({endRow(), m_review});
    stressEndRow(true);
    panel()->addWidget(clockRow());
    panel()->addWidget(m_fleet);
    panel()->addWidget(makeControls());
    m_hintPanel = new HintPanel(m_coach);
    m_whyNot = new WhyNotTool(*board(), [this]() -> const Puzzle& { return m_game.puzzle(); });
    m_questions = row({button(
                           tr("Why not…?"), [this] { takeOutWhyNot(); },
                           tr("Put a mark or a ship where you thought it went, and see why it fails (N)"), "link"),
                       nullptr,
                       button(
                           tr("Solve from here"), [this] { ask(m_coach.questionOn({})); },
                           tr("See the proof go on from your marks (F)"), "link")});
    panel()->addWidget(m_remark = cardFor(m_coach, row({m_rewind, nullptr})));
    panel()->addWidget(m_hintPanel);
    panel()->addWidget(m_whyNot);
    panel()->addWidget(m_questions);
    panel()->addWidget(m_finished, 100);
    panel()->addStretch(1);
    addTransport(m_transport = new TransportBar(m_review->playback()));
    adopt(m_coach.adviceJob(), tr("Thinking"));
    adopt(m_coach.judgingJob(), tr("Reviewing your game"), [this] { refresh(); });
    adopt(m_pace->job(), tr("Looking for a proof"));

    board()->paint = [this](QPainter& painter, const BoardLayout& layout, const Theme& theme) {
        if (!paintPause(painter, layout, theme)) paintBoard(painter, layout, theme, scene());
    };
    board()->describe = [this](Cell place) {
        const QString text = Names::ofPlace(m_game.puzzle(), m_game.now().marks, place);
        return m_game.now().depth.contains(place) && m_game.now().depth[place] > 0 ? tr("%1, supposed").arg(text)
                                                                                   : text;
    };
    connect(board(), &BoardView::pressed, this, &BoardPlayView::press);
    connect(board(), &BoardView::dragged, this, &BoardPlayView::drag);
    connect(board(), &BoardView::released, this, [this] {
        if (const auto stroke = std::exchange(m_stroke, std::nullopt); stroke && stroke->hasChanged()) finishMove();
    });
    connect(&m_review->playback(), &Playback::moved, board(), qOverload<>(&QWidget::update));
    connect(&m_coach, &Coach::remarked, this, &BoardPlayView::showAdvice);
    connect(&m_coach, &Coach::reviewed, this, [this] { m_review->setMoves(m_coach.review(), m_game); });
    connect(&m_coach, &BoardCoach::marked, this, &BoardPlayView::finishMove);
    connect(&m_coach, &BoardCoach::rewound, this, [this] { act([] {}); });
    connect(m_hintPanel, &HintPanel::wholeArgumentRequested, this, [this] { ask(m_coach.questionOn({})); });
    connect(m_whyNot, &WhyNotTool::toggled, this, [this](bool isOut) {
        m_remark->setVisible(!isOut);
        m_questions->setVisible(!isOut);
    });
    connect(m_whyNot, &WhyNotTool::guessed, this, [this](const Case& guess) { ask(m_coach.questionOn(guess)); });
    connect(m_review, &ReviewPanel::mistakeOpened, this, [this] { ask(m_review->questionOnMistake(m_game)); });
    connect(&document, &Document::assessed, this, &BoardPlayView::warnIfUnsolvable);
}

QWidget* BoardPlayView::makeControls() {
    m_hint = button(
        tr("Hint"),
        [this] {
            resume();
            m_coach.hint();
        },
        tr("Where to look, then why, a part at a time, then the marks (H)"), "primary");
    m_trials = paragraph({}, "muted");
    m_trialButtons = row(
        {button(
             tr("Accept"), [this] { act([this] { m_game.accept(); }); }, tr("Keep the trial's marks (A)")),
         button(
             tr("Reject"), [this] { act([this] { m_game.reject(false); }); }, tr("Take the trial's marks back (R)")),
         button(
             tr("Do opposite"), [this] { act([this] { m_game.reject(true); }); },
             tr("Reject the trial, and mark the opposite of what it supposed (O)"))});
    m_autoWater = checkBox(tr("Fill in obvious water"), settings::autoWater, [this] {
        if (m_autoWater->isChecked()) act([this] { m_game.markObviousWater(false); });
    });
    addBesideBoard(m_pace = new PaceView);
    m_pace->hide();
    QCheckBox* beside = checkBox(tr("Show the solver beside me"), false, [this](bool shown) {
        m_pace->setVisible(shown);
        refresh();
    });
    return m_playing = column({row({m_hint,
                                    button(
                                        tr("Check"),
                                        [this] {
                                            resume();
                                            m_coach.check();
                                        },
                                        tr("Is there a mistake? (C)")),
                                    button(
                                        tr("Suppose"), [this] { act([this] { m_game.suppose(); }); },
                                        tr("Start a trial, whose marks can be taken back at once (T)")),
                                    button(
                                        tr("Restart"), [this] { act([this] { m_game.returnTo(0); }); },
                                        tr("Clear your marks; Undo brings them back"))}),
                               m_options = column({m_autoWater, beside, m_trials, m_trialButtons})});
}

std::optional<QByteArray> BoardPlayView::takeUpPuzzle() {
    m_game = Game(m_document.puzzle());
    board()->setShape(shapeOf(m_game.puzzle(), true));
    warnIfUnsolvable();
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
    m_stroke.reset();
    refresh();
    return true;
}

Scene BoardPlayView::scene() const {
    Scene shown = isWon() ? m_review->sceneOf(m_game) : m_coach.scene();
    shown.carried = m_whyNot->drawnShip();
    return shown;
}

void BoardPlayView::takeOutWhyNot() {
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
    m_playing->setVisible(!won);
    board()->setWatched(won);
    m_fleet->setFleet(m_game.puzzle().fleet, shipsFoundIn(m_game.puzzle(), won ? flooded(now.marks) : now.marks));
    QStringList supposed;
    for (const auto& [cell, mark] : now.trials)
        supposed << (!cell ? tr("your next mark")
                           : (mark == Mark::Ship ? tr("%1 is ship") : tr("%1 is water")).arg(cellText(*cell)));
    showText(m_trials, supposed.isEmpty() ? QString() : tr("Supposing: %1").arg(supposed.join(" › ")));
    m_trialButtons->setVisible(!supposed.isEmpty());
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
    m_options->setVisible(!hint);
    m_questions->setVisible(!hint && !isWon());
    m_rewind->setVisible(m_coach.offersRewind());
    // The hint's own button leads on from here.
    restyle(m_hint, "role", hint ? "" : "primary");
    if (const auto subject = hint ? subjectOf(hint->page().scene.highlights) : std::nullopt) board()->reveal(*subject);
    board()->update();
}

void BoardPlayView::moved() {
    noteMove(isWon());
    refresh();
    if (isWon()) celebrate(board());
}

void BoardPlayView::finishMove() {
    if (m_autoWater->isChecked() && !m_game.lastStepErased()) m_game.markObviousWater(true);
    moved();
}

void BoardPlayView::travel(int states) {
    if (states < 0 ? !canUndo() : !canRedo()) return;
    m_stroke.reset();
    m_game.goTo(m_game.at() + states);
    moved();
}

void BoardPlayView::act(const std::function<void()>& change) {
    if (isWon()) return;
    m_stroke.reset();
    change();
    moved();
}

void BoardPlayView::press(Cell place, Qt::MouseButton button) {
    if (resume() || m_whyNot->isOut()) return;
    const Puzzle& puzzle = m_game.puzzle();
    if (isWon()) return m_review->showMoveOn(place);
    if (const auto line = lineOfPlace(puzzle, place)) {
        if (m_game.floodLine(*line)) finishMove();
        return;
    }
    m_stroke.emplace(m_game, place, button == Qt::RightButton ? Mark::Water : Mark::Ship);
    drag(place);
    if (!m_game.canMark(place) && puzzle.givens[place] == Given::None)
        m_coach.say(
            tr("In a trial"),
            tr("%1 was marked before this trial began. Accept or reject the trial to change it.").arg(cellText(place)));
}

void BoardPlayView::drag(Cell cell) {
    if (m_stroke && m_stroke->extendTo(cell, m_game)) refresh();
}

void BoardPlayView::markCursor(Mark mark) {
    const Cell cursor = board()->cursorCell();
    if (isWon() || resume() || m_stroke || !m_game.puzzle().givens.contains(cursor)) return;
    if (m_game.mark({{cursor, m_game.now().marks[cursor] == mark ? Mark::Open : mark}})) finishMove();
}

void BoardPlayView::keyPressEvent(QKeyEvent* event) {
    const bool isPlain = !(event->modifiers() & (Qt::ControlModifier | Qt::AltModifier));
    if (isPlain && (m_whyNot->takeKey(*event) || m_hintPanel->takeKey(*event))) return;
    if (isPlain && isWon() && event->key() == Qt::Key_N) return m_review->openMistake();
    switch (isWon() || !isPlain ? 0 : event->key()) {
    case Qt::Key_N: return takeOutWhyNot();
    case Qt::Key_F: return ask(m_coach.questionOn({}));
    case Qt::Key_S: return markCursor(Mark::Ship);
    case Qt::Key_W: return markCursor(Mark::Water);
    case Qt::Key_Delete:
    case Qt::Key_Backspace: return markCursor(Mark::Open);
    case Qt::Key_H: return m_hint->click();
    case Qt::Key_C: resume(); return m_coach.check();
    case Qt::Key_B: return m_coach.rewind();
    case Qt::Key_T: return act([this] { m_game.suppose(); });
    case Qt::Key_A: return act([this] { m_game.accept(); });
    case Qt::Key_R: return act([this] { m_game.reject(false); });
    case Qt::Key_O: return act([this] { m_game.reject(true); });
    case Qt::Key_P: return clock()->setPaused(!clock()->isPaused());
    default: return PlayView::keyPressEvent(event);
    }
}

} // namespace gridwright::battleships
