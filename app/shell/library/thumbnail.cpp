#include "app/shell/library/thumbnail.h"

#include <QPixmapCache>

namespace gridwright {

QPixmap thumbnailOf(const Entry& entry, QSize size, qreal pixelRatio) {
    const Theme& theme = Theme::current();
    const QString key = QString("thumbnail/%1/%2/%3/%4")
                            .arg(qHash(identityOf(entry)))
                            .arg(theme.dark)
                            .arg(pixelRatio)
                            .arg(size.width());
    QPixmap thumbnail;
    if (QPixmapCache::find(key, &thumbnail)) return thumbnail;
    thumbnail = QPixmap(size * pixelRatio);
    thumbnail.setDevicePixelRatio(pixelRatio);
    thumbnail.fill(Qt::transparent);
    {
        QPainter painter(&thumbnail);
        painter.setRenderHint(QPainter::Antialiasing);
        const Picture picture = barePictureOf(entry);
        picture.paint(painter, BoardLayout::fit(QRectF({}, size).adjusted(2, 2, -2, -2), picture.shape), theme);
    }
    QPixmapCache::insert(key, thumbnail);
    return thumbnail;
}

} // namespace gridwright
