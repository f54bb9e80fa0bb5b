#include "app/common/store/kept_picture.h"

#include "app/common/picture_file.h"
#include "app/common/store/files.h"
#include "app/common/store/settings.h"

#include <QBuffer>
#include <QCryptographicHash>
#include <QDir>
#include <QPainter>

namespace gridwright {
namespace {

constexpr qint64 largestFile = qint64{256} << 20;

QDir folder() { return {settings::dataPath("pictures")}; }

QImage previewOf(const QImage& whole) {
    constexpr int longestSide = 2400;
    QImage small = whole;
    if (std::max(whole.width(), whole.height()) > longestSide)
        small = whole.scaled(whole.size().scaled(longestSide, longestSide, Qt::KeepAspectRatio).expandedTo({1, 1}),
                             Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    QImage opaque(small.size(), QImage::Format_RGB32);
    opaque.fill(Qt::white);
    QPainter(&opaque).drawImage(opaque.rect(), small);
    return opaque;
}

KeptPicture keep(const QImage& whole, const QByteArray& bytes) {
    const QString key = QCryptographicHash::hash(bytes, QCryptographicHash::Sha256).toHex().left(32);
    folder().mkpath(".");
    return {whole, previewOf(whole), key, saveFile(folder().filePath(key), bytes)};
}

} // namespace

Result<KeptPicture> keepPicture(const QByteArray& bytes) {
    const Result<QImage> whole = decodePicture(bytes);
    if (!whole) return whole.error();
    return keep(*whole, bytes);
}

Result<KeptPicture> keepPicture(const QImage& picture) {
    if (auto problem = problemWithPicture(picture.size())) return *problem;
    // For a PNG, a high quality means light compression, which is several times as quick.
    constexpr int quality = 80;
    QBuffer file;
    picture.save(&file, "png", quality);
    return keep(picture, file.data());
}

Result<KeptPicture> keptPicture(const QString& key) {
    const Result<QByteArray> bytes = readFile(folder().filePath(QFileInfo(key).fileName()), largestFile);
    if (!bytes) return bytes.error();
    const Result<QImage> whole = decodePicture(*bytes);
    if (!whole) return whole.error();
    return KeptPicture{*whole, previewOf(*whole), key};
}

void forgetPicturesNotIn(const QStringList& files) {
    QStringList keys = folder().entryList(QDir::Files);
    if (keys.isEmpty()) return;
    for (const QString& file : files) {
        const Result<QByteArray> text = readFile(file, largestFile);
        if (!text) return;
        keys.removeIf([&](const QString& key) { return text->contains(key.toUtf8()); });
    }
    for (const QString& key : keys)
        folder().remove(key);
}

} // namespace gridwright
