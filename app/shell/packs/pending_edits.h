#pragma once

#include <QObject>
#include <functional>

namespace gridwright {

class PackTab;
class PuzzleTab;
class Saver;
class Tab;
class Tabs;

/// A pack keeps its own changes at once, but an edit in a puzzle's tab waits for Save. This tells of such edits on the
/// pack, so that nobody hands it out without them unawares.
class PendingEdits : public QObject {
    Q_OBJECT

public:
    PendingEdits(Tabs& tabs, Saver& saver);

    /// Runs `then` once the tab shows all that was typed in it. Of a pack with such edits, it asks first.
    void settleBefore(Tab& tab, const std::function<void()>& then);

private:
    std::vector<PuzzleTab*> editedIn(const PackTab& pack) const;
    /// `then` runs once the pack's tab shows them all.
    void save(PackTab& pack, const std::function<void()>& then);
    void askIfEdited(PackTab& pack, const std::function<void()>& then);
    void present();

    Tabs& m_tabs;
    Saver& m_saver;
};

} // namespace gridwright
