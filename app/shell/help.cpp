#include "app/shell/help.h"

#include "app/common/store/files.h"
#include "app/common/widgets/choosers.h"
#include "app/common/widgets/parts.h"

#include <QAction>
#include <QCoreApplication>
#include <QDialog>
#include <QTextBrowser>

namespace gridwright {
namespace {

struct Help {
    Q_DECLARE_TR_FUNCTIONS(Help)
};

using Keys = std::vector<std::pair<QString, QString>>;

QString section(const QString& heading, const Keys& keys) {
    QString html = "<h3>" + heading.toHtmlEscaped() + "</h3><table cellpadding=2>";
    for (const auto& [key, meaning] : keys)
        html += QString("<tr><td width=190><b>%1</b></td><td>%2</td></tr>")
                    .arg(key.toHtmlEscaped(), meaning.toHtmlEscaped());
    return html + "</table>";
}

QString prose(const QString& text) { return "<p>" + text.toHtmlEscaped() + "</p>"; }

QString battleshipsPage() {
    return prose(
               battleshipsInBrief() + ' ' +
               Help::tr("Ships are straight. Pieces that are there from the start are given, and cannot be changed.")) +
           section(Help::tr("Play"),
                   {{Help::tr("Click, Space or S"), Help::tr("Mark a ship cell")},
                    {Help::tr("Right click or W"), Help::tr("Mark water")},
                    {Help::tr("Delete"), Help::tr("Clear a cell")},
                    {Help::tr("Click or Space on a count"), Help::tr("Fill the rest of its line with water")},
                    {"H", Help::tr("Hint: where to look, then why, then apply")},
                    {"C, B", Help::tr("Check for a mistake; go back to before the first")},
                    {"T", Help::tr("Suppose: begin a trial")},
                    {"A, R, O", Help::tr("Accept it, reject it, or reject it and mark the opposite")},
                    {"P", Help::tr("Pause the clock")}}) +
           section(Help::tr("Edit the clues"),
                   {{"~ o ^ v < > # ?", Help::tr("Water, submarine, the four ends, middle, any ship")},
                    {Help::tr("Digits on a count"), Help::tr("Type it; ? hides it")},
                    {Help::tr("Delete"), Help::tr("Clear a given or hide a count")}}) +
           section(Help::tr("Edit the answer"),
                   {{"1–9, 0", Help::tr("Take a ship of that length, or the longest left")},
                    {Help::tr("Arrows, then Space"), Help::tr("Carry it, and put it down")},
                    {Help::tr("Shift+arrows"), Help::tr("Move the ship under the cursor")},
                    {Help::tr("R, Delete"), Help::tr("Turn a ship; take it off")},
                    {Help::tr("Click or Space"), Help::tr("Reveal a cell as a given, or hide a count")}}) +
           section(Help::tr("Solve"), {{Help::tr("Click or Enter"), Help::tr("Why is this cell ship, or water?")},
                                       {"S", Help::tr("Skip the present cases")}});
}

QString jumpPage() {
    return prose(jumpInBrief() + ' ' +
                 Help::tr("A jump cannot cross a wall, and energy may not fall below 0. Reaching the target early does "
                          "not end the game.")) +
           section(Help::tr("Play"), {{Help::tr("Click a landing"), Help::tr("Jump there")},
                                      {Help::tr("Arrow"), Help::tr("Jump one cell")},
                                      {Help::tr("Number, then arrow"), Help::tr("Jump that many cells")},
                                      {Help::tr("Space or W"), Help::tr("Wait a second, or the number typed first")},
                                      {"L", Help::tr("Wait as long as is best")},
                                      {"H", Help::tr("Show the best next move; again, make it")},
                                      {"P", Help::tr("Pause the clock")}}) +
           section(Help::tr("Edit"), {{"# . * $", Help::tr("Wall, empty cell, start, target")},
                                      {"1–9, a–z, A–Z", Help::tr("A charger of power 1–9, 10–35 or 36–61")},
                                      {Help::tr("Right click or Delete"), Help::tr("Erase")},
                                      {Help::tr("Esc"), Help::tr("Drop the selection")}});
}

QString windowPage(const QWidget* window) {
    Keys commands;
    for (const QAction* action : window->findChildren<QAction*>())
        if (!action->shortcut().isEmpty() && qobject_cast<QWidget*>(action->parent()) &&
            action->parent()->inherits("QMenu"))
            commands.emplace_back(action->shortcut().toString(QKeySequence::NativeText),
                                  action->iconText().remove(u'…'));
    return section(Help::tr("Boards"),
                   {{Help::tr("Arrows"), Help::tr("Move the cursor")},
                    {Help::tr("Space or Enter"), Help::tr("Click the cell under it")},
                    {Help::tr("Shift+arrows"), Help::tr("Drag")},
                    {Help::tr("Ctrl+wheel"), Help::tr("Zoom; the wheel alone or the middle button pans")},
                    {Help::tr("Tab"), Help::tr("Go on to the panel")}}) +
           section(Help::tr("Playback"), {{Help::tr("Space"), Help::tr("Play or pause")},
                                          {Help::tr("Arrows"), Help::tr("Step")},
                                          {Help::tr("Home, End"), Help::tr("Go to either end")},
                                          {"+ −", Help::tr("Change the speed")},
                                          {Help::tr("Shift+arrows"), Help::tr("Move the cursor")}}) +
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

QString battleshipsInBrief() {
    return Help::tr("Find the hidden fleet. Each number counts the ship cells in its row or column, and no two ships "
                    "touch, not even at a corner.");
}

QString jumpInBrief() {
    return Help::tr(
        "Stand on the target, the flag, when time runs out, with as much energy as you can. Each second, jump k cells "
        "in a line for k² energy, or wait on a charger to gain its power.");
}

void showRulesAndKeys(QWidget* window) {
    const QStringList pages{battleshipsPage(), jumpPage(), windowPage(window)};
    QTextBrowser* browser = makeBrowser();
    browser->setHtml(pages[0]);
    auto* chooser = new Chooser({Help::tr("Battleships"), Help::tr("Jump"), Help::tr("Window")},
                                [=](int page) { browser->setHtml(pages[page]); });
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
