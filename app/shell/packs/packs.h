#pragma once

#include "app/shell/packs/known_pack.h"
#include "app/shell/packs/pack.h"

namespace gridwright {

class Notices;
class PackTab;
class PuzzleTab;
class Tabs;

/// Makes packs, shows them and adds to them, and keeps the tabs of their puzzles in step with their files.
class Packs : public QObject {
    Q_OBJECT

public:
    Packs(Tabs& tabs, Tasks& tasks, Notices& notices) : m_tabs(tabs), m_tasks(tasks), m_notices(notices) {}

    /// The one `Pack` of a file, whether or not it has a tab.
    std::shared_ptr<Pack> packOf(const SharedShelf& shelf);
    /// Null unless that file is in use as a pack.
    std::shared_ptr<Pack> packAt(const QString& path) const;
    PackTab& show(const SharedShelf& shelf);
    PackTab& show(const std::shared_ptr<Pack>& pack);
    /// From `PackTab::toJson`.
    PackTab& restore(const QJsonObject& json);
    /// "Pack 1", or with the first number that no known pack has.
    QString freeTitle() const;
    /// It opens with the cursor in its title, and gets a file in My puzzles with its first puzzles or its first change.
    /// `from` is as for `add`.
    void create(const QString& title, const std::vector<Result<Entry>>& entries = {}, PuzzleTab* from = nullptr);
    /// If the puzzle is that of a tab which has no file, it goes on living in the pack, so that Save updates it there.
    void add(const QString& path, const std::vector<Result<Entry>>& entries, PuzzleTab* from = nullptr);
    void add(const std::shared_ptr<Pack>& pack, const std::vector<Result<Entry>>& entries, PuzzleTab* from = nullptr);
    /// The empty puzzle of a tab that has just been opened to draw in.
    void addDrawing(const QString& path, PuzzleTab& tab);
    /// In its own file if that is native, and else in a copy. The list's tab gives way to the pack's.
    void makePackOf(const SharedShelf& list);
    /// Those that are open, in My puzzles or among the recent files; the one that was changed last comes first.
    std::vector<KnownPack> known() const;
    /// For the tabs of a file's puzzles, after this program has changed it. With no shelf, the file has gone.
    void followEdit(const QString& formerPath, const SharedShelf& shelf);
    /// Returns once all that was asked for has been written or refused.
    void finishChanges() const;

signals:
    /// A pack has been changed, by whatever program.
    void stored();

private:
    PackTab* tabOf(const Pack& pack) const;
    /// `from` is as for `add`.
    void carryOut(const std::shared_ptr<Pack>& pack, ShelfChange adding, PuzzleTab* from);
    void tellOf(const Changed& changed, const std::shared_ptr<Pack>& pack);

    Tabs& m_tabs;
    Tasks& m_tasks;
    Notices& m_notices;
    /// One that has steps to undo outlasts its tab. The latest comes first.
    std::vector<std::shared_ptr<Pack>> m_packs;
};

} // namespace gridwright
