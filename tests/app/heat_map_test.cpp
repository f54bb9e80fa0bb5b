#include "app/battleships/edit/census.h"
#include "tests/app/fixtures.h"

namespace gridwright {
namespace {

TEST(Census, AnEstimateComesFirstAndGivesWayToTheCount) {
    using namespace battleships;
    std::vector<Census> news;
    const Census last = takeCensus(blankPuzzle(6, 6, {0, 1, 2, 1}), {},
                                   [&](const Census& soFar) { news.push_back(soFar); }, {{0, 600}, {600, 0}});
    ASSERT_EQ(news.size(), 2U);
    EXPECT_EQ(news[0].shares().size(), 0);
    ASSERT_TRUE(news[1].isEstimated());
    ASSERT_FALSE(last.isEstimated());
    const Grid<float> exact = last.shares();
    EXPECT_EQ(exact[0], exact[35]);
    EXPECT_NE(news[1].shares(), exact);
    for (int cell = 0; cell < exact.size(); ++cell)
        EXPECT_NEAR(news[1].shares()[cell], exact[cell], 0.04);
}

class TheHeatMap : public WindowTest {
protected:
    void editClues(const std::string& text) {
        paste(text);
        press("Ctrl+1");
    }
    QImage pictureIn(Cell place, qreal inset) const {
        const QRectF rect = board().boardLayout().rectOf(place);
        const qreal margin = inset * rect.width();
        return board().grab(rect.adjusted(margin, margin, -margin, -margin).toRect()).toImage();
    }
};

TEST_F(TheHeatMap, IsCalledAnEstimateOnlyWhileItIsShown) {
    editClues(nativeText({battleships::blankPuzzle(10, 10), {}, {}, {}}));
    const bool wasShown = shown().find("estimate") != std::string::npos;
    const QImage before = pictureIn({4, 4}, 0.1);
    push("How often each cell is ship");
    EXPECT_NE(shown().find("estimate") != std::string::npos, wasShown);
    EXPECT_NE(pictureIn({4, 4}, 0.1), before);
}

TEST_F(TheHeatMap, PutsItsFiguresOnTheHullsOfADrawnAnswerToo) {
    // The destroyer lies at either end of its row, and neither solution has a cell of the other's.
    editClues("gridwright 1\n[battleships]\nfleet: 2 1 1\n..... 2\n..... 0\n..... 1\n..... 0\n..... 1\n1 1 0 1 1\n");
    push("Draw the answer");
    type("f");
    const auto picturesOfTheRow = [&](qreal inset) {
        return std::array{pictureIn({0, 0}, inset), pictureIn({0, 4}, inset)};
    };
    const auto middles = picturesOfTheRow(0.28);
    push("How often each cell is ship");
    // One is water, and the other the bow.
    EXPECT_NE(picturesOfTheRow(0.28)[0], middles[0]);
    EXPECT_NE(picturesOfTheRow(0.28)[1], middles[1]);
}

} // namespace
} // namespace gridwright
