#include "app/shell/menus.h"

#include "app/common/board/board_view.h"
#include "app/common/store/journal.h"
#include "app/common/store/settings.h"
#include "app/common/widgets/choosers.h"
#include "app/common/widgets/parts.h"
#include "app/common/widgets/status_line.h"
#include "app/shell/files/closer.h"
#include "app/shell/files/format_names.h"
#include "app/shell/files/opener.h"
#include "app/shell/files/publisher.h"
#include "app/shell/files/saver.h"
#include "app/shell/help.h"
#include "app/shell/home/home_tab.h"
#include "app/shell/library/my_puzzles.h"
#include "app/shell/new_tab.h"
#include "app/shell/packs/pack_menus.h"
#include "app/shell/packs/pack_tab.h"
#include "app/shell/tabs.h"
#include "gridwright/unstable/files.h"

#include <QActionGroup>
#include <QDir>
#include <QMenuBar>
#include <QPainterPath>
#include <QToolButton>

namespace gridwright {
namespace {

/// In the order of `ThemeChoice`.
QStringList themeNames() { return {"system", "light", "dark"}; }

QList<QKeySequence> keys(const char* list) { return QKeySequence::listFromString(list); }

void addSwitch(QMenu* menu, const QString& text, const settings::Switch& setting) {
    QAction* action = menu->addAction(text);
    action->setCheckable(true);
    action->setChecked(settings::isOn(setting));
    QObject::connect(action, &QAction::toggled, action, [setting](bool on) { settings::set(setting, on); });
}

/// It points to the left for a `way` of -1.
GlyphButton::Draw turningArrow(qreal way) {
    return [way](QPainter& painter, const QRectF& area, const Theme& theme) {
        QPainterPath path({2, 6});
        path.lineTo(-2.5, 6);
        path.arcTo(-7, -3, 9, 9, 270, -180);
        path.lineTo(7, -3);
        path.addPolygon(QPolygonF({{3.5, -6.5}, {7, -3}, {3.5, 0.5}}));
        painter.translate(area.center());
        painter.scale(way, 1);
        painter.strokePath(path, QPen(theme.text, 1.7, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    };
}

} // namespace

ThemeChoice chosenTheme() {
    return static_cast<ThemeChoice>(
        std::max<qsizetype>(0, themeNames().indexOf(settings::value(settings::theme).toString())));
}

Menus::Menus(QMenuBar& menuBar, Tabs& tabs, Opener& opener, Saver& saver, Publisher& publisher, Closer& closer,
             PackMenus& packMenus, MyPuzzles& myPuzzles)
    : m_menuBar(menuBar), m_tabs(tabs), m_opener(opener), m_saver(saver), m_publisher(publisher), m_closer(closer),
      m_packMenus(packMenus), m_myPuzzles(myPuzzles),
      m_hasBoard([this] { return m_tabs.current()->view() != nullptr; }),
      m_hasPuzzle([this] { return m_tabs.currentPuzzle() != nullptr; }),
      m_hasEntries([this] { return m_tabs.current() && m_tabs.current()->hasEntries(); }) {
    addFileMenu();
    addEditMenu();
    addPuzzleMenu();
    addViewMenu();
    addHelpMenu();
    addCorner();
    connect(&tabs, &Tabs::changed, this, &Menus::refresh);
    refresh();
}

QAction* Menus::add(QMenu* menu, const QString& text, const QList<QKeySequence>& keys,
                    const std::function<void()>& action, const Condition& condition) {
    QAction* added = menu->addAction(text);
    added->setShortcuts(keys);
    connect(added, &QAction::triggered, this, [=] {
        finishTyping();
        if (!condition || condition()) action();
    });
    if (condition) m_conditions.emplace_back(added, condition);
    return added;
}

void Menus::addFileMenu() {
    QMenu* menu = m_menuBar.addMenu(tr("&File"));
    const auto open = [this](const QString& path) { m_opener.openFile(path); };
    add(menu, tr("&Home"), keys("Ctrl+H; Alt+Home"), [this] { m_tabs.showHome().showOverview(); });
    add(menu, tr("&Library"), keys("Ctrl+L"), [this] { m_tabs.showHome().showLibrary(); });
    add(menu, tr("&New…"), keys("Ctrl+N"), [this] { m_tabs.showOnly<NewTab>(); });
    add(menu, tr("New pac&k"), {}, [this] { m_packMenus.beginPack(); });
    add(menu, tr("&Open…"), keys("Ctrl+O"), [this] { m_opener.askAndOpen(); });
    QMenu* recent = menu->addMenu(tr("Open &recent"));
    connect(menu, &QMenu::aboutToShow, this, [recent, open] {
        recent->clear();
        for (const QString& path : recentFiles())
            recent->addAction(plainMenuText(QDir::toNativeSeparators(path)), recent, [open, path] { open(path); });
        recent->setEnabled(!recent->isEmpty());
    });
    menu->addSeparator();
    addKeepingTo(menu);
    menu->addSeparator();
    addPublishingTo(menu);
    menu->addSeparator();
    add(
        menu, tr("&Close tab"), keys("Ctrl+W"), [this] { m_closer.close(m_tabs.current()); },
        [this] { return m_tabs.current() != &m_tabs.home(); });
    add(
        menu, tr("Close other tabs"), {}, [this] { m_closer.closeAll(m_closer.othersThan(*m_tabs.current())); },
        [this] { return !m_closer.othersThan(*m_tabs.current()).empty(); });
    add(
        menu, tr("Reopen closed &tab"), keys("Ctrl+Shift+T"), [this] { m_opener.reopenClosedTab(); },
        [this] { return m_tabs.hasClosed(); });
    add(menu, tr("&Quit"), keys("Ctrl+Q"), [this] { m_tabs.window()->close(); });
}

void Menus::addKeepingTo(QMenu* file) {
    add(file, tr("&Save"), keys("Ctrl+S"), [this] { m_saver.save(*m_tabs.current()); }, m_hasEntries);
    add(file, tr("Save &as…"), keys("Ctrl+Shift+S"), [this] { m_saver.saveAs(*m_tabs.current()); }, m_hasEntries);
    add(file, tr("Add to &My puzzles"), keys("Ctrl+D"), [this] { m_myPuzzles.add(*m_tabs.current()); }, m_hasEntries);
    add(
        file, tr("A&dd to a pack…"), keys("Ctrl+Shift+D"), [this] { m_packMenus.askWhichPack(*m_tabs.current()); },
        m_hasEntries);
}

void Menus::addPublishingTo(QMenu* file) {
    const QAction* share =
        add(file, tr("Shar&e…"), keys("Ctrl+E"), [this] { m_publisher.share(*m_tabs.current()); }, m_hasEntries);
    const QAction* print = add(
        file, tr("&Print or make a booklet…"), keys("Ctrl+P"), [this] { m_publisher.showBooklet(*m_tabs.current()); },
        m_hasEntries);
    connect(&m_tabs, &Tabs::added, this, [share, print](Tab* tab) {
        const auto* pack = qobject_cast<PackTab*>(tab);
        if (!pack) return;
        connect(pack, &PackTab::shareRequested, share, &QAction::trigger);
        connect(pack, &PackTab::bookletRequested, print, &QAction::trigger);
    });
}

void Menus::addEditMenu() {
    QMenu* menu = m_menuBar.addMenu(tr("&Edit"));
    const auto view = [this] { return m_tabs.current()->view(); };
    m_undo = add(
        menu, tr("&Undo"), keys("Ctrl+Z"), [this] { m_tabs.current()->undo(); },
        [this] { return m_tabs.current()->canUndo(); });
    m_redo = add(
        menu, tr("&Redo"), keys("Ctrl+Shift+Z; Ctrl+Y"), [this] { m_tabs.current()->redo(); },
        [this] { return m_tabs.current()->canRedo(); });
    menu->addSeparator();
    const auto copyAs = [this](formats::Format format) {
        return [this, format] { m_saver.copyAs(*m_tabs.current(), format); };
    };
    const auto hasSelection = [view] { return view() && view()->hasSelection(); };
    add(menu, tr("Cu&t selection"), keys("Ctrl+X"), [view] { view()->cutSelection(); }, hasSelection);
    const auto copy = [view, hasSelection, copyPuzzle = copyAs(formats::Format::Gridwright)] {
        if (hasSelection())
            view()->copySelection();
        else
            copyPuzzle();
    };
    QAction* copying = add(menu, {}, keys("Ctrl+C"), copy, m_hasEntries);
    const auto nameCopying = [copying, hasSelection] {
        copying->setText(hasSelection() ? tr("&Copy selection") : tr("&Copy puzzle as text"));
    };
    connect(menu, &QMenu::aboutToShow, this, nameCopying);
    nameCopying();
    QMenu* others = menu->addMenu(tr("Copy &as"));
    std::vector<std::pair<QAction*, formats::Format>> offers;
    for (const formats::Format format : formats::allFormats())
        offers.emplace_back(add(others, fileKindOf(format).description, {}, copyAs(format), m_hasEntries), format);
    connect(others, &QMenu::aboutToShow, this, [this, offers] {
        // Trying the whole of a long list would hold the menu up. Copying still names a later puzzle that is refused.
        constexpr std::size_t mostTried = 200;
        const std::vector<Entry> entries = m_tabs.current()->entries();
        const auto tried = std::span(entries).first(std::min(entries.size(), mostTried));
        for (const auto& [action, format] : offers)
            action->setVisible(static_cast<bool>(formats::write(format, tried)));
    });
    add(menu, tr("&Paste"), keys("Ctrl+V"), [this, view] {
        if (!view() || !view()->pasteSelection()) m_opener.paste();
    });
}

void Menus::addPuzzleMenu() {
    QMenu* menu = m_menuBar.addMenu(tr("&Puzzle"));
    const auto enter = [this](Mode mode) { return [this, mode] { m_tabs.currentPuzzle()->page().setMode(mode); }; };
    add(menu, tr("&Edit"), keys("Ctrl+1"), enter(Mode::Edit), m_hasPuzzle);
    add(menu, tr("&Play"), keys("Ctrl+2"), enter(Mode::Play), m_hasPuzzle);
    add(menu, tr("&Solve"), keys("Ctrl+3"), enter(Mode::Solve), m_hasPuzzle);
    menu->addSeparator();
    add(
        menu, tr("&Next puzzle"), keys("Ctrl+Shift+N"),
        [this] { m_opener.sequence().showNextPuzzle(*m_tabs.currentPuzzle()); }, m_hasPuzzle);
    menu->addSeparator();
    add(menu, tr("&Daily puzzles"), {}, [this] { m_tabs.showHome().showCalendar(); });
    add(menu, tr("P&ractise a technique"), {}, [this] { m_opener.showPractice(Journal::load().lastTopic); });
    add(menu, tr("&Bests and history"), {}, [this] { m_tabs.showHome().showHistory(); });
}

void Menus::addViewMenu() {
    QMenu* menu = m_menuBar.addMenu(tr("&View"));
    const auto board = [this] { return m_tabs.current()->view()->board(); };
    constexpr qreal zoomStep = 1.25;
    add(menu, tr("Zoom &in"), keys("Ctrl++; Ctrl+="), [board] { board()->zoomBy(zoomStep); }, m_hasBoard);
    add(menu, tr("Zoom &out"), keys("Ctrl+-"), [board] { board()->zoomBy(1 / zoomStep); }, m_hasBoard);
    add(menu, tr("&Fit the board"), keys("Ctrl+0"), [board] { board()->zoomToFit(); }, m_hasBoard);
    menu->addSeparator();
    add(menu, tr("&Next tab"), keys("Ctrl+Tab; Ctrl+PgDown"), [this] { m_tabs.turnBy(1); });
    add(menu, tr("&Previous tab"), keys("Ctrl+Shift+Tab; Ctrl+PgUp"), [this] { m_tabs.turnBy(-1); });
    add(menu, tr("&List of tabs"), keys("Ctrl+Shift+A"), [this] { m_tabMenus.showList(); });
    add(menu, tr("&Go to the notice"), keys("F6"), [this] { StatusLine::of(m_tabs)->passFocus(); });
    menu->addSeparator();
    QMenu* themes = menu->addMenu(tr("&Theme"));
    auto* group = new QActionGroup(this);
    const QStringList names{tr("As the &system"), tr("&Light"), tr("&Dark")};
    for (int index = 0; index < names.size(); ++index) {
        QAction* action = group->addAction(add(themes, names[index], {}, [index] {
            settings::setValue(settings::theme, themeNames()[index]);
            applyTheme(static_cast<ThemeChoice>(index));
        }));
        action->setCheckable(true);
        action->setChecked(static_cast<ThemeChoice>(index) == chosenTheme());
    }
    addSwitch(menu, tr("Reduce &motion"), settings::reducedMotion);
}

void Menus::addHelpMenu() {
    QMenu* menu = m_menuBar.addMenu(tr("&Help"));
    add(menu, tr("&Rules and keys"), keys("F1; Ctrl+/"),
        [this] { showRulesAndKeys(m_tabs.window(), m_tabs.current()->game(), m_tabs.current()->keyPlace()); });
    for (const GameInfo& game : gamesByName()) {
        for (const HelpTopic& topic : game.helpTopics)
            add(menu, topic.menuText, {topic.shortcut}, [this, show = topic.show] { show(m_tabs.window()); });
        for (const Tool& tool : game.tools)
            add(menu, tool.menuText, {tool.shortcut}, [this, id = tool.id] { m_opener.showTool(id); });
    }
    add(menu, tr("&About Gridwright"), {}, [this] { showAbout(m_tabs.window()); });
}

void Menus::addCorner() {
    std::vector<QWidget*> tools;
    for (QAction* action : {m_undo, m_redo}) {
        auto* tool = withRole(new GlyphButton(action->iconText(), turningArrow(action == m_undo ? -1 : 1), 30), "flat");
        tool->setToolTip(tr("%1 (%2)").arg(action->iconText(), action->shortcut().toString(QKeySequence::NativeText)));
        connect(tool, &QPushButton::clicked, action, &QAction::trigger);
        connect(action, &QAction::enabledChanged, tool, &QWidget::setEnabled);
        // The menus and their shortcuts are the keyboard's way, and Tab stays with the puzzle.
        tool->setFocusPolicy(Qt::NoFocus);
        tools.push_back(tool);
    }
    m_undoButtons = row(tools);
    m_undoButtons->layout()->setSpacing(0);
    m_modes = new Chooser({tr("Edit"), tr("Play"), tr("Solve")},
                          [this](int mode) { m_tabs.currentPuzzle()->page().setMode(static_cast<Mode>(mode)); });
    m_modes->setFixedWidth(192);
    for (int mode = 0; mode < 3; ++mode) {
        m_modes->buttonAt(mode)->setFocusPolicy(Qt::NoFocus);
        m_modes->buttonAt(mode)->setToolTip(
            QKeySequence(QString("Ctrl+%1").arg(mode + 1)).toString(QKeySequence::NativeText));
    }
    QAbstractButton* solve = m_modes->buttonAt(static_cast<int>(Mode::Solve));
    solve->setToolTip(
        tr("%1. This is a look at the answer: a win within a day then earns one star.").arg(solve->toolTip()));
    // The tabs then have the same room, whichever is in front.
    keepRoomFor(m_undoButtons);
    keepRoomFor(m_modes);
    QWidget* corner = row({m_undoButtons, m_modes, m_tabMenus.listButton()});
    corner->layout()->setContentsMargins(6, 0, 8, 3);
    m_tabs.setCornerWidget(corner);
}

void Menus::refresh() {
    for (const auto& [action, condition] : m_conditions)
        action->setEnabled(condition());
    m_undoButtons->setVisible(m_tabs.current()->isEditable());
    m_modes->setVisible(m_hasPuzzle());
    if (m_hasPuzzle()) m_modes->setCurrent(static_cast<int>(m_tabs.currentPuzzle()->page().mode()));
}

} // namespace gridwright
