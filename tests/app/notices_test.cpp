#include "tests/app/fixtures.h"

#include <QSemaphore>

namespace gridwright {
namespace {

using testing::HasSubstr;
using testing::Not;

class Noticing : public WindowTest {
protected:
    Noticing() { playExample(); }

    QRect placeOf(const QWidget& widget) const { return {widget.mapTo(&window(), QPoint()), widget.size()}; }
    std::vector<QRect> placesOfControls() const {
        std::vector<QRect> places;
        for (const QWidget* widget : window().tabs().findChildren<QWidget*>())
            if (widget->isVisible() && !widget->size().isEmpty()) places.push_back(placeOf(*widget));
        return places;
    }
    /// Begins work that lasts until the gate is released, and then warns.
    void beginWork() {
        window().tasks().run(
            "Toiling",
            [gate = m_gate](const Control& control) {
                while (!gate->tryAcquire(1, 5) && !control.shouldStop()) {
                }
                return true;
            },
            [this](bool) { window().notices().warn("It went badly."); });
    }
    bool waitUntilShown(const char* text) const {
        return QTest::qWaitFor([&] { return shown().find(text) != std::string::npos; }, 60'000);
    }

    std::shared_ptr<QSemaphore> m_gate = std::make_shared<QSemaphore>();
};

TEST_F(Noticing, AConfirmationForOneTabEndsOnLeavingIt) {
    window().notices().confirmHere("It went well.");
    EXPECT_THAT(shown(), HasSubstr("It went well."));
    window().tabs().showHome();
    EXPECT_THAT(shown(), Not(HasSubstr("It went well.")));
}

TEST_F(Noticing, AWarningStaysWithItsTab) {
    window().notices().warn("It went badly.");
    press("Ctrl+H");
    EXPECT_THAT(shown(), Not(HasSubstr("It went badly.")));
    EXPECT_EQ(window().tabs().tabText(1), "Battleships example !");
    press("Ctrl+Tab");
    EXPECT_THAT(shown(), HasSubstr("It went badly."));
    press("Ctrl+W");
    EXPECT_THAT(shown(), Not(HasSubstr("It went badly.")));
}

TEST_F(Noticing, AFileThatWouldNotOpenIsForgottenOnceTheUserCarriesOn) {
    window().opener().openFile(write("junk", "?"));
    settle();
    press("Ctrl+H");
    press("Ctrl+Tab");
    EXPECT_THAT(shown(), HasSubstr("Could not open junk"));
    EXPECT_NO_THROW(named("Open another"));
    click({0, 0});
    EXPECT_THAT(shown(), Not(HasSubstr("Could not open junk")));
    window().notices().warn("It went badly.");
    click({0, 0});
    EXPECT_THAT(shown(), HasSubstr("It went badly."));
}

TEST_F(Noticing, CancelAndDismissDoNotMoveEachOther) {
    beginWork();
    EXPECT_TRUE(waitUntilShown("Toiling"));
    const QRect cancel = placeOf(*named("Cancel"));
    window().notices().warn("It went badly.");
    EXPECT_EQ(placeOf(*named("Cancel")), cancel);
    const QRect dismiss = placeOf(*named("Dismiss"));
    push("Cancel");
    EXPECT_EQ(placeOf(*named("Dismiss")), dismiss);
}

TEST_F(Noticing, MereNewsEndsWhenItsTabIsLeft) {
    window().notices().inform("It went well.");
    EXPECT_THAT(shown(), HasSubstr("It went well."));
    press("Ctrl+H");
    press("Ctrl+Tab");
    EXPECT_THAT(shown(), Not(HasSubstr("It went well.")));
}

TEST_F(Noticing, WorkReportsToTheTabInWhichItBegan) {
    beginWork();
    window().tabs().showHome();
    m_gate->release();
    settle();
    EXPECT_THAT(shown(), Not(HasSubstr("It went badly.")));
    EXPECT_EQ(window().tabs().tabText(1), "Battleships example !");
    press("Ctrl+Tab");
    EXPECT_THAT(shown(), HasSubstr("It went badly."));
    EXPECT_EQ(window().tabs().tabText(1), "Battleships example");
}

TEST_F(Noticing, NoNoticeMovesOrCoversAControlUntilItIsUnfolded) {
    const std::vector<QRect> before = placesOfControls();
    const QString warning = QString("It went badly. ").repeated(60);
    window().notices().warn(warning, "Mend it", [] {});
    settle();
    EXPECT_EQ(placesOfControls(), before);
    const QWidget& sheet = *named(warning)->parentWidget();
    const int folded = sheet.height();
    EXPECT_FALSE(placeOf(sheet).intersects(placeOf(window().tabs())));
    push("More");
    EXPECT_GT(sheet.height(), folded);
    EXPECT_EQ(placesOfControls(), before);
    push("Dismiss");
    EXPECT_FALSE(sheet.isVisible());
}

TEST_F(Noticing, LastingWorkShowsClearOfTheBoardAndCanBeCancelled) {
    const std::vector<QRect> before = placesOfControls();
    beginWork();
    EXPECT_TRUE(waitUntilShown("Toiling"));
    EXPECT_EQ(placesOfControls(), before);
    EXPECT_FALSE(placeOf(*named("Cancel")->parentWidget()).intersects(placeOf(window().tabs())));
    QTest::keySequence(&board(), QKeySequence("F6"));
    EXPECT_TRUE(named("Cancel")->hasFocus());
    push("Cancel");
    EXPECT_THAT(shown(), Not(HasSubstr("Toiling")));
    EXPECT_THAT(shown(), Not(HasSubstr("It went badly.")));
}

TEST_F(Noticing, TheKeyboardTakesARemedyOrDismissesAndComesBackToTheBoard) {
    int remedies = 0;
    for (const char* key : {"Escape", "Return"}) {
        window().notices().warn("It went badly.", "Mend it", [&] { ++remedies; });
        press("F6");
        press(key);
        EXPECT_THAT(shown(), Not(HasSubstr("It went badly.")));
        EXPECT_TRUE(board().hasFocus());
    }
    EXPECT_EQ(remedies, 1);
}

TEST_F(Noticing, AnEarlierNoticeComesBackFromUnderALaterOne) {
    window().notices().warnEverywhere("The disk is full.");
    window().notices().warn("It went badly.");
    EXPECT_NO_THROW(named("1 more"));
    push("Dismiss");
    EXPECT_THAT(shown(), HasSubstr("The disk is full."));
    press("Ctrl+H");
    EXPECT_THAT(shown(), HasSubstr("The disk is full."));
}

} // namespace
} // namespace gridwright
