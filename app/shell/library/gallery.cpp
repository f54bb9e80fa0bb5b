#include "app/shell/library/gallery.h"

#include "app/common/text.h"
#include "app/common/widgets/parts.h"
#include "app/shell/library/thumbnail.h"

#include <QGuiApplication>
#include <QKeyEvent>
#include <QScrollBar>
#include <QStyledItemDelegate>

namespace gridwright {
namespace {

constexpr QSize cardSize(226, 240);
constexpr QSize thumbnailSize(194, 140);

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
        const Result<Entry>& entry = m_model.itemAt(index.row()).entry;
        painter->setPen(theme.danger);
        if (entry)
            painter->drawPixmap(picture.topLeft(),
                                thumbnailOf(*entry, thumbnailSize, painter->device()->devicePixelRatio()));
        else
            painter->drawText(picture, Qt::AlignCenter | Qt::TextWordWrap, errorText(entry.error()));

        QRect line(picture.left(), picture.bottom() + 8, picture.width(), 20);
        const auto write = [&](const QString& text, const QColor& colour, Qt::Alignment side) {
            painter->setPen(colour);
            painter->drawText(line, side | Qt::AlignVCenter,
                              painter->fontMetrics().elidedText(text, Qt::ElideRight, line.width()));
            return painter->fontMetrics().horizontalAdvance(text);
        };
        const QString title = m_model.titleAt(index.row());
        const ShelfModel::Details* details = m_model.detailsAt(index.row());
        painter->setFont(drawingFont(12));
        const QString facts =
            details ? Gallery::tr("%1 · %2").arg(details->summary.text, sizeText(gridSizeOf(*entry))) : QString();
        const auto [mark, markColour] = markOf(index.row(), theme);
        // A stated answer may have eleven digits and is what there is to see, so its mark goes beside a short title.
        const bool isAbove =
            details && details->summary.agrees && !m_model.itemAt(index.row()).source.isBuiltIn() &&
            QFontMetrics(drawingFont(13, QFont::DemiBold)).horizontalAdvance(title + mark) <= line.width();
        if (isAbove) write(mark, markColour, Qt::AlignRight);
        painter->setFont(drawingFont(13, QFont::DemiBold));
        write(title, theme.text, Qt::AlignLeft);
        line.translate(0, 20);
        painter->setFont(drawingFont(12));
        if (details) {
            if (!isAbove) line.setRight(line.right() - write(mark, markColour, Qt::AlignRight) - 4);
            write(facts, theme.muted, Qt::AlignLeft);
            line = QRect(picture.left(), line.top() + 18, picture.width() + 4, 20);
            painter->setFont(drawingFont(11));
            write(details->summary.work.isEmpty() ? details->summary.givens : details->summary.work, theme.muted,
                  Qt::AlignLeft);
        }
        painter->restore();
    }

private:
    /// Whether our answer is the stated one, or else the player's record.
    std::pair<QString, QColor> markOf(int row, const Theme& theme) const {
        const ShelfModel::Details* details = m_model.detailsAt(row);
        if (!details) return {};
        const std::optional<bool> agrees = details->summary.agrees;
        if (agrees == false) return {Gallery::tr("✗ differs"), theme.danger};
        if (agrees && details->record.isEmpty() && !m_model.itemAt(row).source.isBuiltIn())
            return {Gallery::tr("✓ agrees"), theme.success};
        return {details->record, theme.premise};
    }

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
        if (QGuiApplication::keyboardModifiers() == Qt::NoModifier) emit opened(m_model.placeOf(index.row()));
    });
}

void Gallery::setShelf(SharedShelf shelf) {
    m_model.setShelf(std::move(shelf));
    noteNewRows();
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
    if (currentIndex().isValid()) emit opened(m_model.placeOf(currentIndex().row()));
}

bool Gallery::choosesAll() const {
    const auto selected = selectedIndexes().size();
    return !isFiltered() && (selected < 2 || selected == m_model.rowCount());
}

std::vector<Entry> Gallery::chosenEntries() const {
    const bool takesAll = selectedIndexes().size() < 2;
    std::vector<Entry> entries;
    for (int row = 0; row < m_model.rowCount(); ++row)
        if (const auto& entry = m_model.itemAt(row).entry; entry && (takesAll || selectionModel()->isRowSelected(row)))
            entries.push_back(*entry);
    return entries;
}

QString Gallery::status() const {
    if (shelf()->items.empty()) return {};
    int selected = 0;
    for (const QItemSelectionRange& range : selectionModel()->selection())
        selected += range.height();
    if (selected > 1) return tr("%Ln puzzle(s) selected for Print, Export, Save and Copy", nullptr, selected);
    if (isFiltered())
        return tr("%Ln of %1 {matches|match} · Print, Export, Save and Copy take only {that|those}", nullptr,
                  m_model.rowCount())
            .arg(numberText(std::ssize(shelf()->items)));
    return tr("%Ln puzzle(s) · Print, Export, Save and Copy take them all; Ctrl+click selects some", nullptr,
              m_model.rowCount());
}

void Gallery::paintEvent(QPaintEvent* event) {
    if (m_model.rowCount() > 0 || !isFiltered()) return QListView::paintEvent(event);
    QPainter painter(viewport());
    painter.setPen(Theme::current().muted);
    painter.drawText(viewport()->rect(), Qt::AlignCenter, tr("No puzzle here matches the search."));
}

void Gallery::showEvent(QShowEvent* event) {
    m_model.forgetDetails();
    QListView::showEvent(event);
}

void Gallery::keyPressEvent(QKeyEvent* event) {
    if (isEnter(*event))
        openCurrent();
    else
        QListView::keyPressEvent(event);
}

void Gallery::selectionChanged(const QItemSelection& selected, const QItemSelection& deselected) {
    QListView::selectionChanged(selected, deselected);
    emit choiceChanged();
}

} // namespace gridwright
