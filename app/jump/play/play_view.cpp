#include "app/jump/play/play_view.h"

#include "app/common/board/board_view.h"
#include "app/common/store/settings.h"
#include "app/common/text.h"
#include "app/common/widgets/amount_edit.h"
#include "app/common/widgets/banner.h"
#include "app/common/widgets/game_clock.h"
#include "app/common/widgets/parts.h"
#include "app/common/widgets/step_list.h"
#include "app/common/widgets/transport_bar.h"
#include "app/jump/entry.h"
#include "app/jump/wording.h"
#include "solver/core/cells.h"

#include <QCheckBox>
#include <QKeyEvent>

namespace gridwright::jump {
namespace {

constexpr int timelineTicks = 100'000;

} // namespace

LevelPlayView::LevelPlayView(LevelDocument& document) : PlayView(document), m_document(document) {
    buildPanel();
    buildTimeline();
    watch(m_coach, tr("Judging your move"), [this] { askCoach(false); });
    watch(m_adviser, tr("Thinking"));
    m_motion.durationOf = [this](int move) { return m_route[move].action == Action::Wait ? 420 : 200; };

    board()->paint = [this](QPainter& painter, const BoardLayout& layout, const Theme& theme) {
        if (!paintPause(painter, layout, theme)) paintLevel(painter, layout, theme, scene());
    };
    board()->describe = [this](Cell cell) {
        const QString text = Wording::ofCell(m_level, cell);
        return m_track && cell == m_track->end().cell
                   ? tr("%1; you are here, with %2 energy").arg(text, numberText(m_track->end().energy))
                   : text;
    };
    board()->takeKey = [this](const QKeyEvent& event) { return takeKey(event); };
    connect(board(), &BoardView::pressed, this, &LevelPlayView::jumpTo);
    connect(&m_motion, &Playback::moved, board(), qOverload<>(&QWidget::update));
    connect(m_losses, &StepList::picked, this, [this](int move) {
        goTo(move, true);
        board()->setFocus();
    });
    connect(&document, &Document::changed, this, [this] {
        if (isVisible()) follow();
    });
    connect(&document, &Document::assessed, this, [this] {
        if (!m_track || m_level != m_document.level()) return;
        showNumbers();
        if (isOver() && m_review) showResult(false);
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

    m_waitLength = new AmountEdit(tr("The wait"), 1, maxAmount);
    m_waitLength->onRefused = [this](const QString& reason) { say(tr("Not possible"), reason); };
    const auto wait = [this] { play({Action::Wait, m_waitLength->amount()}); };
    connect(m_waitLength, &QLineEdit::returnPressed, this, [this, wait] {
        if (!m_waitLength->property("invalid").toBool()) wait();
        board()->setFocus();
    });
    m_hint = button({}, [this] { hint(); }, tr("Show the best next move; again to play it (H)"), "primary");
    m_coaching = checkBox(tr("Coach"), settings::coach, [this] { showCoaching(); });
    m_ghost = checkBox(tr("Ghost"), false, [this](bool) { board()->update(); });
    connect(m_ghost, &QCheckBox::clicked, this, [](bool shown) { settings::set(settings::ghost, shown); });
    m_coaching->setToolTip(tr("Say what each move loses, and what can still be had"));
    m_ghost->setToolTip(tr("Let a ghost run the best route on the same clock"));
    m_playing =
        column({row({button(tr("Wait"), wait, tr("Stay here for this many seconds (W)")), m_waitLength,
                     label(tr("second(s)", nullptr, 2), "muted")}),
                button(
                    tr("Wait as long as is best"), [this] { waitWhileHarmless(); },
                    tr("Wait as long as I can and still finish best from here (L)")),
                row({m_hint,
                     button(
                         tr("Restart"), [this] { goTo(0, true); }, tr("Back to the start; Redo replays your moves")),
                     nullptr, m_coaching, m_ghost})});
    panel()->addWidget(m_playing);
    panel()->addWidget(messageCard({m_stars = label({}, "stars")}));

    m_plot = new Plot(tr("Your energy, and the best route's (dashed)"), 96);
    m_plot->setFocusPolicy(Qt::NoFocus);
    m_plot->unsetCursor();
    m_plot->describe = [this](qint64 second) {
        return tr("Second %1: %2 energy").arg(numberText(second), numberText(m_track->energyAt(second)));
    };
    m_losses = new StepList(tr("Your moves"));
    m_losses->setDimsFuture(false);
    m_losses->setPicksOnMove(false);
    const auto again = [this] {
        clock()->reset(0);
        loadGame({});
        saveSoon();
        board()->setFocus();
    };
    m_next = button(tr("Next puzzle"), [this] { emit nextPuzzleRequested(); });
    m_again = button(tr("Play again"), again);
    m_finished = column({row({m_next, m_again}), m_plot, m_losses});
    panel()->addWidget(m_finished, 100);
    panel()->addStretch(1);
}

void LevelPlayView::buildTimeline() {
    m_timeline = new Scrubber(tr("Time"));
    m_timeline->setRange(0, timelineTicks);
    m_timeline->setTracking(false);
    m_timeline->setToolTip(tr("Drag forward to wait, or back to take moves back"));
    m_timeline->setFocusPolicy(Qt::NoFocus);
    m_timeCaption = label();
    auto* bar = withRole(new QFrame, "bar");
    auto* layout = new QHBoxLayout(bar);
    layout->setContentsMargins(16, 10, 16, 10);
    layout->setSpacing(14);
    layout->addWidget(m_timeline, 1);
    layout->addWidget(m_timeCaption);
    addBelowBoard(bar);
    connect(m_timeline, &QSlider::sliderMoved, this, [this](int tick) { scrubTo(tick, false); });
    connect(m_timeline, &QSlider::valueChanged, this, [this](int tick) { scrubTo(tick, true); });
}

void LevelPlayView::follow() {
    if (m_level == m_document.level()) return showNumbers();
    closeProgress();
    m_level = m_document.level();
    m_track.reset();
    board()->setShape(shapeOf(m_level));
    if (const QString problem = m_document.problem(); !problem.isEmpty()) {
        banner()->warn(problem, tr("Edit"), [this] { emit editRequested(); });
        m_motion.setStepCount(0);
        return refresh();
    }
    openProgress(identityOf(m_level));
}

QJsonObject LevelPlayView::gameAsJson() const {
    return {{"route", qs(routeText(m_route))}, {"at", m_track->moves()}, {"over", isOver()}};
}

bool LevelPlayView::loadGame(const QJsonObject& game) {
    const Result<Route> route = parseRoute(game["route"].toString().toStdString());
    const int at = game["at"].toInt();
    if (!route || Track(m_level, *route).moves() != sizeOf(*route) || at < 0 || at > sizeOf(*route)) return false;
    m_route = *route;
    m_ghost->setChecked(record().finished && settings::isOn(settings::ghost));
    goTo(at, false);
    return true;
}

Scene LevelPlayView::scene() const {
    Scene shown(m_level);
    if (!m_track) return shown;
    shown.player = {m_track, m_motion.step() + m_motion.fraction(), false};
    shown.landings = legalJumps(m_level, m_track->end());
    if (m_typed > 0) std::erase_if(shown.landings, [this](const Move& move) { return move.amount != m_typed; });
    shown.advised = m_advised;
    const auto& optimum = m_document.optimum();
    if (optimum && !optimum->isEmpty() && m_level == m_document.level() && (isOver() || m_ghost->isChecked())) {
        const int move = std::max(0, m_motion.step());
        const auto ghostAfter = [&](int moves) {
            return optimum->positionAt(m_track->secondOf(std::min(moves, m_track->moves())));
        };
        shown.rival = {optimum, std::lerp(ghostAfter(move), ghostAfter(m_motion.step() + 1), m_motion.fraction()),
                       false, !isOver()};
    }
    return shown;
}

void LevelPlayView::goTo(int moves, bool isPlayed) {
    const bool advances = isPlayed && m_track && moves == m_track->moves() + 1;
    m_track = std::make_shared<const Track>(m_level, Route(m_route.begin(), m_route.begin() + moves));
    m_motion.setStepCount(moves);
    advances ? m_motion.show(moves - 1) : m_motion.seek(moves);
    board()->setCursorCell(m_track->end().cell);
    board()->reveal(m_track->end().cell);
    if (isPlayed) {
        resume();
        clock()->setRunning(!isOver());
        saveSoon();
    }
    refresh();
    askCoach(advances);
}

void LevelPlayView::undo() {
    if (canUndo()) goTo(m_track->moves() - 1, true);
}

void LevelPlayView::redo() {
    if (canRedo()) goTo(m_track->moves() + 1, true);
}

void LevelPlayView::play(const Move& move) {
    if (!m_track || resume() || isOver()) return;
    m_typed = 0;
    if (const Refusal refusal = refusalOf(m_level, m_track->end(), move); refusal != Refusal::None) {
        board()->setCursorCell(m_track->end().cell);
        return say(tr("Not possible"), Wording::ofRefusal(refusal, m_track->end(), move));
    }
    m_route.resize(m_track->moves());
    m_route.push_back(move);
    goTo(sizeOf(m_route), true);
}

void LevelPlayView::jumpTo(Cell cell) {
    if (!m_track || resume() || isOver()) return;
    if (cell == m_track->end().cell) return play({Action::Wait, 1});
    if (const auto move = jumpBetween(m_track->end().cell, cell)) return play(*move);
    board()->setCursorCell(m_track->end().cell);
    say(tr("Not possible"),
        tr("A jump goes straight along a row or a column, and %1 is in neither.").arg(cellText(cell)));
}

bool LevelPlayView::takeKey(const QKeyEvent& event) {
    if (!m_track) return false;
    const int key = event.key();
    const std::int64_t amount = std::max<std::int64_t>(1, m_typed);
    if (const auto arrow = arrowOf(event)) {
        // With Alt the arrows move the cursor alone, so that a screen reader can look around.
        if (event.modifiers() & Qt::AltModifier) return false;
        play({jumpBetween({}, *arrow)->action, amount});
    } else if (key == Qt::Key_Space || key == Qt::Key_W) {
        play({Action::Wait, amount});
    } else if (key >= Qt::Key_0 && key <= Qt::Key_9 && !isOver()) {
        m_typed = std::min(10 * m_typed + key - Qt::Key_0, maxAmount);
        say(numberText(m_typed),
            tr("Press an arrow to jump that far, or W to wait that long. Esc forgets the number."));
        board()->update();
    } else if (m_typed > 0 && (key == Qt::Key_Escape || key == Qt::Key_Backspace)) {
        m_typed = 0;
        showCoaching();
        board()->update();
    } else {
        return false;
    }
    return true;
}

void LevelPlayView::keyPressEvent(QKeyEvent* event) {
    switch (!m_track || isOver() || event->modifiers() & (Qt::ControlModifier | Qt::AltModifier) ? 0 : event->key()) {
    case Qt::Key_H: return hint();
    case Qt::Key_L: return waitWhileHarmless();
    case Qt::Key_P: return clock()->setPaused(!clock()->isPaused());
    default: return PlayView::keyPressEvent(event);
    }
}

void LevelPlayView::scrubTo(int tick, bool commits) {
    if (!m_track) return;
    const std::int64_t second = m_timeAxis.valueAt(static_cast<double>(tick) / timelineTicks);
    const std::int64_t wait = second - m_track->secondOf(m_track->moves());
    if (!commits)
        return m_timeCaption->setText(wait > 0 ? tr("wait %1 s").arg(numberText(wait))
                                               : tr("back to %1").arg(numberText(second)));
    if (wait > 0) play({Action::Wait, wait});
    if (wait < 0) goTo(static_cast<int>(m_track->positionAt(second)), true);
    showNumbers();
}

void LevelPlayView::refresh() {
    m_coach.cancel();
    m_adviser.cancel();
    m_review.reset();
    m_advised.reset();
    m_typed = 0;
    m_hint->setText(tr("Hint"));
    m_playing->setVisible(!isOver());
    m_playing->setEnabled(m_track != nullptr);
    m_finished->hide();
    m_stars->hide();
    if (!m_track) say(tr("Not ready"), m_document.problem());
    showNumbers();
    board()->refresh();
    emit undoStateChanged();
}

void LevelPlayView::showNumbers() {
    const Position now = m_track ? m_track->end() : Position{{}, m_level.energy, m_level.seconds};
    const std::int64_t second = m_level.seconds - now.secondsLeft;
    m_energy->setText(numberText(now.energy));
    m_time->setText(numberText(now.secondsLeft));
    m_par->setText(!m_document.par()      ? QString("…")
                   : m_document.par() < 0 ? tr("cannot be won")
                                          : numberText(*m_document.par()));
    // The seconds near the present and near the end stay wide enough to pick, however long the level.
    constexpr std::int64_t nearby = 40;
    m_timeAxis = {{0, std::min(m_level.seconds, second + nearby), second, std::max(second, m_level.seconds - nearby),
                   m_level.seconds},
                  2 * nearby};
    const QSignalBlocker blocker(m_timeline);
    m_timeline->setValue(qRound(m_timeAxis.shareOf(second) * timelineTicks));
    m_timeline->setSliderPosition(m_timeline->value());
    const QString caption = tr("second %1");
    m_timeCaption->setText(caption.arg(numberText(second)));
    m_timeCaption->setFixedWidth(fontMetrics().horizontalAdvance(caption.arg(numberText(m_level.seconds)) + "000"));
}

} // namespace gridwright::jump
