#include "app/jump/panel_list.h"

#include <QEvent>
#include <QScrollArea>

namespace gridwright::jump {

PanelList::PanelList(const QString& name, int mostUnfolded) : StepList(name), m_mostUnfolded(mostUnfolded) {
    setMinimumHeight(1);
    m_fitting.setSingleShot(true);
    connect(&m_fitting, &QTimer::timeout, this, &PanelList::fit);
    for (const auto signal : {&QAbstractItemModel::rowsInserted, &QAbstractItemModel::rowsRemoved})
        connect(model(), signal, &m_fitting, qOverload<>(&QTimer::start));
}

int PanelList::heightOfRows(int most) const {
    const int row = std::max(0, sizeHintForRow(0));
    return 4 + (rowCount() > most ? most * row + row / 2 : rowCount() * row);
}

QScrollArea* PanelList::panel() const {
    for (QWidget* outer = parentWidget(); outer; outer = outer->parentWidget())
        if (auto* area = qobject_cast<QScrollArea*>(outer)) return area;
    return nullptr;
}

void PanelList::fit() {
    constexpr int fewestRows = 2;
    const QScrollArea* area = panel();
    if (!area || !isVisible()) return;
    const QSize room = area->maximumViewportSize();
    const int others =
        std::max(area->widget()->heightForWidth(room.width()), area->widget()->minimumSizeHint().height()) -
        minimumHeight();
    const bool unfolds = others + heightOfRows(fewestRows) > room.height();
    setVerticalScrollBarPolicy(unfolds ? Qt::ScrollBarAlwaysOff : Qt::ScrollBarAsNeeded);
    // Half a row stands for further rows, so the last one is never halved.
    const int unfolded = rowCount() == m_mostUnfolded + 1 ? rowCount() : m_mostUnfolded;
    setMinimumHeight(heightOfRows(unfolds ? unfolded : fewestRows));
}

bool PanelList::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() == QEvent::Resize || event->type() == QEvent::LayoutRequest) m_fitting.start();
    return StepList::eventFilter(watched, event);
}

void PanelList::resizeEvent(QResizeEvent* event) {
    StepList::resizeEvent(event);
    scrollTo(currentIndex());
}

void PanelList::showEvent(QShowEvent* event) {
    StepList::showEvent(event);
    if (QScrollArea* area = panel()) {
        area->installEventFilter(this);
        area->widget()->installEventFilter(this);
    }
    m_fitting.start();
}

void PanelList::currentChanged(const QModelIndex& current, const QModelIndex& previous) {
    StepList::currentChanged(current, previous);
    QScrollArea* area = panel();
    if (!area || !hasFocus() || !current.isValid()) return;
    const QRect row = visualRect(current);
    area->ensureVisible(0, viewport()->mapTo(area->widget(), row.center()).y(), 0, row.height());
}

} // namespace gridwright::jump
