#include "app/battleships/solve/timeline.h"

#include "app/battleships/wording.h"
#include "app/common/text.h"
#include "gridwright/unstable/battleships_analysis.h"
#include "solver/core/cells.h"

namespace gridwright::battleships {

namespace {

bool rulesOut(const Step& step, const Berth& berth) {
    const auto isLeftOut = [&](const std::vector<Berth>& list) {
        return std::ranges::count(list, berth.length, &Berth::length) > 0 && !contains(list, berth);
    };
    const auto* ships = shipBerthsOf(step);
    const auto* confined = std::get_if<reasons::Confinement>(&reasonOf(step));
    return (ships && isLeftOut(ships->berths)) || (confined && isLeftOut(confined->berths)) ||
           contains(step.because.ruledOut, berth) ||
           std::ranges::any_of(step.cases, [&](const Case& branch) { return branch.refuted && branch.berth == berth; });
}

bool hasList(const Step& step) { return step.because.split != Split::Cell && step.because.split != Split::None; }

/// What is to be done with a supposition.
QString planOf(const Timeline::Beat& beat) {
    const Step& step = *beat.step;
    if (step.technique == Technique::EitherWay) return Timeline::tr("We follow each case, to see what they agree on.");
    const bool isFirstOfAList = hasList(step) && beat.branch == step.cases.data();
    return Timeline::tr("We follow that until it breaks a rule.") +
           (isFirstOfAList ? ' ' + Timeline::tr("Whatever is left of the list when its cases have failed must hold.")
                           : QString());
}

} // namespace

int Timeline::beatsIn(const Step& step) {
    int beats = !step.cases.empty() && hasList(step) ? 2 : 1;
    for (const Case& branch : step.cases) {
        ++beats;
        for (const Step& inner : branch.steps)
            beats += beatsIn(inner);
    }
    return beats;
}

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
        push({BeatKind::Solution, &step, nullptr, m_last, -1, 1});
    }
}

int Timeline::push(Beat beat) {
    beat.end = size();
    m_beats.push_back(beat);
    return beat.end;
}

int Timeline::lay(const Step& step, int previous, int parent, int depth) {
    if (step.cases.empty()) return push({BeatKind::Direct, &step, nullptr, previous, parent, depth});
    const int opening = hasList(step) ? push({BeatKind::Opening, &step, nullptr, previous, parent, depth}) : parent;
    for (const Case& branch : step.cases) {
        const int supposition = push({BeatKind::Supposition, &step, &branch, previous, opening, depth + 1});
        int last = supposition;
        for (const Step& inner : branch.steps)
            last = lay(inner, last, supposition, depth + 1);
        m_beats[supposition].end = last;
    }
    const int closing = push({BeatKind::Closing, &step, nullptr, previous, parent, depth});
    if (hasList(step)) m_beats[opening].end = closing;
    return closing;
}

std::pair<const std::vector<Cell>&, const std::vector<Cell>&> Timeline::marksOf(const Beat& beat) const {
    static const std::vector<Cell> none;
    if (beat.kind == BeatKind::Opening) return {none, none};
    if (beat.branch) return {beat.branch->ship, beat.branch->water};
    return {beat.step->ship, beat.step->water};
}

Grid<int> Timeline::decidersAt(int beat) const {
    Grid<int> deciders(puzzle().width(), puzzle().height(), -1);
    for (; beat >= 0; beat = m_beats[beat].previous) {
        const auto [ship, water] = marksOf(m_beats[beat]);
        for (const auto* cells : {&ship, &water})
            for (const Cell cell : *cells)
                deciders[cell] = beat;
    }
    return deciders;
}

Scene Timeline::sceneAt(int beat) const {
    Scene scene = m_start;
    const int supposedAtFirst = std::ranges::max(m_start.depth);
    scene.isExplained = true;
    if (beat >= 0) scene.highlights = {};
    for (int at = beat; at >= 0; at = m_beats[at].previous) {
        const auto [ship, water] = marksOf(m_beats[at]);
        for (const Mark mark : {Mark::Ship, Mark::Water})
            for (const Cell cell : mark == Mark::Ship ? ship : water) {
                scene.marks[cell] = mark;
                scene.depth[cell] = static_cast<std::uint8_t>(std::min(supposedAtFirst + m_beats[at].depth, 255));
                if (at == beat && m_beats[at].kind != BeatKind::Solution) scene.decided.push_back(cell);
            }
    }
    return scene;
}

Fleet Timeline::shipsCountedAt(int beat, const Marks& drawn) const {
    const bool isInAStep = beat >= 0 && m_beats[beat].kind == BeatKind::Direct;
    return shipsFoundIn(puzzle(), isInAStep ? sceneAt(m_beats[beat].previous).marks : drawn);
}

std::vector<Part> Timeline::partsAt(int beat) const {
    const Beat& shown = m_beats[beat];
    if (shown.kind == BeatKind::Supposition || shown.kind == BeatKind::Solution) return {};
    if (shown.kind == BeatKind::Closing) return {{claims::Conclusion{}}};
    std::vector<Part> parts = partsOf(puzzle(), sceneAt(shown.previous).marks, *shown.step);
    if (shown.kind == BeatKind::Opening) parts.pop_back();
    return parts;
}

QString Timeline::heading(int beat) const {
    const Beat& shown = m_beats[beat];
    const int cases = sizeOf(shown.step->cases);
    switch (shown.kind) {
    case BeatKind::Solution: return beat + 1 < size() ? tr("One solution") : tr("Another solution");
    case BeatKind::Opening: return tr("%n case(s) to try", nullptr, cases);
    case BeatKind::Supposition:
        return cases == 1 ? tr("What if?")
                          : tr("Case %1 of %2").arg(shown.branch - shown.step->cases.data() + 1).arg(cases);
    case BeatKind::Direct:
    case BeatKind::Closing: break;
    }
    return headlineOf(puzzle(), *shown.step);
}

QString Timeline::sentence(int beat) const {
    const Beat& shown = m_beats[beat];
    const Wording wording(puzzle(), *shown.step);
    switch (shown.kind) {
    case BeatKind::Solution:
        return (m_showsAllForced ? tr("Nothing more is forced.") : tr("More may be forced, but the time ran out.")) +
               ' ' +
               tr("This arrangement obeys every rule, and differs from the other at %1.")
                   .arg(cellsText(shown.step->because.focus));
    case BeatKind::Opening: return wording.opening();
    case BeatKind::Supposition:
        if (shown.branch->steps.empty()) return wording.caseSentence(*shown.branch) + upshot(beat);
        return wording.caseSentence(*shown.branch) + ' ' + planOf(shown);
    case BeatKind::Direct:
    case BeatKind::Closing: break;
    }
    return wording.sentence() + upshot(beat);
}

QString Timeline::upshot(int beat) const {
    if (const int supposed = m_beats[beat].branch ? beat : m_beats[beat].parent;
        supposed >= 0 && m_beats[supposed].end == beat && m_beats[supposed].branch &&
        !m_beats[supposed].branch->refuted) {
        const QString aim = Wording(puzzle(), *m_beats[supposed].step).outcome();
        const bool isSaid = supposed != beat && aim == Wording(puzzle(), *m_beats[beat].step).outcome();
        return ' ' + (isSaid ? tr("That is as far as this case need go.") : tr("So in this case, %1.").arg(aim));
    }
    if (m_beats[beat].step->breach == Breach::None) {
        const bool isLast = beat == m_last && beat + 1 == size() && std::ranges::max(m_start.depth) == 0;
        return isLast && !contains(sceneAt(beat).marks, Mark::Open)
                   ? ' ' + tr("No cell is left open: the board is solved.")
                   : QString();
    }
    if (m_beats[beat].depth > 0) return ' ' + tr("So this case fails.");
    return ' ' +
           (std::ranges::max(m_start.depth) > 0 ? tr("So the trial fails.") : tr("So the board has no solution."));
}

QStringList Timeline::trail(int beat) const {
    QStringList labels;
    for (; beat >= 0; beat = m_beats[beat].parent)
        if (const Beat& outer = m_beats[beat]; outer.branch)
            labels.prepend(Wording(puzzle(), *outer.step).supposition(*outer.branch));
    return labels;
}

std::optional<int> Timeline::decider(Cell cell, int beat) const {
    for (const int from : {beat, m_last})
        if (const int found = decidersAt(from)[cell]; found >= 0 && m_beats[found].kind != BeatKind::Solution)
            return found;
    return std::nullopt;
}

std::optional<int> Timeline::firstToRuleOut(const Berth& berth, int beat) const {
    std::optional<int> first;
    for (; beat >= 0; beat = m_beats[beat].previous)
        if (const Beat& one = m_beats[beat];
            (one.kind == BeatKind::Direct || one.kind == BeatKind::Closing) && rulesOut(*one.step, berth))
            first = beat;
    return first;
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
        if (m_beats[beat].depth > 0 || m_beats[beat].kind == BeatKind::Opening) continue;
        decidedCells -= sizeOf(m_beats[beat].step->ship) + sizeOf(m_beats[beat].step->water);
        if (decidedCells < 0) break;
        pace = beat;
    }
    return pace;
}

} // namespace gridwright::battleships
