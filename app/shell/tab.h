#pragma once

#include "app/common/game_page.h"
#include "app/shell/shelf.h"

#include <QFileInfo>
#include <QJsonObject>
#include <QVBoxLayout>

namespace gridwright {

/// What the window holds in a tab: Home, a puzzle, a list or a pack, a practice, a tool or the form for a new one.
class Tab : public QWidget {
    Q_OBJECT

public:
    Tab();

    virtual QString title() const = 0;
    virtual QString status() const { return {}; }
    virtual QString path() const { return {}; }
    /// What may tell it from another tab of the same title, most telling first.
    virtual QStringList distinctions() const { return {}; }
    /// The `GameInfo::id` of what it shows, if that is of one game.
    virtual std::string game() const { return {}; }
    /// Which of that game's keys apply in it.
    virtual KeyPlace keyPlace() const { return KeyPlace::Play; }
    /// The view that has its board, if it has one.
    virtual ModeView* view() const { return nullptr; }
    /// What Copy, Print and Share act on.
    virtual std::vector<Entry> entries() const { return {}; }
    /// The title, author and note of those entries as a whole, if it is a list.
    virtual About pack() const { return {}; }
    virtual bool hasEntries() const { return false; }
    /// The list that it shows, unless only some of its puzzles are chosen.
    virtual SharedShelf wholeShelf() const { return nullptr; }
    /// Also if a search hides them all.
    virtual bool holdsPuzzles() const { return hasEntries(); }
    /// Whether anything that is done in it can be undone. Those steps are its view's, unless it has others.
    virtual bool isEditable() const { return view() != nullptr; }
    virtual bool canUndo() const { return view() && view()->canUndo(); }
    virtual bool canRedo() const { return view() && view()->canRedo(); }
    virtual void undo() { view()->undo(); }
    virtual void redo() { view()->redo(); }
    /// Whether it has edits that are in no file.
    virtual bool isModified() const { return false; }
    /// Whether what it shows came from a file that is there no longer.
    bool hasLostItsFile() const { return holdsPuzzles() && !path().isEmpty() && !QFileInfo::exists(path()); }
    /// All that is needed to bring the tab back at the next start. It is a stored format.
    virtual QJsonObject toJson() const = 0;

signals:
    void changed();
    /// With no mode, the window chooses one.
    void puzzleChosen(const gridwright::SharedShelf& shelf, int index, std::optional<gridwright::Mode> mode);
    void listMade(const gridwright::SharedShelf& shelf);
    /// With one of `GameInfo::topics`.
    void practiceRequested(const QString& topic);
    /// With one of `GameInfo::tools`.
    void toolRequested(const QString& tool);

protected:
    /// On a screen too small for what it holds, this scrolls, and the rest of the window stays.
    QVBoxLayout* body() const { return m_body; }

private:
    QVBoxLayout* m_body;
};

} // namespace gridwright
