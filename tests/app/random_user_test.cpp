#include "tests/app/random_user.h"

#include "app/battleships/checking/check_view.h"
#include "app/battleships/lessons.h"
#include "app/common/store/kept_picture.h"
#include "app/common/text.h"
#include "app/shell/home/home_tab.h"
#include "app/shell/library/library.h"
#include "app/shell/packs/pack_tab.h"
#include "app/shell/picture_tab.h"
#include "gridwright/unstable/battleships_analysis.h"
#include "gridwright/unstable/packs.h"
#include "solver/core/cells.h"
#include "tests/app/picture_samples.h"

#include <QAbstractButton>
#include <QApplication>
#include <QDirIterator>
#include <QJsonDocument>
#include <QMenu>
#include <QMenuBar>
#include <QPointer>
#include <QRegularExpression>
#include <cxxabi.h>

namespace gridwright {
namespace {

constexpr int actionsOfAVisit = 12;

/// `GRIDWRIGHT_ACTIONS` is the number of actions for each screen.
int visitsToEachScreen() {
    return std::max(1, (qEnvironmentVariableIntValue("GRIDWRIGHT_ACTIONS") + actionsOfAVisit - 1) / actionsOfAVisit);
}

/// Such as "jump::EditView". Many widgets have no meta-object of their own to ask.
QString classNameOf(const QWidget& widget) {
    const std::unique_ptr<char, void (*)(void*)> name(
        abi::__cxa_demangle(typeid(widget).name(), nullptr, nullptr, nullptr), std::free);
    return QString(name.get()).remove("(anonymous namespace)::").remove("gridwright::");
}

class RandomUser : public RandomUserTest {
protected:
    struct Screen {
        /// The class, the accessible name, the text or the window title of a widget that is in sight there.
        QString sign;
        /// From Home, with no other tab open.
        std::function<void()> way;
    };
    using Screens = std::vector<Screen>;

    Screens ofTheWindow() {
        return {{"HomeTab", [] {}},
                {"CalendarPage", [this] { use("Daily puzzles"); }},
                {"HistoryPage", [this] { use("Bests and history"); }},
                {"ChapterBar", [this] { showSection(1); }},
                {"LibraryPage", [this] { showMyPuzzles(); }},
                {"ListTab", [this] { window().opener().showShelf(shelfOf(library::examples()->entries(), "List")); }},
                {"NewTab", [this] { press("Ctrl+N"); }},
                {"Rules and keys", [this] { press("F1"); }},
                {"battleships::TechniqueHelp", [this] { press("F2"); }},
                {"About", [this] { use("About Gridwright"); }},
                {"&View", [this] { press("Alt+V"); }},
                {"QMenu", [this] { open(newLevel(), Mode::Play, "Ctrl+Shift+A"); }},
                {"QMessageBox", [this] { open(newLevel(), Mode::Edit, "#, Ctrl+W"); }}};
    }

    Screens ofPacksAndSharing() {
        const auto sharing = [this](const QString& way) {
            return [this, way] {
                open(newBoard(), Mode::Play, "Ctrl+E");
                use(way);
            };
        };
        const auto inPack = [this](const QString& keys, const QStringList& commands = {}) {
            return [=, this] {
                openPack();
                pressAll(keys);
                for (const QString& command : commands)
                    use(command);
            };
        };
        return {{"PackTab", inPack("")},
                {"PackCover", [this] { use("New pack"); }},
                {"QMenu", inPack("Shift+F10")},
                {"Note for the player", inPack("Shift+F10", {"Note and author…"})},
                {"PackPicker", inPack("", {"Add puzzles", "From the library…"})},
                {"PackStrip", inPack("Return")},
                {"QMenu", [this] { open(newLevel(), Mode::Play, "Ctrl+Shift+D"); }},
                {"&Copy link", sharing("Link")},
                {"&Copy text", sharing("Text")},
                {"PicturePage", sharing("Picture")},
                {"ShareDialog", inPack("Ctrl+E", {"Web page"})},
                {"BookletDialog", inPack("Ctrl+P")}};
    }

    Screens ofSettingBoards() {
        const auto editing = [this](const QString& keys, const QString& command = {}) {
            return [=, this] {
                open(newBoard(), Mode::Edit, keys);
                if (!command.isEmpty()) use(command);
            };
        };
        return {{"battleships::EditView", editing("")},
                {"battleships::FleetView", editing("", "Draw the answer")},
                {"battleships::PathStrip", editing("P")},
                {"battleships::AimForm", editing("A")},
                {"battleships::PlaceMenu", [this] { openMenuOfACount(); }},
                {"battleships::CheckView", [this] { bringPicture(2); }},
                {"battleships::CornerView", [this] { bringPicture(0); }}};
    }

    Screens ofPlayingBoards() {
        using battleships::Technique;
        const auto lesson = [this](std::optional<Technique> technique) {
            return [this, technique] {
                const auto all = battleships::allTechniques();
                const auto place = technique ? 1 + (std::ranges::find(all, *technique) - all.begin()) : 0;
                playBuiltIn(battleships::coursePath, static_cast<int>(place));
                if (!inSight("battleships::LessonView")) use("Take the lesson again");
            };
        };
        const auto proof = [this](const QString& keys) {
            return [this, keys] { open({samples::lessonOn(Technique::WhatIf), {}, {}, {}}, Mode::Solve, keys); };
        };
        return {{"battleships::LessonView", lesson({})},
                {"battleships::LessonView", lesson(Technique::WhatIf)},
                {"battleships::PracticeView", [this] { use("Practise a technique"); }},
                {"battleships::BoardPlayView", [this] { open(newBoard(), Mode::Play); }},
                {"battleships::HintPanel", [this] { open(newBoard(), Mode::Play, "H, H"); }},
                {"battleships::WhyNotTool", [this] { open(newBoard(), Mode::Play, "N"); }},
                {"‹ Back to my game", [this] { open(newBoard(), Mode::Play, "F"); }},
                {"battleships::PaceView",
                 [this] {
                     open(newBoard(), Mode::Play);
                     pick("Options", "Show the solver beside me");
                 }},
                {"battleships::ReviewPanel", [this] { winBoard(); }},
                {"battleships::SolveView", proof("Right")},
                {"battleships::CaseTreeView", proof("T")},
                {"battleships::WhyNotTool", proof("N")}};
    }

    Screens ofJump() {
        const auto page = [this](Mode mode, const QString& name) {
            return [=, this] {
                open(newLevel(), mode);
                use(name);
            };
        };
        const QString belowPar = "6, Right, 1, 5, W";
        return {{"jump::EditView", page(Mode::Edit, "Draw")},
                {"jump::IdeasPage", page(Mode::Edit, "Ideas")},
                {"jump::LevelPlayView", [this] { open(newLevel(), Mode::Play); }},
                {"jump::EndingBox", [=, this] { open(newLevel(), Mode::Play, belowPar); }},
                {"jump::ReviewPanel", [=, this] { open(newLevel(), Mode::Play, belowPar + ", B"); }},
                {"jump::SolveView", page(Mode::Solve, "Route")},
                {"jump::WhyPage", page(Mode::Solve, "Why")},
                {"Rival plans", page(Mode::Solve, "Rivals")},
                {"jump::WhatIfPage", page(Mode::Solve, "What if")},
                {"jump::CheckPage", page(Mode::Solve, "Check")}};
    }

    Screens ofProgramming() {
        Screens screens{{"jump::CourseView", [this] { press("F3"); }},
                        {"jump::JudgeView", [this] { press("F4"); }},
                        {"jump::CheckPage", [this] { judgeAStub(); }}};
        for (int turns = 0; const char* page : {"Table", "TooSlow", "Cost", "OneStay", "Arrivals", "Program"})
            screens.push_back({QString("jump::%1Page").arg(page),
                               [this, keys = QString(", Alt+Right").repeated(turns++)] { pressAll("F3" + keys); }});
        return screens;
    }

    /// Fails unless each screen is in sight when the actions on it begin.
    void tour(const Screens& screens) {
        for (int visit = 0; visit < visitsToEachScreen(); ++visit)
            for (const Screen& screen : screens) {
                SCOPED_TRACE("on the way to " + screen.sign.toStdString());
                returnHome();
                EXPECT_NO_THROW(screen.way());
                settle();
                const QPointer reached = inSight(screen.sign);
                EXPECT_TRUE(reached) << "The window says: " << shown();
                for (int action = 0; action < actionsOfAVisit; ++action)
                    act(reached);
            }
        returnHome();
    }

    QString writePack() {
        return write("pack.gridwright", *formats::writePack({"Mixed", {}, {}}, library::examples()->entries()));
    }

    void bringPicture(int boards) {
        using namespace battleships;
        const std::vector<Doubt> doubts{
            {std::vector<Cell>{{0, 0}, {2, 2}}, "cells"}, {Line{Axis::Down, 2}, "count"}, {Doubt::TheFleet{}, "fleet"}};
        const std::vector scans{scanOf(smallBoard(), doubts), scanOf(blankPuzzle(12, 9), doubts, {300, 50, 240, 180})};
        window().tabs().add(new PictureTab(new CheckView(scannerOf({scans.begin(), scans.begin() + boards})),
                                           *keepPicture(plainPicture(QColor::fromRgb(++m_made))), {}));
    }

private:
    static QWidget* inSight(const QString& sign) {
        for (QWidget* widget : QApplication::allWidgets())
            if (widget->isVisible() &&
                (classNameOf(*widget) == sign || widget->accessibleName() == sign || widget->windowTitle() == sign ||
                 widget->property("text") == sign || widget->property("title") == sign))
                return widget;
        return nullptr;
    }

    void returnHome() {
        closeMenusAndDialogs();
        for (Tab* open : window().tabs().all())
            window().tabs().remove(open);
        window().tabs().showHome().showOverview();
        settle();
        closeMenusAndDialogs();
    }

    /// With commas between them.
    void pressAll(const QString& keys) {
        for (const QString& key : keys.split(", ", Qt::SkipEmptyParts))
            key.size() == 1 ? type(key.toLower()) : press(key);
    }

    /// Presses the button in sight that has this name, or else takes the command from whichever menu has it.
    void use(const QString& name) {
        const auto isNamed = [&](const auto* control) {
            return control->property("text").toString().remove('&') == name ||
                   control->property("accessibleName") == name;
        };
        const QList<QAbstractButton*> buttons = window().findChildren<QAbstractButton*>();
        const QList<QAction*> actions = window().findChildren<QAction*>();
        const auto button =
            std::ranges::find_if(buttons, [&](const QAbstractButton* one) { return one->isVisible() && isNamed(one); });
        const auto action = std::ranges::find_if(actions, isNamed);
        if (QWidget* popup = QApplication::activePopupWidget()) popup->close();
        if (button != buttons.end())
            (*button)->click();
        else if (action != actions.end())
            (*action)->trigger();
        else
            throw std::runtime_error("nothing is called " + name.toStdString());
        settle();
    }

    /// These have not been played, whatever was done before.
    Entry newBoard() { return *gameOf({battleships::smallBoard(), {}, {}, {}}).daily(0)(++m_made, {}); }
    Entry newLevel() { return {*jump::levelFromRows({"*.1...$", ".#..3#."}, 36 + ++m_made, 16), {}, {}, {}}; }

    void open(const Entry& entry, Mode mode, const QString& keys = {}) {
        window().tabs().add(new PuzzleTab(entry, {}, mode));
        settle();
        pressAll(keys);
    }

    void openPack() {
        window().opener().openFile(writePack());
        settle();
    }

    void showSection(int section) { window().tabs().home().showSection(section); }

    void showMyPuzzles() {
        write("data/gridwright/library/two.gridwright", nativeText(newLevel()) + nativeText(newBoard()));
        write("data/gridwright/library/pack.gridwright", *formats::writePack({"Mine", {}, {}}, std::array{newLevel()}));
        showSection(library::ownSection());
    }

    void openMenuOfACount() {
        const Entry entry = newBoard();
        open(entry, Mode::Edit);
        click({0, samples::boardOf(entry).width()}, Qt::RightButton);
    }

    void winBoard() {
        const Entry entry = newBoard();
        const battleships::Puzzle& puzzle = samples::boardOf(entry);
        const battleships::Marks solution = solve(puzzle).solution.value();
        open(entry, Mode::Play);
        for (int row = 0; row < puzzle.height(); ++row)
            for (int column = 0; column < puzzle.width(); ++column)
                if (const Cell cell{row, column};
                    solution[cell] == battleships::Mark::Ship && puzzle.givens[cell] == battleships::Given::None)
                    click(cell);
    }

    /// The test's own two lines, which always answer 0, bring up the level on which a program fails.
    void judgeAStub() {
        QFile::setPermissions(write("stub", "#!/bin/sh\necho 0\n"),
                              QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
        press("F4");
        use("Command");
        named("Your program")->setProperty("text", "./stub");
        press("F5");
    }

    int m_made = 0;
};

TEST_F(RandomUser, ToursHomeTheLibraryTheMenusAndTheHelp) { tour(ofTheWindow()); }
TEST_F(RandomUser, ToursPacksSharingAndTheBooklet) { tour(ofPacksAndSharing()); }
TEST_F(RandomUser, ToursTheBoardEditorAndThePictureCheck) { tour(ofSettingBoards()); }
TEST_F(RandomUser, ToursLessonsGamesAndProofs) { tour(ofPlayingBoards()); }
TEST_F(RandomUser, ToursJump) { tour(ofJump()); }
TEST_F(RandomUser, ToursTheCourseAndTheJudge) { tour(ofProgramming()); }

TEST_F(RandomUser, HasAWayToEveryTabViewAndDialogInTheSource) {
    static const QRegularExpression declaration(R"(^class (\w+) : public (\w+))", QRegularExpression::MultilineOption);
    const QDir app(qs(samples::pathOf("app").string()));
    std::multimap<QString, QString> subclasses;
    for (QDirIterator files(app.path(), {"*.h", "*.cpp"}, QDir::Files, QDirIterator::Subdirectories);
         files.hasNext();) {
        const QString part = app.relativeFilePath(files.next()).section('/', 0, 0);
        const QString scope = part == "jump" || part == "battleships" ? part + "::" : QString();
        const QString source = qs(samples::bytesOf(files.filePath().toStdString()));
        for (const QRegularExpressionMatch& match : declaration.globalMatch(source))
            subclasses.emplace(match.captured(2), scope + match.captured(1));
    }
    std::set<std::string> screens;
    for (QStringList open{"Tab", "ModeView", "ToolView", "CoursePage", "QDialog"}; !open.isEmpty();) {
        const QString name = open.takeLast();
        const auto [first, last] = subclasses.equal_range(name.section("::", -1));
        if (first == last) screens.insert(name.toStdString());
        for (auto subclass = first; subclass != last; ++subclass)
            open << subclass->second;
    }
    ASSERT_THAT(screens, testing::IsSupersetOf({"PackTab", "jump::EditView", "BookletDialog"}));
    for (const Screens& some :
         {ofTheWindow(), ofPacksAndSharing(), ofSettingBoards(), ofPlayingBoards(), ofJump(), ofProgramming()})
        for (const Screen& screen : some)
            screens.erase(screen.sign.toStdString());
    // These only hold others, by which they are known.
    EXPECT_THAT(screens, testing::UnorderedElementsAre("PictureTab", "PracticeTab", "PuzzleTab", "ToolTab",
                                                       "jump::CourseStage"));
}

TEST_F(RandomUser, ActionsAnywhereLeaveWorkThatComesBack) {
    for (int action = 0; action < 12 * actionsOfAVisit * visitsToEachScreen(); ++action)
        act();
    closeMenusAndDialogs();
    playExample();
    const auto openPuzzles = [&] {
        std::set<std::string> texts;
        for (const PuzzleTab* open : window().tabs().all<PuzzleTab>())
            texts.insert(nativeText(open->entry()));
        return texts;
    };
    const std::set<std::string> before = openPuzzles();
    ASSERT_FALSE(before.empty());
    // Qt's style sheet keeps a pointer to any widget that goes without a word, and follows it at a change of theme.
    const auto silent = std::make_shared<std::map<QWidget*, std::string>>();
    for (QWidget* widget : window().findChildren<QWidget*>())
        if (const QString name = classNameOf(*widget); !name.startsWith('Q')) {
            silent->emplace(widget, name.toStdString());
            QWidget::connect(widget, &QWidget::destroyed, [silent, widget] { silent->erase(widget); });
        }
    restart();
    EXPECT_THAT(*silent, testing::IsEmpty());
    EXPECT_EQ(openPuzzles(), before);
}

TEST_F(RandomUser, ActionsOnAPackLeaveItsFileAsItsTabShowsIt) {
    const QString path = writePack();
    for (int round = 0; round < 3 * visitsToEachScreen(); ++round) {
        closeMenusAndDialogs();
        if (const Result<SharedShelf> file = shelfFromFile(path)) window().opener().showShelf(*file);
        for (int action = 0; action < 20; ++action)
            if (action % 2 == 0)
                pressOneOf(
                    {"Alt+Right", "Alt+Left", "Alt+Down", "Right", "Shift+Right", "Del", "Ctrl+Z", "Ctrl+Z", "Ctrl+Y"});
            else
                act();
    }
    closeMenusAndDialogs();
    settle();
    const Result<SharedShelf> file = shelfFromFile(path);
    ASSERT_TRUE(file);
    window().opener().showShelf(*file);
    const auto* shown = qobject_cast<PackTab*>(window().tabs().current());
    ASSERT_NE(shown, nullptr);
    EXPECT_EQ(shown->gallery().shelf()->bytes, (*file)->bytes);
    EXPECT_EQ((*file)->entries().size(), (*file)->items.size());
}

TEST_F(RandomUser, ActionsOnPicturesLeaveReadingsThatComeBack) {
    for (int round = 0; round < 3 * visitsToEachScreen(); ++round) {
        while (window().tabs().count() > 3)
            window().tabs().remove(window().tabs().all().back());
        bringPicture(round % 3);
        for (int action = 0; action < 2 * actionsOfAVisit; ++action)
            act();
        closeMenusAndDialogs();
    }
    bringPicture(1);
    settle();
    const auto readings = [&] {
        std::set<QByteArray> texts;
        for (const PictureTab* open : window().tabs().all<PictureTab>())
            texts.insert(QJsonDocument(open->view()->state().value("boards").toArray()).toJson());
        return texts;
    };
    const std::set<QByteArray> before = readings();
    ASSERT_FALSE(before.empty());
    restart();
    EXPECT_EQ(readings(), before);
}

} // namespace
} // namespace gridwright
