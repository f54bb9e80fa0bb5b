#include "app/jump/paint/figure_painter.h"
#include "tests/app/fixtures.h"

#include <QScrollArea>
#include <QScrollBar>

namespace gridwright::jump {
namespace {

class FittingJumpsPanels : public WindowTest {
protected:
    QScrollArea& panel() const {
        for (QScrollArea* area : window().findChildren<QScrollArea*>())
            if (area->isVisible() && area->property("role") == "panel") return *area;
        throw std::runtime_error("no panel is in sight");
    }
    /// About 250 at the usual font, with some room for others.
    int narrowest() const { return std::max(270, 40 * panel().fontMetrics().averageCharWidth()); }
    int leastWidth() const { return panel().widget()->minimumSizeHint().width(); }
};

TEST_F(FittingJumpsPanels, EachCanBecomeNarrow) {
    play(samples::entriesIn("{\"*.Z..$\"}\n2\n1000000000\n")[0]);
    click({0, 2});
    type("a");
    EXPECT_LE(leastWidth(), narrowest()) << "Play";
    click({0, 5});
    type("b");
    EXPECT_LE(leastWidth(), narrowest()) << "the review";
    press("Ctrl+1");
    for (const char* page : {"Draw", "Ideas", "Map other E and T", "Solve", "Why", "Rivals", "What if", "Check"}) {
        push(page);
        EXPECT_LE(leastWidth(), narrowest()) << page;
    }
}

TEST(TheFigure, StaysUnderTheTopOfTheBoardWithItsCost) {
    const Level level = *levelFromRows({"*....$", "......", "......"}, 25, 1);
    Scene scene(level);
    scene.main.track = std::make_shared<const Track>(level, Route{{Action::Right, 5}});
    for (const qreal side : {40.0, 120.0})
        for (int tenths = 1; tenths < 10; ++tenths) {
            const BoardLayout layout = BoardLayout::fit({0, 200, 6 * side, 3 * side}, {6, 3});
            QImage image(800, 600, QImage::Format_RGB32);
            image.fill(Qt::green);
            const QRect above(0, 0, 800, static_cast<int>(layout.window.top() - layout.labelMargin) - 1);
            const QImage blank = image.copy();
            scene.main.position = tenths / 10.0;
            QPainter painter(&image);
            TagPlacer placer(layout, image.rect());
            paintFigure(painter, layout, Theme::light(), scene, false, placer);
            painter.end();
            EXPECT_NE(image, blank);
            EXPECT_EQ(image.copy(above), blank.copy(above)) << side << ' ' << tenths;
        }
}

} // namespace
} // namespace gridwright::jump
