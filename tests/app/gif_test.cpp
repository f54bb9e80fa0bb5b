#include "app/common/export/gif_frames.h"
#include "app/common/export/gif_writer.h"
#include "app/entries/exports.h"
#include "solver/core/random.h"
#include "tests/support/samples.h"

#include <QBuffer>
#include <QImageReader>
#include <gmock/gmock.h>

namespace gridwright {
namespace {

using Slides = std::vector<Walkthrough::Slide>;

TEST(GifFrames, AreBoundedRunFromFirstToLastAndAccountForEverySlide) {
    for (const int count : {1, 2, 17, 60, mostGifFrames, mostGifFrames + 1, 50'000})
        for (const int movements : {0, 1, 3, 5000})
            for (const int depths : {1, 3}) {
                Slides slides(count);
                for (int slide = 1; slide < count; ++slide)
                    slides[slide] = {{}, {}, slide % depths, movements};
                const std::vector<GifFrame> frames = framesOf(slides);
                ASSERT_LE(frames.size(), mostGifFrames);
                EXPECT_EQ(frames.front().slide, 0);
                EXPECT_EQ(frames.back().fraction, 1);
                int told = 0;
                for (const GifFrame& frame : frames) {
                    EXPECT_EQ(frame.slide, told + frame.skipped);
                    EXPECT_TRUE(frame.skipped == 0 || count > mostGifFrames);
                    if (frame.fraction == 1) told = frame.slide + 1;
                }
                EXPECT_EQ(told, count);
            }
}

TEST(GifFrames, CasesGoBeforeTheStepsThatTheyProve) {
    Slides slides(400);
    for (int slide = 0; slide < 400; ++slide)
        slides[slide].depth = slide % 7 == 0 ? 0 : 1;
    const std::vector<GifFrame> frames = framesOf(slides);
    EXPECT_EQ(std::ranges::count(frames, 0, [&](const GifFrame& frame) { return slides[frame.slide].depth; }), 58);
    // The room that is left holds ten whole cases, and the two ends of another.
    EXPECT_EQ(frames.size(), 58U + 10 * 6 + 2);
    EXPECT_EQ(std::ranges::count(frames, 6, &GifFrame::skipped), 57 - 11);
    EXPECT_EQ(std::ranges::count(frames, 4, &GifFrame::skipped), 1);
}

TEST(Gif, EachFrameIsReadBackExactlyWithItsDelayAndTheWholeRepeats) {
    Random random(1);
    QImage image(37, 23, QImage::Format_RGB32);
    image.fill(Qt::white);
    std::vector<QImage> frames;
    GifWriter writer(image.size());
    // Round the sizes at which a palette needs another bit. Each frame keeps some pixels of the one before.
    for (const int colours : {1, 2, 3, 4, 127, 128, 255, 255}) {
        for (int pixel = 0; pixel < image.width() * image.height(); ++pixel)
            if (const int shade = random.below(colours); frames.empty() || random.percent(70))
                image.setPixel(pixel % image.width(), pixel / image.width(),
                               qRgb(shade % 16 * 16, shade / 16 * 16, 99));
        frames.push_back(image);
        writer.add(image, 10 * static_cast<int>(frames.size()));
    }
    QByteArray bytes = writer.finish();
    QBuffer buffer(&bytes);
    QImageReader reader(&buffer);
    EXPECT_EQ(reader.loopCount(), -1);
    ASSERT_EQ(reader.imageCount(), std::ssize(frames));
    for (int number = 1; const QImage& frame : frames) {
        EXPECT_TRUE(reader.read().convertToFormat(QImage::Format_RGB32) == frame) << "frame " << number;
        EXPECT_EQ(reader.nextImageDelay(), 100 * number++);
    }
}

TEST(Gif, ALongProofIsDrawnInFewFramesToItsEnd) {
    Walkthrough walkthrough =
        walkthroughOf(samples::entriesOf("resources/library/ranks/admiral.gridwright").back(), {});
    ASSERT_GT(walkthrough.slides.size(), mostGifFrames);
    int lastDrawn = 0;
    walkthrough.pictureOf = [&, draw = walkthrough.pictureOf](int slide, double fraction) {
        lastDrawn = slide;
        return draw(slide, fraction);
    };
    QByteArray bytes = gifOf(walkthrough);
    QBuffer buffer(&bytes);
    EXPECT_THAT(QImageReader(&buffer).imageCount(), testing::AllOf(testing::Gt(20), testing::Le(mostGifFrames)));
    EXPECT_EQ(lastDrawn + 1, walkthrough.slides.size());
}

} // namespace
} // namespace gridwright
