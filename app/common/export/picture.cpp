#include "app/common/export/picture.h"

#include "app/common/export/seedless.h"

#include <QCoreApplication>

namespace gridwright {
namespace {

constexpr int margin = 10;
constexpr int titleHeight = 46;
constexpr int legendHeight = 52;

} // namespace

QSize naturalSize(const Picture& picture, bool titled, int longestSide) {
    const BoardShape& shape = picture.shape;
    const int cell = std::clamp(longestSide / std::max(shape.columns, shape.rows), shape.hasCounts ? 20 : 12, 72);
    const int frame = 2 * margin + 26 + (shape.hasCounts ? std::clamp(cell * 4 / 5, 22, 52) : 14);
    const QSize board(std::max(340, shape.columns * cell + frame), shape.rows * cell + frame +
                                                                       (titled ? titleHeight : 0) +
                                                                       (picture.paintLegend ? legendHeight : 0));
    return shape.hasTags ? board + BoardLayout::fullTagRoom : board;
}

void paintPicture(QPainter& painter, const QRectF& area, const Picture& picture, const Theme& theme, bool titled) {
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    QRectF rest = area.adjusted(margin, margin, -margin, -margin);
    if (titled) {
        const auto line = [&](qreal baseline, const QFont& font, const QColor& colour, const QString& text) {
            painter.setFont(font);
            painter.setPen(colour);
            painter.drawText(rest.topLeft() + QPointF(24, baseline),
                             QFontMetricsF(font).elidedText(text.simplified(), Qt::ElideRight, rest.width() - 24));
        };
        const QString by = QCoreApplication::translate("Picture", "%1 · by %2").arg(picture.facts, picture.author);
        line(18, drawingFont(18, QFont::Bold), theme.text, titleWithoutSeed(picture.title));
        line(37, drawingFont(12), theme.muted, picture.author.isEmpty() ? picture.facts : by);
        rest.setTop(rest.top() + titleHeight);
    }
    if (picture.paintLegend) rest.setBottom(rest.bottom() - legendHeight);
    if (!picture.shape.hasCounts) rest.adjust(0, 0, -12, -12);
    BoardLayout layout = BoardLayout::fit(rest, picture.shape);
    // On a page, a board belongs right under its title.
    const QPointF shift(titled ? rest.left() + 24 - layout.window.left() : 0,
                        rest.top() + layout.labelMargin - layout.window.top());
    layout.origin += shift;
    layout.window.translate(shift);
    painter.save();
    picture.paint(painter, layout, theme);
    painter.restore();
    if (picture.paintLegend)
        picture.paintLegend(painter,
                            QRectF(QPointF(layout.window.left(),
                                           layout.window.bottom() + layout.countMargin + layout.tagRoom.height() + 4),
                                   QSizeF(rest.right() - layout.window.left(), legendHeight - 4)),
                            theme);
    painter.restore();
}

} // namespace gridwright
