#include "app/battleships/clues/fleet_field.h"

#include "app/battleships/fleet_text.h"
#include "app/common/text.h"
#include "app/common/widgets/parts.h"

#include <QKeyEvent>

namespace gridwright::battleships {

FleetField::FleetField(const std::function<void(const Fleet&)>& typed, std::function<void(const QString&)> refused)
    : m_refused(std::move(refused)) {
    setAccessibleName(tr("Fleet"));
    setToolTip(tr("One length for each ship, such as 4 3 3 2; or 1×6 for six submarines"));
    connect(this, &QLineEdit::editingFinished, this, [this, typed] {
        if (!isModified()) return;
        const Result<Fleet> fleet = parseFleet(text());
        restyle(this, "invalid", !fleet || m_isSuspect);
        if (!fleet) return m_refused(capitalised(qs(fleet.error().message)) + '.');
        m_refused({});
        setText(fleetText(*fleet));
        typed(*fleet);
    });
}

void FleetField::showFleet(const Fleet& fleet, bool isSuspect) {
    const bool isNew = std::exchange(m_fleet, fleet) != fleet;
    m_isSuspect = isSuspect;
    if (!isModified() || (isNew && !hasFocus())) revert();
}

void FleetField::revert() {
    if (isModified() || text() != fleetText(m_fleet)) {
        setText(fleetText(m_fleet));
        setCursorPosition(0);
    }
    restyle(this, "invalid", m_isSuspect);
}

bool FleetField::event(QEvent* event) {
    // With no typing to take back, Undo and Redo are the window's.
    const auto* key = event->type() == QEvent::ShortcutOverride ? static_cast<QKeyEvent*>(event) : nullptr;
    if (key && !isModified() && !isRedoAvailable() &&
        (key->matches(QKeySequence::Undo) || key->matches(QKeySequence::Redo)))
        return false;
    return QLineEdit::event(event);
}

void FleetField::keyPressEvent(QKeyEvent* event) {
    if (event->key() != Qt::Key_Escape || !isModified()) return QLineEdit::keyPressEvent(event);
    revert();
    m_refused({});
}

} // namespace gridwright::battleships
