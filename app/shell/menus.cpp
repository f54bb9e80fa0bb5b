#include "app/shell/menus.h"

#include "app/common/board/board_view.h"
#include "app/common/store/settings.h"
#include "app/common/widgets/choosers.h"
#include "app/common/widgets/parts.h"
#include "app/shell/files/dialogs.h"
#include "app/shell/files/storing.h"
#include "app/shell/help.h"
#include "app/shell/library/library_tab.h"
#include "app/shell/main_window.h"
#include "app/shell/new_tab.h"
#include "gridwright/unstable/files.h"

#include <QActionGroup>
#include <QClipboard>
#include <QDir>
#include <QGuiApplication>
#include <QMenuBar>
#include <QMimeData>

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

} // namespace

ThemeChoice chosenTheme() {
    return static_cast<ThemeChoice>(
        std::max<qsizetype>(0, themeNames().indexOf(settings::value(settings::theme).toString())));
}

Menus::Menus(MainWindow& window)
    : QObject(&window), m_window(window), m_hasPuzzle([this] { return m_window.currentPuzzle() != nullptr; }),
      m_hasEntries([this] { return m_window.currentTab() && m_window.currentTab()->hasEntries(); }) {
    addFileMenu();
    addEditMenu();
    addPuzzleMenu();
    addViewMenu();
    addHelpMenu();
    makeToolBar();
}

QAction* Menus::add(QMenu* menu, const QString& text, const QList<QKeySequence>& keys,
                    const std::function<void()>& action, const Condition& condition) {
    QAction* added = menu->addAction(text);
    added->setShortcuts(keys);
    connect(added, &QAction::triggered, this, [=] { !condition || condition() ? action() : void(); });
    if (condition) m_conditions.emplace_back(added, condition);
    return added;
}

void Menus::addFileMenu() {
    QMenu* menu = m_window.menuBar()->addMenu(tr("&File"));
    const auto open = [this](const QString& path) { m_window.opener().openFile(path); };
    m_tools.emplace_back(add(menu, tr("&Library"), keys("Ctrl+L"), [this] { m_window.showOnly<LibraryTab>(); }),
                         tr("Library"));
    m_tools.emplace_back(add(menu, tr("&New…"), keys("Ctrl+N"), [this] { m_window.showOnly<NewTab>(); }), tr("New"));
    m_tools.emplace_back(add(menu, tr("&Open…"), keys("Ctrl+O"), [this, open] { askWhatToOpen(&m_window, open); }),
                         tr("Open"));
    QMenu* recent = menu->addMenu(tr("Open &recent"));
    connect(menu, &QMenu::aboutToShow, this, [recent, open] {
        recent->clear();
        for (const QString& path : recentFiles())
            recent->addAction(plainMenuText(QDir::toNativeSeparators(path)), recent, [open, path] { open(path); });
        recent->setEnabled(!recent->isEmpty());
    });
    menu->addSeparator();
    m_tools.emplace_back(
        add(
            menu, tr("&Save"), keys("Ctrl+S"), [this] { m_window.saver().save(*m_window.currentTab()); }, m_hasEntries),
        tr("Save"));
    add(
        menu, tr("Save &as…"), keys("Ctrl+Shift+S"), [this] { m_window.saver().saveAs(*m_window.currentTab()); },
        m_hasEntries);
    add(
        menu, tr("Add to &My puzzles"), keys("Ctrl+D"),
        [this] { m_window.saver().addToLibrary(*m_window.currentTab()); }, m_hasEntries);
    menu->addSeparator();
    addExportMenu(menu);
    menu->addSeparator();
    add(menu, tr("&Close tab"), keys("Ctrl+W"), [this] { m_window.closeTab(m_window.currentTab()); });
    add(
        menu, tr("Reopen closed &tab"), keys("Ctrl+Shift+T"), [this] { m_window.reopenTab(); },
        [this] { return m_window.canReopenTab(); });
    add(menu, tr("&Quit"), keys("Ctrl+Q"), [this] { m_window.close(); });
}

void Menus::addExportMenu(QMenu* file) {
    QMenu* menu = file->addMenu(tr("&Export"));
    const auto as = [this](const std::vector<ExportKind>& kinds) {
        return [this, kinds] { m_window.publisher().askAndExport(*m_window.currentTab(), kinds); };
    };
    add(menu, tr("This &position as PNG or SVG…"), keys("Ctrl+E"), as({ExportKind::Png, ExportKind::Svg}), m_hasPuzzle);
    add(menu, tr("P&DF to print…"), {}, as({ExportKind::Pdf}), m_hasEntries);
    add(menu, tr("Solution as animated &GIF…"), {}, as({ExportKind::Gif}), m_hasPuzzle);
    add(menu, tr("Walkthrough as &web page…"), {}, as({ExportKind::Html}), m_hasEntries);
    add(
        file, tr("&Print…"), keys("Ctrl+P"), [this] { m_window.publisher().print(*m_window.currentTab()); },
        m_hasEntries);
    addSwitch(file, tr("Print solutions at the &back"), settings::printSolutions);
    const auto gather = [this] {
        std::vector<Entry> entries;
        for (const PuzzleTab* tab : m_window.tabs<PuzzleTab>())
            entries.push_back(tab->entry());
        m_window.opener().showShelf(shelfOf(entries, tr("Gathered puzzles")));
    };
    add(file, tr("&Gather open puzzles in a list"), {}, gather,
        [this] { return m_window.tabs<PuzzleTab>().size() > 1; });
}

void Menus::addEditMenu() {
    QMenu* menu = m_window.menuBar()->addMenu(tr("&Edit"));
    const auto view = [this]() -> ModeView& { return m_window.currentPuzzle()->page().view(); };
    m_tools.emplace_back(add(
                             menu, tr("&Undo"), keys("Ctrl+Z"), [view] { view().undo(); },
                             [this, view] { return m_hasPuzzle() && view().canUndo(); }),
                         tr("Undo"));
    m_tools.emplace_back(add(
                             menu, tr("&Redo"), keys("Ctrl+Shift+Z; Ctrl+Y"), [view] { view().redo(); },
                             [this, view] { return m_hasPuzzle() && view().canRedo(); }),
                         tr("Redo"));
    menu->addSeparator();
    const auto copyAs = [this](formats::Format format) {
        return [this, format] { m_window.saver().copyAs(*m_window.currentTab(), format); };
    };
    add(menu, tr("&Copy puzzle as text"), keys("Ctrl+C"), copyAs(formats::Format::Gridwright), m_hasEntries);
    QMenu* others = menu->addMenu(tr("Copy &as"));
    for (const formats::Format format : formats::allFormats())
        add(others, descriptionOf(format), {}, copyAs(format), m_hasEntries);
    add(menu, tr("&Paste puzzle or link"), keys("Ctrl+V"), [this] {
        if (const QMimeData* data = QGuiApplication::clipboard()->mimeData()) m_window.opener().open(*data);
    });
}

void Menus::addPuzzleMenu() {
    QMenu* menu = m_window.menuBar()->addMenu(tr("&Puzzle"));
    const auto enter = [this](Mode mode) { return [this, mode] { m_window.currentPuzzle()->page().setMode(mode); }; };
    add(menu, tr("&Edit"), keys("Ctrl+1"), enter(Mode::Edit), m_hasPuzzle);
    add(menu, tr("&Play"), keys("Ctrl+2"), enter(Mode::Play), m_hasPuzzle);
    add(menu, tr("&Solve"), keys("Ctrl+3"), enter(Mode::Solve), m_hasPuzzle);
    menu->addSeparator();
    add(
        menu, tr("&Next puzzle"), keys("Ctrl+Shift+N"),
        [this] { m_window.opener().showNextPuzzle(*m_window.currentPuzzle()); }, m_hasPuzzle);
}

void Menus::addViewMenu() {
    QMenu* menu = m_window.menuBar()->addMenu(tr("&View"));
    const auto board = [this] { return m_window.currentPuzzle()->page().view().board(); };
    constexpr qreal zoomStep = 1.25;
    add(menu, tr("Zoom &in"), keys("Ctrl++; Ctrl+="), [board] { board()->zoomBy(zoomStep); }, m_hasPuzzle);
    add(menu, tr("Zoom &out"), keys("Ctrl+-"), [board] { board()->zoomBy(1 / zoomStep); }, m_hasPuzzle);
    add(menu, tr("&Fit the board"), keys("Ctrl+0"), [board] { board()->zoomToFit(); }, m_hasPuzzle);
    menu->addSeparator();
    add(menu, tr("&Next tab"), keys("Ctrl+Tab; Ctrl+PgDown"), [this] { m_window.turnBy(1); });
    add(menu, tr("&Previous tab"), keys("Ctrl+Shift+Tab; Ctrl+PgUp"), [this] { m_window.turnBy(-1); });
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
    QMenu* menu = m_window.menuBar()->addMenu(tr("&Help"));
    add(menu, tr("&Rules and keys"), keys("F1; Ctrl+/"), [this] { showRulesAndKeys(&m_window); });
    for (const GameInfo& game : gamesByName())
        for (const HelpTopic& topic : game.helpTopics)
            add(menu, topic.menuText, {topic.shortcut}, [this, show = topic.show] { show(&m_window); });
    add(menu, tr("&About Gridwright"), {}, [this] { showAbout(&m_window); });
}

void Menus::makeToolBar() {
    std::vector<QWidget*> buttons;
    for (const auto& [action, name] : m_tools) {
        QPushButton* tool = button(
            name, [target = action] { target->trigger(); }, action->shortcut().toString(QKeySequence::NativeText),
            "flat");
        // The menus and their shortcuts are the keyboard's way, and Tab stays with the puzzle.
        tool->setFocusPolicy(Qt::NoFocus);
        connect(action, &QAction::enabledChanged, tool, &QWidget::setEnabled);
        buttons.push_back(tool);
    }
    buttons.push_back(nullptr);
    m_modes = new Chooser({tr("Edit"), tr("Play"), tr("Solve")},
                          [this](int mode) { m_window.currentPuzzle()->page().setMode(static_cast<Mode>(mode)); });
    m_modes->setFixedWidth(270);
    QSizePolicy policy = m_modes->sizePolicy();
    policy.setRetainSizeWhenHidden(true);
    m_modes->setSizePolicy(policy);
    for (int mode = 0; mode < 3; ++mode) {
        m_modes->buttonAt(mode)->setFocusPolicy(Qt::NoFocus);
        m_modes->buttonAt(mode)->setToolTip(
            QKeySequence(QString("Ctrl+%1").arg(mode + 1)).toString(QKeySequence::NativeText));
    }
    m_toolBar = new QWidget;
    auto* layout = new QHBoxLayout(m_toolBar);
    layout->setContentsMargins(4, 0, 4, 4);
    layout->addWidget(row(buttons), 1);
    layout->addWidget(m_modes);
    layout->addStretch(1);
}

void Menus::refresh() {
    for (const auto& [action, condition] : m_conditions)
        action->setEnabled(condition());
    m_modes->setVisible(m_hasPuzzle());
    if (m_hasPuzzle()) m_modes->setCurrent(static_cast<int>(m_window.currentPuzzle()->page().mode()));
}

} // namespace gridwright
