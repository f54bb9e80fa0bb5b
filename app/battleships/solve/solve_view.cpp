#include "app/battleships/solve/solve_view.h"

#include "app/battleships/fleet_view.h"
#include "app/battleships/solve/case_tree_view.h"
#include "app/battleships/solve/outline_view.h"
#include "app/battleships/solve/step_card.h"
#include "app/battleships/why_not_tool.h"
#include "app/battleships/wording.h"
#include "app/common/board/announce.h"
#include "app/common/board/board_view.h"
#include "app/common/text.h"
#include "app/common/widgets/banner.h"
#include "app/common/widgets/parts.h"
#include "app/common/widgets/transport_bar.h"
#include "app/common/widgets/wrapping_row.h"
#include "solver/core/cells.h"

#include <QComboBox>

namespace gridwright::battleships {
namespace {

/// With %1 for the cell.
QString captionOfDecider(const Timeline::Beat& beat, int grounds) {
    if (beat.branch) return SolveView::tr("%1 is only supposed, in this case.");
    const QString decides = beat.depth > 0 ? SolveView::tr("This step decides %1 within its case.")
                                           : SolveView::tr("This step decides %1.");
    return decides + ' ' +
           (grounds == 0 ? SolveView::tr("It needs no earlier one.")
                         : SolveView::tr("It rests on %n earlier step(s), flagged in the list.", nullptr, grounds));
}

} // namespace

SolveView::SolveView(BoardDocument& document)
    : m_document(document), m_proof(document.puzzle()), m_reply(document.puzzle()), m_player(m_proof) {
    makePanel();
    makeTransport();
    addBesideBoard(m_tree = new CaseTreeView);
    adopt(m_proof.job(), tr("Looking for a proof"), [this] { start(); });
    adopt(m_reply.job(), tr("Looking for the reason"), [this] {
        if (!m_questions.empty()) openReply();
    });

    board()->setWatched(true);
    board()->paint = [this](QPainter& painter, const BoardLayout& layout, const Theme& theme) {
        Scene scene = m_player.scene();
        if (m_whyNot->isOut()) scene.highlights = {};
        scene.carried = m_whyNot->drawnShip();
        paintBoard(painter, layout, theme, scene);
    };
    board()->describe = [this](Cell place) {
        return Names::ofPlace(m_player.page().scene.puzzle, m_player.page().scene.marks, place);
    };

    board()->takeKey = [this](const QKeyEvent& event) { return takeBoardKey(event); };
    connect(board(), &BoardView::pressed, this, &SolveView::explainCell);
    connect(&m_player.playback(), &Playback::moved, board(), [this, shown = 1.0]() mutable {
        if (std::exchange(shown, m_player.growth()) != m_player.growth()) board()->update();
    });
    connect(&m_player, &ProofPlayer::opened, this, [this] {
        showTree(false);
        m_grounds.clear();
        showIdeas();
    });
    connect(&m_player, &ProofPlayer::grew, this, &SolveView::showIdeas);
    connect(&m_player, &ProofPlayer::turned, this, &SolveView::showPage);
    connect(m_tree, &CaseTreeView::picked, this, [this](int beat) {
        m_player.goToBeat(beat, false);
        showTree(false);
    });
    connect(&m_proof, &Argument::finished, this, [this](const Argument::Notice& notice) {
        m_noticeOnProof = notice;
        if (m_questions.empty()) showNotice(notice);
        turnToWantedBeat();
    });
    connect(&m_reply, &Argument::finished, this, [this](const Argument::Notice& notice) {
        showNotice(notice);
        const Question& question = m_questions.back();
        if (m_reply.timeline().size() > 0 && (question.guess || !question.steps.empty())) m_player.goToBeat(0, false);
    });
    connect(&document, &Document::puzzleChanged, this, &SolveView::start);
    start();
}

void SolveView::makePanel() {
    m_detourTitle = paragraph({}, "heading");
    m_back = button({}, [this] { returnToAsker(); }, tr("Escape"), "link");
    m_toProof = button(
        tr("The whole proof"),
        [this] {
            returnToProof();
            emit answerShown();
        },
        {}, "link");
    m_detour = column({wrappingRow({m_back, nullptr, m_toProof}), m_detourTitle});
    m_card = new StepCard(true);
    m_whyNot = new WhyNotTool(*board(), [this]() -> const Puzzle& { return m_document.puzzle(); });
    m_fleet = new FleetView(true);
    m_skip = button(
        tr("Skip"),
        [this] {
            if (const auto beat = m_player.beatAfterCases()) m_player.playback().show(*beat);
        },
        tr("Go past this case, or all these cases (S)"), "link");
    m_treeLink = button({}, [this] { showTree(m_tree->isHidden()); }, tr("Every case as a small board (T)"), "link");
    m_outlineTitle = label(tr("The argument"), "heading");
    m_outline = new OutlineView(m_player);
    keepRoomFor(m_outline);
    m_why = paragraph({}, "muted");
    m_wayBack = button(tr("‹ Back"), [this] { m_player.goBack(); }, tr("Return to where you were (Escape)"), "link");
    m_why->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    m_why->setMinimumHeight(2 * fontMetrics().lineSpacing());
    QPushButton* whyNot = button(
        tr("Why not…?"), [this] { m_whyNot->setOut(!m_whyNot->isOut()); },
        tr("Put a mark or a ship where you thought it went (N)"), "link");
    for (QWidget* widget : std::initializer_list<QWidget*>{
             m_detour, m_card, m_whyNot, m_fleet, wrappingRow({m_outlineTitle, nullptr, m_skip, m_treeLink, whyNot}),
             m_outline, row({m_why, m_wayBack})})
        panel()->addWidget(widget, widget == m_outline ? 1 : 0);

    connect(&m_card->nextButton(), &QPushButton::clicked, &m_player, &ProofPlayer::next);
    connect(m_card, &StepCard::asked, &m_player, &ProofPlayer::ask);
    connect(m_card, &StepCard::chosen, &m_player, &ProofPlayer::choose);
    connect(m_card, &StepCard::linkPicked, this, [this](int link) {
        const auto target = m_player.argument().links().at(link).rowOrGuess;
        if (const Case* guess = std::get_if<Case>(&target)) return askWhyNot(*guess);
        m_player.rememberPlace();
        m_player.goToRow(std::get<int>(target));
    });
    connect(m_whyNot, &WhyNotTool::toggled, this, [this](bool isOut) {
        m_player.playback().pause();
        showTree(false);
        m_whyNot->setMinimumHeight(m_card->height());
        m_card->setVisible(!isOut);
        board()->setWatched(!isOut);
    });
    connect(m_whyNot, &WhyNotTool::guessed, this, &SolveView::askWhyNot);
}

void SolveView::makeTransport() {
    m_pace = new QComboBox;
    m_pace->addItems({tr("By part"), tr("By step"), tr("By idea")});
    m_pace->setAccessibleName(tr("Pace"));
    m_pace->setToolTip(tr("How much each move shows (P)"));
    m_pace->setFocusPolicy(Qt::TabFocus);
    connect(m_pace, &QComboBox::currentIndexChanged, this,
            [this](int pace) { m_player.setPace(static_cast<ProofPlayer::Pace>(pace)); });
    addTransport(m_transport = new TransportBar(m_player.playback()));
    m_transport->addControl(m_pace);
    keepRoomFor(m_transport);
}

void SolveView::showEvent(QShowEvent*) {
    auto question = m_document.takeQuestion();
    if (!question) return;
    if (!m_questions.empty()) returnToProof();
    m_wantedBeat = question->beatInProof;
    if (!m_wantedBeat) return ask(std::move(*question));
    turnToWantedBeat();
}

void SolveView::turnToWantedBeat() {
    if (!m_noticeOnProof) return;
    const std::optional<int> beat = std::exchange(m_wantedBeat, std::nullopt);
    if (beat && *beat < m_proof.timeline().size() && m_questions.empty()) m_player.goToBeat(*beat, false);
}

bool SolveView::takeBoardKey(const QKeyEvent& event) {
    if (arrowOf(event)) m_isCellPicked = event.modifiers().testFlag(Qt::ShiftModifier);
    if (!isEnter(event) || m_isCellPicked || m_whyNot->isOut()) return false;
    board()->hideCursor();
    m_card->nextButton().click();
    return true;
}

void SolveView::keyPressEvent(QKeyEvent* event) {
    if (!isPlain(*event)) return ModeView::keyPressEvent(event);
    if (m_whyNot->takeKey(*event) || m_card->takeKey(*event)) return;
    switch (event->key()) {
    case Qt::Key_Right: return m_player.next();
    case Qt::Key_Left: return m_player.back();
    case Qt::Key_S: return m_skip->click();
    case Qt::Key_T: return m_treeLink->click();
    case Qt::Key_N: return m_whyNot->setOut(true);
    case Qt::Key_P: return m_pace->setCurrentIndex((m_pace->currentIndex() + 1) % m_pace->count());
    case Qt::Key_Escape:
        if (!m_tree->isHidden()) return showTree(false);
        if (!m_player.goBack()) returnToAsker();
        return;
    default: return ModeView::keyPressEvent(event);
    }
}

bool SolveView::showsAnswer() const {
    return m_questions.empty() || (!m_questions.back().guess && m_questions.back().steps.empty());
}

void SolveView::start() {
    m_placeInProof = {m_player.pace(), 0};
    m_noticeOnProof.reset();
    m_wantedBeat.reset();
    m_whyNot->setOut(false);
    board()->setShape(shapeOf(m_document.puzzle(), true));
    m_proof.prove(m_document.puzzle());
    returnToProof();
}

void SolveView::ask(Question question) {
    m_player.playback().pause();
    if (m_questions.empty()) m_placeInProof = m_player.place();
    m_questions.push_back(std::move(question));
    openReply();
}

void SolveView::openReply() {
    const Question& question = m_questions.back();
    m_detourTitle->setText(titleOf(question));
    m_back->setText(sizeOf(m_questions) > 1 ? tr("‹ Previous answer")
                    : question.isFromGame   ? tr("‹ Back to my game")
                                            : tr("‹ Back to the proof"));
    m_toProof->setVisible(question.isFromGame || sizeOf(m_questions) > 1);
    m_detour->show();
    banner()->hide();
    m_reply.answer(question);
    m_player.open(m_reply, {});
}

void SolveView::askWhyNot(const Case& guess) {
    Question question = m_player.questionOn(guess);
    question.isFromGame = !m_questions.empty() && m_questions.back().isFromGame;
    ask(std::move(question));
}

void SolveView::returnToProof() {
    m_reply.job().cancel();
    m_questions.clear();
    m_detour->hide();
    m_player.open(m_proof, m_placeInProof);
    showNotice(m_noticeOnProof.value_or(Argument::Notice()));
}

void SolveView::returnToAsker() {
    if (m_questions.empty()) return;
    if (sizeOf(m_questions) > 1) {
        m_questions.pop_back();
        return openReply();
    }
    if (m_questions.back().isFromGame) emit playRequested();
    returnToProof();
}

void SolveView::showNotice(const Argument::Notice& notice) {
    const auto edit = [this] { emit editRequested(); };
    if (notice.text.isEmpty())
        banner()->hide();
    else if (notice.isTrouble)
        banner()->warn(notice.text, tr("Edit"), edit);
    else if (notice.blamesBoard)
        banner()->inform(notice.text, tr("Edit"), edit);
    else
        banner()->inform(notice.text);
}

void SolveView::showIdeas() {
    const Outline& outline = m_player.argument().outline();
    std::vector<Scrubber::Chapter> chapters;
    bool hasCases = false;
    for (const int idea : outline.ideas()) {
        const Outline::Row& row = outline.rows()[idea];
        const bool isCase = row.kind == Outline::Row::Kind::Split || row.kind == Outline::Row::Kind::Supposing;
        chapters.push_back({row.last + 1, isCase});
        hasCases |= isCase;
    }
    m_transport->setChapters(std::move(chapters));
    m_treeLink->setVisible(hasCases);
    m_treeLink->setEnabled(hasCases);
}

void SolveView::showPage() {
    const Outline& outline = m_player.argument().outline();
    const Page& page = m_player.page();
    const int beat = m_player.beat();
    // A page is of no use without its picture.
    if (beat >= 0) showTree(false);
    QStringList links;
    for (const Argument::Link& link : m_player.argument().links())
        if (beat < 0) links << (link.isKeyIdea() && !m_player.looksAhead() ? QString() : link.text);
    m_card->showPage(page, links);
    m_card->nextButton().setEnabled(!m_player.isAtEnd());
    const bool hasSteps = m_player.argument().timeline().size() > 0 || m_player.argument().job().isRunning();
    for (QWidget* widget :
         std::initializer_list<QWidget*>{&m_card->nextButton(), m_outlineTitle, m_outline, m_why, m_transport})
        widget->setVisible(hasSteps);
    m_wayBack->setVisible(m_player.remembersPlace());

    const bool isByIdea = m_player.pace() == ProofPlayer::Pace::ByIdea;
    const int all = isByIdea ? sizeOf(outline.ideas()) : m_player.argument().timeline().size();
    const QString caption = isByIdea ? tr("idea %1 of %2") : tr("step %1 of %2");
    m_transport->setCaption(caption.arg((isByIdea ? outline.ideaOf(beat) : beat) + 1).arg(all),
                            caption.arg(all).arg(all));
    const QSignalBlocker blocker(m_pace);
    m_pace->setCurrentIndex(static_cast<int>(m_player.pace()));

    const Timeline& timeline = m_player.argument().timeline();
    // The last page ticks off the whole fleet.
    m_fleet->setFleet(page.scene.puzzle.fleet, beat + 1 < timeline.size()
                                                   ? timeline.shipsCountedAt(beat, page.scene.marks)
                                                   : shipsFoundIn(page.scene.puzzle, page.scene.marks));
    m_skip->setVisible(m_player.beatAfterCases().has_value());
    if (!contains(m_grounds, beat) || !m_player.remembersPlace()) {
        m_outline->markBeats(m_grounds = {});
        m_why->setText(tr("Click any cell to see why it is ship or water."));
    }
    if (const auto subject = subjectOf(page.scene.highlights)) board()->reveal(*subject);
    board()->update();
}

void SolveView::showTree(bool isShown) {
    const bool hadFocus = isAncestorOf(QApplication::focusWidget());
    if (isShown) m_player.playback().pause();
    m_treeLink->setText(isShown ? tr("The board") : tr("Case tree"));
    if (isShown == !m_tree->isHidden()) return;
    board()->setVisible(!isShown);
    if (isShown) {
        m_tree->showTree(m_player.argument().timeline(), m_player.beat());
    } else {
        m_tree->hide();
        m_tree->clear();
    }
    setFocusProxy(isShown ? static_cast<QWidget*>(m_tree) : board());
    if (hadFocus) setFocus();
}

void SolveView::explainCell(Cell cell) {
    m_isCellPicked = false;
    const Timeline& timeline = m_player.argument().timeline();
    if (m_whyNot->isOut() || !timeline.puzzle().givens.contains(cell)) return;
    const auto beat = timeline.decider(cell, m_player.beat());
    if (!beat) {
        const QString why = timeline.puzzle().givens[cell] != Given::None    ? tr("%1 is given.")
                            : timeline.sceneAt(-1).marks[cell] != Mark::Open ? tr("%1 was marked before these steps.")
                            : m_player.argument().job().isRunning()          ? tr("No step has decided %1 yet.")
                                                                             : tr("No step decides %1.");
        m_why->setText(why.arg(cellText(cell)));
        return announce(m_why, m_why->text());
    }
    if (m_grounds.empty() || !m_player.remembersPlace()) m_player.rememberPlace();
    m_player.goToBeat(*beat, false);
    if (!timeline[*beat].branch) {
        // The page's own heading may name another of the cells that the step decides.
        Page page = m_player.page();
        const bool isShip = timeline.sceneAt(*beat).marks[cell] == Mark::Ship;
        page.heading = (isShip ? tr("Why %1 is ship") : tr("Why %1 is water")).arg(cellText(cell));
        m_card->showPage(page, {});
    }
    m_wayBack->show();
    m_grounds = timeline.groundsOf(*beat);
    m_outline->markBeats(m_grounds);
    m_why->setText(captionOfDecider(timeline[*beat], sizeOf(m_grounds)).arg(cellText(cell)));
    m_grounds.push_back(*beat);
}

} // namespace gridwright::battleships
