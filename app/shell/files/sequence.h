#pragma once

#include "app/shell/puzzle_tab.h"

namespace gridwright {

class Packs;
class Tabs;
class Tasks;

/// Leads from a puzzle to its neighbours in a list, a pack or the library.
class Sequence : public QObject {
    Q_OBJECT

public:
    /// Brings up a puzzle of a shelf, in place of a tab unless that is null.
    using Show = std::function<void(PuzzleTab* replaced, const SharedShelf& shelf, int index, Mode mode)>;

    Sequence(Tabs& tabs, Tasks& tasks, Packs& packs, Show show);

    /// From then on, the tab's own buttons lead on.
    void listenTo(PuzzleTab& tab);
    /// The puzzle after this one in its list, or else the next in the library that has not been finished. After the
    /// last of a pack comes the pack.
    void showNextPuzzle(PuzzleTab& tab);

private:
    /// With the list that the puzzle is in, or null. A pack's is read afresh, as it may have been edited.
    void withShelfOf(PuzzleTab& tab, const std::function<void(const SharedShelf&)>& then);
    void moveOn(PuzzleTab& tab, const SharedShelf& shelf, int index, Mode mode);
    void advance(PuzzleTab& tab, const SharedShelf& shelf);

    Tabs& m_tabs;
    Tasks& m_tasks;
    Packs& m_packs;
    Show m_show;
};

} // namespace gridwright
