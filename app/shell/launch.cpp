#include "app/shell/launch.h"

#include "app/common/platform.h"
#include "app/common/store/files.h"
#include "app/common/store/settings.h"
#include "app/common/text.h"
#include "app/common/widgets/screen_fit.h"
#include "app/entries/sources.h"
#include "app/shell/files/session.h"
#include "app/shell/main_window.h"
#include "app/shell/menus.h"

#include <QApplication>
#include <QFile>
#include <QThreadPool>

namespace gridwright {
namespace {

void openArgument(MainWindow& window, const QString& argument) {
    if (QFile input; argument == "-" && input.open(stdin, QIODevice::ReadOnly)) {
        const Result<QByteArray> bytes = readAll(input, formats::maxFileBytes);
        if (bytes)
            window.opener().openBytes(*bytes);
        else
            window.notices().warn(errorText(bytes.error()));
    } else if (isPuzzleText(argument)) {
        window.opener().openBytes(argument.toUtf8());
    } else if (argument != "--") {
        window.opener().openFile(argument);
    }
}

} // namespace

void prepareApplication() {
    QApplication::setApplicationName("gridwright");
    QApplication::setApplicationDisplayName("Gridwright");
    QApplication::setApplicationVersion(GRIDWRIGHT_VERSION);
    QApplication::setDesktopFileName("org.gridwright.Gridwright");
    QApplication::setWindowIcon(QIcon(":/icons/gridwright.svg"));
    // A blinking caret would keep an idle window awake.
    QApplication::setCursorFlashTime(0);
    installTranslations();
    applyTheme(chosenTheme());
    fitDialogsToScreen();
}

int launchWindow(int argc, char** argv) {
    std::optional<PlatformWatch> watch(std::in_place);
    const QApplication application(argc, argv);
    watch.reset();
    prepareApplication();
    int status = 0;
    {
        MainWindow window;
        const QStringList arguments = QApplication::arguments().mid(1);
        window.restoreTabs();
        for (const QString& argument : arguments)
            openArgument(window, argument);
        QObject::connect(&window, &MainWindow::painted, &window, [&window] {
            if (const QString trouble = iconTrouble(); !trouble.isEmpty()) window.notices().warnEverywhere(trouble);
        });
        window.show();
        status = QApplication::exec();
    }
    Job::pool().waitForDone();
    return status;
}

} // namespace gridwright
