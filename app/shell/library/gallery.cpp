#include "app/shell/library/gallery.h"

#include "app/common/text.h"
#include "app/common/widgets/parts.h"

#include <QGuiApplication>
#include <QKeyEvent>
#include <QPixmapCache>
#include <QScrollBar>
#include <QStyledItemDelegate>

namespace gridwright {
namespace {

constexpr QSize cardSize(184, 222);
constexpr QSize thumbnailSize(152, 140);

QPixmap thumbnailOf(const Entry& entry, const Theme& theme, qreal pixelRatio) {
    const QString key = QString("thumbnail/%1/%2/%3").arg(qHash(identityOf(entry))).arg(theme.dark).arg(pixelRatio);
    QPixmap thumbnail;
    if (QPixmapCache::find(key, &thumbnail)) return thumbnail;
    thumbnail = QPixmap(thumbnailSize * pixelRatio);
    thumbnail.setDevicePixelRatio(pixelRatio);
    thumbnail.fill(Qt::transparent);
    {
        QPainter painter(&thumbnail);
        painter.setRenderHint(QPainter::Antialiasing);
        const Picture picture = barePictureOf(entry);
        picture.paint(painter, BoardLayout::fit(QRectF({}, thumbnailSize).adjusted(2, 2, -2, -2), picture.shape),
                      theme);
    }
    QPixmapCache::insert(key, thumbnail);
    return thumbnail;
}

class CardDelegate : public QStyledItemDelegate {
public:
    CardDelegate(const ShelfModel& model, QObject* parent) : QStyledItemDelegate(parent), m_model(model) {}

    QSize sizeHint(const QStyleOptionViewItem&, const QModelIndex&) const override { return cardSize; }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        const Theme& theme = Theme::current();
        const bool selected = option.state.testFlag(QStyle::State_Selected);
        const bool focused = option.state.testFlag(QStyle::State_HasFocus);
        const QRectF card = QRectF(option.rect).adjusted(6.5, 6.5, -6.5, -6.5);
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        painter->setPen(
            QPen(selected || focused || option.state.testFlag(QStyle::State_MouseOver) ? theme.accent : theme.border,
                 focused ? 2 : 1));
        painter->setBrush(selected ? theme.selection : theme.surface);
        painter->drawRoundedRect(card, 9, 9);

        const QRect picture(option.rect.topLeft() + QPoint(16, 16), thumbnailSize);
        const Result<Entry>& entry = m_model.shelf()->items[index.row()].entry;
        painter->setPen(theme.danger);
        if (entry)
            painter->drawPixmap(picture.topLeft(), thumbnailOf(*entry, theme, painter->device()->devicePixelRatio()));
        else
            painter->drawText(picture, Qt::AlignCenter | Qt::TextWordWrap, errorText(entry.error()));

        QRect line(picture.left(), picture.bottom() + 8, picture.width(), 20);
        const auto write = [&](const QString& text, const QColor& colour, Qt::Alignment side) {
            painter->setPen(colour);
            painter->drawText(line, side | Qt::AlignVCenter,
                              painter->fontMetrics().elidedText(text, Qt::ElideRight, line.width()));
            return painter->fontMetrics().horizontalAdvance(text);
        };
        painter->setFont(drawingFont(13, QFont::DemiBold));
        write(m_model.titleAt(index.row()), theme.text, Qt::AlignLeft);
        line.translate(0, 20);
        painter->setFont(drawingFont(12));
        if (const ShelfModel::Details* details = m_model.detailsAt(index.row())) {
            const auto& [text, agrees, work] = details->summary;
            const bool showsAgreement =
                agrees && details->record.isEmpty() && !m_model.shelf()->items[index.row()].source.isBuiltIn();
            const int taken = agrees == false  ? write(Gallery::tr("✗ file differs"), theme.danger, Qt::AlignRight)
                              : showsAgreement ? write(Gallery::tr("✓ agrees"), theme.success, Qt::AlignRight)
                                               : write(details->record, theme.premise, Qt::AlignRight);
            line.setRight(line.right() - taken - 4);
            write(text, theme.muted, Qt::AlignLeft);
        }
        painter->restore();
    }

private:
    const ShelfModel& m_model;
};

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
    setItemDelegate(new CardDelegate(m_model, this));
    setModel(&m_model);
    m_model.job().runOnlyInSightOf(this);
    connect(this, &QListView::clicked, this, [this](const QModelIndex& index) {
        if (QGuiApplication::keyboardModifiers() == Qt::NoModifier) emit opened(index.row());
    });
}

void Gallery::setShelf(SharedShelf shelf) {
    m_model.setShelf(std::move(shelf));
    selectionModel()->setCurrentIndex(m_model.index(0), QItemSelectionModel::NoUpdate);
    emit choiceChanged();
}

bool Gallery::choosesAll() const {
    const auto selected = selectedIndexes().size();
    return selected < 2 || selected == m_model.rowCount();
}

std::vector<Entry> Gallery::chosenEntries() const {
    QModelIndexList selected = selectedIndexes();
    if (selected.size() < 2) return shelf()->entries();
    std::sort(selected.begin(), selected.end());
    std::vector<Entry> entries;
    for (const QModelIndex& index : selected)
        if (const auto& entry = shelf()->items[index.row()].entry) entries.push_back(*entry);
    return entries;
}

QString Gallery::status() const {
    if (shelf()->items.empty()) return {};
    int selected = 0;
    for (const QItemSelectionRange& range : selectionModel()->selection())
        selected += range.height();
    if (selected > 1) return tr("%Ln puzzle(s) selected for Print, Export, Save and Copy", nullptr, selected);
    return tr("%Ln puzzle(s) · Print, Export, Save and Copy take them all; Ctrl+click selects some", nullptr,
              m_model.rowCount());
}

bool Gallery::find(const QString& text, bool skipsCurrent) {
    const int rows = m_model.rowCount();
    int found = text.toInt() - 1;
    for (int step = 0; step < rows && (found < 0 || found >= rows); ++step) {
        const int row = (std::max(0, currentIndex().row()) + step + (skipsCurrent ? 1 : 0)) % rows;
        const Result<Entry>& entry = shelf()->items[row].entry;
        if (entry && qs(entry->about.title).contains(text, Qt::CaseInsensitive)) found = row;
    }
    if (found < 0 || found >= rows) return false;
    setCurrentIndex(m_model.index(found));
    return true;
}

void Gallery::showEvent(QShowEvent* event) {
    m_model.forgetDetails();
    QListView::showEvent(event);
}

void Gallery::keyPressEvent(QKeyEvent* event) {
    const bool opens = event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter;
    if (opens && currentIndex().isValid())
        emit opened(currentIndex().row());
    else
        QListView::keyPressEvent(event);
}

void Gallery::selectionChanged(const QItemSelection& selected, const QItemSelection& deselected) {
    QListView::selectionChanged(selected, deselected);
    emit choiceChanged();
}

} // namespace gridwright
