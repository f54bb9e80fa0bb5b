#include "app/jump/solve/solve_view.h"

#include "app/common/board/board_view.h"
#include "app/common/text.h"
#include "app/common/widgets/banner.h"
#include "app/common/widgets/choosers.h"
#include "app/common/widgets/parts.h"
#include "app/common/widgets/step_list.h"
#include "app/common/widgets/transport_bar.h"
#include "app/jump/solve/check_page.h"
#include "app/jump/solve/heat_panel.h"
#include "app/jump/solve/what_if_page.h"
#include "app/jump/wording.h"
#include "solver/core/cells.h"

namespace gridwright::jump {

SolveView::SolveView(LevelDocument& document) : m_document(document), m_transport(new TransportBar(m_playback)) {
    // These come first, so that the view has forgotten a level before its pages report on the next.
    connect(&m_study, &Study::opened, this, &SolveView::clear);
    connect(&m_study, &Study::solved, this, &SolveView::showRoute);
    connect(&m_study, &Study::advanced, this, &SolveView::showAnalysis);
    buildPanel();
    addTransport(m_transport);
    adopt(m_study.job(), tr("Analysing"), [this] { start(); });
    adopt(m_check->job(), tr("Checking"));

    board()->setWatched(true);
    board()->paint = [this](QPainter& painter, const BoardLayout& layout, const Theme& theme) {
        paintLevel(painter, layout, theme, scene());
    };
    board()->describe = [this](Cell cell) {
        const QString text = Wording::ofCell(m_study.level(), cell);
        return m_heat->heat().contains(cell) ? tr("%1, best energy %2").arg(text, numberText(m_heat->heat()[cell]))
                                             : text;
    };
    m_playback.durationOf = [this](int move) { return secondsOf(m_clock.route()[move]) > 1 ? 1000 : 520; };

    connect(&m_playback, &Playback::moved, this, &SolveView::showMoment);
    connect(board(), &BoardView::hovered, m_heat, &HeatPanel::setHovered);
    connect(m_heat, &HeatPanel::changed, board(), qOverload<>(&QWidget::update));
    connect(m_heat, &HeatPanel::secondAsked, this, &SolveView::seekSecond);
    connect(m_plot, &Plot::picked, this, &SolveView::seekSecond);
    connect(m_moves, &StepList::picked, this, [this](int move) { m_playback.seek(move + 1); });
    connect(m_phaseList, &StepList::picked, this,
            [this](int phase) { m_playback.seek(m_phases[phase].firstMove + m_phases[phase].moves); });
    connect(m_rivals, &StepList::picked, this, &SolveView::pickRival);
    connect(m_check, &CheckPage::checked, this, &SolveView::showComparison);
    connect(m_whatIf, &WhatIfPage::varied, &m_study, &Study::open);
    connect(m_whatIf, &WhatIfPage::kept, this, [this] { m_document.edit(m_study.level()); });
    connect(&document, &Document::puzzleChanged, this, &SolveView::start);
    start();
}

void SolveView::buildPanel() {
    m_best = label();
    m_best->setMinimumHeight(34);
    m_now = label({}, "muted");
    m_diagnosis = paragraph();
    m_plot = new Plot(tr("Energy over time"));
    m_plot->describe = [this](qint64 second) {
        return tr("Second %1: %2 energy").arg(numberText(second), numberText(m_clock.energyAt(second)));
    };
    m_moves = new StepList(tr("Route"));
    m_phaseList = new StepList(tr("Phases"));
    m_phaseText = paragraph();
    m_phaseText->setMinimumHeight(4 * fontMetrics().lineSpacing());
    m_rivals = new StepList(tr("Rival plans"));
    m_rivals->setDimsFuture(false);
    m_heat = new HeatPanel(m_study);
    m_whatIf = new WhatIfPage(m_study, m_document);
    m_check = new CheckPage(m_study);
    const QString aboutRivals =
        tr("For each charger, the best route that waits on it and on none stronger. Pick one to draw it.");
    m_pages = {m_moves, column({m_phaseList, card({m_phaseText})}), column({paragraph(aboutRivals, "muted"), m_rivals}),
               m_whatIf, m_check};
    m_tabs = new Chooser(QStringList{tr("Route"), tr("Why"), tr("Rivals"), tr("What if"), tr("Check")},
                         [this](int page) { turnTo(static_cast<Page>(page)); });
    panel()->addWidget(row({label(tr("Best final energy"), "muted"), nullptr}));
    panel()->setSpacing(6);
    for (QWidget* part : std::initializer_list<QWidget*>{m_best, m_now, m_diagnosis, m_tabs, m_plot})
        panel()->addWidget(part);
    // Not a QStackedWidget, which would make every page as tall as the tallest.
    for (QWidget* page : m_pages) {
        panel()->addWidget(page, 1);
        page->setVisible(page == m_pages[RoutePage]);
    }
    panel()->addWidget(m_heat);
}

void SolveView::turnTo(Page page) {
    m_tabs->setCurrent(page);
    for (QWidget* other : m_pages)
        if (other != m_pages[page]) other->hide();
    m_pages[page]->show();
    if (showsVariant()) {
        // An answer is always checked against the level itself; the other pages say that they show a variant.
        banner()->hide();
        if (page == Check)
            m_study.open(m_document.level());
        else if (page != WhatIf)
            banner()->inform(tr("This is the level with E = %1 and T = %2, as chosen under What if.")
                                 .arg(numberText(m_study.level().energy), numberText(m_study.level().seconds)),
                             tr("Back to the level"), [this] { m_study.open(m_document.level()); });
    }
    if (page == Check) m_check->setFocus();
    showComparison();
}

void SolveView::start() {
    m_whatIf->forgetCurves();
    m_study.open(m_document.level());
    banner()->hide();
    if (const QString problem = m_document.problem(); !problem.isEmpty())
        banner()->warn(problem, tr("Edit"), [this] { emit editRequested(); });
}

std::shared_ptr<const Track> SolveView::rivalTrack() const {
    return m_tabs->current() == RivalsPage ? m_rival : m_tabs->current() == Check ? m_check->track() : nullptr;
}

Scene SolveView::scene() const {
    Scene shown(m_study.level());
    const Study::Findings& findings = m_study.findings();
    shown.heat = m_heat->heat();
    if (findings.best >= 0) shown.player = {findings.track, m_playback.step() + m_playback.fraction()};
    if (const auto& way = m_heat->way()) {
        shown.rival = {way, static_cast<double>(way->moves()), false, false};
    } else if (const auto rival = rivalTrack()) {
        // Both run on the same clock, and a jump that is under way in one is so in the other.
        const std::int64_t now = second();
        const double from = m_clock.positionAt(now);
        const double span = m_clock.positionAt(now + 1) - from;
        const double part = span > 0 ? std::clamp((m_playback.position() - from) / span, 0.0, 1.0) : 0;
        shown.rival = {rival, std::lerp(rival->positionAt(now), rival->positionAt(now + 1), part)};
    }
    if (findings.diagnosis) shown.focus = {findings.diagnosis->furthest};
    if (m_tabs->current() == RivalsPage && m_rivalCharger) shown.focus = {*m_rivalCharger};
    if (m_tabs->current() == Check && m_check->fault()) shown.focus = {*m_check->fault()};
    return shown;
}

void SolveView::clear() {
    m_rivalJob.cancel();
    m_rival.reset();
    m_rivalCharger.reset();
    m_phases.clear();
    m_clock = {};
    for (StepList* list : {m_moves, m_phaseList, m_rivals})
        list->clearRows();
    showFigure(m_best, problemWith(m_study.level()) ? QString("–") : QString("…"));
    if (m_tabs->current() != WhatIf) m_diagnosis->hide();
    board()->setShape(shapeOf(m_study.level()));
    m_playback.setStepCount(0);
    showComparison();
}

void SolveView::showRoute() {
    const Level& level = m_study.level();
    const Study::Findings& findings = m_study.findings();
    showFigure(m_best, numberText(*findings.best));
    if (const auto stated = m_document.entry().statedEnergy;
        stated && stated != findings.best && !showsVariant() && m_tabs->current() == RoutePage)
        banner()->inform(tr("The stated answer, %1, is not the best score.").arg(numberText(*stated)), tr("Check it"),
                         [this, stated] {
                             m_check->setAnswer(QString::number(*stated));
                             turnTo(Check);
                         });
    if (*findings.best < 0) {
        constexpr std::int64_t secondsShownSingly = 60;
        Route idling(std::min(level.seconds, secondsShownSingly), {Action::Wait, 1});
        if (level.seconds > secondsShownSingly) idling.push_back({Action::Wait, level.seconds - secondsShownSingly});
        m_clock = Track(level, idling);
        if (!showsVariant()) m_heat->setOn(true);
    } else {
        m_clock = *findings.track;
        m_phases = phasesOf(level, m_clock.route());
        for (int move = 0; move < m_clock.moves(); ++move)
            m_moves->addRow(Wording::ofMove(level, m_clock.at(move), m_clock.route()[move]),
                            changeText(m_clock.at(move + 1).energy - m_clock.at(move).energy));
        for (const Phase& phase : m_phases)
            m_phaseList->addRow(Wording::nameOf(phase), changeText(phase.to.energy - phase.from.energy));
    }
    m_playback.setStepCount(m_clock.moves());
    m_playback.seek(*findings.best < 0 || showsVariant() ? m_clock.moves() : 0);
    showComparison();
}

void SolveView::showAnalysis() {
    const Study::Findings& findings = m_study.findings();
    if (findings.rivals && m_rivals->rowCount() == 0)
        for (const Rival& rival : *findings.rivals)
            m_rivals->addRow(Wording::ofRival(rival),
                             rival.score < 0                ? tr("cannot finish")
                             : rival.score == findings.best ? tr("the best")
                             : rival.score < 100'000
                                 ? tr("%1 (−%2)").arg(numberText(rival.score), numberText(*findings.best - rival.score))
                                 : tr("%1 less").arg(numberText(*findings.best - rival.score)));
    showComparison();
}

void SolveView::showComparison() {
    const Study::Findings& findings = m_study.findings();
    const auto rival = rivalTrack();
    // The plots of "What if" must not move under the pointer, so nothing above them comes or goes.
    const bool varies = m_tabs->current() == WhatIf;
    m_plot->setVisible(!varies && findings.best != -1);
    m_plot->setData(findings.best >= 0 ? energyPlotOf(m_clock, rival ? *rival : Track()) : PlotData());
    showText(m_diagnosis, findings.diagnosis && !varies ? Wording::nameOf(*findings.diagnosis) + ". " +
                                                              Wording::sentenceOf(m_study.level(), *findings.diagnosis)
                                                        : QString());
    showMoment();
}

std::int64_t SolveView::second() const { return m_exactSecond.value_or(m_clock.secondAt(m_playback.position())); }

void SolveView::seekSecond(std::int64_t second) {
    m_exactSecond = std::min(second, m_study.level().seconds);
    m_playback.seek(m_clock.positionAt(*m_exactSecond));
}

void SolveView::showMoment() {
    if (m_exactSecond && (m_clock.isEmpty() || m_clock.positionAt(*m_exactSecond) != m_playback.position()))
        m_exactSecond.reset();
    const Level& level = m_study.level();
    const std::int64_t now = second();
    const int move = m_playback.step();
    const QString caption = level.seconds < 100'000 ? tr("second %1 of %2") : tr("second %1");
    const auto captionAt = [&](std::int64_t at) {
        return level.seconds < 100'000 ? caption.arg(numberText(at), numberText(level.seconds))
                                       : caption.arg(numberText(at));
    };
    m_transport->setCaption(captionAt(now), captionAt(level.seconds));
    m_now->setText(m_phases.empty() ? tr("Starting with %1").arg(numberText(level.energy))
                                    : tr("Energy now: %1").arg(numberText(m_clock.energyAt(now))));
    m_plot->setCursorAt(now);
    m_heat->setSecond(now);
    m_moves->showRow(move);
    const auto later = std::ranges::upper_bound(m_phases, std::max(move, 0), {}, &Phase::firstMove);
    m_phaseList->showRow(static_cast<int>(later - m_phases.begin()) - 1);
    m_phaseText->setText(m_phases.empty() ? tr("There is no route to explain.") : Wording::sentenceOf(*(later - 1)));
    if (!m_phases.empty() && m_playback.isPlaying()) board()->reveal(m_clock.at(move + 1).cell);
    board()->update();
}

void SolveView::pickRival(int row) {
    const Rival rival = m_study.findings().rivals->at(row);
    m_rivals->showRow(row);
    m_rivalCharger = rival.charger;
    m_rivalJob.start(
        [level = m_study.level(), rival](const Control& control) { return routeOf(level, rival, control); },
        [this](const Known<Route>& route) {
            if (!route.isKnown()) return;
            m_rival = route->empty() ? nullptr : std::make_shared<const Track>(m_study.level(), route.value());
            showComparison();
        });
}

} // namespace gridwright::jump
