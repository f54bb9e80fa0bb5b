#include "app/shell/library/thumbnail.h"

#include <QPixmapCache>

namespace gridwright {

void paintThumbnail(QPainter& painter, const QRectF& area, const Picture& picture) {
    painter.setRenderHint(QPainter::Antialiasing);
    picture.paint(painter, BoardLayout::fit(area.adjusted(2, 2, -2, -2), picture.shape), Theme::current());
}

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
        paintThumbnail(painter, QRectF({}, size), barePictureOf(entry));
    }
    QPixmapCache::insert(key, thumbnail);
    return thumbnail;
}

} // namespace gridwright
