#include "app/shell/library/card_delegate.h"

#include "app/common/text.h"
#include "app/shell/library/thumbnail.h"

#include <QLineEdit>

namespace gridwright {
namespace {

constexpr QSize cardSize(226, 240);
constexpr QSize thumbnailSize(194, 140);
constexpr int menuButtonWidth = 24;

QRect pictureOn(const QRect& card) { return {card.topLeft() + QPoint(16, 16), thumbnailSize}; }
QRect titleOn(const QRect& card) {
    return {pictureOn(card).bottomLeft() + QPoint(0, 8), QSize(thumbnailSize.width(), 20)};
}

/// Its first puzzles, as a pile of sheets.
void paintPack(QPainter& painter, const QRect& area, const Shelf& pack) {
    constexpr int sheets = 3;
    constexpr QPoint offset(22, -8);
    const Theme& theme = Theme::current();
    const QRect front(area.left(), area.top() - (sheets - 1) * offset.y(), area.width() - (sheets - 1) * offset.x(),
                      area.height() + (sheets - 1) * offset.y());
    for (int place = sheets - 1; place >= 0; --place) {
        const QRect sheet = front.translated(offset * place);
        painter.setPen(theme.muted);
        painter.setBrush(theme.window);
        painter.drawRoundedRect(QRectF(sheet).adjusted(0.5, 0.5, -0.5, -0.5), 6, 6);
        const QRect inside = sheet.adjusted(5, 5, -5, -5);
        if (place < std::ssize(pack.items) && pack.items[place].entry)
            painter.drawPixmap(inside.topLeft(), thumbnailOf(*pack.items[place].entry, inside.size(),
                                                             painter.device()->devicePixelRatio()));
    }
}

void paintMenuButton(QPainter& painter, const QRectF& area) {
    painter.setPen(Qt::NoPen);
    painter.setBrush(Theme::current().muted);
    for (const qreal dot : {-5, 0, 5})
        painter.drawEllipse(area.center() + QPointF(dot, 0), 1.6, 1.6);
}

} // namespace

QRect CardDelegate::menuButtonOn(const QRect& card) {
    const QRect title = titleOn(card);
    return {title.right() - menuButtonWidth + 6, title.top() - 2, menuButtonWidth, menuButtonWidth};
}

QSize CardDelegate::sizeHint(const QStyleOptionViewItem&, const QModelIndex&) const { return cardSize; }

void CardDelegate::paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const {
    const Theme& theme = Theme::current();
    const bool selected = option.state.testFlag(QStyle::State_Selected);
    const bool focused = option.state.testFlag(QStyle::State_HasFocus);
    painter->save();
    painter->setRenderHint(QPainter::Antialiasing);
    painter->setPen(
        QPen(selected || focused || option.state.testFlag(QStyle::State_MouseOver) ? theme.accent : theme.border,
             focused ? 2 : 1));
    painter->setBrush(selected ? theme.selection : theme.surface);
    painter->drawRoundedRect(QRectF(option.rect).adjusted(6.5, 6.5, -6.5, -6.5), 9, 9);

    const QRect picture = pictureOn(option.rect);
    const Shelf::Item& item = m_model.itemAt(index.row());
    painter->setPen(theme.danger);
    if (item.pack)
        paintPack(*painter, picture, *item.pack);
    else if (item.entry)
        painter->drawPixmap(picture.topLeft(),
                            thumbnailOf(*item.entry, thumbnailSize, painter->device()->devicePixelRatio()));
    else
        painter->drawText(picture, Qt::AlignCenter | Qt::TextWordWrap, errorText(item.entry.error()));
    paintCaption(*painter, titleOn(option.rect), index.row());
    paintMenuButton(*painter, menuButtonOn(option.rect));
    painter->restore();
}

void CardDelegate::paintCaption(QPainter& painter, QRect line, int row) const {
    const Theme& theme = Theme::current();
    const Shelf::Item& item = m_model.itemAt(row);
    const int left = line.left();
    const auto write = [&](const QString& text, const QColor& colour, Qt::Alignment side) {
        painter.setPen(colour);
        painter.drawText(line, side | Qt::AlignVCenter,
                         painter.fontMetrics().elidedText(text, Qt::ElideRight, line.width()));
        return painter.fontMetrics().horizontalAdvance(text);
    };
    line.setWidth(line.width() - menuButtonWidth + 4);
    const QString title = m_model.titleAt(row);
    const ShelfModel::Details* details = m_model.detailsAt(row);
    painter.setFont(drawingFont(12));
    const auto [mark, markColour] = markOf(row);
    // A stated answer may have eleven digits and is what there is to see, so its mark goes beside a short title.
    const bool isAbove = details && details->summary.agrees && !item.source.isBuiltIn() &&
                         QFontMetrics(drawingFont(13, QFont::DemiBold)).horizontalAdvance(title + mark) <= line.width();
    if (isAbove) write(mark, markColour, Qt::AlignRight);
    painter.setFont(drawingFont(13, QFont::DemiBold));
    write(title, theme.text, Qt::AlignLeft);
    if (!details) return;
    line = QRect(left, line.top() + 20, thumbnailSize.width(), 20);
    painter.setFont(drawingFont(12));
    if (!isAbove) line.setRight(line.right() - write(mark, markColour, Qt::AlignRight) - 4);
    write(item.entry ? tr("%1 · %2").arg(details->summary.text, sizeText(gridSizeOf(*item.entry)))
                     : details->summary.text,
          details->summary.isFlawed ? theme.danger : theme.muted, Qt::AlignLeft);
    line = QRect(left, line.top() + 18, thumbnailSize.width() + 4, 20);
    painter.setFont(drawingFont(11));
    write(details->summary.work.isEmpty() ? details->summary.givens : details->summary.work, theme.muted,
          Qt::AlignLeft);
}

std::pair<QString, QColor> CardDelegate::markOf(int row) const {
    const Theme& theme = Theme::current();
    if (m_model.isTaken(row)) return {tr("✓ added"), theme.success};
    const ShelfModel::Details* details = m_model.detailsAt(row);
    if (!details) return {};
    const std::optional<bool> agrees = details->summary.agrees;
    if (agrees == false) return {tr("✗ differs"), theme.danger};
    // The players of a pack have no use for what its file states, unless that is wrong.
    if (agrees && details->record.isEmpty() && !m_model.itemAt(row).source.isBuiltIn() && !m_model.shelf()->pack)
        return {tr("✓ agrees"), theme.success};
    return {details->record, theme.premise};
}

QWidget* CardDelegate::createEditor(QWidget* parent, const QStyleOptionViewItem&, const QModelIndex& index) const {
    auto* field = new QLineEdit(index.data(Qt::EditRole).toString(), parent);
    field->setAccessibleName(tr("New title"));
    field->setMaxLength(std::max(longestTitle, static_cast<int>(field->text().size())));
    return field;
}

void CardDelegate::updateEditorGeometry(QWidget* editor, const QStyleOptionViewItem& option, const QModelIndex&) const {
    editor->setGeometry(titleOn(option.rect).adjusted(-6, -4, 6, 3));
}

} // namespace gridwright
