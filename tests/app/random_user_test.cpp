#include "app/battleships/checking/check_view.h"
#include "app/common/store/kept_picture.h"
#include "app/shell/library/library.h"
#include "app/shell/packs/pack_tab.h"
#include "app/shell/picture_tab.h"
#include "gridwright/unstable/packs.h"
#include "solver/core/cells.h"
#include "solver/core/random.h"
#include "tests/app/fixtures.h"
#include "tests/app/picture_samples.h"

#include <QAbstractButton>
#include <QApplication>
#include <QDialog>
#include <QDir>
#include <QJsonDocument>
#include <QMenu>

namespace gridwright {
namespace {

/// Acts without waiting for the workers, so that edits, undos and closings land in the middle of their work.
class RandomUser : public WindowTest {
protected:
    void act() {
        const int kind = m_random.below(100);
        if (QWidget* popup = QApplication::activePopupWidget()) popup->close();
        while (closeDialog()) {
        }
        if (window().tabs().count() > 6)
            window().closer().close(m_random.pick(window().tabs().all()));
        else if (kind < 2 || (!window().tabs().currentPuzzle() && kind < 20))
            openPuzzle();
        else if (kind < 12)
            pressOneOf({"Ctrl+1", "Ctrl+2", "Ctrl+3", "Ctrl+Z", "Ctrl+Z", "Ctrl+Y", "Ctrl+Tab", "Ctrl+=", "Ctrl+0"});
        else if (kind < 14)
            pressOneOf({"Ctrl+W", "Ctrl+W", "Ctrl+L", "Ctrl+H", "Ctrl+N", "Ctrl+Shift+T", "Ctrl+C", "Ctrl+X", "Ctrl+V",
                        "Ctrl+Shift+N", "F2", "F3"});
        else if (kind < 30)
            pressOneOf({"Up", "Down", "Left", "Right", "Shift+Right", "Shift+Down", "Space", "Return", "Home", "End",
                        "Del", "Esc", "Tab", "PgUp", "Alt+3", "Alt+6"});
        else if (kind < 45)
            QTest::keyClick(target(), "0123459hhhcbtaroplswnqfegdkxZ#*$.?-+i"[m_random.below(37)]);
        else if (kind < 75 && window().tabs().current()->view())
            stroke(&board());
        else
            useControl();
        QTest::qWait(m_random.percent(5) ? 10 : 0);
    }

    void pressOneOf(const std::vector<const char*>& keys) {
        const QKeyCombination key = QKeySequence(m_random.pick(keys))[0];
        QTest::keyClick(window().windowHandle(), key.key(), key.keyboardModifiers());
    }

private:
    QWidget* target() const { return window().focusWidget() ? window().focusWidget() : &window(); }

    /// Answers a question at random, but never one that would write a file.
    bool closeDialog() {
        for (QDialog* dialog : window().findChildren<QDialog*>(Qt::FindDirectChildrenOnly)) {
            if (!dialog->isVisible()) continue;
            if (const auto buttons = dialog->findChildren<QAbstractButton*>(); dialog->inherits("QMessageBox"))
                buttons[m_random.below(sizeOf(buttons))]->click();
            else
                dialog->close();
            window().activateWindow();
            return true;
        }
        return false;
    }

    void openPuzzle() {
        const SharedShelf shelf = m_random.percent(40) ? m_shelves[0] : m_random.pick(m_shelves);
        const int index = m_random.below(sizeOf(shelf->items));
        window().opener().showPuzzle(shelf, index, static_cast<Mode>(m_random.below(3)));
    }

    void stroke(QWidget* widget) {
        const QPointer alive(widget);
        const QSize size = widget->size().expandedTo({1, 1});
        const auto point = [&] {
            const int x = m_random.below(size.width());
            return QPoint(x, m_random.below(size.height()));
        };
        const Qt::MouseButton button = m_random.percent(80) ? Qt::LeftButton : Qt::RightButton;
        QPoint at = point();
        QTest::mousePress(widget, button, {}, at);
        while (alive && m_random.percent(30))
            QTest::mouseMove(widget, at = point());
        if (alive) QTest::mouseRelease(widget, button, {}, at);
    }

    void useControl() {
        std::vector<QWidget*> controls;
        for (QWidget* widget : window().tabs().current()->findChildren<QWidget*>())
            if (widget->isVisible() && widget->isEnabled() &&
                (widget->findChildren<QWidget*>().isEmpty() || widget->property("role") == "row") &&
                !widget->inherits("QLabel"))
                controls.push_back(widget);
        if (!controls.empty()) stroke(m_random.pick(controls));
    }

    Random m_random{static_cast<std::uint64_t>(qEnvironmentVariableIntValue("GRIDWRIGHT_SEED"))};
    std::vector<SharedShelf> m_shelves = library::builtInShelves();
};

TEST_F(RandomUser, TenThousandActionsLeaveWorkThatComesBack) {
    for (int action = 0; action < 10'000; ++action)
        act();
    playExample();
    const auto openPuzzles = [&] {
        std::set<std::string> texts;
        for (const PuzzleTab* open : window().tabs().all<PuzzleTab>())
            texts.insert(nativeText(open->entry()));
        return texts;
    };
    const std::set<std::string> before = openPuzzles();
    ASSERT_FALSE(before.empty());
    restart();
    EXPECT_EQ(openPuzzles(), before);
}

TEST_F(RandomUser, ActionsOnAPackLeaveItsFileAsItsTabShowsIt) {
    const QString path =
        write("pack.gridwright", *formats::writePack({"Mixed", {}, {}}, library::examples()->entries()));
    for (int round = 0; round < 30; ++round) {
        if (const Result<SharedShelf> file = shelfFromFile(path)) window().opener().showShelf(*file);
        for (int action = 0; action < 20; ++action)
            if (action % 2 == 0)
                pressOneOf(
                    {"Alt+Right", "Alt+Left", "Alt+Down", "Right", "Shift+Right", "Del", "Ctrl+Z", "Ctrl+Z", "Ctrl+Y"});
            else
                act();
    }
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
    using namespace battleships;
    const std::vector<Doubt> doubts{
        {std::vector<Cell>{{0, 0}, {2, 2}}, "cells"}, {Line{Axis::Down, 2}, "count"}, {Doubt::TheFleet{}, "fleet"}};
    const std::vector scans{scanOf(smallBoard(), doubts), scanOf(blankPuzzle(12, 9), doubts, {300, 50, 240, 180})};
    for (int round = 0; round < 30; ++round) {
        while (window().tabs().count() > 3)
            window().tabs().remove(window().tabs().all().back());
        const Scanner scanner = scannerOf({scans.begin(), scans.begin() + round % 3});
        window().tabs().add(
            new PictureTab(new CheckView(scanner), *keepPicture(plainPicture(QColor(round, 0, 0))), {}));
        for (int action = 0; action < 40; ++action)
            act();
    }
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
