#include "app/common/store/settings.h"
#include "app/shell/library/card_caption.h"
#include "tests/app/fixtures.h"

#include <QDialog>
#include <QPushButton>
#include <QScreen>
#include <QTabBar>

namespace gridwright {
namespace {

/// The screen of the offscreen platform is narrower than the window's least size, as a real one is at a scale of 2.
class FittingTheScreen : public HomeTest {
protected:
    static bool showsWhole(QWidget& window) {
        window.show();
        return QTest::qWaitForWindowExposed(&window) &&
               window.screen()->availableGeometry().contains(window.frameGeometry());
    }
};

TEST_F(FittingTheScreen, TheFirstWindowDoes) {
    MainWindow window;
    EXPECT_TRUE(showsWhole(window));
}

TEST_F(FittingTheScreen, SoDoesOneThatWasLeftOnALargerScreen) {
    QWidget earlier;
    earlier.setGeometry(500, 400, 2400, 1300);
    settings::setValue(settings::geometry, earlier.saveGeometry());
    MainWindow window;
    EXPECT_TRUE(showsWhole(window));
}

TEST_F(FittingTheScreen, ADialogThatCannotShrinkScrollsToTheFocus) {
    QDialog dialog;
    auto* layout = new QVBoxLayout(&dialog);
    auto* last = new QPushButton("Last");
    layout->addWidget(new QPushButton("First"));
    layout->addSpacing(3000);
    layout->addWidget(last);
    EXPECT_TRUE(showsWhole(dialog));
    ASSERT_TRUE(QTest::qWaitForWindowActive(&dialog));
    last->setFocus();
    EXPECT_TRUE(dialog.rect().contains(last->mapTo(&dialog, last->rect().center())));
}

using FittingTheBar = WindowTest;

TEST_F(FittingTheBar, NoTabIsCutOffHoweverManyThereAre) {
    const QTabBar& bar = *window().tabs().tabBar();
    for (int level = 0; level < 8; ++level) {
        playBuiltIn(":/library/campaign.gridwright", level);
        const QRect front = bar.tabRect(bar.currentIndex());
        EXPECT_GE(front.left(), 0);
        EXPECT_LT(front.right(), bar.width());
        // What is left over when the bar is shared out may show of one more.
        for (int index = 1; index < bar.count(); ++index)
            if (const QRect tab = bar.tabRect(index); tab.left() < 0) {
                EXPECT_LT(tab.right(), bar.count()) << level;
            }
    }
}

TEST(FittingACard, TheParTheRecordAndTheDateStayWhole) {
    const CardWords words{"Battleships, 2031-03-04", "par 62,000,000,000", "100 × 100", "★★★ 62.0G", "Chapter 1"};
    const int least = QFontMetrics(markFont()).horizontalAdvance(words.verdict);
    for (int width = least; width < 4 * least; width += 3) {
        const auto [top, middle, bottom] = captionOf(words, width, width);
        EXPECT_TRUE(top.text.endsWith(" 2031-03-04")) << width;
        EXPECT_TRUE(middle.text.startsWith(words.verdict)) << width;
        EXPECT_EQ(middle.mark + bottom.mark, words.mark) << width;
        for (const CaptionLine& line : {top, middle, bottom})
            EXPECT_LE(QFontMetrics(line.font).horizontalAdvance(line.text) +
                          QFontMetrics(markFont()).horizontalAdvance(line.mark),
                      width + 1);
    }
    EXPECT_EQ(captionOf(words, 1000, 1000)[1].text, "par 62,000,000,000 · 100 × 100");
}

} // namespace
} // namespace gridwright
