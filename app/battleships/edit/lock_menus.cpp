#include "app/battleships/edit/lock_menus.h"

#include "app/battleships/edit/lock_tool.h"
#include "app/battleships/edit/tool_wording.h"
#include "app/common/text.h"
#include "app/common/widgets/hover.h"
#include "app/common/widgets/parts.h"
#include "solver/core/cells.h"

#include <QActionGroup>
#include <QMenu>

namespace gridwright::battleships {
namespace {

struct Words {
    Q_DECLARE_TR_FUNCTIONS(battleships::LockMenus)
};

/// Offers both where only some of the things are locked. An entry without a name is left out.
void addToggle(QMenu& menu, BoardDocument& document, const Locks& things, const QString& lock, const QString& unlock) {
    const LockTool tool(document);
    if (!lock.isEmpty() && !tool.areLocked(things))
        menu.addAction(lock, &menu, [&document, things] { LockTool(document).lock(things); });
    if (!unlock.isEmpty() && tool.isAnyLocked(things))
        menu.addAction(unlock, &menu, [&document, things] { LockTool(document).unlock(things); });
}

void addLocksOfWholeBoard(QMenu& menu, BoardDocument& document, bool seesShips) {
    const LockTool tool(document);
    const Locks& locks = document.state().locks;
    addToggle(menu, document, tool.allGivens(), Words::tr("Lock all givens"), Words::tr("Unlock all givens"));
    addToggle(menu, document, tool.allShips(), seesShips ? Words::tr("Lock all ships") : QString(),
              Words::tr("Unlock all ships"));
    addToggle(menu, document, tool.allHiddenCounts(), Words::tr("Lock all hidden counts"), {});
    addToggle(menu, document, {.counts = locks.counts}, {}, Words::tr("Unlock all counts"));
    addToggle(menu, document, {locks.givens, locks.ships, locks.counts}, {}, Words::tr("Unlock everything"));
}

/// Its menu is filled afresh each time, and closes if a tool finishes meanwhile.
QPushButton* menuButton(BoardDocument& document, const QString& name, const QString& tip,
                        const std::function<void(QMenu&)>& fill) {
    QPushButton* made = button(name, {}, tip);
    auto* menu = new QMenu(made);
    setMenuOf(*made, *menu);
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

QPushButton* symmetryButton(BoardDocument& document, const std::function<void(const QString&)>& tell) {
    const auto choose = [&document, tell](Symmetry symmetry) {
        if (const QString news = LockTool(document).setSymmetry(symmetry); !news.isEmpty()) tell(news);
    };
    const auto fill = [&document, choose](QMenu& menu) {
        for (const Symmetry symmetry : allSymmetries) {
            if (!suits(symmetry, document.puzzle())) continue;
            QAction* action =
                menu.addAction(ToolWording::of(symmetry), &menu, [choose, symmetry] { choose(symmetry); });
            menu.findChild<QActionGroup*>()->addAction(action)->setCheckable(true);
            action->setChecked(symmetry == document.state().locks.symmetry);
        }
        const Symmetry present = document.state().locks.symmetry;
        if (unpairedGivens(document.puzzle(), present).empty()) return;
        menu.addSeparator();
        menu.addAction(Words::tr("Add the missing partners"), &menu, [choose, present] { choose(present); });
    };
    QPushButton* made = menuButton(document, Words::tr("Symmetry"), {}, fill);
    new QActionGroup(made->menu());
    const auto showName = [made, &document] {
        const Symmetry symmetry = document.state().locks.symmetry;
        const std::vector<Cell> unpaired = unpairedGivens(document.puzzle(), symmetry);
        if (unpaired.empty()) {
            made->setText(symmetry == Symmetry::None ? made->accessibleName() : ToolWording::of(symmetry));
            made->setToolTip(Words::tr("The tools keep the places of the givens symmetric"));
            made->setAccessibleDescription(ToolWording::of(symmetry));
        } else {
            made->setText(Words::tr("Asymmetric"));
            made->setToolTip(Words::tr("%1: a partner is missing for the given(s) at %2", nullptr, sizeOf(unpaired))
                                 .arg(ToolWording::of(symmetry), cellsText(unpaired)));
            made->setAccessibleDescription(made->toolTip());
        }
    };
    QObject::connect(&document, &Document::changed, made, showName);
    showName();
    return made;
}

} // namespace gridwright::battleships
