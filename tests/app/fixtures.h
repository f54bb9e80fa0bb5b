#pragma once

#include "app/common/board/board_view.h"
#include "app/shell/main_window.h"
#include "tests/support/samples.h"

#include <QDir>
#include <QTemporaryDir>
#include <QTest>
#include <gmock/gmock.h>

namespace gridwright {

/// A test with settings, progress and files of its own.
class HomeTest : public testing::Test {
protected:
    HomeTest();
    ~HomeTest() override;

    /// Stops the clock at this time, for the rest of the test.
    static void pretendItIs(const QDateTime& time);
    QString pathOf(const QString& name) const { return QDir(m_home.path()).filePath(name); }
    QString write(const QString& name, const std::string& bytes) const;
    std::string read(const QString& name) const { return samples::bytesOf(pathOf(name).toStdString()); }

private:
    QTemporaryDir m_home;
};

/// Works the real window by mouse and key events. Each action returns once the workers that it started are done.
class WindowTest : public HomeTest {
protected:
    WindowTest() { start(); }
    ~WindowTest() override { quit(); }

    void start();
    void quit();
    void restart() {
        quit();
        start();
    }
    /// Puts what a version of the formats stored in place of all that is there, with the window closed.
    void adoptStoredSample(int version);
    void settle() const;

    void paste(const std::string& text);
    /// Opens a puzzle in Play.
    void play(const formats::Entry& entry);
    /// Opens the built-in Battleships example, or a puzzle of a built-in series.
    void playExample();
    void playBuiltIn(const QString& series, int index);
    void press(const QString& shortcut);
    void type(const QString& text);
    void click(Cell place, Qt::MouseButton button = Qt::LeftButton);
    void drag(const std::vector<Cell>& places, Qt::MouseButton button = Qt::LeftButton);
    /// Finds a visible button or field by its text or its accessible name.
    void push(const QString& name);
    void fill(const QString& name, const QString& text);
    /// Takes an entry from the menu that is open, or from a button's.
    void pick(const QString& entry);
    void pick(const QString& button, const QString& entry);

    /// Presses a button of the question that is open.
    void answer(const QString& choice);
    /// The text of every visible label.
    std::string shown() const;
    MainWindow& window() const { return *m_window; }
    PuzzleTab& tab() const { return *m_window->tabs().currentPuzzle(); }
    BoardView& board() const { return *m_window->tabs().current()->view()->board(); }
    /// These throw if there is none in sight.
    QWidget* named(const QString& name) const;
    template <class View>
    View& viewAs() const {
        auto* view = dynamic_cast<View*>(m_window->tabs().current()->view());
        if (!view) throw std::runtime_error("another view is in sight, which says: " + shown());
        return *view;
    }

private:
    QWidget* focused() const;

    std::unique_ptr<MainWindow> m_window;
};

} // namespace gridwright
