#include "app/common/widgets/step_list.h"

#include "app/common/theme.h"
#include "app/common/widgets/parts.h"
#include "solver/core/cells.h"

#include <QHeaderView>
#include <QKeyEvent>
#include <QPainter>
#include <QScopedValueRollback>

namespace gridwright {
namespace {

enum Role : std::uint16_t { RowRole = Qt::UserRole, DetailRole, ToneRole, MarkedRole };

int rowOf(const QTreeWidgetItem* item) { return item->data(0, RowRole).toInt(); }

StepList::Tone toneOf(const QTreeWidgetItem* item) {
    return static_cast<StepList::Tone>(item->data(0, ToneRole).toInt());
}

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
        if (item && !m_following && hasFocus()) emit picked(rowOf(item));
    });
    for (const auto signal : {&QTreeWidget::itemClicked, &QTreeWidget::itemActivated})
        connect(this, signal, this, [this](const QTreeWidgetItem* item) { emit picked(rowOf(item)); });
    connect(this, &QTreeWidget::itemCollapsed, this, [this](QTreeWidgetItem* item) { std::erase(m_followed, item); });
}

void StepList::clearRows() {
    const QScopedValueRollback following(m_following, true);
    m_rows.clear();
    m_followed.clear();
    m_shown = -1;
    clear();
}

void StepList::keepRows(int count) {
    const QScopedValueRollback following(m_following, true);
    if (m_shown >= count) m_shown = -1;
    for (; rowCount() > count; m_rows.pop_back())
        delete m_rows.back();
}

void StepList::fitRows(int most) { setFixedHeight(std::max(0, sizeHintForRow(0)) * std::min(rowCount(), most) + 4); }

void StepList::addRow(const QString& text, const QString& detail, int parent, Tone tone) {
    auto* item = new QTreeWidgetItem(QStringList(text));
    item->setData(0, RowRole, rowCount());
    item->setData(0, DetailRole, detail);
    item->setData(0, ToneRole, static_cast<int>(tone));
    item->setData(0, Qt::AccessibleDescriptionRole, detail);
    item->setToolTip(0, plainToolTip(detail.isEmpty() ? text : text + " · " + detail));
    item->setSizeHint(0, {0, fontMetrics().height() + 10});
    m_rows.push_back(item);
    if (parent < 0)
        addTopLevelItem(item);
    else
        m_rows[parent]->addChild(item);
    if (parent >= 0) setRootIsDecorated(true);
}

void StepList::setMarked(int row, bool isMarked) { m_rows[row]->setData(0, MarkedRole, isMarked); }

void StepList::followTo(int row, bool opens) {
    const QScopedValueRollback following(m_following, true);
    std::vector<QTreeWidgetItem*> way;
    if (row >= 0)
        for (QTreeWidgetItem* item = opens ? m_rows[row] : m_rows[row]->parent(); item; item = item->parent())
            way.push_back(item);
    for (QTreeWidgetItem* item : std::vector(m_followed))
        if (!contains(way, item)) item->setExpanded(false);
    for (QTreeWidgetItem* item : way) {
        if (!item->isExpanded()) m_followed.push_back(item);
        item->setExpanded(true);
    }
    showRow(row);
}

void StepList::showRow(int row) {
    if (row >= rowCount()) row = -1;
    if (std::exchange(m_shown, row) == row) return;
    const QScopedValueRollback following(m_following, true);
    // Qt would tell a screen reader that the row has the focus, even while that is on the board.
    const QSignalBlocker quiet(hasFocus() ? nullptr : selectionModel());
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

void StepList::drawRow(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const {
    const Theme& theme = Theme::current();
    const QTreeWidgetItem* item = itemFromIndex(index);
    const Tone tone = toneOf(item);
    const QRectF whole(0, option.rect.top(), viewport()->width(), option.rect.height());
    painter->save();
    painter->setRenderHint(QPainter::Antialiasing);
    painter->setPen(hasFocus() && item == currentItem() ? QPen(theme.accent) : Qt::NoPen);
    painter->setBrush(rowOf(item) == m_shown ? QBrush(theme.selection) : Qt::NoBrush);
    painter->drawRoundedRect(whole.adjusted(0.5, 0.5, -0.5, -0.5), 6, 6);
    for (const QTreeWidgetItem* outer = item->parent(); outer; outer = outer->parent())
        if (toneOf(outer) == Tone::Supposing)
            painter->fillRect(QRectF(visualItemRect(outer).left() - 5, whole.top(), 2, whole.height()),
                              blend(theme.window, theme.supposed, 0.55));
    if (item->data(0, MarkedRole).toBool())
        painter->fillRect(QRectF(0, whole.top() + 4, 3, whole.height() - 8), theme.premise);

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
    // In a tree the text is a claim, and matters more than its detail.
    QString detail =
        fontMetrics().elidedText(item->data(0, DetailRole).toString(), Qt::ElideRight, qRound(inside.width() * 0.6));
    if (rootIsDecorated() && fontMetrics().horizontalAdvance(item->text(0) + detail) + 8 > inside.width())
        detail.clear();
    const int room = qRound(inside.width()) - fontMetrics().horizontalAdvance(detail) - 8;
    painter->setPen(tone == Tone::Alert ? theme.danger : theme.muted);
    painter->drawText(inside, Qt::AlignRight | Qt::AlignVCenter, detail);
    const bool isDim = tone == Tone::Quiet || (m_dimsFuture && rowOf(item) > m_shown);
    painter->setPen(tone == Tone::Alert && detail.isEmpty() ? theme.danger : isDim ? theme.muted : theme.text);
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
