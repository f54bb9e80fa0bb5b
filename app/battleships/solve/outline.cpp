#include "app/battleships/solve/outline.h"

#include "app/battleships/wording.h"
#include "gridwright/unstable/battleships_analysis.h"
#include "solver/core/cells.h"

namespace gridwright::battleships {

bool Outline::isRoutine(int beat) const {
    const Timeline::Beat& one = (*m_timeline)[beat];
    return one.kind == BeatKind::Direct && one.step->breach == Breach::None &&
           rankOf(one.step->technique) == Rank::Seaman;
}

void Outline::extend(bool isWhole) {
    const int first = sizeOf(m_rowOfBeat);
    int end = m_timeline->size();
    while (!isWhole && end > first && isRoutine(end - 1))
        --end;
    m_rowOfBeat.resize(end, -1);
    addSteps(first, end, -1);
}

int Outline::addRow(Row row) {
    const int index = sizeOf(m_rows);
    if (row.parent < 0) m_ideas.push_back(index);
    std::fill(m_rowOfBeat.begin() + row.first, m_rowOfBeat.begin() + row.last + 1, index);
    m_rows.push_back(std::move(row));
    return index;
}

void Outline::addSteps(int first, int end, int parent) {
    const Timeline& timeline = *m_timeline;
    for (int beat = first; beat < end;) {
        if (!timeline[beat].step->cases.empty()) {
            beat = addStepWithCases(beat, parent);
            continue;
        }
        int next = beat + 1;
        while (next < end && isRoutine(beat) && isRoutine(next))
            ++next;
        const int under = next - beat == 1 ? parent
                                           : addRow({Row::Kind::Routine, tr("Routine marks"),
                                                     tr("%n step(s)", nullptr, next - beat), parent, beat, next - 1});
        for (; beat < next; ++beat) {
            const Step& step = *timeline[beat].step;
            if (step.breach != Breach::None)
                addRow({Row::Kind::Breach, "✕ " + timeline.heading(beat), {}, under, beat, beat});
            else
                addRow({Row::Kind::Step, timeline.heading(beat),
                        timeline[beat].kind == BeatKind::Solution ? QString() : Names::of(step.technique), under, beat,
                        beat});
        }
    }
}

int Outline::addStepWithCases(int first, int parent) {
    const Timeline& timeline = *m_timeline;
    const Step& step = *timeline[first].step;
    std::vector<int> suppositions;
    int closing = timeline[first].kind == BeatKind::Opening ? first + 1 : first;
    for (; timeline[closing].kind == BeatKind::Supposition; closing = timeline[closing].end + 1)
        suppositions.push_back(closing);
    const int cases = sizeOf(suppositions);
    // As the timeline numbers them.
    const auto lengthOf = [](int from, int to) { return tr("%n step(s)", nullptr, to - from + 1); };
    const QString detail = step.technique == Technique::EitherWay ? tr("%n case(s)", nullptr, cases)
                           : timeline[first].kind == BeatKind::Opening
                               ? tr("%n {other fails|others fail}", nullptr, cases)
                               : lengthOf(first, closing);
    const int row = addRow({cases == 1 ? Row::Kind::Supposing : Row::Kind::Split, timeline.heading(closing), detail,
                            parent, first, closing});
    for (const int beat : suppositions) {
        const Timeline::Beat& supposed = timeline[beat];
        const int under =
            cases == 1 ? row
                       : addRow({Row::Kind::Supposing, Wording(timeline.puzzle(), step).caseClaim(*supposed.branch),
                                 lengthOf(beat, supposed.end), row, beat, supposed.end});
        addSteps(beat + 1, supposed.end + 1, under);
    }
    return closing + 1;
}

QString Outline::claimAt(int row, int beat) const {
    const Row& shown = m_rows[row];
    const Timeline::Beat& first = (*m_timeline)[shown.first];
    const bool isOneCase = first.branch && first.end == shown.last;
    const bool isGoal =
        (shown.kind == Row::Kind::Split || shown.kind == Row::Kind::Supposing) && (!isOneCase || first.branch->refuted);
    const bool isInside = beat >= shown.first && (beat < shown.last || (isOneCase && beat == shown.last));
    return isGoal && isInside ? tr("To show: %1").arg(shown.claim) : shown.claim;
}

int Outline::rowOf(int beat) const { return beat >= 0 && beat < sizeOf(m_rowOfBeat) ? m_rowOfBeat[beat] : -1; }

int Outline::ideaOf(int beat) const {
    if (rowOf(beat) < 0) return -1;
    return static_cast<int>(std::ranges::lower_bound(m_ideas, beat, {}, [&](int row) { return m_rows[row].last; }) -
                            m_ideas.begin());
}

QString Outline::gistOf(int row) const {
    const Step& step = *(*m_timeline)[m_rows[row].last].step;
    if (step.cases.empty() || step.technique == Technique::EitherWay) return Names::of(step.technique);
    if (sizeOf(step.cases) > 1) return tr("%n case(s) to rule out", nullptr, sizeOf(step.cases));
    if (const int inner = leafCases(step.cases[0].steps); inner > 0)
        return tr("A case with %n more inside it", nullptr, inner);
    return tr("Otherwise %1").arg(downfallOf(m_timeline->puzzle(), step.cases[0]));
}

std::vector<int> Outline::keyIdeas() const {
    constexpr std::size_t mostKeyIdeas = 4;
    const auto weightOf = [&](int row) {
        const Step& step = *(*m_timeline)[m_rows[row].last].step;
        return std::pair(effortOf({&step, 1}), rankOf(step.technique));
    };
    std::vector<int> key = m_ideas;
    std::erase_if(key, [&](int row) {
        return isRoutine(m_rows[row].last) || (*m_timeline)[m_rows[row].last].kind == BeatKind::Solution;
    });
    // Beside a case, a step that is seen at a glance is no key idea.
    const auto hasCases = [&](int row) { return m_rows[row].first != m_rows[row].last; };
    if (std::ranges::any_of(key, hasCases)) std::erase_if(key, std::not_fn(hasCases));
    std::ranges::stable_sort(key, std::greater(), weightOf);
    key.resize(std::min(key.size(), mostKeyIdeas));
    std::ranges::sort(key);
    return key;
}

} // namespace gridwright::battleships
