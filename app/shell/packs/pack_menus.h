#pragma once

#include "app/shell/packs/shelf_changes.h"

#include <QObject>

class QMenu;

namespace gridwright {

class Gallery;
class Opener;
class Pack;
class Packs;
class PackTab;
class PuzzleTab;
class Tab;
class Tabs;

/// The ways into a pack: from a tab, from any gallery's cards, and from the pack's own button.
class PackMenus : public QObject {
    Q_OBJECT

public:
    PackMenus(Tabs& tabs, Packs& packs, Opener& opener);

    /// Lists the packs that a tab's puzzles can go to, and a new one.
    void offerPacks(QMenu* menu, Tab& tab);
    /// The same in a menu of its own, in which Enter takes the pack that was last changed.
    void askWhichPack(Tab& tab);
    void beginPack();

private:
    void offerPacks(QMenu* menu, const std::vector<Result<Entry>>& entries, PuzzleTab* from);
    void listenTo(Tab* tab);
    void listenTo(Gallery& gallery);
    void offerSources(QMenu* menu, PackTab& tab);
    void pickFor(const std::shared_ptr<Pack>& pack);

    Tabs& m_tabs;
    Packs& m_packs;
    Opener& m_opener;
};

/// Adds a menu of the open puzzles, unless there is none that could take the place of what is picked.
void offerReplacements(QMenu* menu, const Tabs& tabs, const Picked& picked,
                       const std::function<void(const Entry&)>& replace);

} // namespace gridwright
