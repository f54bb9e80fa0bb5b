#pragma once

#include "app/shell/puzzle_tab.h"

class QMimeData;

namespace gridwright {

class Notices;
class PictureTab;
class Tabs;
class Tasks;
class ToolTab;
struct KeptPicture;

/// Reads files, text and pictures on a worker, and brings what they hold into tabs.
class Opener : public QObject {
    Q_OBJECT

public:
    Opener(Tabs& tabs, Tasks& tasks, Notices& notices);

    void openFile(const QString& path);
    /// Text, or a picture in the form of its file.
    void openBytes(const QByteArray& bytes);
    /// What was pasted or dropped.
    void open(const QMimeData& data);
    void showShelf(const SharedShelf& shelf);
    /// Turns to the tab that already holds the puzzle, if one does. Otherwise a game takes the place of one of its
    /// kind that has been won.
    void showPuzzle(const SharedShelf& shelf, int index, std::optional<Mode> mode = {});
    /// The puzzle after this one in its list, or else the next in the library that has not been finished.
    void showNextPuzzle(PuzzleTab& tab);
    void showPractice(const QString& topic);
    /// With one of `GameInfo::tools`, of which each has at most one tab.
    ToolTab* showTool(const QString& id);
    void askAndOpen();
    void paste();
    /// Whether `restore` can make something of what `Tab::toJson` once gave.
    static bool canRestore(const QJsonObject& json);
    /// Null if it cannot.
    Tab* restore(const QJsonObject& json);
    void reopenClosedTab();

private:
    /// What a file or the clipboard turns out to hold.
    using Contents = std::variant<SharedShelf, std::shared_ptr<const KeptPicture>, Error>;

    static Contents contentsOf(const QByteArray& bytes, const QString& name, const QString& path = {});
    static Contents contentsOf(const Result<KeptPicture>& picture);
    /// `path` is empty for what was pasted or dropped.
    void load(const QString& name, const QString& path, std::function<Contents()> read);
    void openPictureIn(const QMimeData& data);
    void openLink(const QUrl& link);
    void showPicture(const KeptPicture& picture, const QString& path);
    void listenForBoards(PictureTab& tab);
    void listenTo(Tab* tab);
    /// With `replaced`, that tab is closed if it has nothing to lose.
    void showPuzzleInPlaceOf(PuzzleTab* replaced, const SharedShelf& shelf, int index, std::optional<Mode> mode);
    /// One that has nothing to lose, or null.
    PuzzleTab* finishedTabOf(const std::string& game) const;
    void checkFileOf(PuzzleTab& tab);
    void advance(PuzzleTab& tab, const SharedShelf& shelf);

    Tabs& m_tabs;
    Tasks& m_tasks;
    Notices& m_notices;
};

} // namespace gridwright
