#include "app/common/store/settings.h"
#include "app/shell/library/card_caption.h"
#include "tests/app/fixtures.h"

#include <QDialog>
#include <QPushButton>
#include <QScreen>
#include <QScrollArea>
#include <QScrollBar>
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

TEST_F(FittingTheBar, TabsWidenAgainWithTheWindow) {
    for (int level = 0; level < 6; ++level)
        playBuiltIn(":/library/campaign.gridwright", level);
    const QTabBar& bar = *window().tabs().tabBar();
    const auto widthsAt = [&](int width) {
        window().resize(width, 640);
        settle();
        std::vector<int> widths(bar.count());
        for (int index = 0; index < bar.count(); ++index)
            widths[index] = bar.tabRect(index).width();
        return widths;
    };
    playExample();
    const std::vector<int> roomy = widthsAt(1800);
    EXPECT_NE(widthsAt(900), roomy);
    EXPECT_EQ(widthsAt(1800), roomy);
}

/// The window as it is on a screen of 1440 × 900 at a scale of 2.
class FittingASmallWindow : public WindowTest {
protected:
    FittingASmallWindow() { shrinkTo({712, 406}); }

    void shrinkTo(QSize size) {
        window().setMinimumSize(size);
        window().resize(size);
        settle();
    }
    bool showsModes() const {
        const QWidget& solve = *named("Solve");
        return solve.visibleRegion().boundingRect() == solve.rect();
    }
    /// How far the tab in front scrolls as a whole.
    QPoint overflow() const {
        const auto* area = window().tabs().current()->findChild<QScrollArea*>(QString(), Qt::FindDirectChildrenOnly);
        return {area->horizontalScrollBar()->maximum(), area->verticalScrollBar()->maximum()};
    }
};

TEST_F(FittingASmallWindow, EveryModeOfEachGameShrinksAndDoesNotScroll) {
    for (const bool isJump : {false, true}) {
        if (isJump)
            playBuiltIn(":/library/campaign.gridwright", 20);
        else
            playExample();
        for (const char* mode : {"Ctrl+3", "Ctrl+1", "Ctrl+2"}) {
            press(mode);
            EXPECT_EQ(overflow(), QPoint()) << isJump << mode;
            EXPECT_TRUE(showsModes()) << isJump << mode;
        }
    }
}

TEST_F(FittingASmallWindow, WhatCannotShrinkScrollsUnderTheModes) {
    playExample();
    shrinkTo({640, 200});
    EXPECT_GT(overflow().y(), 0);
    EXPECT_TRUE(showsModes());
}

TEST_F(FittingASmallWindow, ThePlaybackButtonsThatGaveWayComeBack) {
    playExample();
    press("Ctrl+3");
    shrinkTo({560, 406});
    EXPECT_ANY_THROW(named("To the end (End)"));
    shrinkTo({1400, 800});
    EXPECT_NO_THROW(named("To the end (End)"));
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
