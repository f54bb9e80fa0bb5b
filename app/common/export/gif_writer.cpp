#include "app/common/export/gif_writer.h"

#include "app/common/export/palette.h"

#include <array>
#include <gif_lib.h>
#include <utility>

namespace gridwright {
namespace {

int appendBytes(GifFileType* file, const GifByteType* data, int size) {
    static_cast<QByteArray*>(file->UserData)->append(reinterpret_cast<const char*>(data), size);
    return size;
}

} // namespace

GifWriter::GifWriter(QSize size)
    : m_file(EGifOpen(&m_bytes, appendBytes, nullptr)), m_isSound(m_file && writeHeader(size)) {}

GifWriter::~GifWriter() {
    if (m_file) EGifCloseFile(m_file, nullptr);
}

void GifWriter::add(const QImage& image, int hundredths) {
    m_isSound = m_isSound && writeFrame(image, hundredths);
    m_before = image;
}

QByteArray GifWriter::finish() {
    const bool isClosed = EGifCloseFile(std::exchange(m_file, nullptr), nullptr) == GIF_OK;
    return m_isSound && isClosed ? m_bytes : QByteArray();
}

bool GifWriter::writeHeader(QSize size) {
    constexpr std::string_view looping = "NETSCAPE2.0";
    constexpr std::array<GifByteType, 3> forEver{1, 0, 0};
    EGifSetGifVersion(m_file, true);
    return EGifPutScreenDesc(m_file, size.width(), size.height(), 8, 0, nullptr) &&
           EGifPutExtensionLeader(m_file, APPLICATION_EXT_FUNC_CODE) &&
           EGifPutExtensionBlock(m_file, looping.size(), looping.data()) &&
           EGifPutExtensionBlock(m_file, forEver.size(), forEver.data()) && EGifPutExtensionTrailer(m_file);
}

/// Pixels that are as in the frame before are left transparent, which makes the file many times smaller.
bool GifWriter::writeFrame(const QImage& image, int hundredths) {
    QImage indexed = inPalette(image);
    const int unchanged = indexed.colorCount();
    std::vector<GifColorType> colours;
    for (const QRgb colour : indexed.colorTable())
        colours.push_back({static_cast<GifByteType>(qRed(colour)), static_cast<GifByteType>(qGreen(colour)),
                           static_cast<GifByteType>(qBlue(colour))});
    const int bits = GifBitSize(unchanged + 1);
    colours.resize(std::size_t{1} << bits);
    const ColorMapObject palette{1 << bits, bits, false, colours.data()};

    const GraphicsControlBlock timing{DISPOSE_DO_NOT, false, hundredths, unchanged};
    std::array<GifByteType, 4> extension{};
    EGifGCBToExtension(&timing, extension.data());
    if (!EGifPutExtension(m_file, GRAPHICS_EXT_FUNC_CODE, extension.size(), extension.data()) ||
        !EGifPutImageDesc(m_file, 0, 0, image.width(), image.height(), false, &palette))
        return false;
    for (int y = 0; y < image.height(); ++y) {
        uchar* line = indexed.scanLine(y);
        if (!m_before.isNull()) {
            const auto* now = reinterpret_cast<const QRgb*>(image.constScanLine(y));
            const auto* then = reinterpret_cast<const QRgb*>(m_before.constScanLine(y));
            for (int x = 0, width = image.width(); x < width; ++x)
                if (then[x] == now[x]) line[x] = static_cast<uchar>(unchanged);
        }
        if (!EGifPutLine(m_file, line, image.width())) return false;
    }
    return true;
}

} // namespace gridwright
