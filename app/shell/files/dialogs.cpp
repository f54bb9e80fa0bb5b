#include "app/shell/files/dialogs.h"

#include "app/common/store/settings.h"
#include "app/shell/library/library.h"

#include <QCoreApplication>
#include <QFileDialog>
#include <QRegularExpression>

namespace gridwright {
namespace {

struct Dialogs {
    Q_DECLARE_TR_FUNCTIONS(Dialogs)
};

/// Nobody would look for a file in the folder behind My puzzles.
void rememberFolderOf(const QString& path) {
    if (!library::isOwn(path)) settings::setValue(settings::lastFolder, QFileInfo(path).path());
}

QString startingFolder() {
    if (const QString last = settings::value(settings::lastFolder).toString(); QFileInfo(last).isDir()) return last;
    for (const QString& path : recentFiles())
        if (!library::isOwn(path)) return QFileInfo(path).path();
    return QDir::currentPath();
}

QFileDialog* makeDialog(QWidget* window, const QString& caption, const QStringList& filters) {
    auto* dialog = new QFileDialog(window, caption, startingFolder());
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setNameFilters(filters);
    return dialog;
}

} // namespace

void askWhereToSave(QWidget* window, const QString& caption, const QString& name, const std::vector<FileKind>& kinds,
                    Replacing replacing, const std::function<void(const QString&, int)>& chosen) {
    QStringList filters;
    for (const FileKind& kind : kinds)
        filters << QString("%1 (*.%2)").arg(kind.description, kind.extension);
    QFileDialog* dialog = makeDialog(window, caption, filters);
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setOption(QFileDialog::DontConfirmOverwrite, replacing == Replacing::LeftToCaller);
    dialog->setDefaultSuffix(kinds[0].extension);
    dialog->selectFile(fileNameFor(name) + '.' + kinds[0].extension);
    const auto selected = [=] {
        return static_cast<int>(std::max<qsizetype>(0, filters.indexOf(dialog->selectedNameFilter())));
    };
    QObject::connect(dialog, &QFileDialog::filterSelected, dialog,
                     [=] { dialog->setDefaultSuffix(kinds[selected()].extension); });
    QObject::connect(dialog, &QFileDialog::fileSelected, window, [=](const QString& path) {
        rememberFolderOf(path);
        // An extension that was typed, and that only one kind has, outranks the filter.
        const auto fits = [suffix = QFileInfo(path).suffix().toLower()](const FileKind& kind) {
            return kind.extension == suffix;
        };
        const bool telling = std::ranges::count_if(kinds, fits) == 1;
        chosen(path, telling ? static_cast<int>(std::ranges::find_if(kinds, fits) - kinds.begin()) : selected());
    });
    dialog->open();
}

void askWhatToOpen(QWidget* window, const std::function<void(const QString&)>& chosen) {
    QFileDialog* dialog = makeDialog(window, Dialogs::tr("Open puzzles, or a picture of one"),
                                     {Dialogs::tr("All files (*)"), Dialogs::tr("Gridwright (*.gridwright)"),
                                      Dialogs::tr("Screenshots and photos (*.png *.jpg *.jpeg *.gif)")});
    dialog->setFileMode(QFileDialog::ExistingFiles);
    QObject::connect(dialog, &QFileDialog::filesSelected, window, [chosen](const QStringList& paths) {
        for (const QString& path : paths)
            chosen(path);
    });
    dialog->open();
}

QString fileNameFor(const QString& title) {
    constexpr int longest = 60;
    const QString name =
        QString(title).replace(QRegularExpression(R"([/\\:*?"<>|\p{Cc}]|^\.+)"), " ").simplified().left(longest);
    return name.isEmpty() ? Dialogs::tr("puzzle") : name;
}

QStringList recentFiles() { return settings::value(settings::recentFiles).toStringList(); }

void rememberFile(const QString& path) {
    constexpr int most = 10;
    QStringList recent = recentFiles();
    recent.removeAll(path);
    recent.prepend(path);
    settings::setValue(settings::recentFiles, recent.mid(0, most));
    rememberFolderOf(path);
}

} // namespace gridwright
