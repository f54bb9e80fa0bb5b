#include "app/shell/files/brought_picture.h"

#include "app/common/picture_file.h"

#include <QFileInfo>
#include <QMimeData>
#include <QUrl>

namespace gridwright {
namespace {

constexpr std::array fileTypes{"image/png", "image/jpeg", "image/gif"};

} // namespace

bool holdsPicture(const QMimeData& data) {
    if (!data.hasImage() && std::ranges::none_of(fileTypes, [&](const char* type) { return data.hasFormat(type); }))
        return false;
    return std::ranges::none_of(
        data.urls(), [](const QUrl& url) { return url.isLocalFile() && QFileInfo::exists(url.toLocalFile()); });
}

bool holdsLinesOfText(const QMimeData& data) { return !data.hasUrls() && data.text().trimmed().contains('\n'); }

std::variant<QByteArray, QImage> pictureIn(const QMimeData& data) {
    for (const char* type : fileTypes)
        if (QByteArray bytes = data.hasFormat(type) ? data.data(type) : QByteArray(); isPicture(bytes)) return bytes;
    if (auto image = data.imageData().value<QImage>(); !image.isNull()) return image;
    return QByteArray();
}

QByteArray bytesInLink(const QUrl& link) {
    const QString path = link.scheme() == "data" ? link.path() : QString();
    const QString mark = ";base64,";
    const qsizetype at = path.indexOf(mark);
    return at < 0 ? QByteArray() : QByteArray::fromBase64(path.mid(at + mark.size()).toLatin1());
}

bool namesPicture(const QUrl& link) {
    return link.scheme().startsWith("http") &&
           QStringList{"png", "jpg", "jpeg", "gif", "webp"}.contains(QFileInfo(link.path()).suffix().toLower());
}

} // namespace gridwright
