#pragma once

#include "app/shell/tab.h"

namespace gridwright {

class Banner;
class PackStrip;

/// One puzzle, and what is known of the file that it came from.
class PuzzleTab : public Tab {
    Q_OBJECT

public:
    PuzzleTab(const Entry& entry, Source source, Mode mode, SharedShelf shelf = {}, const QJsonArray& draft = {});
    static bool holdsPuzzle(const QJsonObject& json);
    /// Null if the object holds no puzzle.
    static PuzzleTab* fromJson(const QJsonObject& json);

    GamePage& page() const { return *m_page; }
    Entry entry() const;
    const Source& source() const { return m_source; }
    /// The list that it was chosen from, or null.
    const SharedShelf& shelf() const { return m_shelf; }
    /// The puzzle as it was opened or last saved.
    const Entry& savedEntry() const { return m_saved; }
    bool isModified() const override { return m_page->document().isModified(); }
    bool hasDraft() const { return !m_page->document().draftText().isEmpty(); }
    /// Whether what was last saved from this tab was a puzzle with a draft.
    bool hasSavedDraft() const { return m_hasSavedDraft; }
    /// Whether Save may write to the source without asking: it is native, or its format was the user's own choice.
    bool ownsFile() const {
        return m_source.isFile() && (m_source.isIn(formats::Format::Gridwright) || m_formatChosen);
    }
    void markSaved(const Entry& entry, Revision revision, Source source);
    /// Takes up the puzzle as its file now has it, unless there are edits that this would lose.
    void catchUpWith(const SharedShelf& file);
    /// Follows its puzzle to another place, title or file name that the user has given it. If they have taken it out
    /// of the file, or the file away, it goes on as a puzzle that has none, until that is undone.
    void followEdit(const SharedShelf& file);
    /// Its path, or that of the file that it was taken out of.
    QString lastPath() const { return m_source.isFile() ? m_source.path : m_leftPath; }
    /// Whether it is in a file or among the built-in puzzles, as far as it has been saved.
    bool hasHome() const { return m_source.isFile() || (m_source.isBuiltIn() && !isModified()); }
    bool isInPack() const { return m_shelf && m_shelf->pack && !m_isAdrift; }
    /// Whether its file is known to hold it no more, so that its place there is another puzzle's.
    bool isAdrift() const { return m_isAdrift; }
    /// Says that the file has gone or cannot be read, so that the puzzle is now in this tab alone.
    void noteFileLost(const QString& cause);
    /// Drops any edits for a puzzle of its file.
    void reload(const Shelf::Item& item);

    /// Whether it is in Play, with a game that has been won.
    bool isFinished() const;

    QString title() const override;
    QStringList distinctions() const override;
    std::string game() const override { return gameOf(entry()).id; }
    KeyPlace keyPlace() const override;
    ModeView* view() const override { return &m_page->view(); }
    QString status() const override { return view()->showsItsPuzzle() ? m_page->document().status() : QString(); }
    QString path() const override { return m_source.isFile() ? m_source.path : QString(); }
    std::vector<Entry> entries() const override { return {entry()}; }
    bool hasEntries() const override { return true; }
    QJsonObject toJson() const override;

signals:
    void nextPuzzleRequested();
    /// To the next puzzle of its pack, or with −1 the one before.
    void stepRequested(int direction);
    void packRequested();
    void saveRequested();

private:
    void showEntry(const Entry& entry, Mode mode, const QJsonArray& draft = {});
    void moveTo(const SharedShelf& file, int place);
    void showDoubts(const std::vector<std::string>& doubts);

    PackStrip* m_strip;
    Banner* m_fileNotice;
    Banner* m_doubtNotice;
    QStringList m_doubts;
    GamePage* m_page = nullptr;
    Source m_source;
    QString m_leftPath;
    SharedShelf m_shelf;
    Entry m_saved;
    bool m_formatChosen = false;
    bool m_hasSavedDraft = false;
    bool m_isAdrift = false;
};

} // namespace gridwright
