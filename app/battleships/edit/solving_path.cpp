#include "app/battleships/edit/solving_path.h"

#include "app/battleships/solve/timeline.h"
#include "app/battleships/wording.h"
#include "app/common/text.h"
#include "solver/core/cells.h"

namespace gridwright::battleships {

std::optional<int> SolvingPath::hardMomentFrom(int step, int direction) const {
    for (step += direction; step >= 0 && step < size(); step += direction)
        if (isHard(step)) return step;
    return std::nullopt;
}

QString SolvingPath::legend() const {
    if (m_aimedFor && std::ranges::count(m_document.path(), *m_aimedFor, &Step::technique) > 0)
        return tr("Taller is harder · ● %1").arg(Names::of(*m_aimedFor));
    return hardMomentFrom(-1, 1) ? tr("Taller is harder") : QString();
}

QString SolvingPath::summary() const {
    const auto& verdict = m_document.verdict();
    if (verdict && verdict->status != Status::Unique) return tr("Solving path: shown once there is one solution");
    if (!m_document.workload()) return tr("Solving path: not worked out yet");
    QStringList moments;
    for (int step = 0; step < size(); ++step)
        if (isHard(step)) moments << QString::number(beatsBefore(step) + 1);
    QString steps = tr("Solving path: %n step(s)", nullptr, beatsBefore(size()));
    if (beatsBefore(size()) > size()) steps = tr("%1 in %n bar(s)", nullptr, size()).arg(steps);
    constexpr int mostNamed = 5;
    if (moments.isEmpty()) return tr("%1, all routine").arg(steps);
    if (moments.size() <= mostNamed) return tr("%1, hard at %2").arg(steps, listText(moments));
    return tr("%1, with %n hard moments from step %2 to %3", nullptr, sizeOf(moments))
        .arg(steps, moments.front(), moments.back());
}

QString SolvingPath::captionAt(int step, bool mayTell) const {
    const int first = beatsBefore(step) + 1;
    const int last = beatsBefore(step + 1);
    const QString numbers = first == last ? tr("Step %1").arg(first) : tr("Steps %1–%2").arg(first).arg(last);
    const QString place = tr("%1 of %2 · %3").arg(numbers).arg(beatsBefore(size())).arg(Names::of(rankAt(step)));
    return mayTell ? place + " · " + Names::of(m_document.path()[step].technique) : place;
}

int SolvingPath::beatsBefore(int step) const {
    int beats = 0;
    for (const Step& earlier : std::span(m_document.path()).first(step))
        beats += Timeline::beatsIn(earlier);
    return beats;
}

Marks SolvingPath::marksAfterStep(int step) const {
    Marks marks = givenMarks(m_document.puzzle());
    for (const Step& earlier : std::span(m_document.path()).first(step + 1))
        marks = marksAfter(std::move(marks), earlier);
    return marks;
}

Scene SolvingPath::sceneAt(int step) const {
    const Step& taken = m_document.path()[step];
    Scene scene(m_document.puzzle(), marksAfterStep(step));
    scene.highlights.targets = taken.ship;
    append(scene.highlights.targets, taken.water);
    scene.highlights.focus = taken.because.focus;
    scene.highlights.lines = taken.because.lines;
    return scene;
}

Question SolvingPath::questionAt(int step) const {
    Question question{Scene(m_document.puzzle())};
    question.beatInProof = beatsBefore(step);
    return question;
}

} // namespace gridwright::battleships
