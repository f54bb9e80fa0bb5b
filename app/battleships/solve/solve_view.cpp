#include "app/battleships/solve/solve_view.h"

#include "app/battleships/fleet_view.h"
#include "app/battleships/solve/step_card.h"
#include "app/battleships/wording.h"
#include "app/common/board/board_view.h"
#include "app/common/text.h"
#include "app/common/widgets/banner.h"
#include "app/common/widgets/parts.h"
#include "app/common/widgets/step_list.h"
#include "app/common/widgets/transport_bar.h"
#include "gridwright/unstable/battleships_analysis.h"
#include "solver/core/cells.h"

#include <QKeyEvent>

namespace gridwright::battleships {
namespace {

using Kind = Timeline::Beat::Kind;

QString summaryOf(const Proof& proof) {
    QStringList tally;
    for (const auto& [technique, uses] : techniquesUsed(proof.steps))
        tally << SolveView::tr("%1 ×%2").arg(Names::of(technique)).arg(uses);
    QString text = SolveView::tr("Rank: %1.").arg(Names::of(proof.rank));
    if (const int leaves = leafCases(proof.steps); leaves > 0)
        text += ' ' + SolveView::tr("The proof tries %n case(s).", nullptr, leaves);
    return tally.isEmpty() ? text : text + ' ' + SolveView::tr("It uses: %1.").arg(tally.join(", "));
}

} // namespace

SolveView::SolveView(BoardDocument& document)
    : m_document(document), m_timeline(std::make_unique<Timeline>(document.puzzle())),
      m_transport(new TransportBar(m_playback)), m_card(new StepCard(true)), m_fleet(new FleetView),
      m_why(paragraph({}, "muted")),
      m_skip(button(
          tr("Skip"), [this] { skipCases(); }, tr("Go past this case, or all these cases (S)"), "link")),
      m_list(new StepList(tr("Steps"))) {
    addTransport(m_transport);
    adopt(m_job, tr("Looking for a proof"), [this] { start(); });
    panel()->addWidget(m_card);
    panel()->addWidget(m_fleet);
    panel()->addWidget(row({label(tr("Steps"), "heading"), nullptr, m_skip}));
    panel()->addWidget(m_list, 1);
    panel()->addWidget(m_why);

    board()->setWatched(true);
    board()->paint = [this](QPainter& painter, const BoardLayout& layout, const Theme& theme) {
        paintBoard(painter, layout, theme, scene());
    };
    board()->describe = [this](Cell place) { return Names::ofPlace(m_timeline->puzzle(), scene().marks, place); };
    m_playback.durationOf = [this](int beat) {
        return rankOf((*m_timeline)[beat].step->technique) == Rank::Seaman ? 900 : 1500;
    };
    m_playback.isSkipped = [this](int beat) { return m_list->isFoldedAway(beat); };

    connect(board(), &BoardView::pressed, this, &SolveView::explainCell);
    connect(m_list, &StepList::picked, &m_playback, [this](int beat) { m_playback.seek(beat + 1); });
    connect(&m_playback, &Playback::moved, this, &SolveView::refresh);
    connect(&document, &Document::puzzleChanged, this, &SolveView::start);
    start();
}

void SolveView::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_S)
        skipCases();
    else
        ModeView::keyPressEvent(event);
}

Scene SolveView::scene() const { return m_timeline->sceneAt(m_playback.step(), m_playback.fraction()); }

void SolveView::start() {
    constexpr double timeLimit = 60;
    m_playback.seek(0);
    markGrounds({});

    m_summary.clear();
    m_list->clearRows();
    m_timeline = std::make_unique<Timeline>(m_document.puzzle());
    banner()->hide();
    board()->setShape(shapeOf(m_timeline->puzzle()));
    m_shownBeat.reset();
    m_playback.setStepCount(0);
    m_job.start(
        [this, puzzle = m_document.puzzle()](const Control& control, const Job::Post& post) {
            int found = 0;
            return explain(puzzle, control.within(timeLimit), [&](const Step& step) {
                post([this, step, index = found++] {
                    // A board always gets the same proof, so one that is begun again goes on where it was.
                    if (index < m_timeline->steps() && step.technique != Technique::Search) return;
                    m_timeline->add(step);
                    listNewBeats();
                });
            });
        },
        [this](const Proof& proof) { finish(proof); });
}

void SolveView::listNewBeats() {
    for (int beat = m_list->rowCount(); beat < m_timeline->size(); ++beat) {
        const auto [name, subject] = m_timeline->listing(beat);
        const bool breaks = (*m_timeline)[beat].step->breach != Breach::None;
        m_list->addRow(QString("%1  %2").arg(beat + 1).arg(name), subject, (*m_timeline)[beat].parent,
                       breaks ? StepList::Tone::Alert : StepList::Tone::Plain);
    }
    m_playback.setStepCount(m_timeline->size());
}

void SolveView::finish(const Proof& proof) {
    const Verdict& verdict = proof.verdict;
    m_timeline->addSolutions(proof);
    m_summary = summaryOf(proof);
    const auto edit = [this] { emit editRequested(); };
    if (verdict.status == Status::Several && !showsAllThatIsForced(proof))
        banner()->inform(
            tr("This board has several solutions. The time ran out, so more may be forced than the steps show."),
            tr("Edit"), edit);
    else if (verdict.status == Status::Several)
        banner()->inform(tr("This board has several solutions. The steps find all that is forced, and then show two."),
                         tr("Edit"), edit);
    else if (verdict.status == Status::None)
        banner()->inform(tr("This board has no solution. The steps lead to the contradiction."), tr("Edit"), edit);
    else if (verdict.status == Status::GaveUp)
        banner()->warn(tr("This board was too hard to settle in a minute. More givens or counts would help."),
                       tr("Edit"), edit);
    else if (!proof.steps.empty() && proof.steps.back().technique == Technique::Search)
        banner()->inform(tr("No readable proof of the last part was found in time; it is shown as found by search."));
    m_shownBeat.reset();
    listNewBeats();
}

void SolveView::refresh() {
    const int beat = m_playback.step();
    const QString caption = tr("step %1 of %2");
    m_transport->setCaption(caption.arg(beat + 1).arg(m_timeline->size()),
                            caption.arg(m_timeline->size()).arg(m_timeline->size()));
    board()->update();
    if (std::exchange(m_shownBeat, beat) == beat) return;
    if (beat != m_askedBeat && !contains(m_grounds, beat)) markGrounds({});
    const Scene shown = scene();
    if (beat >= 0)
        m_card->showBeat(*m_timeline, beat);
    else if (m_summary.isEmpty())
        m_card->showNote(tr("Working it out"), tr("Steps are listed as they are found."));
    else
        m_card->showNote(tr("Press Space to watch"), m_summary);
    m_fleet->setFleet(shown.puzzle.fleet, shipsFoundIn(shown.puzzle, shown.marks));
    m_list->showRow(beat);
    m_skip->setEnabled(beatAfterCases().has_value());
    if (!shown.decided.empty()) board()->reveal(shown.decided[0]);
}

void SolveView::markGrounds(std::vector<int> grounds) {
    for (const int beat : std::exchange(m_grounds, std::move(grounds)))
        m_list->setTone(beat, StepList::Tone::Plain);
    for (const int beat : m_grounds)
        m_list->setTone(beat, StepList::Tone::Marked);
    m_askedBeat.reset();
    m_why->setText(tr("Click any cell to see why it is ship or water."));
}

void SolveView::explainCell(Cell cell) {
    const Puzzle& puzzle = m_timeline->puzzle();
    if (!puzzle.givens.contains(cell)) return;
    const auto beat = m_timeline->decider(cell, m_playback.step());
    markGrounds(beat ? m_timeline->groundsOf(*beat) : std::vector<int>());
    if (!beat) {
        const QString why = puzzle.givens[cell] != Given::None ? tr("%1 is given.")
                            : m_job.isRunning()                ? tr("No step has decided %1 yet.")
                                                               : tr("No step decides %1.");
        return m_why->setText(why.arg(cellText(cell)));
    }
    m_askedBeat = beat;
    m_playback.seek(*beat + 1);
    QStringList numbers;
    for (const int earlier : m_grounds)
        numbers << QString::number(earlier + 1);
    constexpr int mostNumbers = 12;
    const QString decided = tr("Step %1 decides %2.").arg(*beat + 1).arg(cellText(cell));
    if (numbers.isEmpty())
        m_why->setText(tr("%1 It needs no earlier step.").arg(decided));
    else if (numbers.size() > mostNumbers)
        m_why->setText(tr("%1 It rests on the %n step(s) marked in the list.", nullptr, sizeOf(numbers)).arg(decided));
    else
        m_why->setText(tr("%1 It rests on step(s) %2, marked in the list.", nullptr, sizeOf(numbers))
                           .arg(decided, listText(numbers)));
}

std::optional<int> SolveView::beatAfterCases() const {
    for (int beat = m_playback.step(); beat >= 0; beat = (*m_timeline)[beat].parent) {
        const Timeline::Beat& outer = (*m_timeline)[beat];
        if (outer.kind == Kind::Opening) return outer.end;
        if (outer.kind == Kind::Supposition) return outer.end + 1;
    }
    return std::nullopt;
}

void SolveView::skipCases() {
    if (const auto beat = beatAfterCases()) m_playback.show(*beat);
}

} // namespace gridwright::battleships
