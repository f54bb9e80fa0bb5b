#include "app/jump/play/play_view.h"

#include "app/common/board/board_view.h"
#include "app/common/store/settings.h"
#include "app/common/text.h"
#include "app/common/widgets/amount_edit.h"
#include "app/common/widgets/banner.h"
#include "app/common/widgets/celebration.h"
#include "app/common/widgets/game_clock.h"
#include "app/common/widgets/parts.h"
#include "app/common/widgets/step_list.h"
#include "app/jump/entry.h"
#include "app/jump/play/time_bar.h"
#include "app/jump/wording.h"

#include <QCheckBox>
#include <QKeyEvent>

namespace gridwright::jump {

LevelPlayView::LevelPlayView(LevelDocument& document)
    : PlayView(document), m_document(document), m_game(document.level()), m_coach(m_game, document, keeper()) {
    buildPanel();
    addBelowBoard(m_timeBar = new TimeBar);
    adopt(m_coach.judgingJob(), tr("Judging your move"), [this] { m_coach.judge(); });
    adopt(m_coach.adviceJob(), tr("Thinking"));
    m_motion.durationOf = [this](int move) { return m_trail->route()[move].action == Action::Wait ? 420 : 200; };

    board()->paint = [this](QPainter& painter, const BoardLayout& layout, const Theme& theme) {
        if (!paintPause(painter, layout, theme)) paintLevel(painter, layout, theme, scene());
    };
    board()->describe = [this](Cell cell) {
        const QString text = Wording::ofCell(m_game.level(), cell);
        return m_game.isPlayable() && cell == m_game.now().cell
                   ? tr("%1; you are here, with %2 energy").arg(text, numberText(m_game.now().energy))
                   : text;
    };
    board()->takeKey = [this](const QKeyEvent& event) { return takeEndKey(event) || takeKey(event); };
    connect(board(), &BoardView::pressed, this, &LevelPlayView::jumpTo);
    connect(&m_motion, &Playback::moved, board(), qOverload<>(&QWidget::update));
    connect(m_timeBar, &TimeBar::secondPicked, this, &LevelPlayView::goToSecond);
    connect(m_losses, &StepList::picked, this, [this](int move) {
        goTo(move);
        board()->setFocus();
    });
    connect(&m_coach, &LevelCoach::moveChosen, this, &LevelPlayView::play);
    connect(&m_coach, &Coach::reviewed, this, &LevelPlayView::showReview);
    connect(&m_coach, &Coach::remarked, this, [this] {
        m_hint->setText(m_coach.advised() ? tr("Play it") : tr("Hint"));
        board()->update();
    });
    connect(&document, &Document::assessed, this, [this] {
        if (!isCurrent()) return;
        showNumbers();
        showReview();
        board()->update();
    });
}

void LevelPlayView::buildPanel() {
    const auto figure = [](const QString& name, QLabel*& value) {
        return row({label(name, "muted"), nullptr, value = label({}, "title")});
    };
    panel()->addWidget(clockRow());
    panel()->addWidget(
        card({figure(tr("Energy"), m_energy), figure(tr("Seconds left"), m_time), figure(tr("Par"), m_par)}));

    auto* waitLength = new AmountEdit(tr("The wait"), 1, maxAmount);
    waitLength->onRefused = [this](const QString& reason) { m_coach.say(tr("Not possible"), reason); };
    const auto wait = [this, waitLength] { play({Action::Wait, waitLength->amount()}); };
    connect(waitLength, &QLineEdit::returnPressed, this, [this, wait, waitLength] {
        if (!waitLength->property("invalid").toBool()) wait();
        board()->setFocus();
    });
    m_hint = button(
        {},
        [this] {
            resume();
            m_coach.hint();
        },
        tr("Show the best next move; again to play it (H)"), "primary");
    QCheckBox* coaching = checkBox(tr("Coach"), settings::coach, [] {});
    connect(coaching, &QCheckBox::toggled, &m_coach, &LevelCoach::setCommenting);
    m_coach.setCommenting(coaching->isChecked());
    m_ghost = checkBox(tr("Ghost"), false, [this](bool) { board()->update(); });
    connect(m_ghost, &QCheckBox::clicked, this, [this](bool shown) {
        settings::set(settings::ghost, shown);
        if (shown) keeper().noteAid(Aid::Answer);
    });
    coaching->setToolTip(tr("Say what each move loses, and what can still be had. The run is then not unaided."));
    m_ghost->setToolTip(tr("Let a ghost run the best route on the same clock. That is a look at the answer."));
    m_playing = column({row({button(tr("Wait"), wait, tr("Stay here for this many seconds (W)")), waitLength,
                             label(tr("second(s)", nullptr, 2), "muted")}),
                        button(
                            tr("Wait as long as is best"), [this] { m_coach.waitWhileHarmless(); },
                            tr("Wait as long as I can and still finish best from here (L)")),
                        row({m_hint,
                             button(
                                 tr("Restart"), [this] { goTo(0); }, tr("Back to the start; Redo replays your moves")),
                             nullptr, coaching, m_ghost})});
    panel()->addWidget(m_playing);
    panel()->addWidget(cardFor(m_coach));

    m_plot = new Plot(tr("Your energy, and the best route's (dashed)"), 96);
    m_plot->setFocusPolicy(Qt::NoFocus);
    m_plot->unsetCursor();
    m_plot->describe = [this](qint64 second) {
        return tr("Second %1: %2 energy").arg(numberText(second), numberText(m_trail->energyAt(second)));
    };
    m_losses = new StepList(tr("Your moves"));
    m_losses->setDimsFuture(false);
    m_losses->setPicksOnMove(false);
    m_reveal = button(
        tr("Show the best route, and what each move lost"), [this] { revealBest(); },
        tr("A look at the answer, for any try within the next day (B)"), "link");
    m_comparison = column({m_plot, label(tr("Pick a move to retry from there."), "muted"), m_losses});
    m_finished = column({endRow(), m_reveal, m_comparison, nullptr});
    static_cast<QBoxLayout*>(m_finished->layout())->setStretchFactor(m_comparison, 100);
    panel()->addWidget(m_finished, 100);
    panel()->addStretch(1);
}

std::optional<QByteArray> LevelPlayView::takeUpPuzzle() {
    m_game = Game(m_document.level());
    board()->setShape(shapeOf(m_game.level()));
    if (m_game.isPlayable()) return identityOf(m_game.level());
    banner()->warn(m_document.problem(), tr("Edit"), [this] { emit editRequested(); });
    refresh(false);
    return std::nullopt;
}

bool LevelPlayView::loadGame(const QJsonObject& game) {
    auto loaded = Game::fromJson(m_game.level(), game);
    if (!loaded) return false;
    m_game = std::move(*loaded);
    m_ghost->setChecked(keeper().record().finished && settings::isOn(settings::ghost));
    refresh(false);
    return true;
}

Scene LevelPlayView::scene() const {
    Scene shown(m_game.level());
    if (!m_game.isPlayable() || !m_trail) return shown;
    shown.player = {m_trail, m_motion.step() + m_motion.fraction(), false};
    shown.landings = legalJumps(m_game.level(), m_game.now());
    if (m_typed > 0) std::erase_if(shown.landings, [this](const Move& move) { return move.amount != m_typed; });
    shown.advised = m_coach.advised();
    const auto& optimum = m_document.optimum();
    if (optimum && !optimum->isEmpty() && isCurrent() && (m_game.isOver() ? m_showsBest : m_ghost->isChecked())) {
        const auto ghostAfter = [&](int trailMoves) {
            return optimum->positionAt(m_game.level().seconds -
                                       m_trail->at(std::clamp(trailMoves, 0, m_trail->moves())).secondsLeft);
        };
        shown.rival = {optimum,
                       std::lerp(ghostAfter(m_motion.step()), ghostAfter(m_motion.step() + 1), m_motion.fraction()),
                       false, !m_game.isOver()};
    }
    return shown;
}

void LevelPlayView::goTo(int moves) {
    if (!m_game.isPlayable() || moves < 0) return;
    const bool advances = moves == m_game.moves() + 1;
    m_game.goTo(moves);
    noteMove(m_game.isOver());
    refresh(advances);
}

void LevelPlayView::redo() {
    if (canRedo()) goTo(m_game.moves() + 1);
}

void LevelPlayView::play(const Move& move) {
    if (!m_game.isPlayable() || resume() || m_game.isOver()) return;
    m_typed = 0;
    if (const Refusal refusal = m_game.play(move); refusal != Refusal::None) {
        board()->setCursorCell(m_game.now().cell);
        return m_coach.say(tr("Not possible"), Wording::ofRefusal(refusal, m_game.now(), move));
    }
    if (m_ghost->isChecked()) keeper().noteAid(Aid::Answer);
    keeper().noteNewMove(m_game.isOver());
    noteMove(m_game.isOver());
    refresh(true);
}

void LevelPlayView::jumpTo(Cell cell) {
    if (resume() || !isOn()) return;
    if (cell == m_game.now().cell) return play({Action::Wait, 1});
    if (const auto move = jumpBetween(m_game.now().cell, cell)) return play(*move);
    board()->setCursorCell(m_game.now().cell);
    m_coach.say(tr("Not possible"),
                tr("A jump goes straight along a row or a column, and %1 is in neither.").arg(cellText(cell)));
}

void LevelPlayView::goToSecond(std::int64_t second) {
    const std::int64_t wait = second - m_game.secondAfter(m_game.moves());
    if (wait > 0) play({Action::Wait, wait});
    if (wait < 0) goTo(static_cast<int>(m_game.track().positionAt(second)));
    showNumbers();
}

bool LevelPlayView::takeKey(const QKeyEvent& event) {
    if (!m_game.isPlayable()) return false;
    const int key = event.key();
    const std::int64_t amount = std::max<std::int64_t>(1, m_typed);
    if (const auto arrow = arrowOf(event)) {
        // With Alt the arrows move the cursor alone, so that a screen reader can look around.
        if (event.modifiers() & Qt::AltModifier) return false;
        play({jumpBetween({}, *arrow)->action, amount});
    } else if (key == Qt::Key_Space || key == Qt::Key_W) {
        play({Action::Wait, amount});
    } else if (key >= Qt::Key_0 && key <= Qt::Key_9 && isOn()) {
        m_typed = std::min(10 * m_typed + key - Qt::Key_0, maxAmount);
        m_coach.holdRemark();
        m_coach.say(numberText(m_typed),
                    tr("Press an arrow to jump that far, or W to wait that long. Esc forgets the number."));
    } else if (m_typed > 0 && (key == Qt::Key_Escape || key == Qt::Key_Backspace)) {
        m_typed = 0;
        m_coach.commentOnPosition();
    } else {
        return false;
    }
    return true;
}

void LevelPlayView::keyPressEvent(QKeyEvent* event) {
    if (m_reveal->isVisible() && event->key() == Qt::Key_B) return revealBest();
    switch (!isOn() || event->modifiers() & (Qt::ControlModifier | Qt::AltModifier) ? 0 : event->key()) {
    case Qt::Key_H: return m_hint->click();
    case Qt::Key_L: return m_coach.waitWhileHarmless();
    case Qt::Key_P: return clock()->setPaused(!clock()->isPaused());
    default: return PlayView::keyPressEvent(event);
    }
}

void LevelPlayView::refresh(bool advances) {
    m_typed = 0;
    m_showsBest = false;
    m_trail =
        std::make_shared<const Track>(m_game.track(m_game.isOver() ? 0 : std::max(0, m_game.moves() - longestTrail)));
    m_motion.setStepCount(m_trail->moves());
    if (advances)
        m_motion.show(m_trail->moves() - 1);
    else
        m_motion.seek(m_trail->moves());
    board()->setCursorCell(m_game.now().cell);
    board()->reveal(m_game.now().cell);
    m_hint->setText(tr("Hint"));
    m_playing->setVisible(!m_game.isOver());
    m_playing->setEnabled(m_game.isPlayable());
    m_finished->hide();
    m_coach.judge();
    if (advances && m_game.score() >= 0) celebrate(board());
    showNumbers();
    board()->refresh();
    emit undoStateChanged();
}

void LevelPlayView::showNumbers() {
    m_energy->setText(numberText(m_game.now().energy));
    m_time->setText(numberText(m_game.now().secondsLeft));
    m_par->setText(!m_document.par()      ? QString("…")
                   : m_document.par() < 0 ? tr("cannot be won")
                                          : numberText(*m_document.par()));
    m_timeBar->showSecond(m_game.secondAfter(m_game.moves()), m_game.level().seconds);
}

void LevelPlayView::revealBest() {
    keeper().noteAidForLater(Aid::Answer);
    showReview();
}

void LevelPlayView::showReview() {
    const std::optional<Review>& review = m_coach.review();
    if (!review) return;
    stressEndRow(m_game.score() >= 0);
    m_showsBest = m_game.score() == review->best.front() || keeper().aidsSoFar().contains(Aid::Answer);
    m_reveal->setVisible(!m_showsBest);
    m_comparison->setVisible(m_showsBest);
    board()->update();
    m_plot->setData(energyPlotOf(*m_trail, m_document.optimum() ? *m_document.optimum() : Track()));
    m_losses->clearRows();
    for (int move = 0; move < m_trail->moves(); ++move) {
        const std::int64_t loss = review->lossOf(move);
        m_losses->addRow(Wording::ofMove(m_game.level(), m_trail->at(move), m_trail->route()[move]),
                         loss > 0                 ? tr("loses %1").arg(numberText(loss))
                         : review->best[move] < 0 ? QString()
                                                  : tr("perfect"),
                         -1, loss > 0 ? StepList::Tone::Alert : StepList::Tone::Plain);
    }
    m_finished->show();
}

} // namespace gridwright::jump
