#include "app/battleships/edit/workshop.h"

#include "app/battleships/edit/aim_form.h"
#include "app/battleships/edit/tool_runner.h"
#include "app/battleships/edit/tool_wording.h"
#include "app/battleships/wording.h"
#include "app/common/store/settings.h"
#include "app/common/text.h"
#include "app/common/widgets/parts.h"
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
      m_heat(checkBox(tr("Show how often each cell is ship"), settings::heatMap, [this] { showVerdict(); })),
      m_heatWhileCopying(checkBox(m_heat->text(), false, [this](bool) { showVerdict(); })),
      m_makeUnique(button(
          tr("Make unique"), [&runner] { runner.makeUnique(); },
          tr("Add as few givens as can be found that leave one solution (U)"))),
      m_strip(button(
          tr("Remove spare givens"), [&runner] { runner.removeSpareGivens(); },
          tr("Remove the givens that are neither needed nor locked (Shift+U)"))),
      m_aim(button(tr("Aim for…"), {},
                   tr("Adjust what is not locked until the board has a rank, or uses a technique (A)"))),
      m_card(card({m_verdict, m_detail})) {
    std::vector<QWidget*> besideAim{m_aim};
    append(besideAim, more);
    m_tools = column({row({m_makeUnique, m_strip}), row(besideAim), m_heat, m_heatWhileCopying});
    m_heatWhileCopying->setToolTip(tr("That gives much of the answer away"));
    m_detail->setMinimumHeight(2 * m_detail->fontMetrics().lineSpacing() + 4);
    auto* form = new AimForm(m_aim, [&runner](const Target& target) { runner.aimFor(target); });
    connect(m_aim, &QPushButton::clicked, form, &AimForm::popUp);
    connect(&runner, &ToolRunner::aiming, form, &AimForm::setTarget);
    connect(&runner, &ToolRunner::started, this, [this] { m_countJob.abandon(); });
    connect(&document, &Document::puzzleChanged, this, &Workshop::forgetBoard);
    connect(&document, &Document::changed, this, &Workshop::examine);
    connect(&document, &Document::assessed, this, &Workshop::examine);
    examine();
}

void Workshop::forgetBoard() {
    m_countJob.cancel();
    m_examined.reset();
    m_census = {};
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

void Workshop::showVerdict() {
    const auto& verdict = m_document.verdict();
    const Status status = verdict ? verdict->status : Status::GaveUp;
    QString headline = verdict ? capitalised(Names::of(status)) : tr("Solving…");
    QString detail = m_clashText;
    if (const int left = shipsLeftToLay(m_document.state()); left > 0 && status == Status::None) {
        headline = tr("%n ship(s) left to lay", nullptr, left);
        detail = tr("The counts follow the ships as you lay them.");
    } else if (status == Status::Several) {
        const QString solutions = numberText(static_cast<qint64>(std::max<std::uint64_t>(2, m_census.count.solutions)));
        headline = (m_census.count.complete ? tr("%1 solutions") : tr("At least %1 solutions")).arg(solutions);
        detail = wantsHeat() && m_census.isEstimated()
                     ? tr("The map is an estimate, from a sample of them. Add givens or counts, or use Make unique.")
                     : tr("A proper puzzle has one. Add givens or counts, or let Make unique do it.");
    } else if (status == Status::Unique) {
        const QString givens = tr("%n given(s)", nullptr, givensIn(m_document.puzzle()));
        detail = m_document.rank() ? tr("Rank: %1 · %2").arg(Names::of(*m_document.rank()), givens) : givens;
    }
    m_verdict->setText(headline);
    m_detail->setText(detail);
    m_makeUnique->setEnabled(status == Status::Several);
    m_strip->setEnabled(status == Status::Unique && givensIn(m_document.puzzle()) > 0);
    for (QCheckBox* heat : {m_heat, m_heatWhileCopying})
        heat->setEnabled(!verdict || status == Status::Several);
    emit decorationChanged();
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
    if (!wantsHeat()) return;
    scene.heat = m_census.shares();
    scene.isHeatEstimated = m_census.isEstimated();
}

} // namespace gridwright::battleships
