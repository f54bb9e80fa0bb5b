#include "app/battleships/solve/proof_player.h"

#include "app/battleships/wording.h"
#include "gridwright/unstable/battleships_rules.h"
#include "solver/core/cells.h"

namespace gridwright::battleships {
namespace {

constexpr int glance = 900;
constexpr int timeToRead = 3000;

int durationOfEachPart(const Timeline::Beat& beat) {
    return rankOf(beat.step->technique) == Rank::Seaman ? glance : timeToRead;
}

} // namespace

ProofPlayer::ProofPlayer(Argument& argument)
    : m_argument(&argument), m_reading(argument.timeline()), m_page(m_reading.page()) {
    m_playback.partsIn = [this](int beat) { return m_pace == Pace::ByPart ? m_reading.partsIn(beat) : 1; };
    m_playback.durationOf = [this](int beat) {
        return m_playback.partsIn(beat) * durationOfEachPart(m_argument->timeline()[beat]);
    };
    m_playback.isSkipped = [this](int beat) {
        return m_pace == Pace::ByIdea && ideaAt(beat) && ideaAt(beat)->last != beat;
    };
    connect(&m_playback, &Playback::moved, this, &ProofPlayer::follow);
    open(argument, {});
}

void ProofPlayer::open(Argument& argument, Place place) {
    m_pace = place.pace;
    m_argument->disconnect(this);
    m_argument = &argument;
    connect(m_argument, &Argument::begun, this, [this] { open(*m_argument, {m_pace, 0}); });
    connect(m_argument, &Argument::grew, this, [this] {
        emit grew();
        m_playback.setStepCount(m_argument->timeline().size());
        if (beat() < 0) compose();
    });
    m_reading = Reading(argument.timeline());
    m_wayBack.reset();
    {
        const QSignalBlocker blocker(m_playback);
        m_playback.seek(0);
        m_playback.setStepCount(argument.timeline().size());
    }
    emit opened();
    compose();
    m_playback.seek(place.position);
}

const Outline::Row* ProofPlayer::ideaAt(int beat) const {
    const Outline& outline = m_argument->outline();
    return outline.ideaOf(beat) < 0 ? nullptr : &outline.rows()[outline.ideas()[outline.ideaOf(beat)]];
}

void ProofPlayer::follow() {
    const int part = m_pace == Pace::ByPart ? m_playback.part() : Reading::inBrief;
    if (m_playback.step() == m_reading.beat() && part == m_reading.part()) return;
    m_reading.turnTo(m_playback.step(), part);
    compose();
}

void ProofPlayer::sumUpRoutine(const Outline::Row& idea) {
    const Marks before = m_argument->timeline().sceneAt(idea.first - 1).marks;
    Scene& scene = m_page.scene;
    scene.decided = cellsOf(before);
    std::erase_if(scene.decided, [&](Cell cell) { return before[cell] == scene.marks[cell]; });
    scene.highlights = {};
    scene.highlights.targets = scene.decided;
    m_page.heading = idea.claim;
    m_page.sentence = tr("%n step(s) from the counts, the givens and the rule that ships never touch.", nullptr,
                         idea.last - idea.first + 1) +
                      m_argument->timeline().upshot(idea.last);
    m_page.technique.reset();
}

void ProofPlayer::showDownfall() {
    const Case& branch = m_argument->timeline()[beat()].step->cases.at(0);
    Reading end(m_argument->timeline());
    end.turnTo(beat() - 1, Reading::inBrief);
    m_page.scene = end.page().scene;
    m_page.scene.highlights.targets = ownCellsOf(branch);
    m_page.trail = end.page().trail;
}

void ProofPlayer::markKeyIdeas() {
    int number = 0;
    for (const int row : m_argument->outline().keyIdeas()) {
        const Step& step = *m_argument->timeline()[m_argument->outline().rows()[row].last].step;
        const std::vector<Cell> cells = cellsOfHeadline(step);
        ++number;
        append(m_page.scene.highlights.targets, cells);
        if (!cells.empty()) m_page.scene.highlights.numbers.push_back({cells[0], QString::number(number)});
    }
}

void ProofPlayer::compose() {
    m_page = m_reading.page();
    const Outline::Row* idea = m_pace == Pace::ByIdea ? ideaAt(beat()) : nullptr;
    if (beat() < 0) {
        m_page.heading = m_argument->heading();
        m_page.sentence = m_argument->text();
        const auto ideas = static_cast<int>(std::ranges::count_if(m_argument->links(), &Argument::Link::isKeyIdea));
        if (ideas > 0 && m_looksAhead) {
            markKeyIdeas();
        } else if (ideas > 0) {
            m_page.sentence += ' ' + tr("Next leads to {it|them} without giving anything away.", nullptr, ideas);
            m_page.question = tr("Show {it|them} now", nullptr, ideas);
        }
    } else if (idea && idea->last == beat() && idea->first != beat()) {
        m_page.question = tr("Go through it");
        if (idea->kind == Outline::Row::Kind::Routine) sumUpRoutine(*idea);
        if (idea->kind == Outline::Row::Kind::Supposing) showDownfall();
    } else if (m_pace != Pace::ByPart && m_page.parts > 1) {
        m_page.question = tr("Unfold its %n part(s)", nullptr, m_page.parts);
    }
    if (m_pace != Pace::ByPart) m_page.parts = 1;
    emit turned();
}

Scene ProofPlayer::scene() const {
    Scene scene = m_page.scene;
    scene.fraction = growth();
    return scene;
}

double ProofPlayer::growth() const {
    if (beat() < 0) return 1;
    // The marks come in at once, however long there is to read.
    return std::min(1.0, 1.5 * m_playback.fraction() * durationOfEachPart(m_argument->timeline()[beat()]) / glance);
}

bool ProofPlayer::isAtEnd() const {
    return beat() + 1 == m_playback.stepCount() && m_page.part + 1 == m_page.parts && !m_page.isAnswer;
}

void ProofPlayer::setPace(Pace pace) {
    const int at = beat();
    m_wayBack.reset();
    m_pace = pace;
    if (pace == Pace::ByIdea && ideaAt(at))
        m_playback.seek(ideaAt(at)->last + 1);
    else
        m_playback.seekPart(at, 0);
    compose();
}

void ProofPlayer::next() {
    if (!m_page.isAnswer || m_page.part + 1 == m_page.parts) return m_playback.stepForward();
    m_reading.turnAnswerBy(1);
    compose();
}

void ProofPlayer::back() {
    if (!m_page.isAnswer) return m_playback.stepBack();
    m_reading.turnAnswerBy(-1);
    compose();
}

void ProofPlayer::goToRow(int row) {
    const Outline::Row& picked = m_argument->outline().rows()[row];
    if (m_pace == Pace::ByIdea && picked.parent < 0) return m_playback.seek(picked.last + 1);
    goToBeat(picked.first, false);
}

void ProofPlayer::goToBeat(int beat, bool toItsConclusion) {
    if (m_playback.isSkipped(beat)) m_pace = Pace::ByPart;
    m_playback.seekPart(beat, toItsConclusion ? m_playback.partsIn(beat) - 1 : 0);
}

void ProofPlayer::ask() {
    if (m_page.question.isEmpty()) return;
    if (beat() < 0) {
        m_looksAhead = true;
        return compose();
    }
    if (m_pace != Pace::ByPart) {
        const int first = m_pace == Pace::ByIdea && ideaAt(beat()) ? ideaAt(beat())->first : beat();
        rememberPlace();
        m_pace = Pace::ByPart;
        return m_playback.seekPart(first, 0);
    }
    m_playback.pause();
    m_reading.toggleAnswer();
    compose();
}

void ProofPlayer::rememberPlace() {
    m_playback.pause();
    m_wayBack = place();
}

bool ProofPlayer::goBack() {
    if (m_page.isAnswer) {
        ask();
        return true;
    }
    const auto left = std::exchange(m_wayBack, std::nullopt);
    if (!left) return false;
    m_pace = left->pace;
    m_playback.seek(left->position);
    compose();
    return true;
}

void ProofPlayer::choose(int alike) {
    m_playback.pause();
    m_reading.choose(alike);
    compose();
}

std::optional<int> ProofPlayer::beatAfterCases() const {
    const Timeline& timeline = m_argument->timeline();
    for (int at = beat(); at >= 0; at = timeline[at].parent) {
        if (timeline[at].kind == BeatKind::Opening) return timeline[at].end;
        if (timeline[at].kind == BeatKind::Supposition) return timeline[at].end + 1;
    }
    return std::nullopt;
}

Question ProofPlayer::questionOn(const Case& guess) const {
    const Timeline& timeline = m_argument->timeline();
    // Marks that were made after a cell was decided may rest on it, and would argue in a circle.
    const std::vector<Cell> atFirst = marksSettling(guess, timeline.sceneAt(-1).marks);
    const std::vector<Cell> now = marksSettling(guess, m_page.scene.marks);
    Question question{m_page.scene.bare(), guess};
    int at = beat();
    if (now != atFirst) {
        while (marksSettling(guess, timeline.sceneAt(at).marks) != atFirst)
            at = timeline[at].previous;
        question.position = timeline.sceneAt(at).bare();
        question.caveat = caveatOnGoingBack(now);
    }
    // So would the marks that were made once its berth had been struck off a list.
    if (const auto striking = guess.berth ? timeline.firstToRuleOut(*guess.berth, at) : std::nullopt) {
        question.position = timeline.sceneAt(timeline[*striking].previous).bare();
        question.caveat = tr("The proof had ruled out that berth already. This starts from before it did.");
    }
    return question;
}

} // namespace gridwright::battleships
