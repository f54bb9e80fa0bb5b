#include "app/jump/solve/solve_view.h"

#include "app/common/board/board_view.h"
#include "app/common/text.h"
#include "app/common/widgets/banner.h"
#include "app/common/widgets/choosers.h"
#include "app/common/widgets/parts.h"
#include "app/common/widgets/transport_bar.h"
#include "app/jump/paint/route_key.h"
#include "app/jump/panel_list.h"
#include "app/jump/solve/check_page.h"
#include "app/jump/solve/heat_panel.h"
#include "app/jump/solve/route_page.h"
#include "app/jump/solve/what_if_page.h"
#include "app/jump/solve/why_page.h"
#include "app/jump/tool_ids.h"
#include "app/jump/wording.h"
#include "solver/core/cells.h"

namespace gridwright::jump {
namespace {

QString noWinText() { return SolveView::tr("The score when no route wins"); }

} // namespace

SolveView::SolveView(LevelDocument& document)
    : m_document(document), m_painter(*board()), m_transport(new TransportBar(m_playback)),
      m_route(new RoutePage(m_study)), m_why(new WhyPage(m_study)) {
    // These come after the two lists, which the view points into, and before the other pages, so that it has forgotten
    // a level before they report on the next.
    connect(&m_study, &Study::opened, this, &SolveView::clear);
    connect(&m_study, &Study::solved, this, &SolveView::showRoute);
    connect(&m_study, &Study::advanced, this, &SolveView::showAnalysis);
    buildPanel();
    addBelowBoard(new RouteKey(*board(), [this] { return scene(); }));
    addTransport(m_transport);
    adopt(m_study.job(), tr("Analysing"), [this] { start(); });
    adopt(m_check->job(), tr("Checking"));

    board()->setWatched(true);
    board()->paint = [this](QPainter& painter, const BoardLayout& layout, const Theme& theme) {
        m_painter.paint(painter, layout, theme, scene());
        m_heat->setNumbersDrawn(hasRoomForHeatNumbers(layout));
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
    connect(m_route, &RoutePage::picked, &m_playback, &Playback::seek);
    connect(m_route, &RoutePage::varied, this, [this](const Level& level) {
        m_study.open(level);
        turnTo(Moves);
    });
    connect(m_why, &WhyPage::picked, &m_playback, &Playback::seek);
    connect(&m_why->ideas(), &IdeaList::pickChanged, this, [this] {
        if (!m_why->ideas().cells().empty()) showComparison();
    });
    connect(m_rivals, &StepList::picked, this, &SolveView::pickRival);
    connect(m_check, &CheckPage::checked, this, &SolveView::showComparison);
    connect(m_check, &CheckPage::judgeRequested, this, [this] { emit toolRequested(judgeToolId); });
    connect(m_whatIf, &WhatIfPage::varied, &m_study, &Study::open);
    connect(m_whatIf, &WhatIfPage::kept, this, [this] { m_document.edit(m_study.level()); });
    connect(&document, &Document::puzzleChanged, this, &SolveView::start);
    start();
}

void SolveView::buildPanel() {
    m_bestName = paragraph({}, "muted");
    m_bestName->setAlignment(Qt::AlignVCenter);
    m_bestName->setMinimumWidth(28);
    m_best = label();
    m_best->setMinimumHeight(34);
    // It changes on every frame, and only a label of fixed size does that without the panel being laid out again.
    m_now = label(tr("Energy now: %1").arg(numberText((maxPower + 1) * maxAmount) + " "), "muted");
    m_now->setFixedSize(m_now->sizeHint().expandedTo({m_now->fontMetrics().horizontalAdvance(noWinText()), 0}));
    m_diagnosis = paragraph();
    m_plot = new Plot(tr("Energy over time"));
    m_plot->describe = [this](qint64 second) {
        return tr("Second %1: %2 energy").arg(numberText(second), numberText(m_clock.energyAt(second)));
    };
    m_rivals = new PanelList(tr("Rival plans"), 12);
    m_rivals->setDimsFuture(false);
    m_heat = new HeatPanel(m_study);
    m_whatIf = new WhatIfPage(m_study, m_document);
    m_check = new CheckPage(m_study);
    const QString aboutRivals =
        tr("For each charger, the best route that waits on it and on none stronger. Pick one to draw it.");
    m_pages = {m_route, m_why, column({paragraph(aboutRivals, "muted"), m_rivals}), m_whatIf, m_check};
    m_tabs = new Chooser(QStringList{tr("Route"), tr("Why"), tr("Rivals"), tr("What if"), tr("Check")},
                         [this](int page) { turnTo(static_cast<Page>(page)); });
    // In a narrow panel the names give up their padding.
    m_tabs->setMinimumWidth(200);
    QWidget* headline = row({m_bestName, m_best});
    static_cast<QBoxLayout*>(headline->layout())->setStretchFactor(m_bestName, 1);
    panel()->setSpacing(6);
    for (QWidget* part : std::initializer_list<QWidget*>{headline, m_now, m_diagnosis, m_tabs, m_plot})
        panel()->addWidget(part);
    // Not a QStackedWidget, which would make every page as tall as the tallest.
    for (QWidget* page : m_pages) {
        panel()->addWidget(page, 1);
        page->setVisible(page == m_pages[Moves]);
    }
    panel()->addWidget(m_heat);
    m_unfold = row({button(
                        tr("More about this level"), [this] { setFolded(false); },
                        tr("The route, why it is best, its rivals and the heat map"), "link"),
                    nullptr});
    panel()->addWidget(m_unfold);
    m_unfold->hide();
}

void SolveView::setFolded(bool isFolded) {
    m_tabs->setVisible(!isFolded);
    m_heat->setVisible(!isFolded);
    m_unfold->setVisible(isFolded);
    showOrHidePlot();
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
            banner()->inform(tr("This is the level with E = %1 and T = %2, in place of its own.")
                                 .arg(numberText(m_study.level().energy), numberText(m_study.level().seconds)),
                             tr("Back to the level"), [this] { m_study.open(m_document.level()); });
    }
    if (page == Check) m_check->setFocus();
    showComparison();
}

void SolveView::check(const QString& answer) {
    m_check->setAnswer(answer);
    turnTo(Check);
}

void SolveView::serveTheJudge() {
    m_check->serveTheJudge();
    setFolded(true);
    turnTo(Check);
}

void SolveView::start() {
    m_whatIf->forgetCurves();
    m_study.open(m_document.level());
    banner()->hide();
    if (const QString problem = m_document.problem(); !problem.isEmpty())
        banner()->warn(problem, tr("Edit"), [this] { emit editRequested(); });
}

Runner SolveView::comparison() const {
    switch (static_cast<Page>(m_tabs->current())) {
    case Moves: return Runner::still(m_study.findings().nearestMiss, Owner::Other, tr("The nearest miss"));
    case Why: return m_why->ideas().without();
    case Rivals: return Runner::still(m_rival, Owner::Other, tr("The rival"));
    case Check: return Runner::still(m_check->track(), m_check->owner());
    case WhatIf: break;
    }
    return {};
}

Scene SolveView::scene() const {
    Scene shown(m_study.level());
    const Study::Findings& findings = m_study.findings();
    shown.heat = m_heat->heat();
    shown.namesLongestJump = m_tabs->current() == Check;
    if (findings.best >= 0) shown.main = {findings.track, Owner::Solver, m_playback.step() + m_playback.fraction()};
    shown.second =
        m_heat->way() ? Runner::still(m_heat->way(), Owner::Other, tr("The best way to that cell")) : comparison();
    if (const auto& other = shown.second.track; other && shown.main.position > 0 && !m_heat->way()) {
        // Both run on the same clock, and a jump that is under way in one is so in the other.
        const std::int64_t now = second();
        const double from = m_clock.positionAt(now);
        const double span = m_clock.positionAt(now + 1) - from;
        const double part = span > 0 ? std::clamp((m_playback.position() - from) / span, 0.0, 1.0) : 0;
        shown.second.position = std::lerp(other->positionAt(now), other->positionAt(now + 1), part);
        shown.second.showsFuture = shown.second.showsFigure = true;
    }
    if (m_tabs->current() == Why) shown.focus = {m_why->ideas().cells(), tr("The idea")};
    if (findings.diagnosis) shown.focus = {{findings.diagnosis->furthest}, tr("Nearest to the flag")};
    if (m_tabs->current() == Rivals && m_rivalCharger) shown.focus = {{*m_rivalCharger}};
    if (m_tabs->current() == Check && m_check->fault()) shown.focus = {{*m_check->fault()}, tr("Where it went wrong")};
    return shown;
}

Picture SolveView::picture() const {
    Picture shown = pictureOf(scene(), m_document.about());
    if (const auto best = m_study.findings().best) shown.facts += " · " + Wording::parText(*best);
    return shown;
}

void SolveView::clear() {
    m_rivalJob.cancel();
    m_rival.reset();
    m_rivalCharger.reset();
    m_clock = {};
    m_rivals->clearRows();
    m_bestName->setText(
        showsVariant() ? tr("Best if E = %1 and T = %2")
                             .arg(shortNumberText(m_study.level().energy), shortNumberText(m_study.level().seconds))
                       : tr("Par, the best score"));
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
        stated && stated != findings.best && !showsVariant() && m_tabs->current() == Moves)
        banner()->inform(tr("The stated answer, %1, is not the best score.").arg(numberText(*stated)), tr("Check it"),
                         [this, stated] { check(QString::number(*stated)); });
    if (*findings.best < 0) {
        constexpr std::int64_t secondsShownSingly = 60;
        Route idling(std::min(level.seconds, secondsShownSingly), {Action::Wait, 1});
        if (level.seconds > secondsShownSingly) idling.push_back({Action::Wait, level.seconds - secondsShownSingly});
        m_clock = Track(level, idling);
        if (!showsVariant() && m_unfold->isHidden()) m_heat->setOn(true);
    } else {
        m_clock = *findings.track;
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
    const Runner other = comparison();
    // The plots of "What if" must not move under the pointer, so nothing above them comes or goes.
    const bool varies = m_tabs->current() == WhatIf;
    showOrHidePlot();
    m_plot->setData(findings.best >= 0 ? energyPlotOf({{&m_clock, Owner::Solver}, {other.track.get(), other.owner}})
                                       : PlotData());
    showText(m_diagnosis, findings.diagnosis && !varies ? Wording::nameOf(*findings.diagnosis) + ". " +
                                                              Wording::sentenceOf(m_study.level(), *findings.diagnosis)
                                                        : QString());
    showMoment();
}

void SolveView::showOrHidePlot() {
    // Under the judge's verdict, a small window has room for the page alone.
    constexpr int leastHeight = 460;
    const int page = m_tabs->current();
    m_plot->setVisible(m_unfold->isHidden() && page != WhatIf && page != Why && m_study.findings().best != -1 &&
                       height() >= leastHeight);
}

void SolveView::resizeEvent(QResizeEvent* event) {
    ModeView::resizeEvent(event);
    showOrHidePlot();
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
    const bool hasRoute = m_study.findings().best >= 0;
    m_now->setText(m_study.findings().best == -1 ? noWinText()
                   : !hasRoute                   ? tr("Starting with %1").arg(numberText(level.energy))
                                                 : tr("Energy now: %1").arg(numberText(m_clock.energyAt(now))));
    m_plot->setCursorAt(now);
    m_heat->setSecond(now);
    m_route->showMove(move);
    m_why->showMove(move);
    if (hasRoute && m_playback.isPlaying()) board()->reveal(m_clock.at(move + 1).cell);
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
            // The best rival is the route that is drawn already.
            const bool isDrawn = route.value() == m_clock.route();
            m_rival =
                route->empty() || isDrawn ? nullptr : std::make_shared<const Track>(m_study.level(), route.value());
            showComparison();
        });
}

} // namespace gridwright::jump
