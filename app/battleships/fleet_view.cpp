#include "app/battleships/fleet_view.h"

#include "app/battleships/wording.h"
#include "app/common/text.h"

#include <QMouseEvent>

namespace gridwright::battleships {

FleetView::FleetView(bool isCompact) : m_isCompact(isCompact) { setAccessibleName(tr("Fleet")); }

void FleetView::setFleet(const Fleet& fleet, const Fleet& found) {
    if (fleet == m_fleet && found == m_found) return;
    m_fleet = fleet;
    m_found = found;
    const QStringList tallies = Names::ofFound(fleet, found);
    setAccessibleDescription(listText(tallies));
    setToolTip(tallies.join('\n'));
    resizeEvent(nullptr);
    update();
}

void FleetView::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    chart().paint(painter, Theme::current(), m_found);
}

void FleetView::resizeEvent(QResizeEvent*) { setFixedHeight(qCeil(chart().height())); }

void FleetView::mousePressEvent(QMouseEvent* event) {
    const FleetChart shown = chart();
    for (const FleetChart::Item& item : shown.items())
        if (item.rect.adjusted(-3, -3, 3, 3).contains(event->position())) return emit shipTaken(item.length);
}

void FleetView::mouseMoveEvent(QMouseEvent* event) { emit shipMoved(event->globalPosition()); }

void FleetView::mouseReleaseEvent(QMouseEvent*) { emit shipDropped(); }

} // namespace gridwright::battleships
