#include "app/jump/play/play_view.h"

#include "app/common/text.h"
#include "app/common/widgets/banner.h"
#include "app/common/widgets/celebration.h"
#include "app/common/widgets/parts.h"
#include "app/common/widgets/wrapping_row.h"
#include "app/jump/entry.h"
#include "app/jump/paint/route_key.h"
#include "app/jump/play/ending_box.h"
#include "app/jump/play/fanfare.h"
#include "app/jump/play/gauges.h"
#include "app/jump/play/help_box.h"
#include "app/jump/play/leg_card.h"
#include "app/jump/play/level_heading.h"
#include "app/jump/play/plan_list.h"
#include "app/jump/play/plan_wording.h"
#include "app/jump/play/review_panel.h"
#include "app/jump/wording.h"

#include <QKeyEvent>
#include <cmath>

namespace gridwright::jump {
namespace {

/// The moves of a route from the stop at which a stage begins up to the stage's next, if the route makes that stop.
std::optional<std::pair<int, int>> movesOf(const Track& track, const Stage& stage) {
    const auto stayOn = [&](std::optional<Cell> cell, int move) {
        while (move < track.moves() && (track.route()[move].action != Action::Wait || track.at(move).cell != cell))
            ++move;
        return move;
    };
    const int first = stage.from == track.at(0).cell ? 0 : stayOn(stage.from, 0);
    if (first == track.moves()) return std::nullopt;
    return std::pair(first, stayOn(stage.nextStop, first));
}

} // namespace

LevelPlayView::LevelPlayView(LevelDocument& document)
    : PlayView(document), m_document(document), m_game(document.level()), m_coach(m_game, document, keeper()),
      m_controls(*board(), m_planner, m_coach), m_painter(*board()), m_gauges(new Gauges(*board())),
      m_legCard(new LegCard(m_planner)), m_planList(new PlanList(m_planner)), m_help(new HelpBox(m_coach, keeper())),
      m_review(new ReviewPanel), m_ending(new EndingBox(m_coach, keeper(), endRow())) {
    m_motion.follow(m_game, false);
    buildPanel();
    addAboveBoard(m_gauges);
    addBelowBoard(new RouteKey(*board(), [this] { return scene(); }));
    adopt(m_coach.judgingJob(), tr("Judging your plan"), [this] { m_coach.judge(); });
    adopt(m_coach.adviceJob(), tr("Thinking"));
    for (Job* job : {&m_planner.aim().job(), &m_planner.paceJob()})
        adopt(*job, tr("Finding the way"));

    board()->paint = [this](QPainter& painter, const BoardLayout& layout, const Theme& theme) {
        m_painter.paint(painter, layout, theme, scene());
    };
    board()->describe = [this](Cell cell) { return describe(cell); };
    board()->takeKey = [this](const QKeyEvent& event) { return takeEndKey(event) || m_controls.takeKey(event); };
    const auto repaint = [this] { board()->update(); };
    connect(&m_planner, &Planner::changed, this, &LevelPlayView::notePlanned);
    connect(&m_planner, &Planner::selectionChanged, this, &LevelPlayView::showPlan);
    connect(&m_planner, &Planner::refused, this, [this](const QString& reason) {
        m_controls.forgetNumber();
        if (!m_game.isOver()) m_coach.say(tr("Not possible"), reason);
    });
    connect(&m_planner.aim(), &Aim::changed, this, &LevelPlayView::showGauges);
    connect(&m_motion, &Motion::moved, this, [this] {
        showGauges();
        celebrateOnArrival();
    });
    connect(&m_coach, &LevelCoach::moveChosen, &m_planner, &Planner::play);
    connect(&m_coach, &Coach::reviewed, this, &LevelPlayView::showResult);
    connect(&m_coach, &Coach::remarked, this, repaint);
    connect(m_help, &HelpBox::ghostToggled, this, repaint);
    connect(m_ending, &EndingBox::bestToggled, this, [this] {
        showResult();
        if (m_ending->showsBest()) selectBlamedLeg();
    });
    connect(m_review, &ReviewPanel::picked, this, &LevelPlayView::selectBlamedLeg);
    connect(&document, &Document::assessed, this, [this] {
        if (!isCurrent()) return;
        showGauges();
        showResult();
    });
}

void LevelPlayView::buildPanel() {
    m_waitOut = button(
        tr("Wait it out here"), [this] { m_planner.waitOutTheClock(); }, tr("Finish on the flag as you are (Enter)"));
    m_restart = button(tr("Restart"), [this] { goTo(0); }, tr("Back to the start; Redo replays your plan (R)"));
    m_planHeading = label(tr("Your plan"), "heading");
    m_coachCard = cardFor(m_coach, m_waitOut);
    // What is clicked again and again comes first, where nothing above it can change its height.
    for (QWidget* part : std::initializer_list<QWidget*>{new LevelHeading(m_document), m_legCard, m_planHeading,
                                                         m_planList, m_review, m_coachCard})
        panel()->addWidget(part);
    panel()->setStretchFactor(m_planList, 100);
    panel()->setStretchFactor(m_review, 100);
    panel()->addStretch(1);
    panel()->addWidget(wrappingRow({standingRow(), nullptr, m_restart}));
    addBelowPanel(column({m_help, m_ending}));
}

std::optional<QByteArray> LevelPlayView::takeUpPuzzle() {
    m_game = Game(m_document.level());
    m_planner.catchUp();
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
    m_planner.catchUp();
    m_help->beginGame();
    m_ending->beginGame();
    m_hasFinishedOnce = isFinished();
    refresh(false);
    return true;
}

QString LevelPlayView::describe(Cell cell) const {
    QString text = Wording::ofCell(m_game.level(), cell);
    if (m_game.isPlayable() && cell == m_game.now().cell)
        return tr("%1; you are here, with %2 energy").arg(text, numberText(m_game.now().energy));
    const auto preview = PlanWording::previewOf(m_game, m_planner.aim(), false);
    if (!preview || cell != m_planner.aim().cell()) return text;
    return QStringList{text, preview->heading, preview->lines.first()}.join("; ");
}

Runner LevelPlayView::bestRunner() const {
    const auto& optimum = m_document.optimum();
    if (!optimum || optimum->isEmpty() || !isCurrent()) return {};
    if (m_game.isOver())
        return m_ending->showsBest() ? Runner::still(m_nearestBest, Owner::Solver, tr("A best route")) : Runner();
    if (!m_help->showsGhost()) return {};
    const double second = m_motion.second();
    const auto whole = static_cast<std::int64_t>(second);
    return {optimum, Owner::Solver,
            std::lerp(optimum->positionAt(whole), optimum->positionAt(whole + 1), second - std::floor(second)), false};
}

Scene LevelPlayView::scene() const {
    Scene shown(m_game.level());
    if (!m_game.isPlayable()) return shown;
    shown.main = m_motion.runner();
    shown.second = bestRunner();
    shown.cursor = m_planner.aim().cell();
    shown.cheer = m_motion.cheering();
    if (m_motion.hasArrived()) shown.failure = PlanWording::failureOf(m_game.plan());
    shown.preview = PlanWording::previewOf(m_game, m_planner.aim(), !board()->isZoomed());
    if (const std::optional<Move>& advised = m_coach.advised())
        shown.focus = {{after(m_game.level(), m_game.now(), *advised).cell}, tr("The hint")};
    if (const Decision* decision = m_ending->showsBest() ? m_review->decision() : nullptr) {
        shown.focus = {{decision->made.from}, tr("The decision")};
        shown.main.stressed = movesOf(*shown.main.track, decision->made);
        if (shown.second.track) shown.second.stressed = movesOf(*shown.second.track, decision->better);
    }
    return shown;
}

Picture LevelPlayView::picture() const {
    Scene shown = scene();
    shown.preview.reset();
    return pictureOf(shown, m_document.about());
}

void LevelPlayView::goTo(int turns) {
    if (!m_game.isPlayable() || turns < 0) return;
    m_game.goTo(turns);
    m_planner.catchUp();
    noteMove(m_game.isOver());
    refresh(false);
}

void LevelPlayView::redo() {
    if (canRedo()) goTo(m_game.turns() + 1);
}

void LevelPlayView::notePlanned(Planner::Change change) {
    if (change == Planner::Change::Dragged) {
        m_coach.judgingJob().cancel();
        m_motion.follow(m_game, false);
        return showPlan();
    }
    if (m_help->showsGhost()) keeper().noteAid(Aid::Answer);
    keeper().noteNewMove(m_game.isOver());
    noteMove(m_game.isOver());
    const bool advances = change == Planner::Change::Advanced;
    refresh(advances);
    if (!isFinished()) return;
    // Tuning a finished plan is celebrated only at par, since the fanfare covers the route.
    m_owesFanfare = !std::exchange(m_hasFinishedOnce, true) || advances || m_game.score() == m_document.par();
}

void LevelPlayView::keyPressEvent(QKeyEvent* event) {
    const bool isOn = m_help->isVisible() && m_game.isPlayable();
    switch (isPlain(*event) ? event->key() : 0) {
    case Qt::Key_B: return m_ending->toggleBest();
    case Qt::Key_H: return isOn ? m_coach.hint() : m_ending->giveClue();
    case Qt::Key_L: return isOn ? m_coach.waitWhileHarmless() : void();
    case Qt::Key_R: return m_game.isOver() ? playAgain() : goTo(0);
    default: return PlayView::keyPressEvent(event);
    }
}

void LevelPlayView::refresh(bool advances) {
    m_controls.forgetNumber();
    m_owesFanfare = false;
    delete m_fanfare;
    m_motion.follow(m_game, advances);
    if (!m_planner.aim().cell()) {
        board()->setCursorCell(m_game.now().cell);
        board()->hideCursor();
        board()->reveal(m_game.now().cell);
    }
    const bool isOver = m_game.isPlayable() && m_game.isOver();
    m_waitOut->setVisible(!isOver && !m_game.plan().failingMove() && m_game.now().cell == m_game.level().target);
    m_help->setVisible(!isOver);
    m_help->setEnabled(m_game.isPlayable());
    m_restart->setVisible(!isOver);
    m_restart->setEnabled(m_game.canUndo());
    // A finished plan that is being tuned keeps its panel until the new result comes, so that nothing flickers.
    if (!isOver) m_ending->hide();
    m_coach.judge();
    showPlan();
    emit undoStateChanged();
}

void LevelPlayView::showPlan() {
    m_legCard->refresh();
    m_planList->refresh();
    m_planList->setVisible(m_planList->rowCount() > 0 && !m_ending->showsBest());
    m_planHeading->setVisible(!m_planList->isHidden());
    m_review->setVisible(m_ending->showsBest());
    m_legCard->setVisible(!m_ending->showsBest());
    m_coachCard->setVisible(!m_ending->showsBest());
    showGauges();
}

void LevelPlayView::showGauges() {
    const std::optional<Plan>& previewed = m_planner.aim().outcome();
    Gauges::Reading reading = Gauges::Reading::of(m_game.level(), m_game.plan(), previewed ? &*previewed : nullptr,
                                                  m_document.par().value_or(0));
    if (!m_motion.hasArrived() && !previewed) reading.energy = reading.energyAfter = m_motion.energy();
    m_gauges->setReading(std::move(reading));
    board()->refresh();
}

void LevelPlayView::showResult() {
    const std::optional<Hindsight>& hindsight = m_coach.hindsight();
    if (!hindsight || !m_game.isOver()) return;
    const bool isPar = m_game.score() == hindsight->par;
    stressEndRow(isPar, tr("Try again"));
    m_ending->present(isPar);
    if (m_ending->showsBest()) {
        m_nearestBest =
            hindsight->best.empty() ? nullptr : std::make_shared<const Track>(m_game.level(), hindsight->best);
        m_review->present(m_game.level(), *hindsight, *m_motion.runner().track, m_nearestBest.get());
    }
    showPlan();
    celebrateOnArrival();
}

void LevelPlayView::selectBlamedLeg() {
    if (const Decision* decision = m_review->decision()) m_planner.selectLegOn(decision->made.from);
    board()->update();
}

void LevelPlayView::celebrateOnArrival() {
    if (!m_owesFanfare || !m_motion.hasArrived() || !m_coach.hindsight()) return;
    m_owesFanfare = false;
    const std::int64_t par = m_coach.hindsight()->par;
    if (m_game.score() == par) celebrate(board());
    m_motion.cheer();
    m_fanfare = showFanfare(board(), m_coach.remark().stars.value_or(0), m_coach.remark().heading,
                            tr("%1 of %2").arg(numberText(m_game.score()), numberText(par)));
}

} // namespace gridwright::jump
