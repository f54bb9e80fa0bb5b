#include "app/entries/web_page.h"

#include "app/battleships/web/web_board.h"
#include "app/common/export/seedless.h"
#include "app/common/text.h"
#include "app/common/web/html.h"
#include "app/entries/booklet.h"
#include "app/entries/heading.h"
#include "app/jump/web/web_level.h"
#include "solver/core/text.h"

#include <QCoreApplication>
#include <QCryptographicHash>
#include <QJsonArray>

namespace gridwright {
namespace {

QJsonObject aboutOf(const QString& title, const About& about) {
    return {{"title", title}, {"author", shownTitle(about.author)}, {"note", qs(withoutControls(about.note))}};
}

/// Browsers keep progress under this, so it must never change.
QString keyOf(const Entry& entry) {
    constexpr int keptBytes = 12;
    return QString::fromLatin1(
        QCryptographicHash::hash(identityOf(entry), QCryptographicHash::Sha256).first(keptBytes).toHex());
}

} // namespace

QByteArray webPageOf(std::span<const Entry> entries, const ExportOptions& options, const Control& control) {
    const std::vector<GameInfo> games = allGames();
    QJsonObject rules;
    std::vector<int> flawed;
    const auto puzzleOf = [&](const Entry& entry, const Control& limited) {
        const WebPuzzle web = std::visit(
            [&](const auto& puzzle) { return webPuzzleOf(puzzle, options.withSolutions, limited); }, entry.puzzle);
        if (web.isFlawed) flawed.push_back(static_cast<int>(&entry - entries.data()) + 1);
        const GameInfo& game = games[entry.puzzle.index()];
        if (!rules.contains(qs(game.id))) rules[qs(game.id)] = primerOf(entry).rules;
        const QString heading = headingOf(entry, web.grade);
        QJsonObject puzzle = aboutOf(heading, entry.about);
        const bool namesGame = heading == game.name || titleWithoutSeed(titleOf(entry)) != titleOf(entry);
        puzzle["gameName"] = namesGame ? QString() : game.name;
        puzzle["grade"] = web.grade;
        puzzle["game"] = qs(game.id);
        puzzle["key"] = keyOf(entry);
        puzzle["board"] = web.board;
        puzzle["noteSpoils"] = noteSpoils(entry);
        if (!web.solution.isEmpty()) puzzle["solution"] = packedTextOf(web.solution);
        return puzzle;
    };
    QJsonArray puzzles;
    for (const QJsonObject& puzzle : forEachInTime(entries, options, control, puzzleOf))
        puzzles << puzzle;
    if (!flawed.empty() && options.onShortcoming) options.onShortcoming(print::flawsText(flawed));

    QJsonObject data{{"puzzles", puzzles}, {"rules", rules}};
    QString title = titleWithoutSeed(titleOf(entries[0]));
    if (entries.size() > 1 || options.pack != About{}) {
        title = options.pack.title.empty() ? QCoreApplication::translate("Exports", "Puzzles")
                                           : shownTitle(options.pack.title);
        data["pack"] = aboutOf(title, options.pack);
    }
    return htmlOf(title, data, rules.keys());
}

} // namespace gridwright
