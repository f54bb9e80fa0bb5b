#pragma once

#include "app/shell/files/sequence.h"

class QMimeData;

namespace gridwright {

class Notices;
class Packs;
class PackTab;
class PictureTab;
class Tabs;
class Tasks;
class ToolTab;
struct KeptPicture;

/// Reads files, text and pictures on a worker, and brings what they hold into tabs.
class Opener : public QObject {
    Q_OBJECT

public:
    Opener(Tabs& tabs, Tasks& tasks, Notices& notices, Packs& packs);

    /// With `into`, here and below, the puzzles are added to that pack, unless they are a pack themselves.
    void openFile(const QString& path, PackTab* into = nullptr);
    /// Text, or a picture in the form of its file.
    void openBytes(const QByteArray& bytes, PackTab* into = nullptr);
    /// What was pasted or dropped. A pack that is in sight takes it.
    void open(const QMimeData& data);
    void showShelf(const SharedShelf& shelf);
    /// Turns to the tab that already holds the puzzle, if one does. Otherwise a game takes the place of one of its
    /// kind that has been won.
    void showPuzzle(const SharedShelf& shelf, int index, std::optional<Mode> mode = {});
    Sequence& sequence() { return m_sequence; }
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
    void load(const QString& name, const QString& path, PackTab* into, std::function<Contents()> read);
    void openPictureIn(const QMimeData& data, PackTab* into);
    void openLink(const QUrl& link, PackTab* into);
    void showPicture(const KeptPicture& picture, const QString& path);
    void listenForBoards(PictureTab& tab);
    void listenTo(Tab* tab);
    /// With `replaced`, that tab is closed if it has nothing to lose.
    void showPuzzleInPlaceOf(PuzzleTab* replaced, const SharedShelf& shelf, int index, std::optional<Mode> mode);
    /// One that has nothing to lose, or null.
    PuzzleTab* finishedTabOf(const std::string& game) const;
    void checkFileOf(PuzzleTab& tab);

    Tabs& m_tabs;
    Tasks& m_tasks;
    Notices& m_notices;
    Packs& m_packs;
    Sequence m_sequence;
};

} // namespace gridwright
