#include "app/battleships/solve/reading.h"

#include "app/battleships/claim_wording.h"
#include "app/battleships/wording.h"
#include "app/common/text.h"
#include "solver/core/cells.h"

namespace gridwright::battleships {

const std::vector<Part>& Reading::partsAt(int beat) const {
    if (m_unfolded.first != beat) m_unfolded = {beat, m_timeline->partsAt(beat)};
    return m_unfolded.second;
}

int Reading::partsIn(int beat) const { return beat < 0 ? 1 : std::max(1, sizeOf(partsAt(beat))); }

void Reading::turnTo(int beat, int part) {
    m_beat = beat;
    m_part = part;
    m_chosen = 0;
    m_answer.clear();
    compose();
}

bool Reading::isAtEnd() const { return m_beat + 1 == m_timeline->size() && m_part + 1 == partsIn(m_beat); }

bool Reading::turnOn() {
    if (m_page.isAnswer && m_answerPart + 1 < sizeOf(m_answer))
        turnAnswerBy(1);
    else if (isAtEnd())
        return false;
    else if (m_part + 1 < partsIn(m_beat))
        turnTo(m_beat, m_part + 1);
    else
        turnTo(m_beat + 1, 0);
    return true;
}

void Reading::choose(int alike) {
    if (m_page.alike.isEmpty()) return;
    m_chosen = alike % sizeOf(m_page.alike);
    compose();
}

void Reading::toggleAnswer() {
    if (m_page.isAnswer) return turnTo(m_beat, m_part);
    if (m_page.question.isEmpty()) return;
    const Timeline::Beat& beat = (*m_timeline)[m_beat];
    m_answer = detailsOf(m_timeline->puzzle(), m_timeline->sceneAt(beat.previous).marks, *beat.step,
                         partsAt(m_beat)[m_part][0]);
    m_answerPart = m_chosen = 0;
    compose();
}

void Reading::turnAnswerBy(int pages) {
    m_answerPart += pages;
    if (m_answerPart < 0 || m_answerPart >= sizeOf(m_answer)) m_answer.clear();
    m_chosen = 0;
    compose();
}

void Reading::compose() {
    const Timeline& timeline = *m_timeline;
    m_page = {timeline.sceneAt(m_beat)};
    if (m_beat < 0) return;
    const Timeline::Beat& beat = timeline[m_beat];
    const std::vector<Part>& parts = partsAt(m_beat);
    m_page.heading = timeline.heading(m_beat);
    m_page.sentence = timeline.sentence(m_beat);
    m_page.trail = timeline.trail(m_beat);
    if (beat.step->technique != Technique::Search) m_page.technique = beat.step->technique;
    if (parts.empty()) {
        const bool isWholeShip = beat.branch && beat.branch->berth;
        m_page.scene.highlights.targets = isWholeShip ? bodyOf(*beat.branch->berth) : m_page.scene.decided;
        if (beat.kind == BeatKind::Solution) m_page.scene.highlights.focus = beat.step->because.focus;
        return;
    }
    const Scene before = timeline.sceneAt(beat.previous);
    const StepInPlace place{timeline.puzzle(), before.marks, *beat.step};
    if (m_part == inBrief) {
        // That no ship covers a cell cannot be drawn, but what stops the last that might can.
        const bool endsInNothing = std::holds_alternative<reasons::Uncovered>(reasonOf(*beat.step));
        const Part& telling = beat.kind == BeatKind::Opening
                                  ? parts.front()
                                  : parts[std::max(0, sizeOf(parts) - (endsInNothing ? 2 : 1))];
        m_page.scene.highlights = highlightsOf(place, telling[0]);
        if (endsInNothing) m_page.scene.highlights.targets = beat.step->water;
        m_page.parts = sizeOf(parts);
        return;
    }
    m_page.isAnswer = !m_answer.empty();
    m_page.part = m_page.isAnswer ? m_answerPart : m_part;
    m_page.parts = sizeOf(m_page.isAnswer ? m_answer : parts);
    const Part& part = m_page.isAnswer ? m_answer[m_answerPart] : parts[m_part];
    const bool concludes = std::holds_alternative<claims::Conclusion>(part[0]);
    if (!concludes) {
        m_page.scene = before;
        m_page.scene.decided.clear();
    }
    m_page.scene.highlights = highlightsOf(place, part[m_chosen]);
    std::vector<Line> counted = m_page.scene.highlights.lines;
    append(counted, m_page.scene.highlights.counts);
    const ClaimText text = textOf(place, part[m_chosen], sizeOf(part));
    m_page.heading = text.heading;
    m_page.sentence = Wording(place.puzzle, place.step).hiddenCountNote(counted) + text.sentence +
                      (concludes ? timeline.upshot(m_beat) : QString());
    m_page.question = textOf(place, parts[m_part][0], 1).question;
    m_page.chosen = m_chosen;
    m_page.differInNumbers = text.hasOwnNumbers;
    for (int i = 0; sizeOf(part) > 1 && i < sizeOf(part); ++i)
        m_page.alike << textOf(place, part[i], sizeOf(part)).label;
}

QString fullTextOf(const Page& page) {
    constexpr int mostNamed = 8;
    QStringList others = page.alike;
    if (others.isEmpty()) return page.sentence;
    others.removeAt(page.chosen);
    if (const int more = sizeOf(others) - mostNamed; more > 1)
        others = others.first(mostNamed) << Timeline::tr("%n more", nullptr, more);
    return page.sentence + ' ' +
           (page.differInNumbers ? Timeline::tr("Measure %1 in the same way.") : Timeline::tr("The same goes for %1."))
               .arg(listText(others));
}

} // namespace gridwright::battleships
