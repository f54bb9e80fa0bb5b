#pragma once

#include "app/shell/packs/pack_tab.h"
#include "tests/app/fixtures.h"

namespace gridwright {

class PackTest : public WindowTest {
protected:
    static constexpr const char* file = "club.gridwright";

    /// Each letter gives another level, which two steps to the right win at par.
    static Entry level(const std::string& letter);
    static std::string packText(const std::vector<std::string>& letters);

    /// Of A, B, C and D, in `file`.
    void openPack();
    /// The titles of the puzzles in a file.
    std::vector<std::string> stored(const QString& name = file) const;
    PackTab& pack() const;
    Gallery& cards() const { return *qobject_cast<Gallery*>(named("Puzzles")); }
    QRect cardAt(int row) const { return cards().visualRect(cards().model()->index(row, 0)); }
    /// Goes through a card's menu, or through the one that is open. They throw if something is not offered.
    void choose(int row, const QStringList& path);
    void chooseInMenu(const QStringList& path);
};

} // namespace gridwright
