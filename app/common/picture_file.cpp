#include "app/common/picture_file.h"

#include "app/common/text.h"

#include <QBuffer>
#include <QCoreApplication>
#include <QImageReader>
#include <mutex>

namespace gridwright {
namespace {

struct PictureFile {
    Q_DECLARE_TR_FUNCTIONS(PictureFile)
};

struct Kind {
    qsizetype offset;
    QByteArrayView signature;
    const char* name;
    bool isRead;
};

/// Qt would also take some text for a picture, and loads all its plug-ins to say that other text is none.
const Kind* kindOf(const QByteArray& bytes) {
    static constexpr std::array kinds{Kind{0, "\x89PNG", "PNG", true},      Kind{0, "\xFF\xD8\xFF", "JPEG", true},
                                      Kind{0, "GIF87a", "GIF", true},       Kind{0, "GIF89a", "GIF", true},
                                      Kind{0, "%PDF-", "PDF", false},       Kind{8, "WEBPVP8", "WebP", false},
                                      Kind{4, "ftypheic", "HEIC", false},   Kind{4, "ftypavif", "AVIF", false},
                                      Kind{0, {"II*\0", 4}, "TIFF", false}, Kind{0, {"MM\0*", 4}, "TIFF", false}};
    static constexpr Kind bitmap{0, "BM", "BMP", false};
    if (bytes.startsWith(bitmap.signature) && bytes.left(10).endsWith('\0')) return &bitmap;
    for (const Kind& kind : kinds)
        if (bytes.size() >= kind.offset && QByteArrayView(bytes).sliced(kind.offset).startsWith(kind.signature))
            return &kind;
    return nullptr;
}

Error refusal(const QString& text) { return {text.toStdString()}; }

} // namespace

bool isPicture(const QByteArray& bytes) { return kindOf(bytes) != nullptr; }

std::optional<Error> problemWithPicture(QSize size) {
    if (qint64{size.width()} * size.height() <= maxPicturePixels) return std::nullopt;
    return refusal(PictureFile::tr("the picture is %1, past the limit of %2 million pixels; crop it to the board, or "
                                   "scale it down")
                       .arg(sizeText(size))
                       .arg(maxPicturePixels / 1'000'000));
}

Result<QImage> decodePicture(const QByteArray& bytes) {
    const Kind* kind = kindOf(bytes);
    if (!kind) return refusal(PictureFile::tr("this is no PNG, JPEG or GIF"));
    if (!kind->isRead)
        return refusal(PictureFile::tr("%1 files are not read; show the board on the screen, and take a screenshot of "
                                       "it as a PNG or a JPEG")
                           .arg(kind->name));
    // Qt's own limit is lower than ours, and is reported as damage. A deep PNG takes eight bytes for a pixel.
    static std::once_flag isRaised;
    std::call_once(isRaised, QImageReader::setAllocationLimit, static_cast<int>(maxPicturePixels * 8 / 1'000'000));
    QBuffer buffer;
    buffer.setData(bytes);
    QImageReader reader(&buffer, QByteArray(kind->name).toLower());
    reader.setAutoTransform(true);
    if (auto problem = problemWithPicture(reader.size())) return *problem;
    QImage picture = reader.read();
    if (picture.isNull())
        return refusal(PictureFile::tr("this %1 is damaged or cut short; save or copy it again").arg(kind->name));
    return picture;
}

} // namespace gridwright
