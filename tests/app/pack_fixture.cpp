#include "tests/app/pack_fixture.h"

#include "app/shell/library/card_delegate.h"
#include "gridwright/unstable/packs.h"

#include <QApplication>
#include <QMenu>

namespace gridwright {

Entry PackTest::level(const std::string& letter) {
    return {*jump::levelFromRows({"*.$"}, letter.front(), 2), {letter, {}, {}}, {}, {}};
}

std::string PackTest::packText(const std::vector<std::string>& letters) {
    std::vector<Entry> entries;
    std::ranges::transform(letters, std::back_inserter(entries), level);
    return *formats::writePack({"Club night", {}, {}}, entries);
}

void PackTest::openPack() {
    window().opener().openFile(write(file, packText({"A", "B", "C", "D"})));
    settle();
}

std::vector<std::string> PackTest::stored(const QString& name) const {
    std::vector<std::string> titles;
    if (const Result<SharedShelf> shelf = shelfFromFile(pathOf(name)))
        for (const Entry& entry : (*shelf)->entries())
            titles.push_back(entry.about.title);
    return titles;
}

PackTab& PackTest::pack() const {
    auto* current = qobject_cast<PackTab*>(window().tabs().current());
    if (!current) throw std::runtime_error("no pack is in sight, but: " + shown());
    return *current;
}

void PackTest::choose(int row, const QStringList& path) {
    QTest::mouseClick(cards().viewport(), Qt::LeftButton, {}, CardDelegate::menuButtonOn(cardAt(row)).center());
    chooseInMenu(path);
}

void PackTest::chooseInMenu(const QStringList& path) {
    auto* const top = qobject_cast<QMenu*>(QApplication::activePopupWidget());
    if (!top) throw std::runtime_error("no menu is open");
    top->close();
    const QMenu* menu = top;
    for (const QString& text : path) {
        const QList<QAction*> actions = menu->actions();
        const auto found = std::ranges::find(
            actions, text, [](const QAction* action) { return action->text().remove('&').section('\t', 0, 0); });
        if (found == actions.end()) throw std::runtime_error("the menu has no " + text.toStdString());
        menu = (*found)->menu();
        if (!menu) (*found)->trigger();
    }
    settle();
    window().activateWindow();
    settle();
}

} // namespace gridwright
