#include "app/battleships/edit/workshop.h"

#include "app/battleships/edit/aim_form.h"
#include "app/battleships/edit/tool_runner.h"
#include "app/battleships/edit/tool_wording.h"
#include "app/battleships/wording.h"
#include "app/common/board/announce.h"
#include "app/common/store/settings.h"
#include "app/common/text.h"
#include "app/common/widgets/parts.h"
#include "app/common/widgets/wrapping_row.h"
#include "gridwright/unstable/battleships_glance.h"
#include "gridwright/unstable/battleships_setting.h"
#include "solver/core/cells.h"

#include <QCheckBox>
#include <QKeyEvent>

namespace gridwright::battleships {
namespace {

int givensIn(const Puzzle& puzzle) {
    return puzzle.givens.size() - static_cast<int>(std::ranges::count(puzzle.givens, Given::None));
}

} // namespace

Workshop::Workshop(BoardDocument& document, ToolRunner& runner, const std::vector<QWidget*>& more, QObject* parent)
    : QObject(parent), m_document(document), m_verdict(paragraph({}, "title")), m_detail(paragraph({}, "muted")),
      m_heat(checkBox(tr("How often each cell is ship"), settings::heatMap, [this] { showVerdict(); })),
      m_heatWhileCopying(checkBox(m_heat->text(), false, [this](bool) { showVerdict(); })),
      m_makeUnique(button(
          tr("Make unique"), [&runner] { runner.makeUnique(); },
          tr("Add as few givens as can be found that leave one solution (U)"))),
      m_strip(button(
          tr("Remove spare givens"), [&runner] { runner.removeSpareGivens(); },
          tr("Remove the givens that are neither needed nor locked (Shift+U)"))),
      m_aim(button(tr("Aim for…"), {},
                   tr("Adjust what is not locked until the board has a rank, or uses a technique (A)"))),
      m_again(button(
          tr("Solve again"), [&document] { document.assess(); }, {}, "link")),
      m_card(card({row({m_verdict, m_again}), m_detail})), m_heatChoice(column({m_heat, m_heatWhileCopying})) {
    m_verdict->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    m_again->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    m_strip->hide();
    keepRoomFor(m_heatChoice);
    std::vector<QWidget*> besideAim{m_aim};
    append(besideAim, more);
    m_tools = column({m_makeUnique, m_strip, wrappingRow(besideAim), m_heatChoice});
    m_heatWhileCopying->setToolTip(tr("That gives much of the answer away"));
    m_detail->setMinimumHeight(2 * m_detail->fontMetrics().lineSpacing() + 4);
    auto* form = new AimForm(m_aim, [&runner](const Target& target) { runner.aimFor(target); });
    connect(m_aim, &QPushButton::clicked, form, &AimForm::popUp);
    connect(&runner, &ToolRunner::aiming, form, &AimForm::setTarget);
    connect(&runner, &ToolRunner::started, this, [this] { m_countJob.abandon(); });
    connect(&document, &Document::puzzleChanged, this, &Workshop::forgetBoard);
    connect(&document, &Document::changed, this, &Workshop::examine);
    connect(&document, &Document::assessed, this, &Workshop::examine);
    connect(&document.assessment(), &Job::runningChanged, this, &Workshop::showVerdict, Qt::QueuedConnection);
    constexpr int momentLasts = 200;
    m_moment.setSingleShot(true);
    m_moment.callOnTimeout(this, &Workshop::sketchMap);
    m_moment.start(momentLasts);
    examine();
}

void Workshop::forgetBoard() {
    m_countJob.cancel();
    m_examined.reset();
    m_census = {};
    m_sketchJob.cancel();
    m_roughShares = {};
    m_moment.start();
    m_clash.clear();
    m_clashText.clear();
}

void Workshop::examine() {
    if (const auto& verdict = m_document.verdict(); verdict && m_examined != m_document.puzzleRevision()) {
        m_examined = m_document.puzzleRevision();
        if (verdict->status == Status::Several) countSolutions();
        if (verdict->status == Status::None && shipsLeftToLay(m_document.state()) == 0) findTheClash();
    }
    showVerdict();
}

bool Workshop::isStopped() const { return !m_document.verdict() && !m_document.assessment().isRunning(); }

bool Workshop::mayBeAmbiguous() const {
    const auto& verdict = m_document.verdict();
    return verdict ? verdict->status == Status::Several || verdict->status == Status::GaveUp : !m_moment.isActive();
}

QString Workshop::caveatOnMap() const {
    if (!wantsHeat() || m_census.count.complete) return {};
    if (m_census.estimate) return tr("The map is an estimate, from a sample of them.") + ' ';
    return m_roughShares.size() > 0 ? tr("The map is a rough estimate.") + ' ' : QString();
}

std::pair<QString, QString> Workshop::verdictText() const {
    const auto& verdict = m_document.verdict();
    const Status status = verdict ? verdict->status : Status::GaveUp;
    QString headline = verdict ? capitalised(Names::of(status)) : isStopped() ? tr("Stopped") : tr("Solving…");
    QString detail = m_clashText;
    if (const int left = shipsLeftToLay(m_document.state()); left > 0 && status == Status::None) {
        headline = tr("%n ship(s) left to lay", nullptr, left);
        detail = tr("The counts follow the ships as you lay them.");
    } else if (status == Status::Several) {
        const QString solutions = numberText(static_cast<qint64>(std::max<std::uint64_t>(2, m_census.count.solutions)));
        headline = (m_census.count.complete ? tr("%1 solutions") : tr("At least %1 solutions")).arg(solutions);
        detail = caveatOnMap().isEmpty()
                     ? tr("A proper puzzle has one. Add givens or counts, or let Make unique do it.")
                     : caveatOnMap() + tr("Add givens or counts, or use Make unique.");
    } else if (mayBeAmbiguous()) {
        detail = caveatOnMap() + tr("It may have several solutions. Make unique need not wait to know.");
    } else if (status == Status::Unique) {
        const QString givens = tr("%n given(s)", nullptr, givensIn(m_document.puzzle()));
        detail = m_document.rank() ? tr("Rank: %1 · %2").arg(Names::of(*m_document.rank()), givens) : givens;
    }
    return {headline, detail};
}

void Workshop::offerTools() {
    const auto& verdict = m_document.verdict();
    const bool isUnique = verdict && verdict->status == Status::Unique;
    m_again->setVisible(isStopped());
    m_makeUnique->setEnabled(mayBeAmbiguous());
    m_strip->setEnabled(isUnique && givensIn(m_document.puzzle()) > 0);
    // What is on offer stays for the moment that most verdicts take.
    if (!verdict && m_moment.isActive()) return;
    m_makeUnique->setVisible(!isUnique);
    m_strip->setVisible(isUnique);
    m_heatChoice->setVisible(mayBeAmbiguous());
}

void Workshop::showVerdict() {
    const auto [headline, detail] = verdictText();
    m_verdict->setText(headline);
    m_detail->setText(detail);
    offerTools();
    const bool isFinal = isStopped() || (m_document.verdict() && !m_countJob.isRunning());
    if (isFinal && std::exchange(m_spoken, headline) != headline) announce(m_card, headline);
    emit decorationChanged();
}

void Workshop::sketchMap() {
    if (!mayBeAmbiguous() || m_census.count.complete) return;
    m_sketchJob.start([puzzle = m_document.puzzle()](const Control& control) { return roughShares(puzzle, control); },
                      [this](Grid<float> shares) {
                          m_roughShares = std::move(shares);
                          showVerdict();
                      });
    showVerdict();
}

void Workshop::countSolutions() {
    const auto take = [this](Census census) {
        m_census = std::move(census);
        showVerdict();
    };
    m_countJob.start(
        [puzzle = m_document.puzzle(), take](const Control& control, const Job::Post& post) {
            return takeCensus(puzzle, control, [&](const Census& soFar) { post([take, soFar] { take(soFar); }); });
        },
        take);
}

void Workshop::findTheClash() {
    // Wrong sums make nearly all the counts of an axis clash, which would point nowhere.
    m_clashText = wrongSums().text();
    if (!m_clashText.isEmpty()) return;
    m_countJob.start([puzzle = m_document.puzzle()](const Control& control) { return findClash(puzzle, control); },
                     [this](const Known<Clash>& clash) {
                         if (!clash.isKnown()) return;
                         m_clash = violationsOf(clash.value());
                         m_clashText = ToolWording::surplusOf(m_document.puzzle(), clash.value().givens);
                         if (m_clashText.isEmpty()) m_clashText = clashText(clash.value());
                         showVerdict();
                     });
}

WrongSums Workshop::wrongSums() const {
    return shipsLeftToLay(m_document.state()) > 0 ? WrongSums() : wrongSumsOf(m_document.puzzle());
}

void Workshop::setCopying(bool isCopying) {
    m_heat->setVisible(!isCopying);
    m_heatWhileCopying->setVisible(isCopying);
    showVerdict();
}

bool Workshop::takeKey(const QKeyEvent& event) {
    if (event.key() == Qt::Key_A)
        m_aim->click();
    else if (event.key() == Qt::Key_U)
        (event.modifiers() & Qt::ShiftModifier ? m_strip : m_makeUnique)->click();
    else
        return false;
    return true;
}

bool Workshop::wantsHeat() const { return (m_heat->isHidden() ? m_heatWhileCopying : m_heat)->isChecked(); }

void Workshop::decorate(Scene& scene) const {
    scene.violations = m_clash;
    if (!wantsHeat() || !mayBeAmbiguous()) return;
    scene.heat = m_census.count.complete || m_census.estimate ? m_census.shares() : m_roughShares;
    scene.isHeatEstimated = !m_census.count.complete;
}

} // namespace gridwright::battleships
