#include "app/shell/library/gallery.h"

#include "app/common/text.h"
#include "app/common/widgets/parts.h"
#include "app/shell/library/card_delegate.h"
#include "app/shell/library/second_click.h"

#include <QGuiApplication>
#include <QKeyEvent>
#include <QMenu>
#include <QScrollBar>
#include <set>

namespace gridwright {

namespace {

/// Whatever their titles.
bool isSameCard(const Shelf::Item& one, const Shelf::Item& other) {
    return std::ranges::equal(one.puzzles(), other.puzzles(),
                              [](const Shelf::Item& a, const Shelf::Item& b) {
                                  return a.entry && b.entry && a.entry->puzzle == b.entry->puzzle;
                              }) &&
           one.isPack() == other.isPack();
}

} // namespace

Gallery::Gallery() {
    withRole(this, "gallery");
    setAccessibleName(tr("Puzzles"));
    setFlow(LeftToRight);
    setWrapping(true);
    setResizeMode(Adjust);
    setUniformItemSizes(true);
    setSelectionMode(ExtendedSelection);
    setVerticalScrollMode(ScrollPerPixel);
    verticalScrollBar()->setSingleStep(40);
    setMouseTracking(true);
    setEditTriggers(NoEditTriggers);
    setItemDelegate(new CardDelegate(m_model, this));
    setModel(&m_model);
    m_model.job().runOnlyInSightOf(this);
    connect(this, &QListView::clicked, this, [this](const QModelIndex& index) {
        if (QGuiApplication::keyboardModifiers() != Qt::NoModifier) return;
        dropSecondClickAfter(*viewport());
        emit opened(placeOf(index.row()), std::nullopt);
    });
    connect(&m_model, &ShelfModel::renamed, this, &Gallery::renamed);
}

void Gallery::setShelf(SharedShelf shelf) {
    m_model.forgetDetails();
    m_model.setShelf(std::move(shelf));
    noteNewRows();
}

void Gallery::updateShelf(SharedShelf shelf) {
    if (shelf == m_model.shelf()) return;
    const std::optional<Shelf::Item> current =
        currentIndex().isValid() ? std::optional(m_model.itemAt(currentIndex().row())) : std::nullopt;
    const int former = std::max(0, currentIndex().row());
    const int scrolled = verticalScrollBar()->value();
    m_model.setShelf(std::move(shelf));
    // The cursor stays with its card, or if that has gone, in its place.
    int row = std::min(former, m_model.rowCount() - 1);
    for (int other = 0; current && other < m_model.rowCount() && !isSameCard(*current, m_model.itemAt(row)); ++other)
        if (isSameCard(*current, m_model.itemAt(other))) row = other;
    selectionModel()->setCurrentIndex(m_model.index(row), QItemSelectionModel::NoUpdate);
    executeDelayedItemsLayout();
    verticalScrollBar()->setValue(scrolled);
    if (row != former) scrollTo(currentIndex());
    emit choiceChanged();
}

std::vector<Shelf::Item> Gallery::picked() const {
    QModelIndexList cards = selectedIndexes();
    if (cards.isEmpty() && currentIndex().isValid()) cards << currentIndex();
    std::ranges::sort(cards, {}, &QModelIndex::row);
    std::vector<Shelf::Item> items;
    for (const QModelIndex& card : std::as_const(cards))
        items.push_back(m_model.itemAt(card.row()));
    return items;
}

void Gallery::pick(const std::vector<int>& places) {
    const std::set wanted(places.begin(), places.end());
    QItemSelection cards;
    for (int row = 0; row < m_model.rowCount(); ++row) {
        if (!wanted.contains(placeOf(row))) continue;
        const bool runsOn = !cards.isEmpty() && cards.last().bottom() == row - 1;
        const QModelIndex first = runsOn ? QModelIndex(cards.takeLast().topLeft()) : m_model.index(row);
        cards.select(first, m_model.index(row));
    }
    if (cards.isEmpty()) return;
    selectionModel()->setCurrentIndex(cards.first().topLeft(), QItemSelectionModel::NoUpdate);
    selectionModel()->select(cards, QItemSelectionModel::ClearAndSelect);
    scrollTo(currentIndex());
}

void Gallery::setTaken(QSet<QByteArray> identities) {
    m_model.setTaken(std::move(identities));
    viewport()->update();
}

void Gallery::setFilter(const QString& text) {
    m_model.setFilter(text);
    noteNewRows();
}

void Gallery::setChapter(const std::optional<Chapter>& chapter) {
    m_model.setChapter(chapter);
    noteNewRows();
}

void Gallery::noteNewRows() {
    selectionModel()->setCurrentIndex(m_model.index(0), QItemSelectionModel::NoUpdate);
    emit choiceChanged();
}

void Gallery::openCurrent() {
    if (currentIndex().isValid()) emit opened(placeOf(currentIndex().row()), std::nullopt);
}

bool Gallery::choosesAll() const {
    const auto selected = selectedIndexes().size();
    return !isFiltered() && (selected < 2 || selected == m_model.rowCount());
}

std::vector<Entry> Gallery::chosenEntries() const {
    const bool takesAll = selectedIndexes().size() < 2;
    std::vector<Entry> entries;
    for (int row = 0; row < m_model.rowCount(); ++row)
        for (const Shelf::Item& item : m_model.itemAt(row).puzzles())
            if (item.entry && (takesAll || selectionModel()->isRowSelected(row))) entries.push_back(*item.entry);
    return entries;
}

QString Gallery::status() const {
    if (shelf()->items.empty()) return {};
    int selected = 0;
    for (const QItemSelectionRange& range : selectionModel()->selection())
        selected += range.height();
    if (selected > 1) return tr("%Ln puzzle(s) selected for Print, Share, Save and Copy", nullptr, selected);
    if (isFiltered())
        return tr("%Ln of %1 {matches|match} · Print, Share, Save and Copy take only {that|those}", nullptr,
                  m_model.rowCount())
            .arg(numberText(std::ssize(shelf()->items)));
    int puzzles = 0;
    for (const Shelf::Item& item : shelf()->items)
        puzzles += static_cast<int>(item.puzzles().size());
    return tr("%Ln puzzle(s) · Print, Share, Save and Copy take them all; Ctrl+click selects some", nullptr, puzzles);
}

bool Gallery::event(QEvent* event) {
    // Elsewhere in the window that key is for help.
    if (event->type() == QEvent::ShortcutOverride && isEditable() &&
        static_cast<QKeyEvent*>(event)->key() == Qt::Key_F2)
        event->accept();
    return QListView::event(event);
}

void Gallery::paintEvent(QPaintEvent* event) {
    if (m_model.rowCount() > 0) return QListView::paintEvent(event);
    QPainter painter(viewport());
    painter.setPen(Theme::current().muted);
    painter.drawText(viewport()->rect(), Qt::AlignCenter,
                     isFiltered() ? tr("No puzzle here matches the search.") : m_emptyText);
}

void Gallery::showEvent(QShowEvent* event) {
    m_model.forgetDetails();
    QListView::showEvent(event);
}

void Gallery::keyPressEvent(QKeyEvent* event) {
    // The field for a title passes on the Enter that ends it.
    if (state() == EditingState) return;
    const bool canEdit = isEditable() && currentIndex().isValid();
    if (isEnter(*event))
        openCurrent();
    else if (canEdit && event->key() == Qt::Key_F2)
        edit(currentIndex(), AllEditTriggers, nullptr);
    else if (canEdit && event->key() == Qt::Key_Delete)
        emit removalRequested();
    else if (event->key() == Qt::Key_F10 && event->modifiers() == Qt::ShiftModifier)
        showMenu(currentIndex(), visualRect(currentIndex()).center());
    else
        QListView::keyPressEvent(event);
}

bool Gallery::isOnMenuButton(QPoint point) const {
    const QModelIndex card = indexAt(point);
    return card.isValid() && CardDelegate::menuButtonOn(visualRect(card)).contains(point);
}

void Gallery::mousePressEvent(QMouseEvent* event) {
    const QPoint point = event->position().toPoint();
    if (event->button() != Qt::LeftButton || !isOnMenuButton(point)) return QListView::mousePressEvent(event);
    showMenu(indexAt(point), CardDelegate::menuButtonOn(visualRect(indexAt(point))).bottomLeft());
}

void Gallery::contextMenuEvent(QContextMenuEvent* event) {
    if (event->reason() == QContextMenuEvent::Mouse) return showMenu(indexAt(event->pos()), event->pos());
    showMenu(currentIndex(), visualRect(currentIndex()).center());
}

void Gallery::showMenu(const QModelIndex& card, QPoint point) {
    if (!card.isValid()) return;
    selectionModel()->setCurrentIndex(card, selectionModel()->isSelected(card) ? QItemSelectionModel::NoUpdate
                                                                               : QItemSelectionModel::ClearAndSelect);
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    // Its actions are for the cards as they are now.
    connect(&m_model, &ShelfModel::modelAboutToBeReset, menu, &QMenu::close);
    const Shelf::Item& item = m_model.itemAt(card.row());
    const bool isOne = selectedIndexes().size() == 1;
    const auto opening = [this, place = placeOf(card.row())](std::optional<Mode> mode) {
        return [this, place, mode] { emit opened(place, mode); };
    };
    if (isOne && item.pack) menu->addAction(tr("&Open"), this, opening(std::nullopt));
    if (isOne && item.isPlayable()) menu->addAction(tr("&Play"), this, opening(Mode::Play));
    if (isOne && item.entry) menu->addAction(tr("&Edit"), this, opening(Mode::Edit));
    menu->addSeparator();
    if (isOne && isEditable() && card.flags().testFlag(Qt::ItemIsEditable))
        menu->addAction(tr("&Rename\tF2"), this, [this] { edit(currentIndex()); });
    emit menuOpening(menu);
    menu->addSeparator();
    if (isEditable()) menu->addAction(tr("%1\tDel").arg(m_removal), this, &Gallery::removalRequested);
    if (menu->isEmpty())
        delete menu;
    else
        menu->popup(viewport()->mapToGlobal(point));
}

void Gallery::selectionChanged(const QItemSelection& selected, const QItemSelection& deselected) {
    QListView::selectionChanged(selected, deselected);
    emit choiceChanged();
}

} // namespace gridwright
