#include "app/battleships/solve/argument.h"

#include "app/battleships/wording.h"
#include "gridwright/unstable/battleships_analysis.h"
#include "solver/core/cells.h"

namespace gridwright::battleships {
namespace {

constexpr double timeLimit = 60;

Argument::Notice noticeOn(const Proof& proof) {
    const Status status = proof.verdict.status;
    if (status == Status::Several && !showsAllThatIsForced(proof))
        return {Argument::tr(
                    "This board has several solutions. The time ran out, so more may be forced than the steps show."),
                false, true};
    if (status == Status::Several)
        return {Argument::tr("This board has several solutions. The steps find all that is forced, and then show two."),
                false, true};
    if (status == Status::None)
        return {Argument::tr("This board has no solution. The steps lead to the contradiction."), false, true};
    if (status == Status::GaveUp)
        return {Argument::tr("This board was too hard to settle in a minute. More givens or counts would help."), true,
                true};
    if (!proof.steps.empty() && proof.steps.back().technique == Technique::Search)
        return {Argument::tr("No readable proof of the last part was found in time; it is shown as found by search.")};
    return {};
}

} // namespace

Argument::Argument(const Puzzle& puzzle) : m_timeline(std::make_unique<Timeline>(puzzle)), m_outline(*m_timeline) {}

void Argument::begin(Scene start) {
    m_timeline = std::make_unique<Timeline>(std::move(start));
    m_outline = Outline(*m_timeline);
    m_heading = tr("Working it out");
    m_text = tr("The steps are listed as they are found.");
    m_links.clear();
    emit begun();
}

void Argument::prove(const Puzzle& puzzle) {
    begin(Scene(puzzle));
    m_job.start(
        [this, puzzle](const Control& control, const Job::Post& post) {
            int found = 0;
            return explain(puzzle, control.within(timeLimit), [&](const Step& step) {
                post([this, step, index = found++] {
                    // A board always gets the same proof, so one that is begun again goes on where it was.
                    if (index < m_timeline->steps() && step.technique != Technique::Search) return;
                    m_timeline->add(step);
                    m_outline.extend(false);
                    emit grew();
                });
            });
        },
        [this](const Proof& proof) {
            m_heading.clear();
            finish(proof, noticeOn(proof));
        });
}

void Argument::answer(const Question& question) {
    begin(question.position.bare());
    m_job.start([question](const Control& control) { return replyTo(question, control.within(timeLimit)); },
                [this, isProof = !question.guess && question.steps.empty()](const Reply& reply) {
                    begin(reply.start);
                    for (const Step& step : reply.proof.steps)
                        m_timeline->add(step);
                    Notice notice{reply.caveat};
                    const bool isDeadTrial =
                        reply.proof.verdict.status == Status::None && std::ranges::max(reply.start.depth) > 0;
                    if (isProof && notice.text.isEmpty())
                        notice =
                            isDeadTrial
                                ? Notice{tr("Your trial cannot be completed. The steps lead to the contradiction.")}
                                : noticeOn(reply.proof);
                    for (const auto& [text, guess] : reply.followUps)
                        m_links.push_back({text, guess});
                    m_heading = reply.heading;
                    m_text = reply.text;
                    finish(reply.proof, notice);
                });
}

void Argument::finish(const Proof& proof, const Notice& notice) {
    m_timeline->addSolutions(proof);
    m_outline.extend(true);
    if (m_heading.isEmpty()) {
        const int key = sizeOf(m_outline.keyIdeas());
        const QString rank = proof.rank == Rank::Unrated ? QString() : tr("Rank: %1.").arg(Names::of(proof.rank)) + ' ';
        if (m_timeline->size() == 0) {
            m_heading = tr("Nothing to deduce");
            m_text = tr("No step follows from this position.");
        } else if (key == 0) {
            m_heading = tr("All routine");
            m_text = rank + tr("The counts, the givens and the rule that ships never touch are all that it takes.");
        } else {
            m_heading = tr("{The key idea|The %n key ideas}", nullptr, key);
            m_text = rank + tr("{This takes|These take} the most thought.", nullptr, key);
        }
        int number = 0;
        std::vector<Link> ideas;
        ideas.reserve(key);
        for (const int row : m_outline.keyIdeas())
            ideas.push_back(
                {tr("%1. %2").arg(++number).arg(m_outline.rows()[row].claim) + "\n    " + m_outline.gistOf(row), row});
        m_links.insert(m_links.begin(), ideas.begin(), ideas.end());
    }
    emit grew();
    emit finished(notice);
}

} // namespace gridwright::battleships
