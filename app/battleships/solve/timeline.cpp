#include "app/battleships/solve/timeline.h"

#include "app/battleships/wording.h"
#include "app/common/text.h"
#include "gridwright/unstable/battleships_analysis.h"
#include "solver/core/cells.h"

namespace gridwright::battleships {

using Kind = Timeline::Beat::Kind;

void Timeline::add(Step step) { m_last = lay(m_steps.emplace_back(std::move(step)), m_last, -1, 0); }

void Timeline::addSolutions(const Proof& proof) {
    if (!proof.verdict.another) return;
    m_showsAllForced = showsAllThatIsForced(proof);
    const Marks& first = *proof.verdict.solution;
    const Marks& second = *proof.verdict.another;
    const Marks forced = sceneAt(m_last).marks;
    for (const Marks* solution : {&first, &second}) {
        Step& step = m_steps.emplace_back();
        for (const Cell cell : cellsOf(forced)) {
            if (forced[cell] == Mark::Open) ((*solution)[cell] == Mark::Ship ? step.ship : step.water).push_back(cell);
            if (first[cell] != second[cell]) step.because.focus.push_back(cell);
        }
        push({Kind::Solution, &step, nullptr, m_last, -1, 1});
    }
}

int Timeline::push(Beat beat) {
    beat.end = size();
    m_beats.push_back(beat);
    return beat.end;
}

int Timeline::lay(const Step& step, int previous, int parent, int depth) {
    if (step.cases.empty()) return push({Kind::Direct, &step, nullptr, previous, parent, depth});
    const int opening = push({Kind::Opening, &step, nullptr, previous, parent, depth});
    for (const Case& branch : step.cases) {
        const int supposition = push({Kind::Supposition, &step, &branch, previous, opening, depth + 1});
        int last = supposition;
        for (const Step& inner : branch.steps)
            last = lay(inner, last, supposition, depth + 1);
        m_beats[supposition].end = last;
    }
    const int closing = push({Kind::Closing, &step, nullptr, previous, parent, depth});
    m_beats[opening].end = closing;
    return closing;
}

std::pair<const std::vector<Cell>&, const std::vector<Cell>&> Timeline::marksOf(const Beat& beat) const {
    static const std::vector<Cell> none;
    if (beat.kind == Kind::Opening) return {none, none};
    if (beat.branch) return {beat.branch->ship, beat.branch->water};
    return {beat.step->ship, beat.step->water};
}

Grid<int> Timeline::decidersAt(int beat) const {
    Grid<int> deciders(m_start.width(), m_start.height(), -1);
    for (; beat >= 0; beat = m_beats[beat].previous) {
        const auto [ship, water] = marksOf(m_beats[beat]);
        for (const auto* cells : {&ship, &water})
            for (const Cell cell : *cells)
                deciders[cell] = beat;
    }
    return deciders;
}

Scene Timeline::sceneAt(int beat, double fraction) const {
    Scene scene(m_puzzle, m_start);
    for (int at = beat; at >= 0; at = m_beats[at].previous) {
        const auto [ship, water] = marksOf(m_beats[at]);
        for (const Mark mark : {Mark::Ship, Mark::Water})
            for (const Cell cell : mark == Mark::Ship ? ship : water) {
                scene.marks[cell] = mark;
                scene.depth[cell] = static_cast<std::uint8_t>(std::min(m_beats[at].depth, 255));
                if (at == beat && m_beats[at].kind != Kind::Solution) scene.decided.push_back(cell);
            }
    }
    if (beat < 0) return scene;
    const Beat& shown = m_beats[beat];
    scene.fraction = fraction;
    scene.isContradiction = shown.step->breach != Breach::None;
    if (shown.kind != Kind::Supposition && shown.kind != Kind::Closing) scene.highlights = highlightsOf(*shown.step);
    return scene;
}

QString Timeline::heading(int beat) const {
    const Beat& shown = m_beats[beat];
    if (shown.kind == Kind::Solution) return beat + 1 < size() ? tr("One solution") : tr("Another solution");
    if (shown.kind == Kind::Supposition)
        return tr("Case %1 of %2").arg(shown.branch - shown.step->cases.data() + 1).arg(shown.step->cases.size());
    return shown.kind == Kind::Closing ? tr("Therefore") : Wording(m_puzzle, *shown.step).heading();
}

QString Timeline::sentence(int beat) const {
    const Beat& shown = m_beats[beat];
    const Wording wording(m_puzzle, *shown.step);
    switch (shown.kind) {
    case Kind::Solution:
        return (m_showsAllForced ? tr("Nothing more is forced.") : tr("More may be forced, but the time ran out.")) +
               ' ' +
               tr("This arrangement obeys every rule, and differs from the other at %1.")
                   .arg(cellsText(shown.step->because.focus));
    case Kind::Opening: return tr("No direct step is left. %1").arg(wording.opening());
    case Kind::Supposition: return wording.caseSentence(*shown.branch);
    case Kind::Direct:
    case Kind::Closing: break;
    }
    if (shown.step->breach == Breach::None) return wording.sentence();
    return (shown.depth > 0 ? tr("%1 So this case fails.") : tr("%1 So the board has no solution."))
        .arg(wording.sentence());
}

std::pair<QString, QString> Timeline::listing(int beat) const {
    const Beat& shown = m_beats[beat];
    const Wording wording(m_puzzle, *shown.step);
    if (shown.kind == Kind::Solution) return {heading(beat), {}};
    if (shown.kind == Kind::Supposition)
        return {wording.caseLabel(*shown.branch), shown.branch->refuted ? tr("fails") : tr("holds up")};
    if (shown.kind == Kind::Closing)
        return {heading(beat), cellsText(shown.step->ship.empty() ? shown.step->water : shown.step->ship)};
    return {heading(beat), wording.subject()};
}

QStringList Timeline::trail(int beat) const {
    QStringList labels;
    for (; beat >= 0; beat = m_beats[beat].parent)
        if (const Beat& outer = m_beats[beat]; outer.branch)
            labels.prepend(Wording(m_puzzle, *outer.step).caseLabel(*outer.branch));
    return labels;
}

std::optional<int> Timeline::decider(Cell cell, int beat) const {
    for (const int from : {beat, m_last})
        if (const int found = decidersAt(from)[cell]; found >= 0 && m_beats[found].kind != Kind::Solution) return found;
    return std::nullopt;
}

std::vector<int> Timeline::groundsOf(int beat) const {
    const Grid<int> deciders = decidersAt(m_beats[beat].previous);
    std::vector<int> grounds;
    for (std::vector<int> pending{beat}; !pending.empty();) {
        const Beat& later = m_beats[pending.back()];
        const int bound = pending.back();
        pending.pop_back();
        if (later.branch) continue;
        for (const Cell cell : cellsBehind(*later.step))
            if (const int earlier = deciders[cell]; earlier >= 0 && earlier < bound && !contains(grounds, earlier)) {
                grounds.push_back(earlier);
                pending.push_back(earlier);
            }
    }
    std::ranges::sort(grounds);
    return grounds;
}

int Timeline::paceOf(int decidedCells) const {
    int pace = -1;
    for (int beat = 0; beat < size(); ++beat) {
        if (m_beats[beat].depth > 0 || m_beats[beat].kind == Kind::Opening) continue;
        decidedCells -= sizeOf(m_beats[beat].step->ship) + sizeOf(m_beats[beat].step->water);
        if (decidedCells < 0) break;
        pace = beat;
    }
    return pace;
}

} // namespace gridwright::battleships
