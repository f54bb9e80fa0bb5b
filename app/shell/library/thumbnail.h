#pragma once

#include "app/entries/entries.h"

#include <QPixmap>

namespace gridwright {

void paintThumbnail(QPainter& painter, const QRectF& area, const Picture& picture);
/// The bare puzzle in the present theme. It is drawn once, and then comes from a cache.
QPixmap thumbnailOf(const Entry& entry, QSize size, qreal pixelRatio);

} // namespace gridwright
