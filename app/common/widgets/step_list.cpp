#include "app/common/widgets/step_list.h"

#include "app/common/theme.h"

#include <QHeaderView>
#include <QKeyEvent>
#include <QPainter>
#include <QScopedValueRollback>

namespace gridwright {
namespace {

enum Role : std::uint16_t { RowRole = Qt::UserRole, DetailRole, ToneRole, FoldedRole };

int rowOf(const QTreeWidgetItem* item) { return item->data(0, RowRole).toInt(); }

} // namespace

StepList::StepList(const QString& name) {
    setAccessibleName(name);
    setHeaderHidden(true);
    setUniformRowHeights(true);
    setIndentation(12);
    setRootIsDecorated(false);
    setExpandsOnDoubleClick(false);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setFocusPolicy(Qt::TabFocus);
    setMinimumHeight(96);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    connect(this, &QTreeWidget::currentItemChanged, this, [this](const QTreeWidgetItem* item) {
        if (item && !m_following && m_picksOnMove && hasFocus()) emit picked(rowOf(item));
    });
    for (const auto signal : {&QTreeWidget::itemClicked, &QTreeWidget::itemActivated})
        connect(this, signal, this, [this](const QTreeWidgetItem* item) { emit picked(rowOf(item)); });
    connect(this, &QTreeWidget::itemCollapsed, this, [](QTreeWidgetItem* item) { item->setData(0, FoldedRole, true); });
    connect(this, &QTreeWidget::itemExpanded, this, [](QTreeWidgetItem* item) { item->setData(0, FoldedRole, false); });
}

void StepList::clearRows() {
    const QScopedValueRollback following(m_following, true);
    m_rows.clear();
    m_shown = -1;
    clear();
}

void StepList::addRow(const QString& text, const QString& detail, int parent, Tone tone) {
    auto* item = new QTreeWidgetItem(QStringList(text));
    item->setData(0, RowRole, rowCount());
    item->setData(0, DetailRole, detail);
    item->setData(0, ToneRole, static_cast<int>(tone));
    item->setData(0, Qt::AccessibleDescriptionRole, detail);
    item->setSizeHint(0, {0, fontMetrics().height() + 10});
    m_rows.push_back(item);
    if (parent < 0)
        addTopLevelItem(item);
    else
        m_rows[parent]->addChild(item);
    if (parent >= 0) setRootIsDecorated(true);
}

void StepList::setTone(int row, Tone tone) { m_rows[row]->setData(0, ToneRole, static_cast<int>(tone)); }

void StepList::showRow(int row) {
    if (row >= rowCount()) row = -1;
    if (std::exchange(m_shown, row) == row) return;
    const QScopedValueRollback following(m_following, true);
    if (row < 0) {
        setCurrentItem(nullptr);
        scrollToTop();
    } else {
        if (QTreeWidgetItem* next = itemBelow(m_rows[row])) scrollToItem(next);
        scrollToItem(m_rows[row]);
        setCurrentItem(m_rows[row]);
    }
    viewport()->update();
}

bool StepList::isFoldedAway(int row) const {
    for (const QTreeWidgetItem* item = m_rows[row]->parent(); item; item = item->parent())
        if (item->data(0, FoldedRole).toBool()) return true;
    return false;
}

void StepList::drawRow(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const {
    const Theme& theme = Theme::current();
    const QTreeWidgetItem* item = itemFromIndex(index);
    const auto tone = static_cast<Tone>(item->data(0, ToneRole).toInt());
    const QRectF whole(0, option.rect.top(), viewport()->width(), option.rect.height());
    painter->save();
    painter->setRenderHint(QPainter::Antialiasing);
    painter->setPen(hasFocus() && item == currentItem() ? QPen(theme.accent) : Qt::NoPen);
    painter->setBrush(rowOf(item) == m_shown ? QBrush(theme.selection) : Qt::NoBrush);
    painter->drawRoundedRect(whole.adjusted(0.5, 0.5, -0.5, -0.5), 6, 6);
    if (tone == Tone::Marked) painter->fillRect(QRectF(0, whole.top() + 4, 3, whole.height() - 8), theme.premise);

    const qreal left = visualRect(index).left();
    if (item->childCount() > 0) {
        const QPointF centre(left - 4, whole.center().y());
        painter->setPen(QPen(theme.muted, 1.5, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        painter->drawPolyline((item->isExpanded() ? QPolygonF({{-3.5, -2}, {0, 2}, {3.5, -2}})
                                                  : QPolygonF({{-2, -3.5}, {2, 0}, {-2, 3.5}}))
                                  .translated(centre));
    }
    const QRectF inside(QPointF(std::min(left, whole.width() / 2) + 6, whole.top()),
                        whole.bottomRight() - QPointF(8, 0));
    const QString detail =
        fontMetrics().elidedText(item->data(0, DetailRole).toString(), Qt::ElideRight, qRound(inside.width() * 0.6));
    const int room = qRound(inside.width()) - fontMetrics().horizontalAdvance(detail) - 8;
    painter->setPen(tone == Tone::Alert ? theme.danger : theme.muted);
    painter->drawText(inside, Qt::AlignRight | Qt::AlignVCenter, detail);
    painter->setPen(m_dimsFuture && rowOf(item) > m_shown ? theme.muted : theme.text);
    painter->drawText(inside, Qt::AlignLeft | Qt::AlignVCenter,
                      fontMetrics().elidedText(item->text(0), Qt::ElideRight, room));
    painter->restore();
}

void StepList::keyPressEvent(QKeyEvent* event) {
    const bool steps = !rootIsDecorated() && (event->key() == Qt::Key_Left || event->key() == Qt::Key_Right);
    if (event->key() == Qt::Key_Space || steps) return event->ignore();
    QTreeWidget::keyPressEvent(event);
}

} // namespace gridwright
