#pragma once

#include <QStringList>
#include <functional>

class QWidget;

/// File dialogs that return at once, and call back if a file is chosen.
namespace gridwright {

struct FileKind {
    QString description;
    QString extension;
};

/// Who asks before a file that exists is replaced.
enum class Replacing : std::uint8_t { AskedHere, LeftToCaller };

/// `name` is a suggestion, such as a title, without an extension. `chosen` gets the path and the index of its kind.
void askWhereToSave(QWidget* window, const QString& caption, const QString& name, const std::vector<FileKind>& kinds,
                    Replacing replacing, const std::function<void(const QString&, int)>& chosen);
void askWhatToOpen(QWidget* window, const std::function<void(const QString&)>& chosen);

/// A title without what a file's name cannot hold.
QString fileNameFor(const QString& title);
QStringList recentFiles();
void rememberFile(const QString& path);

} // namespace gridwright
