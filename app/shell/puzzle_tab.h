#pragma once

#include "app/shell/tab.h"

namespace gridwright {

class Banner;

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
    void catchUpWith(const Shelf& file);
    /// Says that the file has gone or cannot be read, so that the puzzle is now in this tab alone.
    void noteFileLost(const QString& cause);
    /// Drops any edits for a puzzle of its file.
    void reload(const Shelf::Item& item);

    /// Whether it is in Play, with a game that has been won.
    bool isFinished() const;

    QString title() const override;
    QStringList distinctions() const override;
    std::string game() const override { return gameOf(entry()).id; }
    ModeView* view() const override { return &m_page->view(); }
    QString status() const override { return view()->showsItsPuzzle() ? m_page->document().status() : QString(); }
    QString path() const override { return m_source.isFile() ? m_source.path : QString(); }
    std::vector<Entry> entries() const override { return {entry()}; }
    bool hasEntries() const override { return true; }
    QJsonObject toJson() const override;

signals:
    void nextPuzzleRequested();

private:
    void showEntry(const Entry& entry, Mode mode, const QJsonArray& draft = {});
    void showDoubts(const std::vector<std::string>& doubts);

    Banner* m_fileNotice;
    Banner* m_doubtNotice;
    QStringList m_doubts;
    GamePage* m_page = nullptr;
    Source m_source;
    SharedShelf m_shelf;
    Entry m_saved;
    bool m_formatChosen = false;
    bool m_hasSavedDraft = false;
};

} // namespace gridwright
