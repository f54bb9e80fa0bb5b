#include "app/shell/help.h"

#include "app/common/store/files.h"
#include "app/common/widgets/choosers.h"
#include "app/common/widgets/parts.h"
#include "app/entries/entries.h"

#include <QAction>
#include <QCoreApplication>
#include <QDialog>
#include <QTextBrowser>

namespace gridwright {
namespace {

struct Help {
    Q_DECLARE_TR_FUNCTIONS(Help)
};

using Keys = decltype(KeyTable::keys);

QString headingHtml(const QString& text) { return "<h3>" + text.toHtmlEscaped() + "</h3>"; }

QString section(const QString& name, const Keys& keys) {
    QString html = headingHtml(name) + "<table cellpadding=2>";
    for (const auto& [key, meaning] : keys)
        html += QString("<tr><td width=190><b>%1</b></td><td>%2</td></tr>")
                    .arg(key.toHtmlEscaped(), meaning.toHtmlEscaped());
    return html + "</table>";
}

QString prose(const QString& text) { return "<p>" + text.toHtmlEscaped() + "</p>"; }

/// The keys of one place come first. Only a player needs the rules before those.
QString gamePage(const GameInfo& game, KeyPlace place) {
    QString ofPlace;
    QString others;
    for (const KeyTable& table : game.keys)
        (table.place == place ? ofPlace : others) += section(table.heading, table.keys);
    const QString rules = headingHtml(Help::tr("Rules")) + prose(game.rulesInBrief + ' ' + game.moreRules);
    return (place == KeyPlace::Play ? rules + ofPlace : ofPlace + rules) + others;
}

QString windowPage(const QWidget* window) {
    Keys commands;
    for (const QAction* action : window->findChildren<QAction*>())
        if (!action->shortcut().isEmpty() && qobject_cast<QWidget*>(action->parent()) &&
            action->parent()->inherits("QMenu"))
            commands.emplace_back(action->shortcut().toString(QKeySequence::NativeText),
                                  action->text().remove('&').remove(u'…'));
    return section(
               Help::tr("Boards"),
               {{Help::tr("Arrows"), Help::tr("Move the cursor")},
                {Help::tr("Space or Enter"), Help::tr("Click the cell under it")},
                {Help::tr("Shift+arrows"), Help::tr("Drag")},
                {Help::tr("Ctrl+wheel"), Help::tr("Zoom; the wheel alone or the middle button pans")},
                {Help::tr("Tab"), Help::tr("Go on to the panel")},
                {Help::tr("F6, then Escape"), Help::tr("Go to the notice at the foot of the window; dismiss it")}}) +
           section(Help::tr("Playback"), {{Help::tr("Space"), Help::tr("Play or pause")},
                                          {Help::tr("Arrows"), Help::tr("Step")},
                                          {Help::tr("Home, End"), Help::tr("Go to either end")},
                                          {"+ −", Help::tr("Change the speed")},
                                          {Help::tr("Shift+arrows"), Help::tr("Move the cursor")}}) +
           section(Help::tr("Packs and My puzzles"),
                   {{Help::tr("Alt+arrows"), Help::tr("Move the selected puzzles of a pack")},
                    {"F2", Help::tr("Rename")},
                    {Help::tr("Delete"), Help::tr("Remove")},
                    {Help::tr("Menu or Shift+F10"), Help::tr("All that can be done with a card, on any shelf")}}) +
           section(Help::tr("Commands"), commands);
}

QTextBrowser* makeBrowser() {
    auto* browser = new QTextBrowser;
    browser->document()->setDocumentMargin(14);
    browser->setOpenLinks(false);
    return browser;
}

void showSheet(QWidget* window, const QString& title, std::vector<QWidget*> parts) {
    delete window->findChild<QDialog*>(title);
    auto* sheet = new QDialog(window);
    sheet->setObjectName(title);
    sheet->setWindowTitle(title);
    sheet->setAttribute(Qt::WA_DeleteOnClose);
    parts.push_back(row({nullptr, button(Help::tr("Close"), [sheet] { sheet->close(); })}));
    (new QVBoxLayout(sheet))->addWidget(column(parts));
    sheet->resize(680, 580);
    sheet->show();
}

} // namespace

void showRulesAndKeys(QWidget* window, const std::string& game, KeyPlace place) {
    int first = 0;
    QStringList names;
    QStringList pages;
    for (const GameInfo& info : gamesByName()) {
        if (info.id == game) first = static_cast<int>(pages.size());
        names << info.name;
        pages << gamePage(info, place);
    }
    names << Help::tr("Window");
    pages << windowPage(window);
    QTextBrowser* browser = makeBrowser();
    browser->setHtml(pages[first]);
    auto* chooser = new Chooser(names, [=](int page) { browser->setHtml(pages[page]); });
    chooser->setCurrent(first);
    showSheet(window, Help::tr("Rules and keys"), {chooser, browser});
}

void showAbout(QWidget* window) {
    QTextBrowser* notices = makeBrowser();
    const Result<QByteArray> text = readFile(":/notices.txt", qint64{1} << 20);
    notices->setPlainText(text ? QString::fromUtf8(*text) : QString());
    showSheet(window, Help::tr("About"),
              {label(Help::tr("Gridwright %1").arg(GRIDWRIGHT_VERSION), "figure"),
               paragraph(Help::tr("Draw, solve and play Jump and Battleships puzzles.")), notices});
}

} // namespace gridwright
