#include "app/common/export/exporters.h"

#include <QBuffer>
#include <QSvgGenerator>

namespace gridwright {
namespace {

template <class Write>
QByteArray bytesFrom(Write write) {
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    write(buffer);
    return buffer.data();
}

/// XML has no way to write most control characters, even escaped.
QString printable(QString text) {
    return text.removeIf([](QChar c) { return c.unicode() < ' ' || c.unicode() >= 0xfffe; });
}

} // namespace

QImage blankImage(QSize size) {
    QImage image(size, QImage::Format_RGB32);
    if (image.isNull()) throw std::bad_alloc();
    image.fill(Theme::light().surface);
    return image;
}

QImage rasterOf(const Picture& picture, QSize size, qreal sharpness, bool titled) {
    QImage image = blankImage(size * sharpness);
    image.setDevicePixelRatio(sharpness);
    QPainter painter(&image);
    paintPicture(painter, QRect({}, size), picture, Theme::light(), titled);
    painter.end();
    return image;
}

QImage imageOf(const Picture& picture) {
    constexpr int sharpness = 2;
    return rasterOf(picture, naturalSize(picture, true), sharpness, true);
}

QByteArray pngOf(const Picture& picture) {
    const QImage image = imageOf(picture);
    return bytesFrom([&](QBuffer& buffer) { image.save(&buffer, "PNG"); });
}

QByteArray svgOf(const Picture& picture) {
    Picture clean = picture;
    clean.title = printable(picture.title);
    clean.author = printable(picture.author);
    const QRect area({}, naturalSize(picture, true));
    return bytesFrom([&](QBuffer& buffer) {
        // The user's title is only drawn: as metadata, some versions of Qt write it unescaped, and others escape it
        // themselves.
        QSvgGenerator svg;
        svg.setOutputDevice(&buffer);
        svg.setResolution(96);
        svg.setSize(area.size());
        svg.setViewBox(area);
        svg.setTitle("Gridwright");
        svg.setDescription(picture.facts.toHtmlEscaped());
        QPainter painter(&svg);
        painter.fillRect(area, Theme::light().surface);
        paintPicture(painter, area, clean, Theme::light(), true);
    });
}

} // namespace gridwright
