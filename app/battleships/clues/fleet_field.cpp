#include "app/battleships/clues/fleet_field.h"

#include "app/battleships/fleet_text.h"
#include "app/common/text.h"
#include "app/common/widgets/parts.h"

#include <QFocusEvent>

namespace gridwright::battleships {

FleetField::FleetField(const std::function<void(const Fleet&)>& typed,
                       const std::function<void(const QString&)>& refused) {
    setAccessibleName(tr("Fleet"));
    setToolTip(tr("One length for each ship, such as 4 3 3 2; or 1×6 for six submarines"));
    connect(this, &QLineEdit::editingFinished, this, [this, typed, refused] {
        if (!isModified()) return;
        const Result<Fleet> fleet = parseFleet(text());
        if (!fleet) return refused(capitalised(qs(fleet.error().message)) + '.');
        setText(fleetText(*fleet));
        typed(*fleet);
    });
}

void FleetField::focusOutEvent(QFocusEvent* event) {
    QLineEdit::focusOutEvent(event);
    if (isModified() && event->reason() != Qt::PopupFocusReason) setText(fleetText(m_fleet));
}

void FleetField::showFleet(const Fleet& fleet, bool isSuspect) {
    m_fleet = fleet;
    if (!isModified() && text() != fleetText(fleet)) setText(fleetText(fleet));
    restyle(this, "invalid", isSuspect);
}

} // namespace gridwright::battleships
