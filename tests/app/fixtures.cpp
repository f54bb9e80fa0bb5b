#include "tests/app/fixtures.h"

#include "app/common/local_time.h"
#include "app/common/store/settings.h"
#include "app/shell/library/library.h"

#include <QApplication>
#include <QClipboard>
#include <QDir>
#include <QLabel>
#include <QMenu>
#include <QMessageBox>
#include <QPushButton>
#include <QThreadPool>

namespace gridwright {

HomeTest::HomeTest() {
    qputenv("XDG_CONFIG_HOME", pathOf("config").toUtf8());
    qputenv("XDG_DATA_HOME", pathOf("data").toUtf8());
}

HomeTest::~HomeTest() {
    wallClock = [] { return QDateTime::currentDateTime(); };
}

void HomeTest::pretendItIs(const QDateTime& time) {
    wallClock = [time] { return time; };
}

QString HomeTest::write(const QString& name, const std::string& bytes) const {
    QDir().mkpath(QFileInfo(pathOf(name)).path());
    QFile file(pathOf(name));
    EXPECT_TRUE(file.open(QIODevice::WriteOnly));
    file.write(QByteArray::fromStdString(bytes));
    return file.fileName();
}

void WindowTest::start() {
    m_window = std::make_unique<MainWindow>();
    // The screen of the offscreen platform is too narrow for a window of the usual least size.
    m_window->setMinimumSize(880, 540);
    m_window->resize(880, 780);
    m_window->restoreTabs();
    m_window->show();
    ASSERT_TRUE(QTest::qWaitForWindowActive(m_window.get()));
    settle();
}

void WindowTest::quit() {
    if (m_window) m_window->close();
    m_window.reset();
    settle();
}

void WindowTest::adoptStoredSample(int version) {
    quit();
    QDir(pathOf("data")).removeRecursively();
    using std::filesystem::copy_options;
    std::filesystem::copy(samples::pathOf("tests/samples/stored/" + std::to_string(version)), pathOf("").toStdString(),
                          copy_options::recursive | copy_options::overwrite_existing);
}

void WindowTest::settle() const {
    // A result may start further work, so it takes a few quiet rounds in a row.
    for (int quiet = 0; quiet < 3;) {
        QTest::qWait(1);
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        const bool hasTasks = m_window && m_window->tasks().findChild<Job*>();
        quiet = Job::pool().activeThreadCount() == 0 && !hasTasks ? quiet + 1 : 0;
    }
}

void WindowTest::paste(const std::string& text) {
    QApplication::clipboard()->setText(QString::fromStdString(text));
    press("Ctrl+V");
}

void WindowTest::play(const formats::Entry& entry) {
    paste(nativeText(entry));
    press("Ctrl+2");
}

void WindowTest::playExample() {
    playBuiltIn(library::examples()->path, static_cast<int>(library::examples()->items.size()) - 1);
}

void WindowTest::playBuiltIn(const QString& series, int index) {
    m_window->opener().showPuzzle(library::builtInShelf(series), index, Mode::Play);
    settle();
}

QWidget* WindowTest::focused() const {
    return QApplication::focusWidget() ? QApplication::focusWidget() : m_window.get();
}

void WindowTest::press(const QString& shortcut) {
    QTest::keySequence(focused(), QKeySequence(shortcut));
    settle();
}

void WindowTest::type(const QString& text) {
    for (const QChar character : text) {
        QTest::keyClicks(focused(), character);
        settle();
    }
}

void WindowTest::click(Cell place, Qt::MouseButton button) { drag({place}, button); }

void WindowTest::drag(const std::vector<Cell>& places, Qt::MouseButton button) {
    const auto pointOf = [&](Cell place) { return board().boardLayout().centreOf(place).toPoint(); };
    QTest::mousePress(&board(), button, {}, pointOf(places.front()));
    for (std::size_t i = 1; i < places.size(); ++i)
        QTest::mouseMove(&board(), pointOf(places[i]));
    QTest::mouseRelease(&board(), button, {}, pointOf(places.back()));
    settle();
}

QWidget* WindowTest::named(const QString& name) const {
    for (QWidget* widget : m_window->findChildren<QWidget*>())
        if (widget->isVisible() && !widget->inherits("QLabel") &&
            (widget->accessibleName() == name || widget->property("text") == name))
            return widget;
    throw std::runtime_error("nothing in sight is called " + name.toStdString());
}

void WindowTest::push(const QString& name) {
    QWidget* button = named(name);
    QTest::mouseClick(button, Qt::LeftButton, {}, {8, button->height() / 2});
    settle();
}

void WindowTest::pick(const QString& entry) {
    auto* menu = qobject_cast<QMenu*>(QApplication::activePopupWidget());
    if (!menu) throw std::runtime_error("no menu is open");
    const QList<QAction*> actions = menu->actions();
    const auto found =
        std::ranges::find(actions, entry, [](const QAction* action) { return action->text().section('\t', 0, 0); });
    if (found == actions.end()) throw std::runtime_error("the menu has no " + entry.toStdString());
    menu->setActiveAction(*found);
    QTest::keyClick(menu, Qt::Key_Return);
    m_window->activateWindow();
    settle();
}

void WindowTest::pick(const QString& button, const QString& entry) {
    dynamic_cast<QPushButton&>(*named(button)).menu()->popup({});
    pick(entry);
}

void WindowTest::answer(const QString& choice) {
    const auto* box = qobject_cast<QMessageBox*>(QApplication::activeModalWidget());
    if (!box) throw std::runtime_error("no question is open");
    const QList<QAbstractButton*> buttons = box->buttons();
    const auto chosen =
        std::ranges::find(buttons, choice, [](const QAbstractButton* button) { return button->text().remove('&'); });
    if (chosen == buttons.end()) throw std::runtime_error("the question has no " + choice.toStdString());
    (*chosen)->click();
    settle();
    m_window->activateWindow();
    settle();
}

void WindowTest::fill(const QString& name, const QString& text) {
    named(name)->setFocus();
    press("Ctrl+A");
    type(text);
    press("Return");
}

std::string WindowTest::shown() const {
    QString text;
    for (const QLabel* label : m_window->findChildren<QLabel*>())
        if (label->isVisible()) text += label->text() + '\n';
    return text.remove(QChar(0x2060)).toStdString();
}

} // namespace gridwright
