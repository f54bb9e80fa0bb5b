#include "app/jump/judge/verdict_band.h"

#include "app/common/widgets/parts.h"
#include "app/common/widgets/wrapping_row.h"
#include "app/jump/judge/judge_wording.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QProgressBar>

namespace gridwright::jump {
namespace {

constexpr int progressSteps = 1000;

} // namespace

VerdictBand::VerdictBand(JudgeRuns& runs)
    : m_runs(runs), m_headline(label({}, "title")), m_facts(paragraph()), m_cause(paragraph({}, "heading")),
      m_tests(button(tr("Tests and input"), {}, tr("Which tests were passed, and what a program is given"))),
      m_longerLimit(button({}, [this] { emit longerLimitRequested(longerLimit()); })), m_progress(new QProgressBar) {
    m_tests->setCheckable(true);
    keepRoomFor(m_tests);
    connect(m_tests, &QPushButton::toggled, this, &VerdictBand::wishChanged);
    const auto copy = [this] { QGuiApplication::clipboard()->setText(inputFor(m_runs.judgement()->failure->level)); };
    m_levelActions =
        row({button(tr("Copy the input"), copy, tr("The rows' number, the rows, E and T, as a command reads them")),
             button(tr("Open in a tab"), [this] { emit tabRequested(); }, tr("To edit, play or save this level"))});
    keepRoomFor(m_levelActions);
    QPushButton* course = button(tr("How Jump is solved"), [this] { emit courseRequested(); }, tr("F3"), "link");
    QWidget* head = wrappingRow({m_headline, nullptr, row({m_levelActions, m_tests, course})});
    for (QLabel* words : {m_facts, m_cause})
        words->setTextInteractionFlags(Qt::TextSelectableByMouse);
    m_progress->setRange(0, progressSteps);
    m_progress->setTextVisible(false);
    m_progress->setAccessibleName(tr("Progress"));
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(14, 6, 14, 9);
    layout->setSpacing(3);
    for (QWidget* part : std::initializer_list<QWidget*>{head, m_cause, m_facts, m_progress})
        layout->addWidget(part);
    layout->addWidget(m_longerLimit, 0, Qt::AlignLeft);
    connect(&runs, &JudgeRuns::changed, this, &VerdictBand::refresh);
    connect(&runs.job(), &Job::progressed, this,
            [this](double share) { m_progress->setValue(static_cast<int>(share * progressSteps)); });
    refresh();
}

bool VerdictBand::wantsTests() const { return m_tests->isChecked(); }

double VerdictBand::longerLimit() const { return std::clamp(10 * m_runs.request().secondsEach, 60.0, longestLimit); }

QString VerdictBand::activity() const {
    const Judgement::Stage stage = m_runs.judgement()->stage;
    if (stage == Judgement::Stage::Done) return {};
    if (!m_runs.isRunning()) return tr("Cancelled.");
    if (stage == Judgement::Stage::Shrinking) return tr("Shrinking the level…");
    return stage == Judgement::Stage::Diagnosing ? tr("Looking for the mistake…") : QString();
}

void VerdictBand::refresh() {
    const std::optional<Judgement>& judgement = m_runs.judgement();
    const bool isRunning = m_runs.isRunning();
    const bool hasFailed = !m_runs.problem().isEmpty() || (judgement && judgement->verdict != Verdict::Accepted);
    restyle(this, "role", hasFailed ? "trouble" : "notice");
    m_progress->setVisible(isRunning);
    if (!judgement) m_progress->setValue(0);
    m_levelActions->setVisible(!isRunning && judgement && judgement->failure);
    const bool hasEnded = !isRunning && judgement;
    m_tests->setVisible(hasEnded && (judgement->failure || !judgement->reply.log.isEmpty()));
    if (m_tests->isHidden()) m_tests->setChecked(false);
    m_longerLimit->setText(tr("Check the answers, with %1 s for each level").arg(longerLimit()));
    m_longerLimit->setVisible(hasEnded && judgement->verdict == Verdict::TimeLimit &&
                              m_runs.request().secondsEach < longestLimit);
    if (judgement && m_runs.problem().isEmpty()) {
        const bool isAccepted = judgement->stage == Judgement::Stage::Done && !hasFailed;
        const bool wasCut = !isRunning && !hasFailed && !isAccepted;
        m_headline->setText(wasCut ? tr("Cancelled after %1 of %2 tests").arg(judgement->passed).arg(judgement->cases)
                                   : (isAccepted  ? "✓ "
                                      : hasFailed ? "✗ "
                                                  : "") +
                                         JudgeWording::headlineOf(*judgement));
        showText(m_facts, JudgeWording::backgroundOf(*judgement));
        showText(m_cause, wasCut ? QString()
                                 : (JudgeWording::answersOf(*judgement) + ' ' +
                                    (JudgeWording::causeOf(*judgement) + ' ' + activity()).trimmed())
                                       .trimmed());
        return;
    }
    m_headline->setText(hasFailed   ? tr("Not run")
                        : isRunning ? tr("Starting")
                                    : tr("Test your program for the contest problem"));
    showText(m_facts, hasFailed || isRunning
                          ? m_runs.problem()
                          : tr("Give the C++ class as you would submit it, or a command in any language. It meets "
                               "the %1 levels below, with %2 MB each. One that it fails is shrunk and shown here.")
                                .arg(contestCases)
                                .arg(contestMegabytes));
    m_cause->hide();
}

} // namespace gridwright::jump
