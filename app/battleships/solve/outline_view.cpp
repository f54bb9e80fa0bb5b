#include "app/battleships/solve/outline_view.h"

#include "solver/core/cells.h"
#include "solver/core/exhaustive.h"

#include <QScopedValueRollback>

#include <span>

namespace gridwright::battleships {
namespace {

using RowKind = Outline::Row::Kind;

StepList::Tone toneOf(RowKind kind) {
    switch (kind) {
    case RowKind::Step:
    case RowKind::Split: return StepList::Tone::Plain;
    case RowKind::Breach: return StepList::Tone::Alert;
    case RowKind::Routine: return StepList::Tone::Quiet;
    case RowKind::Supposing: return StepList::Tone::Supposing;
    }
    noSuchValue();
}

} // namespace

OutlineView::OutlineView(ProofPlayer& player) : StepList(tr("The argument")), m_player(player) {
    setDimsFuture(false);
    // It takes only the room that the panel has to spare, so that the two never both scroll.
    setMinimumHeight(0);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Ignored);
    connect(&player, &ProofPlayer::opened, this, [this] {
        m_marked.clear();
        m_entered = -1;
        m_told = 0;
        clearRows();
        addNewRows();
    });
    connect(&player, &ProofPlayer::grew, this, &OutlineView::addNewRows);
    connect(&player, &ProofPlayer::turned, this, &OutlineView::followPlayer);
    connect(this, &StepList::picked, this, [this](int row) {
        const QScopedValueRollback picking(m_isPicking, true);
        m_player.goToRow(row);
        showRow(row);
    });
}

void OutlineView::addNewRows() {
    for (const Outline::Row& row : std::span(m_player.argument().outline().rows()).subspan(rowCount()))
        addRow(row.kind == RowKind::Routine ? row.claim : tr("Step %1").arg(row.first + 1), row.detail, row.parent,
               toneOf(row.kind));
    restateClaims();
    setRootIsDecorated(true);
}

void OutlineView::restateClaims() {
    const Outline& outline = m_player.argument().outline();
    for (; m_told < std::min(rowCount(), sizeOf(outline.rows())) &&
           (m_player.looksAhead() || outline.rows()[m_told].first <= m_player.beat());
         ++m_told)
        setText(m_told, outline.rows()[m_told].claim);
    const int left = std::exchange(m_entered, outline.rowOf(m_player.beat()));
    for (const int innermost : {left, m_entered})
        for (int row = innermost; row >= 0 && row < rowCount(); row = outline.rows()[row].parent)
            setText(row, outline.claimAt(row, m_player.beat()));
}

void OutlineView::followPlayer() {
    restateClaims();
    // Nothing folds under the pointer.
    if (m_isPicking) return;
    const Outline& outline = m_player.argument().outline();
    const int beat = m_player.beat();
    int row = outline.rowOf(beat);
    if (row < 0 || row >= rowCount()) return followTo(-1, false);
    // Routine marks stay folded, unless they are all that there is.
    if (const int parent = outline.rows()[row].parent; parent >= 0 && outline.rows()[parent].kind == RowKind::Routine &&
                                                       !isOpen(parent) && sizeOf(outline.ideas()) > 1)
        row = parent;
    followTo(row, outline.rows()[row].kind != RowKind::Routine && beat < outline.rows()[row].last);
}

void OutlineView::markBeats(const std::vector<int>& beats) {
    const Outline& outline = m_player.argument().outline();
    const bool hadFlags = !m_marked.empty();
    for (const int row : std::exchange(m_marked, {}))
        setMarked(row, false);
    for (const int beat : beats)
        for (int row = outline.rowOf(beat); row >= 0; row = outline.rows()[row].parent)
            setMarked(m_marked.emplace_back(row), true);
    // Qt repaints a changed row only from its indent on, and the flags are outside that.
    if (!beats.empty() || hadFlags) viewport()->update();
}

void OutlineView::resizeEvent(QResizeEvent* event) {
    StepList::resizeEvent(event);
    if (currentItem()) scrollToItem(currentItem());
}

} // namespace gridwright::battleships
