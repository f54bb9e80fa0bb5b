#include "app/common/export/booklet/type.h"
#include "app/common/export/exporters.h"
#include "app/common/export/gif_frames.h"
#include "app/common/export/gif_writer.h"

#include <QCoreApplication>

namespace gridwright {
namespace {

struct Gif {
    Q_DECLARE_TR_FUNCTIONS(Gif)
};

constexpr int captionHeight = 122;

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

} // namespace

QByteArray gifOf(const Walkthrough& walkthrough, const Control& control) {
    const Picture first = walkthrough.pictureOf(0, 1);
    const QSize size =
        naturalSize(first, true, 440).expandedTo({480, 0}).boundedTo({900, 860}) + QSize(0, captionHeight);
    GifWriter gif(size);

    // A frame of a large board takes many times as long to draw.
    constexpr int mostCellsOfSmallBoard = 30 * 30;
    const bool isLarge = first.shape.columns * first.shape.rows > mostCellsOfSmallBoard;
    const std::vector<GifFrame> frames = framesOf(walkthrough.slides, isLarge ? mostGifFrames / 3 : mostGifFrames);
    for (std::size_t index = 0; index < frames.size(); ++index) {
        const GifFrame& frame = frames[index];
        if (const int last = index > 0 ? frames[index - 1].slide : 0; last != frame.slide && control.shouldStop()) {
            const Walkthrough::Slide ending{
                Gif::tr("The time ran out"),
                Gif::tr("Only %1 of the %2 steps were drawn.").arg(last).arg(frames.back().slide)};
            gif.add(frameOf(walkthrough.pictureOf(last, 1), ending, 0, size), frames.back().hundredths);
            break;
        }
        const QImage image = frameOf(walkthrough.pictureOf(frame.slide, frame.fraction),
                                     walkthrough.slides[frame.slide], frame.skipped, size);
        gif.add(image, frame.hundredths);
        control.report(static_cast<double>(index + 1) / static_cast<double>(frames.size()));
    }
    return gif.finish();
}

} // namespace gridwright
