#include "app/common/export/booklet/type.h"
#include "app/common/export/exporters.h"
#include "app/common/export/gif_frames.h"
#include "app/common/export/palette.h"

#include <QCoreApplication>

#include <cgif.h>

namespace gridwright {
namespace {

struct Gif {
    Q_DECLARE_TR_FUNCTIONS(Gif)
};

constexpr int captionHeight = 122;

/// Pixels that are as in `before` are left transparent, which makes the file many times smaller.
bool addFrame(CGIF* gif, const QImage& image, const QImage& before, int hundredths) {
    QImage indexed = inPalette(image);
    const auto unchanged = static_cast<std::uint8_t>(indexed.colorCount());
    indexed.setColorCount(unchanged + 1);
    std::vector<std::uint8_t> pixels;
    for (int y = 0; y < indexed.height(); ++y) {
        const auto* now = reinterpret_cast<const QRgb*>(image.constScanLine(y));
        const auto* then = before.isNull() ? nullptr : reinterpret_cast<const QRgb*>(before.constScanLine(y));
        const uchar* colours = indexed.constScanLine(y);
        for (int x = 0, width = indexed.width(); x < width; ++x)
            pixels.push_back(then && then[x] == now[x] ? unchanged : colours[x]);
    }
    std::vector<std::uint8_t> palette;
    for (const QRgb colour : indexed.colorTable())
        for (const int part : {qRed(colour), qGreen(colour), qBlue(colour)})
            palette.push_back(static_cast<std::uint8_t>(part));
    CGIF_FrameConfig frame{};
    frame.pImageData = pixels.data();
    frame.pLocalPalette = palette.data();
    frame.numLocalPaletteEntries = static_cast<std::uint16_t>(indexed.colorCount());
    frame.attrFlags = CGIF_FRAME_ATTR_USE_LOCAL_TABLE | CGIF_FRAME_ATTR_HAS_SET_TRANS;
    frame.transIndex = unchanged;
    frame.delay = static_cast<std::uint16_t>(hundredths);
    return cgif_addframe(gif, &frame) == CGIF_OK;
}

QImage frameOf(const Picture& picture, const Walkthrough::Slide& slide, int skipped, QSize size) {
    const Theme& theme = Theme::light();
    QImage image = blankImage(size);
    QPainter painter(&image);
    const QRect caption(0, size.height() - captionHeight, size.width(), captionHeight);
    paintPicture(painter, QRect(0, 0, size.width(), caption.top()), picture, theme, true);
    painter.fillRect(caption, theme.window);
    QRect words = caption.adjusted(16, 8, -16, -4);
    if (skipped > 0) {
        painter.setPen(theme.muted);
        painter.setFont(drawingFont(12));
        painter.drawText(words, Qt::AlignBottom | Qt::AlignRight,
                         Gif::tr("%Ln step(s) before this {is|are} not shown", nullptr, skipped));
        words.setBottom(words.bottom() - painter.fontMetrics().height());
    }
    painter.setPen(theme.text);
    painter.setFont(drawingFont(15, QFont::Bold));
    painter.drawText(words, Qt::AlignTop,
                     painter.fontMetrics().elidedText(slide.heading, Qt::ElideRight, words.width()));
    words.setTop(words.top() + 22);
    print::Paragraph text(slide.text.simplified(), {13, QFont::Normal, theme.text}, words.width());
    text.cutTo(words.height());
    text.paint(painter, words.topLeft());
    return image;
}

int append(void* bytes, const std::uint8_t* data, std::size_t size) {
    static_cast<QByteArray*>(bytes)->append(reinterpret_cast<const char*>(data), static_cast<qsizetype>(size));
    return 0;
}

} // namespace

QByteArray gifOf(const Walkthrough& walkthrough, const Control& control) {
    const Picture first = walkthrough.pictureOf(0, 1);
    const QSize size =
        naturalSize(first, true, 440).expandedTo({480, 0}).boundedTo({900, 860}) + QSize(0, captionHeight);
    QByteArray bytes;
    CGIF_Config config{};
    config.attrFlags = CGIF_ATTR_IS_ANIMATED | CGIF_ATTR_NO_GLOBAL_TABLE;
    config.width = static_cast<std::uint16_t>(size.width());
    config.height = static_cast<std::uint16_t>(size.height());
    config.pWriteFn = append;
    config.pContext = &bytes;
    std::unique_ptr<CGIF, decltype(&cgif_close)> gif(cgif_newgif(&config), cgif_close);
    if (!gif) return {};

    // A frame of a large board takes many times as long to draw.
    constexpr int mostCellsOfSmallBoard = 30 * 30;
    const bool isLarge = first.shape.columns * first.shape.rows > mostCellsOfSmallBoard;
    const std::vector<GifFrame> frames = framesOf(walkthrough.slides, isLarge ? mostGifFrames / 3 : mostGifFrames);
    bool written = true;
    QImage before;
    for (std::size_t index = 0; index < frames.size() && written; ++index) {
        const GifFrame& frame = frames[index];
        if (const int last = index > 0 ? frames[index - 1].slide : 0; last != frame.slide && control.shouldStop()) {
            const Walkthrough::Slide ending{
                Gif::tr("The time ran out"),
                Gif::tr("Only %1 of the %2 steps were drawn.").arg(last).arg(frames.back().slide)};
            written = addFrame(gif.get(), frameOf(walkthrough.pictureOf(last, 1), ending, 0, size), before,
                               frames.back().hundredths);
            break;
        }
        const QImage image = frameOf(walkthrough.pictureOf(frame.slide, frame.fraction),
                                     walkthrough.slides[frame.slide], frame.skipped, size);
        written = addFrame(gif.get(), image, before, frame.hundredths);
        before = image;
        control.report(static_cast<double>(index + 1) / static_cast<double>(frames.size()));
    }
    return cgif_close(gif.release()) == CGIF_OK && written ? bytes : QByteArray();
}

} // namespace gridwright
