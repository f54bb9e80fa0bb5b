#include "app/common/export/exporters.h"
#include "app/common/export/palette.h"

#include <QCoreApplication>

#include <cgif.h>

namespace gridwright {
namespace {

constexpr int captionHeight = 104;

/// Pixels that are as in `before` are left transparent, which makes the file many times smaller.
bool addFrame(CGIF* gif, const QImage& image, const QImage& before, int hundredths) {
    QImage indexed = inPalette(image);
    const auto unchanged = static_cast<std::uint8_t>(indexed.colorCount());
    indexed.setColorCount(unchanged + 1);
    std::vector<std::uint8_t> pixels;
    for (int y = 0; y < indexed.height(); ++y)
        for (int x = 0; x < indexed.width(); ++x)
            pixels.push_back(!before.isNull() && before.pixel(x, y) == image.pixel(x, y) ? unchanged
                                                                                         : indexed.constScanLine(y)[x]);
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

QImage frameOf(const Picture& picture, const Walkthrough::Slide& slide, QSize size) {
    const Theme& theme = Theme::light();
    QImage image = blankImage(size);
    QPainter painter(&image);
    const QRect caption(0, size.height() - captionHeight, size.width(), captionHeight);
    paintPicture(painter, QRect(0, 0, size.width(), caption.top()), picture, theme, true);
    painter.fillRect(caption, theme.window);
    painter.setPen(theme.text);
    painter.setFont(drawingFont(15, QFont::Bold));
    painter.drawText(caption.adjusted(16, 8, -16, 0), Qt::AlignTop, slide.heading);
    painter.setFont(drawingFont(13));
    painter.drawText(caption.adjusted(16, 30, -16, -2), Qt::AlignTop | Qt::TextWordWrap, slide.text);
    return image;
}

int append(void* bytes, const std::uint8_t* data, std::size_t size) {
    static_cast<QByteArray*>(bytes)->append(reinterpret_cast<const char*>(data), static_cast<qsizetype>(size));
    return 0;
}

} // namespace

QByteArray gifOf(const Walkthrough& walkthrough, const Control& control) {
    const QSize size =
        naturalSize(walkthrough.pictureOf(0, 1), true, 440).expandedTo({480, 0}) + QSize(0, captionHeight);
    QByteArray bytes;
    CGIF_Config config{};
    config.attrFlags = CGIF_ATTR_IS_ANIMATED | CGIF_ATTR_NO_GLOBAL_TABLE;
    config.width = static_cast<std::uint16_t>(size.width());
    config.height = static_cast<std::uint16_t>(size.height());
    config.pWriteFn = append;
    config.pContext = &bytes;
    std::unique_ptr<CGIF, decltype(&cgif_close)> gif(cgif_newgif(&config), cgif_close);
    if (!gif) return {};

    const int slides = static_cast<int>(walkthrough.slides.size());
    constexpr int mostMovements = 80;
    constexpr int framesInMotion = 7;
    constexpr int lastHold = 300;
    int movements = 0;
    for (const Walkthrough::Slide& slide : walkthrough.slides)
        movements += slide.movements;
    bool written = true;
    QImage before;
    for (int slide = 0; slide < slides && written; ++slide) {
        if (slide > 0 && control.shouldStop()) {
            const Walkthrough::Slide ending{
                QCoreApplication::translate("Exports", "The time ran out"),
                QCoreApplication::translate("Exports", "Only %1 of the %2 steps were drawn.")
                    .arg(slide - 1)
                    .arg(slides - 1)};
            written = addFrame(gif.get(), frameOf(walkthrough.pictureOf(slide - 1, 1), ending, size), before, lastHold);
            break;
        }
        const bool moves = walkthrough.slides[slide].movements > 0;
        const int frames =
            moves && movements <= mostMovements ? framesInMotion * walkthrough.slides[slide].movements : 1;
        const int hold = slide == slides - 1 ? lastHold : moves ? 25 : 140;
        for (int frame = 1; frame <= frames && written; ++frame) {
            const QImage image = frameOf(walkthrough.pictureOf(slide, static_cast<double>(frame) / frames),
                                         walkthrough.slides[slide], size);
            written = addFrame(gif.get(), image, before, frame == frames ? hold : 6);
            before = image;
        }
        control.report(static_cast<double>(slide) / slides);
    }
    return cgif_close(gif.release()) == CGIF_OK && written ? bytes : QByteArray();
}

} // namespace gridwright
