#include "app/battleships/edit/laying_buttons.h"

#include "app/battleships/edit/tool_runner.h"
#include "app/common/widgets/parts.h"
#include "app/common/widgets/wrapping_row.h"

#include <QKeyEvent>

namespace gridwright::battleships {

LayingButtons::LayingButtons(BoardDocument& document, ToolRunner& runner)
    : m_document(document), m_fill(button(
                                tr("Fill in the rest"), [&runner] { runner.fillInTheRest(); },
                                tr("Lock the ships that are laid, and lay the others at random (F)"))),
      m_adopt(button(
          tr("Use solution"), [&runner] { runner.laySolution(); }, tr("Lay the ships as the solver has them (F)"))),
      m_shuffle(button(
          tr("Shuffle"), [&runner] { runner.shuffle(); }, tr("Lay the ships that are not locked at random (Shift+F)"))),
      m_clear(button(tr("Clear"), [&runner] { runner.clear(); }, tr("Take off the ships that are not locked"))) {
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(wrappingRow({m_fill, m_adopt, m_shuffle, m_clear}));
    connect(&document, &Document::changed, this, &LayingButtons::refresh);
    connect(&document, &Document::assessed, this, &LayingButtons::refresh);
    refresh();
}

bool LayingButtons::takeKey(const QKeyEvent& event) {
    if (event.key() != Qt::Key_F) return false;
    (event.modifiers() & Qt::ShiftModifier ? m_shuffle : m_fill->isHidden() ? m_adopt : m_fill)->click();
    return true;
}

void LayingButtons::refresh() {
    const Draft& draft = m_document.state();
    // The two share a place: one goes on from the ships, and the other from the clues.
    const bool fills = awaitsFleet(draft) || m_document.drawnAnswer();
    m_fill->setVisible(fills);
    m_fill->setEnabled(fleetOf(draft.ships) != draft.puzzle.fleet);
    m_adopt->setVisible(!fills);
    m_adopt->setEnabled(m_document.verdict() && m_document.verdict()->solution);
    m_clear->setEnabled(!draft.ships.empty());
}

} // namespace gridwright::battleships
