#include "app/common/platform.h"
#include "tests/app/command_line.h"

namespace gridwright {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

using Starting = CommandLine;

TEST_F(Starting, AMissingPlugInIsNamedAndTheDisplayIsNotBlamed) {
    const Outcome opened = run("-platform absent");
    EXPECT_EQ(opened.status, 2);
    EXPECT_THAT(opened.err, AllOf(HasSubstr("plug-in \"absent\" is not installed"), Not(HasSubstr("display"))));
}

TEST_F(Starting, ADisplayThatDoesNotAnswerIsNotBlamedOnAPlugIn) {
    const Outcome opened = run("-platform xcb -display nonsense");
    EXPECT_EQ(opened.status, 2);
    EXPECT_THAT(opened.err, AllOf(HasSubstr("no display"), Not(HasSubstr("plug-in"))));
}

TEST(PlatformTrouble, NamesTheWaylandPackageThoughQtWentOnToTryX11) {
    const QStringList remarks{R"(Could not find the Qt platform plugin "wayland" in "")",
                              "could not connect to display ",
                              R"(Could not load the Qt platform plugin "xcb" in "" even though it was found.)"};
    EXPECT_THAT(platformTrouble(remarks, true).toStdString(), HasSubstr("qt6-wayland"));
}

TEST(PlatformTrouble, TellsAPlugInThatDoesNotLoadFromOneThatIsMissing) {
    const QStringList remarks{R"(Could not load the Qt platform plugin "xcb" in "" even though it was found.)"};
    EXPECT_THAT(platformTrouble(remarks, true).toStdString(), HasSubstr("\"xcb\" is installed but does not load"));
}

TEST(PlatformTrouble, PassesOnWhatItDoesNotKnow) {
    EXPECT_THAT(platformTrouble({"out of luck"}, true).toStdString(), HasSubstr("out of luck"));
}

TEST(Icons, CanBeDrawn) { EXPECT_EQ(iconTrouble().toStdString(), ""); }

} // namespace
} // namespace gridwright
