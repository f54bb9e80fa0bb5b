#include "app/shell/library/card_delegate.h"

#include "app/common/text.h"
#include "app/shell/library/card_caption.h"
#include "app/shell/library/library.h"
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
    const ShelfModel::Details* details = m_model.detailsAt(row);
    const Summary summary = details ? details->summary : Summary();
    const std::pair<QString, QColor> mark = markOf(row);
    // A stated answer may have eleven digits and is what there is to see, so its mark goes beside a short title.
    const CardWords words{m_model.titleAt(row),
                          summary.text,
                          details && item.entry ? sizeText(gridSizeOf(*item.entry)) : QString(),
                          mark.first,
                          summary.work.isEmpty() ? summary.givens : summary.work,
                          summary.agrees && !item.source.isBuiltIn()};
    const auto write = [&](const CaptionLine& caption, const QRect& area, const QColor& colour) {
        painter.setFont(caption.font);
        painter.setPen(colour);
        painter.drawText(area, Qt::AlignLeft | Qt::AlignVCenter, caption.text);
        painter.setFont(markFont());
        painter.setPen(mark.second);
        painter.drawText(area, Qt::AlignRight | Qt::AlignVCenter, caption.mark);
    };
    const QRect title = line.adjusted(0, 0, 4 - menuButtonWidth, 0);
    line.setWidth(line.width() + 2);
    const auto [top, middle, bottom] = captionOf(words, title.width(), line.width());
    write(top, title, theme.text);
    write(middle, line.translated(0, 20), summary.isFlawed ? theme.danger : theme.muted);
    write(bottom, line.translated(0, 38), theme.muted);
}

std::pair<QString, QColor> CardDelegate::markOf(int row) const {
    const Theme& theme = Theme::current();
    if (m_model.isTaken(row)) return {tr("✓ added"), theme.success};
    const ShelfModel::Details* details = m_model.detailsAt(row);
    if (!details) return {};
    const std::optional<bool> agrees = details->summary.agrees;
    if (agrees == false) return {tr("✗ not as the file says"), theme.danger};
    // Players have no use for what the file of a pack or of their own puzzle states, unless that is wrong.
    const Source& source = m_model.itemAt(row).source;
    if (agrees && details->record.isEmpty() && !source.isBuiltIn() && !m_model.shelf()->pack &&
        !library::isOwn(source.path))
        return {tr("✓ as the file says"), theme.success};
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
