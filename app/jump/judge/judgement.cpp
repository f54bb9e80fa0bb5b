#include "app/jump/judge/judgement.h"

#include <QSemaphore>
#include <future>

namespace gridwright::jump {
namespace {

using Stage = Judgement::Stage;

Verdict verdictOn(const Reply& reply, std::int64_t expected) {
    return reply.verdict == Verdict::Accepted && reply.number != expected ? Verdict::WrongAnswer : reply.verdict;
}

class Trial {
public:
    Trial(const JudgeRequest& request, const Control& control, const std::function<void(const Judgement&)>& advanced)
        : m_request(request), m_control(control), m_advanced(advanced),
          m_contestant(request.submission, request.secondsEach) {
        m_judgement.cases = request.cases.value_or(contestCases);
    }

    Judgement run() {
        enter(Stage::Compiling);
        m_judgement.reply = m_contestant.compile(m_control);
        m_judgement.verdict = m_judgement.reply.verdict;
        if (m_judgement.verdict == Verdict::Accepted && enter(Stage::Testing)) test();
        if (m_judgement.failure && enter(Stage::Shrinking)) shrink();
        if (m_judgement.failure && m_judgement.reply.number && enter(Stage::Diagnosing)) diagnose(*m_judgement.failure);
        if (m_judgement.verdict == Verdict::Crash && enter(Stage::Diagnosing))
            m_judgement.failure->crashSite = m_contestant.crashSiteOn(m_judgement.failure->level, m_control.quiet());
        enter(Stage::Done);
        return m_judgement;
    }

private:
    /// Returns false if it has been stopped.
    bool enter(Stage stage) {
        if (m_control.shouldStop()) return false;
        m_judgement.stage = stage;
        if (m_advanced) m_advanced(m_judgement);
        return true;
    }

    void note(const Level& level, std::int64_t expected, const Reply& reply) {
        // The smallest levels come first in the series and last in a shrinking, and say the most for their work.
        constexpr std::size_t mostKept = 2000;
        if (m_seen.size() == mostKept) m_seen.erase(m_seen.begin() + mostKept / 2);
        if (reply.number) m_seen.push_back({level, expected, *reply.number});
    }

    /// Hands the replies to the tests from `first` up to `end` to `take` in their order, for as long as it returns
    /// true.
    template <class Take>
    void runTests(int first, int end, const Control& control, Take take) {
        using Outcome = std::pair<Known<ContestCase>, Reply>;
        std::stop_source unwanted;
        const std::stop_callback passOn(control.stop, [&] { unwanted.request_stop(); });
        QSemaphore cores(m_contestant.runsAtOnce());
        const auto runTest = [&, limited = Control{unwanted.get_token(), {}, control.deadline}](int index) {
            cores.acquire();
            const QSemaphoreReleaser releaser(cores);
            const Known<ContestCase> test = contestCase(m_request.seed, index, limited);
            return Outcome{test,
                           test.isKnown() ? m_contestant.answer(test->level, limited) : Reply{.wasStopped = true}};
        };
        // Tests wait their turn, so that one slow level leaves no core idle.
        const int mostQueued = 1 + 6 * (m_contestant.runsAtOnce() - 1);
        std::deque<std::future<Outcome>> running;
        for (int next = first; next < end || !running.empty(); running.pop_front()) {
            while (next < end && std::ssize(running) < mostQueued)
                running.push_back(std::async(std::launch::async, runTest, next++));
            const auto [test, reply] = running.front().get();
            if (reply.wasStopped) break;
            note(test->level, test->answer, reply);
            if (!take(test.value(), reply)) break;
        }
        unwanted.request_stop();
    }

    void test() {
        runTests(0, m_judgement.cases, m_control, [this](const ContestCase& test, const Reply& reply) {
            m_judgement.reply = reply;
            m_judgement.longestSeconds = std::max(m_judgement.longestSeconds, reply.seconds);
            m_judgement.peakBytes = std::max(m_judgement.peakBytes, reply.peakBytes);
            m_judgement.verdict = verdictOn(reply, test.answer);
            if (m_judgement.verdict != Verdict::Accepted) {
                m_judgement.failure = Judgement::Failure{test.level, test.level, test.answer};
                return false;
            }
            m_control.report(++m_judgement.passed / static_cast<double>(m_judgement.cases));
            return enter(Stage::Testing);
        });
    }

    void shrink() {
        const Control budget = m_control.within(m_request.secondsToShrink);
        Judgement::Failure& failure = *m_judgement.failure;
        const auto fails = [&](const Level& level) {
            const std::chrono::duration<double> left = budget.deadline - Control::Clock::now();
            m_control.report(1 - left.count() / m_request.secondsToShrink);
            const std::int64_t expected = solve(level)->energy;
            const Reply reply = m_contestant.answer(level, budget);
            note(level, expected, reply);
            if (reply.wasStopped || verdictOn(reply, expected) != m_judgement.verdict ||
                reply.number.has_value() != m_judgement.reply.number.has_value())
                return false;
            failure.level = level;
            failure.expected = expected;
            m_judgement.reply = reply;
            enter(Stage::Shrinking);
            return true;
        };
        const bool isAtALimit =
            m_judgement.verdict == Verdict::TimeLimit || m_judgement.verdict == Verdict::MemoryLimit;
        shrunk(failure.original, fails, isAtALimit ? Amounts::Round : Amounts::Least, budget);
        failure.isSmallest = !budget.shouldStop();
    }

    void diagnose(Judgement::Failure& failure) {
        const std::int64_t got = *m_judgement.reply.number;
        const Control quiet = m_control.quiet();
        const Control budget = quiet.within(m_request.secondsToProbe);
        for (const Level& level : controlsFor(failure.level))
            note(level, solve(level)->energy, m_contestant.answer(level, budget));
        // One level is often explained by several mistakes. A level of each family tells them apart.
        int end = 1;
        while (familyOfCase(end - 1) != Family::Heavy)
            ++end;
        runTests(m_judgement.passed + 1, end, budget, [](auto&&...) { return true; });
        const Observation wrong{failure.level, failure.expected, got};
        if (const auto likely = likelyMistake(wrong, m_seen, quiet); likely.isKnown())
            failure.suspicion = likely.value();
        if (const auto symptom = symptomOf(wrong, m_seen, quiet); symptom.isKnown()) failure.symptom = symptom.value();
        if (const auto rivals = rivalsOf(failure.level, quiet); rivals.isKnown()) failure.rivals = rivals.value();
        // An idea is named only for want of a better cause, and finding it may price every level that was seen.
        if (failure.suspicion || failure.symptom) return;
        const Ideas ideas = ideasOf(failure.level, *solve(failure.level), quiet, Pricing::Prompt);
        for (const HeldIdea& held : ideas.held)
            if (held.without.energy == got && !failure.missedIdea && !hasUsed(held.idea))
                failure.missedIdea = held.idea;
    }

    /// Whether it was right on a small level whose answer takes that idea.
    bool hasUsed(Idea idea) const {
        constexpr int mostCells = 200;
        return std::ranges::any_of(m_seen, [&](const Observation& seen) {
            if (seen.got != seen.expected || seen.level.tiles.size() > mostCells) return false;
            const Ideas ideas = ideasOf(seen.level, *solve(seen.level), m_control.quiet(), Pricing::Prompt);
            return std::ranges::count(ideas.held, idea, &HeldIdea::idea) > 0;
        });
    }

    const JudgeRequest& m_request;
    const Control& m_control;
    const std::function<void(const Judgement&)>& m_advanced;
    Contestant m_contestant;
    Judgement m_judgement;
    std::vector<Observation> m_seen;
};

} // namespace

Judgement judge(const JudgeRequest& request, const Control& control,
                const std::function<void(const Judgement&)>& advanced) {
    return Trial(request, control, advanced).run();
}

} // namespace gridwright::jump
