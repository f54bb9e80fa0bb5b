#include "app/battleships/play/tray.h"

#include "app/battleships/painter.h"
#include "app/battleships/wording.h"
#include "app/common/text.h"
#include "app/common/widgets/parts.h"
#include "solver/core/cells.h"

#include <QMouseEvent>

namespace gridwright::battleships {
namespace {

constexpr int groupsInARow = 2;
constexpr int groupHeight = 44;
constexpr int gap = 4;

} // namespace

Tray::Tray() {
    setAccessibleName(tr("Fleet"));
    setCursor(Qt::OpenHandCursor);
    setToolTip(plainToolTip(tr("Click a ship to see where it could lie, or drag it onto the board.\nBy keyboard: its "
                               "length, 1 to 9, or 0 for the longest.")));
}

void Tray::setFleet(const Fleet& fleet, const Fleet& found) {
    if (fleet == m_fleet && found == m_found) return;
    m_fleet = fleet;
    m_found = found;
    m_lengths = lengthsIn(fleet);
    m_lengths.erase(std::unique(m_lengths.begin(), m_lengths.end()), m_lengths.end());
    setAccessibleDescription(listText(Names::ofFound(fleet, found)));
    setFixedHeight(std::max(0, (sizeOf(m_lengths) + groupsInARow - 1) / groupsInARow * (groupHeight + gap) - gap));
    update();
}

void Tray::setPicked(int length) {
    if (std::exchange(m_picked, length) != length) update();
}

QRectF Tray::rectOf(int length) const {
    const auto place = static_cast<int>(std::ranges::find(m_lengths, length) - m_lengths.begin());
    if (place == sizeOf(m_lengths)) return {};
    const int wide = (width() + gap) / groupsInARow;
    return QRect(place % groupsInARow * wide, place / groupsInARow * (groupHeight + gap), wide - gap, groupHeight);
}

int Tray::lengthAt(QPointF point) const {
    const auto under = std::ranges::find_if(m_lengths, [&](int length) { return rectOf(length).contains(point); });
    return under == m_lengths.end() ? 0 : *under;
}

void Tray::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    for (const int length : m_lengths)
        paintGroup(painter, length);
}

void Tray::paintGroup(QPainter& painter, int length) const {
    const Theme& theme = Theme::current();
    const QRectF group = rectOf(length).adjusted(0.5, 0.5, -0.5, -0.5);
    painter.setPen(length == m_picked ? QPen(theme.accent, 1.5) : QPen(theme.border, 1));
    painter.setBrush(length == m_picked ? theme.selection : theme.surface);
    painter.drawRoundedRect(group, 6, 6);

    const QRectF inside = group.adjusted(8, 4, -8, -4);
    const int left = m_fleet[length] - m_found[length];
    painter.setFont(drawingFont(11));
    painter.setPen(left < 0 ? theme.danger : left == 0 ? theme.success : theme.text);
    painter.drawText(inside, Qt::AlignRight | Qt::AlignTop,
                     left < 0    ? tr("%1 extra").arg(-left)
                     : left == 0 ? tr("found")
                                 : tr("%1 left").arg(left));
    painter.setPen(theme.muted);
    painter.drawText(inside, Qt::AlignLeft | Qt::AlignTop,
                     length > 4 ? tr("Length %1").arg(length) : capitalised(Names::ofShips(length, m_fleet[length])));

    // Where they do not all fit, one stands for them.
    constexpr qreal usualUnit = 14;
    constexpr qreal smallestUnit = 9;
    Fleet ships{};
    Fleet ticked{};
    const auto unitFor = [&](int count) {
        return std::min(usualUnit, (inside.width() - 2) / (count * (length + 0.55)));
    };
    const bool allFit = unitFor(m_fleet[length]) >= smallestUnit;
    ships[length] = allFit ? m_fleet[length] : 1;
    ticked[length] = allFit ? m_found[length] : left <= 0 ? 1 : 0;
    painter.save();
    painter.translate(inside.left() - 1, inside.top() + 15);
    FleetChart(ships, inside.width(), unitFor(ships[length])).paint(painter, theme, ticked);
    painter.restore();
}

void Tray::mousePressEvent(QMouseEvent* event) {
    const int length = lengthAt(event->position());
    m_putsBack = length == m_picked;
    if (event->button() == Qt::LeftButton && !m_putsBack) emit picked(length);
}

void Tray::mouseMoveEvent(QMouseEvent* event) { emit carried(event->globalPosition()); }

void Tray::mouseReleaseEvent(QMouseEvent* event) {
    if (!rect().contains(event->position().toPoint()))
        emit dropped();
    else if (m_putsBack)
        emit picked(0);
}

} // namespace gridwright::battleships
