#include "app/battleships/checking/doubt_list.h"

#include "app/common/widgets/parts.h"
#include "solver/core/cells.h"

#include <QKeyEvent>
#include <QScopedValueRollback>

namespace gridwright::battleships {

DoubtList::DoubtList(PictureCheck& check) : m_check(check) {
    withRole(this, "checklist");
    setAccessibleName(tr("Doubts"));
    // It takes the room that the panel has to spare, so that the panel itself need not scroll.
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Ignored);
    setWordWrap(true);
    setTextElideMode(Qt::ElideNone);
    setResizeMode(Adjust);
    setVerticalScrollMode(ScrollPerPixel);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    connect(this, &QListWidget::itemPressed, this, [this] { m_wasTickClicked = false; });
    connect(this, &QListWidget::itemChanged, this, [this](const QListWidgetItem* ticked) {
        if (m_isRefreshing) return;
        m_wasTickClicked = true;
        m_check.change([doubt = indexFromItem(ticked).row(), isSettled = ticked->checkState() == Qt::Checked](
                           CheckedBoard& board) { board.setSettled(doubt, isSettled); });
    });
    connect(this, &QListWidget::itemClicked, this, [this](const QListWidgetItem* clicked) {
        if (!m_wasTickClicked) emit picked(indexFromItem(clicked).row());
    });
    connect(&check, &PictureCheck::changed, this, &DoubtList::refresh);
}

void DoubtList::refresh() {
    const QScopedValueRollback refreshing(m_isRefreshing, true);
    QStringList texts;
    for (const Doubt& doubt : m_check.board() ? m_check.board()->doubts() : std::vector<Doubt>())
        texts << tr("%1. %2").arg(QString::number(texts.size() + 1), doubt.text);
    QStringList listed;
    for (int doubt = 0; doubt < count(); ++doubt)
        listed << item(doubt)->text();
    if (texts != listed) {
        clear();
        addItems(texts);
    }
    for (int doubt = 0; doubt < count(); ++doubt) {
        item(doubt)->setCheckState(m_check.isOpen(doubt) ? Qt::Unchecked : Qt::Checked);
        QFont style = font();
        style.setStrikeOut(!m_check.isOpen(doubt) && m_check.board()->wasCorrectedAt(doubt));
        item(doubt)->setFont(style);
    }
    fitRows();
}

void DoubtList::fitRows() {
    constexpr int leastRoom = 84;
    // Qt's own guess leaves out the style sheet's padding and the scroll bar, and so cuts last words off.
    constexpr QSize surround(48, 8);
    const QScopedValueRollback refreshing(m_isRefreshing, true);
    const QRect room(0, 0, width() - surround.width(), 0);
    int rows = 0;
    for (int doubt = 0; doubt < count(); ++doubt) {
        const int tall =
            fontMetrics().boundingRect(room, Qt::TextWordWrap, item(doubt)->text()).height() + surround.height();
        item(doubt)->setSizeHint({room.width(), tall});
        rows += tall;
    }
    setMinimumHeight(std::min(rows, leastRoom) + 2 * frameWidth());
    setMaximumHeight(rows + 2 * frameWidth());
}

void DoubtList::resizeEvent(QResizeEvent* event) {
    QListWidget::resizeEvent(event);
    if (event->size().width() != event->oldSize().width()) fitRows();
}

void DoubtList::keyPressEvent(QKeyEvent* event) {
    if (isEnter(*event) && currentRow() >= 0) return emit picked(currentRow());
    // Letters are the view's, and no search.
    if (event->text().size() == 1 && event->text()[0].isLetter()) return event->ignore();
    QListWidget::keyPressEvent(event);
}

} // namespace gridwright::battleships
