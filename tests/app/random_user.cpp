#include "tests/app/random_user.h"

#include "app/common/theme.h"
#include "app/shell/library/library.h"
#include "app/shell/share/booklet_dialog.h"
#include "solver/core/cells.h"

#include <QApplication>
#include <QClipboard>
#include <QMenu>
#include <QMenuBar>
#include <QPointer>
#include <QPushButton>
#include <QThread>

namespace gridwright {

RandomUserTest::RandomUserTest()
    : m_random(static_cast<std::uint64_t>(qEnvironmentVariableIntValue("GRIDWRIGHT_SEED"))),
      m_shelves(library::builtInShelves()) {
    setVariable("HOME", pathOf(""));
    setVariable("PATH", pathOf("no programs"));
    setVariable("CXX", pathOf("no programs/c++"));
    QDir::setCurrent(pathOf(""));
    qApp->installEventFilter(this);
    // Some of Qt's own menus run an event loop until they are closed.
    QObject::connect(&m_rescue, &QTimer::timeout, [] {
        if (QWidget* popup = QApplication::activePopupWidget(); popup && QThread::currentThread()->loopLevel() > 0)
            popup->close();
    });
    m_rescue.start(10);
}

RandomUserTest::~RandomUserTest() {
    closeMenusAndDialogs();
    quit();
    QApplication::clipboard()->clear();
    if (Theme::current().dark) applyTheme(ThemeChoice::Light);
    QDir::setCurrent(m_formerFolder);
    for (const auto& [name, value] : m_formerVariables)
        value.isNull() ? qunsetenv(name) : qputenv(name, value);
}

void RandomUserTest::setVariable(const char* name, const QString& value) {
    m_formerVariables[name] = qgetenv(name);
    qputenv(name, value.toUtf8());
}

bool RandomUserTest::eventFilter(QObject* watched, QEvent* event) {
    // Merely asking which printer to use would call the machine's print service.
    if (event->type() == QEvent::Show && qobject_cast<BookletDialog*>(watched)) {
        const QList<QPushButton*> buttons = watched->findChildren<QPushButton*>();
        const auto print = std::ranges::find(buttons, "&Print…", &QPushButton::text);
        if (print == buttons.end()) qFatal("The booklet's Print button has another name, and so cannot be put out.");
        (*print)->blockSignals(true);
    }
    return false;
}

QDialog* RandomUserTest::topDialog() const {
    if (auto* modal = qobject_cast<QDialog*>(QApplication::activeModalWidget())) return modal;
    for (QDialog* dialog : window().findChildren<QDialog*>(Qt::FindDirectChildrenOnly))
        if (dialog->isVisible()) return dialog;
    return nullptr;
}

void RandomUserTest::closeMenusAndDialogs() {
    while (QWidget* popup = QApplication::activePopupWidget())
        popup->close();
    while (QDialog* dialog = topDialog())
        dialog->reject();
    window().activateWindow();
    QCoreApplication::processEvents();
}

void RandomUserTest::act(QWidget* favoured) {
    if (QWidget* popup = QApplication::activePopupWidget())
        actInPopup(*popup);
    else if (QDialog* dialog = topDialog())
        actInDialog(*dialog);
    else
        actInWindow(favoured);
    // With no window manager, nothing else hands the keyboard on.
    if (QWidget* front = topDialog(); !QApplication::activePopupWidget()) (front ? front : &window())->activateWindow();
    QTest::qWait(m_random.percent(5) ? 10 : 0);
}

void RandomUserTest::actInWindow(QWidget* favoured) {
    Tab& current = *window().tabs().current();
    const QList<QAction*> menus = window().menuBar()->actions();
    const int kind = m_random.below(100);
    if (window().tabs().count() > 6)
        window().closer().close(m_random.pick(window().tabs().all()));
    else if (kind < 2 || (!favoured && !window().tabs().currentPuzzle() && kind < 20))
        openPuzzle();
    else if (kind < 10)
        pressOneOf({"Ctrl+1", "Ctrl+2", "Ctrl+3", "Ctrl+Z", "Ctrl+Z", "Ctrl+Y", "Ctrl+Tab", "Ctrl+=", "Ctrl+0"});
    else if (kind < 14)
        chooseFrom(*menus[m_random.below(sizeOf(menus))]->menu());
    else if (kind < 45)
        pressKeyIn(window());
    else if (kind < 70 && current.view() && current.view()->board()->isVisible())
        stroke(board());
    else
        useControlOf(favoured && favoured->isVisible() && m_random.percent(50) ? *favoured : current);
}

void RandomUserTest::actInDialog(QDialog& dialog) {
    if (dialog.inherits("QFileDialog") || m_random.percent(6))
        dialog.reject();
    else if (m_random.percent(40))
        pressKeyIn(dialog);
    else
        useControlOf(dialog);
}

void RandomUserTest::actInPopup(QWidget& popup) {
    if (m_random.percent(20))
        popup.close();
    else if (m_random.percent(30) && !popup.inherits("QMenu"))
        pressKeyIn(popup);
    else if (auto* menu = qobject_cast<QMenu*>(&popup))
        chooseFrom(*menu);
    else
        useControlOf(popup);
}

void RandomUserTest::chooseFrom(QMenu& menu) {
    if (!menu.isVisible()) menu.popup(window().geometry().center());
    std::vector<QAction*> offers;
    for (QAction* action : menu.actions())
        if (action->isVisible() && action->isEnabled() && !action->isSeparator() &&
            action->shortcut() != QKeySequence("Ctrl+Q"))
            offers.push_back(action);
    if (offers.empty()) return static_cast<void>(menu.close());
    menu.setActiveAction(m_random.pick(offers));
    QTest::keyClick(&menu, Qt::Key_Return);
}

void RandomUserTest::openPuzzle() {
    const SharedShelf shelf = m_random.percent(40) ? m_shelves[0] : m_random.pick(m_shelves);
    const int index = m_random.below(sizeOf(shelf->items));
    window().opener().showPuzzle(shelf, index, static_cast<Mode>(m_random.below(3)));
}

void RandomUserTest::pressOneOf(const std::vector<const char*>& keys) {
    const QKeyCombination key = QKeySequence(m_random.pick(keys))[0];
    const QWidget* front = QApplication::activePopupWidget() ? QApplication::activePopupWidget() : topDialog();
    const QPointer pressed((front ? front : &window())->windowHandle());
    QTest::keyPress(pressed.data(), key.key(), key.keyboardModifiers());
    // A menu or dialog may be deleted at any event, and a release with modifiers is several.
    const bool isSafe = pressed && key.keyboardModifiers() == Qt::NoModifier;
    QTest::keyRelease(isSafe ? pressed.data() : window().windowHandle(), key.key(), key.keyboardModifiers());
}

void RandomUserTest::pressKeyIn(QWidget& surface) {
    if (m_random.percent(50))
        return pressOneOf({"Up", "Down", "Left", "Right", "Shift+Right", "Shift+Down", "Space", "Return", "Home", "End",
                           "Del", "Esc", "Tab", "PgUp", "PgDown", "Alt+Right", "Alt+3", "Alt+6", "F2"});
    // With no slash, what is typed names nothing outside the working folder.
    constexpr std::string_view characters = "0123459hhhcbtaroplswnqfegdkxuZ#*$.?-+i";
    QTest::keyClick(surface.focusWidget() ? surface.focusWidget() : &surface,
                    characters[m_random.below(sizeOf(characters))]);
}

void RandomUserTest::useControlOf(QWidget& surface) {
    std::vector<QWidget*> controls;
    for (QWidget* widget : surface.findChildren<QWidget*>())
        if (widget->isVisible() && widget->isEnabled() && !widget->inherits("QLabel") &&
            (!widget->findChild<QWidget*>() || widget->inherits("QAbstractButton") || widget->inherits("QComboBox")))
            controls.push_back(widget);
    stroke(controls.empty() ? surface : *m_random.pick(controls));
}

void RandomUserTest::stroke(QWidget& widget) {
    const QPointer alive(&widget);
    const QSize size = widget.size().expandedTo({1, 1});
    const auto point = [&] {
        const int x = m_random.below(size.width());
        return QPoint(x, m_random.below(size.height()));
    };
    const Qt::MouseButton button = m_random.percent(80) ? Qt::LeftButton : Qt::RightButton;
    QPoint at = point();
    QTest::mousePress(&widget, button, {}, at);
    while (alive && m_random.percent(30))
        QTest::mouseMove(&widget, at = point());
    if (alive) QTest::mouseRelease(&widget, button, {}, at);
    if (!alive || !widget.isVisible() || button != Qt::RightButton || QApplication::activePopupWidget()) return;
    QContextMenuEvent menu(QContextMenuEvent::Mouse, at, widget.mapToGlobal(at));
    QApplication::sendEvent(&widget, &menu);
}

} // namespace gridwright
