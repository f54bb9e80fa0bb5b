#include "app/battleships/play/play_view.h"

#include "app/battleships/entry.h"
#include "app/battleships/fleet_view.h"
#include "app/battleships/play/pace_view.h"
#include "app/battleships/play/review_panel.h"
#include "app/battleships/solve/technique_help.h"
#include "app/battleships/wording.h"
#include "app/common/board/board_view.h"
#include "app/common/store/settings.h"
#include "app/common/text.h"
#include "app/common/widgets/banner.h"
#include "app/common/widgets/celebration.h"
#include "app/common/widgets/game_clock.h"
#include "app/common/widgets/parts.h"
#include "app/common/widgets/transport_bar.h"
#include "solver/core/cells.h"

#include <QCheckBox>
#include <QKeyEvent>

namespace gridwright::battleships {
namespace {

QString violationText(const Violation& violation) {
    const QString line = violation.line ? capitalised(Names::of(*violation.line)) : QString();
    const QString cells = cellsText(violation.cells);
    switch (violation.breach) {
    case Breach::TooManyInLine: return BoardPlayView::tr("%1 has more ship cells than its count.").arg(line);
    case Breach::TooFewInLine: return BoardPlayView::tr("%1 has too little room left for its count.").arg(line);
    case Breach::ShipsTouch: return BoardPlayView::tr("The ship cells %1 touch at a corner.").arg(cells);
    case Breach::WrongShape: return BoardPlayView::tr("The marks beside %1 do not suit its shape.").arg(cells);
    case Breach::ShipTooLong: return BoardPlayView::tr("%1 is longer than any ship of the fleet.").arg(cells);
    case Breach::SurplusShip: return BoardPlayView::tr("There are too many ships of one length: %1.").arg(cells);
    default: return BoardPlayView::tr("The board is full, but part of the fleet is missing.");
    }
}

/// Three stars are for a clean game; each tier allows a little more help or error.
int starsFor(int hints, int mistakes) { return hints + mistakes == 0 ? 3 : hints + mistakes <= 3 ? 2 : 1; }

} // namespace

BoardPlayView::BoardPlayView(BoardDocument& document)
    : PlayView(document), m_document(document), m_game(document.puzzle()) {
    m_stars = label({}, "stars");
    m_technique = button({}, [this] { showTechniqueHelp(window(), m_advice.step.technique); }, {}, "link");
    m_rewind = button(
        tr("Rewind to before it"), [this] { rewind(); }, tr("Go back to just before the first mistake (B)"), "link");
    m_fleet = new FleetView;
    m_review = new ReviewPanel;
    m_finished = column({row({button(
                                  tr("Next puzzle"), [this] { emit nextPuzzleRequested(); }, {}, "primary"),
                              button(tr("Play again"), [this] { playAgain(); })}),
                         m_review});
    panel()->addWidget(clockRow());
    panel()->addWidget(m_fleet);
    panel()->addWidget(makeControls());
    panel()->addWidget(messageCard({m_stars, row({m_technique, m_rewind, nullptr})}));
    panel()->addWidget(m_finished, 100);
    panel()->addStretch(1);
    addTransport(m_transport = new TransportBar(m_review->playback()));
    watch(m_coach, tr("Thinking"));
    watch(m_judge, tr("Reviewing your game"), [this] { win(false); });
    watch(m_pace->job(), tr("Looking for a proof"));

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
        if (const auto stroke = std::exchange(m_stroke, std::nullopt); stroke && stroke->changed) finishMove();
    });
    connect(&m_review->playback(), &Playback::moved, board(), qOverload<>(&QWidget::update));
    connect(&document, &Document::changed, this, [this] {
        if (isVisible()) follow();
    });
    connect(&document, &Document::assessed, this, [this] {
        if (isVisible() && m_document.verdict()->status == Status::None)
            banner()->warn(tr("This board has no solution, so it cannot be won."), tr("Edit"),
                           [this] { emit editRequested(); });
    });
}

QWidget* BoardPlayView::makeControls() {
    m_hint = button({}, [this] { hint(); }, tr("Where to look, then why, then the marks (H)"), "primary");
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
        if (m_autoWater->isChecked()) act([this] { m_game.mark(m_game.obviousWater()); });
    });
    addBesideBoard(m_pace = new PaceView);
    m_pace->hide();
    QCheckBox* beside = checkBox(tr("Show the solver beside me"), false, [this](bool shown) {
        m_pace->setVisible(shown);
        refresh();
    });
    return m_playing = column({row({m_hint,
                                    button(
                                        tr("Check"), [this] { check(); }, tr("Is there a mistake? (C)")),
                                    button(
                                        tr("Suppose"), [this] { act([this] { m_game.suppose(); }); },
                                        tr("Start a trial, whose marks can be taken back at once (T)")),
                                    button(
                                        tr("Restart"), [this] { act([this] { m_game.returnTo(0); }); },
                                        tr("Clear your marks; Undo brings them back"))}),
                               m_autoWater, beside, m_trials, m_trialButtons});
}

void BoardPlayView::follow() {
    banner()->hide();
    if (!std::exchange(m_following, true) || m_game.puzzle() != m_document.puzzle()) {
        closeProgress();
        m_game = Game(m_document.puzzle());
        board()->setShape(shapeOf(m_game.puzzle()));
        openProgress(identityOf(m_game.puzzle()));
    }
    if (m_document.verdict() && m_document.verdict()->status == Status::None) emit m_document.assessed();
}

QJsonObject BoardPlayView::gameAsJson() const {
    return {{"history", m_game.toJson()}, {"at", m_game.at()}, {"hints", m_hints}, {"over", m_won}};
}

bool BoardPlayView::loadGame(const QJsonObject& game) {
    auto loaded = Game::fromJson(m_game.puzzle(), game["history"].toArray(), game["at"].toInt());
    if (!loaded) return false;
    m_game = std::move(*loaded);
    m_hints = std::clamp(game["hints"].toInt(), 0, 1'000'000);
    m_stroke.reset();
    refresh();
    if (m_won) win(false);
    return true;
}

Scene BoardPlayView::scene() const {
    if (m_won) return m_review->sceneOf(m_game);
    Scene shown(m_game.puzzle(), m_game.now().marks);
    shown.depth = m_game.now().depth;
    shown.violations = violations(shown.puzzle, shown.marks);
    if (m_hintStage == HintStage::None) return shown;
    const Step& step = m_advice.step;
    std::vector<Cell> decided = step.ship;
    append(decided, step.water);
    if (m_hintStage == HintStage::Why) {
        shown.highlights = highlightsOf(step);
        shown.decided = decided;
    } else {
        shown.highlights.lines = step.because.lines;
        shown.highlights.focus = step.because.focus;
        if (step.because.lines.empty() && step.because.focus.empty() && !shipBerthsOf(step))
            shown.highlights.focus = decided;
    }
    return shown;
}

void BoardPlayView::refresh() {
    m_coach.cancel();
    m_hintStage = HintStage::None;
    m_won = !m_stroke && m_game.isWon();
    if (!m_won) m_judge.cancel();
    const Marking& now = m_game.now();
    for (QWidget* part : std::initializer_list<QWidget*>{m_finished, m_transport})
        part->setVisible(m_won);
    for (QWidget* part : std::initializer_list<QWidget*>{m_stars, m_technique, m_rewind})
        part->hide();
    m_playing->setVisible(!m_won);
    board()->setWatched(m_won);
    m_hint->setText(tr("Hint"));
    m_fleet->setFleet(m_game.puzzle().fleet, shipsFoundIn(m_game.puzzle(), m_won ? flooded(now.marks) : now.marks));
    QStringList supposed;
    for (const auto& [cell, mark] : now.trials)
        supposed << (!cell ? tr("your next mark")
                           : (mark == Mark::Ship ? tr("%1 is ship") : tr("%1 is water")).arg(cellText(*cell)));
    showText(m_trials, supposed.isEmpty() ? QString() : tr("Supposing: %1").arg(supposed.join(" › ")));
    m_trialButtons->setVisible(!supposed.isEmpty());
    if (!m_pace->isHidden()) m_pace->follow(m_game.puzzle(), now.marks);
    if (!m_won) sayHowThingsStand();
    board()->refresh();
    emit undoStateChanged();
}

void BoardPlayView::sayHowThingsStand() {
    if (const auto broken = violations(m_game.puzzle(), m_game.now().marks); !broken.empty())
        return say(tr("A rule is broken"), violationText(broken[0]));
    say(tr("Find the fleet"),
        noteText() + tr("Ships lie across or down and never touch, even at a corner. Each number counts the ship cells "
                        "in its line. "
                        "Dark pieces and double waves are given.\n\nClick for ship, right-click for water, or drag. "
                        "Click a number to fill the "
                        "rest of its line with water. By keyboard: the arrows, with S for ship and W for water."));
}

void BoardPlayView::moved() {
    refresh();
    clock()->setRunning(!m_won);
    saveSoon();
    if (m_won) win(true);
}

void BoardPlayView::finishMove() {
    const Marks& before = m_game.history()[std::max(0, m_game.at() - 1)].marks;
    const bool erased = std::ranges::count(m_game.now().marks, Mark::Open) > std::ranges::count(before, Mark::Open);
    if (m_autoWater->isChecked() && !erased) m_game.mark(m_game.obviousWater(), true);
    moved();
}

void BoardPlayView::travel(int states) {
    if (states < 0 ? !canUndo() : !canRedo()) return;
    resume();
    m_stroke.reset();
    m_game.goTo(m_game.at() + states);
    moved();
}

void BoardPlayView::act(const std::function<void()>& change) {
    if (m_won) return;
    resume();
    m_stroke.reset();
    change();
    moved();
}

void BoardPlayView::win(bool isNews) {
    m_review->setMoves({});
    say(tr("Solved!"), tr("Time %1").arg(clockText(clock()->milliseconds())));
    if (isNews) celebrate(board());
    m_judge.start([game = m_game](const Control& control) { return judgeGame(game, control); },
                  [this](const Known<std::vector<JudgedMove>>& judged) {
                      std::vector<JudgedMove> moves = judged.value();
                      const auto mistakes = static_cast<int>(std::ranges::count_if(moves, &JudgedMove::isMistake));
                      const int stars = starsFor(m_hints, mistakes);
                      const bool isBest = addResult({true, stars, {}, clock()->milliseconds()});
                      say(isBest ? tr("Solved: a new best!") : tr("Solved!"),
                          tr("Time %1 · %2 · %3")
                              .arg(clockText(clock()->milliseconds()), tr("%n hint(s)", nullptr, m_hints),
                                   tr("%n mistake(s)", nullptr, mistakes)));
                      showText(m_stars, starsText(stars));
                      m_review->setMoves(std::move(moves));
                  });
}

void BoardPlayView::playAgain() {
    clock()->reset(0);
    loadGame({});
    saveSoon();
    board()->setFocus();
}

void BoardPlayView::press(Cell place, Qt::MouseButton button) {
    if (resume()) return;
    const Puzzle& puzzle = m_game.puzzle();
    if (m_won) return m_review->showMoveOn(place);
    if (const auto line = lineOfPlace(puzzle, place)) {
        std::vector<std::pair<Cell, Mark>> water;
        for (const Cell cell : cellsOn(puzzle, *line))
            if (m_game.now().marks[cell] == Mark::Open) water.emplace_back(cell, Mark::Water);
        if (m_game.mark(water)) finishMove();
        return;
    }
    const Mark wanted = button == Qt::RightButton ? Mark::Water : Mark::Ship;
    const Mark from = m_game.canMark(place) ? m_game.now().marks[place] : Mark::Open;
    m_stroke = {place, from, from == wanted ? Mark::Open : wanted, {}, false};
    drag(place);
    if (!m_game.canMark(place) && puzzle.givens[place] == Given::None)
        say(tr("In a trial"),
            tr("%1 was marked before this trial began. Accept or reject the trial to change it.").arg(cellText(place)));
}

void BoardPlayView::drag(Cell cell) {
    if (!m_stroke) return;
    Stroke& stroke = *m_stroke;
    const Cell anchor = stroke.anchor;
    if (!stroke.axis && cell != anchor)
        stroke.axis =
            std::abs(cell.row - anchor.row) > std::abs(cell.column - anchor.column) ? Axis::Down : Axis::Across;
    const Axis axis = stroke.axis.value_or(Axis::Across);
    const int reach = placeOf(cell, axis) - placeOf(anchor, axis);
    std::vector<std::pair<Cell, Mark>> marks;
    for (int i = 0; i <= std::abs(reach); ++i)
        if (const Cell next = along(anchor, axis, reach < 0 ? -i : i); m_game.now().marks[next] == stroke.from)
            marks.emplace_back(next, stroke.to);
    if (!m_game.mark(marks, stroke.changed)) return;
    stroke.changed = true;
    refresh();
}

void BoardPlayView::markCursor(Mark mark) {
    const Cell cursor = board()->cursorCell();
    if (m_won || resume() || m_stroke || !m_game.puzzle().givens.contains(cursor)) return;
    if (m_game.mark({{cursor, m_game.now().marks[cursor] == mark ? Mark::Open : mark}})) finishMove();
}

void BoardPlayView::keyPressEvent(QKeyEvent* event) {
    switch (m_won || event->modifiers() & (Qt::ControlModifier | Qt::AltModifier) ? 0 : event->key()) {
    case Qt::Key_S: return markCursor(Mark::Ship);
    case Qt::Key_W: return markCursor(Mark::Water);
    case Qt::Key_Delete:
    case Qt::Key_Backspace: return markCursor(Mark::Open);
    case Qt::Key_H: return hint();
    case Qt::Key_C: return check();
    case Qt::Key_B: return rewind();
    case Qt::Key_T: return act([this] { m_game.suppose(); });
    case Qt::Key_A: return act([this] { m_game.accept(); });
    case Qt::Key_R: return act([this] { m_game.reject(false); });
    case Qt::Key_O: return act([this] { m_game.reject(true); });
    case Qt::Key_P: return clock()->setPaused(!clock()->isPaused());
    default: return PlayView::keyPressEvent(event);
    }
}

} // namespace gridwright::battleships
