#include "app/battleships/edit/lock_menus.h"

#include "app/battleships/edit/lock_tool.h"
#include "app/battleships/edit/tool_wording.h"
#include "app/common/widgets/parts.h"

#include <QActionGroup>
#include <QMenu>

namespace gridwright::battleships {
namespace {

struct Words {
    Q_DECLARE_TR_FUNCTIONS(battleships::LockMenus)
};

void addToggle(QMenu& menu, BoardDocument& document, const Locks& things, const QString& lock, const QString& unlock) {
    if (things == Locks{}) return;
    menu.addAction(LockTool(document).areLocked(things) ? unlock : lock, &menu,
                   [&document, things] { LockTool(document).toggle(things); });
}

void addLocksOfWholeBoard(QMenu& menu, BoardDocument& document, bool seesShips) {
    const LockTool tool(document);
    const Locks& locks = document.state().locks;
    addToggle(menu, document, tool.allGivens(), Words::tr("Lock all givens"), Words::tr("Unlock all givens"));
    if (seesShips)
        addToggle(menu, document, tool.allShips(), Words::tr("Lock all ships"), Words::tr("Unlock all ships"));
    addToggle(menu, document, tool.allHiddenCounts(), Words::tr("Lock all hidden counts"),
              Words::tr("Unlock all hidden counts"));
    addToggle(menu, document, {locks.givens, locks.ships, locks.counts}, {}, Words::tr("Unlock everything"));
}

/// Its menu is filled afresh each time, and closes if a tool finishes meanwhile.
QPushButton* menuButton(BoardDocument& document, const QString& name, const QString& tip,
                        const std::function<void(QMenu&)>& fill) {
    QPushButton* made = button(name, {}, tip);
    auto* menu = new QMenu(made);
    made->setMenu(menu);
    made->setAccessibleName(name);
    QObject::connect(menu, &QMenu::aboutToShow, menu, [menu, fill] {
        menu->clear();
        fill(*menu);
    });
    QObject::connect(&document, &Document::changed, menu, &QMenu::hide);
    return made;
}

} // namespace

void addLocksAt(QMenu& menu, BoardDocument& document, Cell place, bool seesShips) {
    QString key = "\tK";
    for (const Locks& thing : LockTool(document).lockablesAt(place, seesShips)) {
        const QString name = ToolWording::of(thing);
        addToggle(menu, document, thing, Words::tr("Lock %1").arg(name) + key, Words::tr("Unlock %1").arg(name) + key);
        key = "\tShift+K";
    }
}

QPushButton* locksButton(BoardDocument& document, const std::function<std::pair<Cell, bool>()>& cursor) {
    const auto fill = [&document, cursor](QMenu& menu) {
        const auto [place, seesShips] = cursor();
        addLocksAt(menu, document, place, seesShips);
        if (menu.isEmpty())
            menu.addAction(Words::tr("Right-click a given, a ship or a count to lock it"))->setEnabled(false);
        menu.addSeparator();
        addLocksOfWholeBoard(menu, document, seesShips);
    };
    return menuButton(document, Words::tr("Locks"), Words::tr("No tool changes what is locked (K)"), fill);
}

QPushButton* symmetryButton(BoardDocument& document) {
    const auto fill = [&document](QMenu& menu) {
        for (const Symmetry symmetry : allSymmetries) {
            if (!suits(symmetry, document.puzzle())) continue;
            QAction* action = menu.addAction(ToolWording::of(symmetry), &menu,
                                             [&document, symmetry] { LockTool(document).setSymmetry(symmetry); });
            menu.findChild<QActionGroup*>()->addAction(action)->setCheckable(true);
            action->setChecked(symmetry == document.state().locks.symmetry);
        }
    };
    QPushButton* made = menuButton(document, Words::tr("Symmetry"),
                                   Words::tr("The tools keep the places of the givens symmetric"), fill);
    new QActionGroup(made->menu());
    const auto showName = [made, &document] {
        const Symmetry symmetry = document.state().locks.symmetry;
        made->setText(symmetry == Symmetry::None ? made->accessibleName() : ToolWording::of(symmetry));
        made->setAccessibleDescription(ToolWording::of(symmetry));
    };
    QObject::connect(&document, &Document::changed, made, showName);
    showName();
    return made;
}

} // namespace gridwright::battleships
