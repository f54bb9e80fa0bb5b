#include "app/jump/paint/tags.h"

#include <gtest/gtest.h>

namespace gridwright::jump {
namespace {

TEST(ATag, StandsOffFromACornerRatherThanHideTheTarget) {
    const QRectF surface(0, 0, 700, 700);
    const BoardLayout layout = BoardLayout::fit(surface, {25, 25});
    const auto markOn = [&](Cell cell) { return layout.rectOf(cell).adjusted(5, 5, -5, -5); };
    TagPlacer placer(layout, surface);
    placer.avoid(markOn({0, 1}), TagPlacer::Worth::Target);
    placer.avoid(layout.rectOf({1, 0}) | layout.rectOf({1, 5}), TagPlacer::Worth::Number);
    for (int tag = 0; tag < 2; ++tag)
        EXPECT_FALSE(placer.placeBeside(markOn({0, 0}), {110, 17}).intersects(markOn({0, 1})));
}

TEST(ATag, StandsOffRatherThanCoverANumber) {
    const QRectF surface(0, 0, 700, 700);
    TagPlacer placer(BoardLayout::fit(surface, {10, 10}), surface);
    const QRectF subject(300, 300, 40, 40);
    const QRectF crowd = subject.adjusted(-90, -17, 90, 17);
    placer.avoid(crowd, TagPlacer::Worth::Number);
    EXPECT_FALSE(placer.placeBeside(subject, {90, 17}).intersects(crowd));
}

} // namespace
} // namespace gridwright::jump
