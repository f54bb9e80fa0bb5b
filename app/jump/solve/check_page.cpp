#include "app/jump/solve/check_page.h"

#include "app/common/text.h"
#include "app/common/widgets/amount_edit.h"
#include "app/common/widgets/parts.h"
#include "app/common/widgets/wrapping_row.h"
#include "app/jump/play/plan_wording.h"
#include "app/jump/wording.h"

#include <QClipboard>
#include <QGuiApplication>
#include <span>

namespace gridwright::jump {
namespace {

struct Verdict {
    QString text;
    std::optional<Cell> fault;
};

Known<Verdict> verdictOn(const Level& level, const Route& route, const Control& control) {
    const Known<Review> found = review(level, route, control);
    if (!found.isKnown()) return notKnown;
    std::optional<int> move = found->firstLosingMove();
    if (!move && found->refusal != Refusal::None) move = found->legalMoves();
    Verdict verdict{Wording::ofReview(level, route, found.value()),
                    move ? std::optional(found->positions[*move].cell) : std::nullopt};
    if (!move || found->refusal != Refusal::None || found->positions.back().secondsLeft > 0) return verdict;
    // The first move to lose is often only the one after the real mistake.
    const Known<Hindsight> hindsight = hindsightOn(level, route, control);
    if (!hindsight.isKnown()) return notKnown;
    constexpr std::size_t mostDecisions = 3;
    QStringList parts;
    for (const Decision& decision :
         std::span(hindsight->decisions).first(std::min(mostDecisions, hindsight->decisions.size())))
        parts << PlanWording::nameOf(level, decision) + ". " + PlanWording::sentenceOf(level, decision);
    verdict.text = (parts << verdict.text).join("\n\n");
    verdict.fault = hindsight->decisions.at(0).made.from;
    return verdict;
}

} // namespace

CheckPage::CheckPage(const Study& study)
    : m_study(study), m_caption(label(tr("Your answer"), "heading")), m_input(new QLineEdit), m_verdict(paragraph()) {
    m_input->setPlaceholderText(tr("A route, such as R1 D1 W7 U1, or a number"));
    m_input->setAccessibleName(tr("Your answer"));
    m_input->setMaxLength(1 << 20);
    const auto copy = [this] {
        if (const auto& best = m_study.findings().track)
            QGuiApplication::clipboard()->setText(qs(routeText(best->route())));
    };
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_caption);
    layout->addWidget(m_input);
    layout->addWidget(m_verdict);
    m_judgeLink = button(
        tr("Test my program"), [this] { emit judgeRequested(); },
        tr("Run a program for the contest problem on many levels"), "link");
    layout->addWidget(wrappingRow({button(tr("Copy the best route"), copy), nullptr, m_judgeLink}));
    layout->addStretch();
    setFocusProxy(m_input);
    connect(m_input, &QLineEdit::textChanged, this, &CheckPage::check);
    for (const auto signal : {&Study::opened, &Study::solved, &Study::advanced})
        connect(&study, signal, this, &CheckPage::check);
}

void CheckPage::serveTheJudge() {
    m_caption->setText(tr("Your program's answer"));
    m_judgeLink->hide();
}

void CheckPage::setAnswer(const QString& text) { m_input->setText(text); }

Owner CheckPage::owner() const { return parseAmount(m_input->text().trimmed()) ? Owner::Other : Owner::Player; }

void CheckPage::conclude(const QString& verdict, const Route& route, std::optional<Cell> fault) {
    m_verdict->setText(verdict);
    m_fault = fault;
    const bool hadTrack =
        std::exchange(m_track, route.empty() ? nullptr : std::make_shared<const Track>(m_study.level(), route)) !=
        nullptr;
    if (hadTrack || m_track) emit checked();
}

void CheckPage::check() {
    m_job.cancel();
    const QString text = m_input->text().trimmed();
    if (text.isEmpty() || !m_study.findings().best)
        return conclude(tr("Type a route to replay it beside the best one, or a score to see how it compares. U, D, L "
                           "and R jump that many cells, and W waits that many seconds."));
    if (const auto claim = parseAmount(text)) return checkNumber(*claim);
    const Result<Route> route = parseRoute(text.toStdString());
    if (!route) return conclude(capitalised(qs(route.error().message)) + '.');
    m_job.start(
        [level = m_study.level(), route = *route](const Control& control) { return verdictOn(level, route, control); },
        [this, route = *route](const Known<Verdict>& verdict) {
            if (verdict.isKnown()) conclude(verdict->text, route, verdict->fault);
        });
}

void CheckPage::checkNumber(std::int64_t claim) {
    const std::int64_t best = *m_study.findings().best;
    const std::vector<Rival> rivals = m_study.findings().rivals.value_or(std::vector<Rival>());
    const QString verdict = Wording::ofClaim(claim, best, rivals);
    conclude(verdict);
    const auto rival = std::ranges::find(rivals, claim, &Rival::score);
    if (rival == rivals.end() || claim == best) return;
    m_job.start(
        [level = m_study.level(), rival = *rival](const Control& control) { return routeOf(level, rival, control); },
        [this, verdict](const Known<Route>& route) {
            if (route.isKnown()) conclude(verdict, route.value());
        });
}

} // namespace gridwright::jump
