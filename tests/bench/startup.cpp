#include "app/battleships/play/game.h"
#include "app/common/play/game_keeper.h"
#include "app/common/text.h"
#include "app/jump/play/game.h"
#include "app/shell/library/library.h"
#include "solver/core/cells.h"
#include "tests/bench/bench.h"

#include <QElapsedTimer>
#include <QProcess>
#include <QTemporaryDir>
#include <fmt/format.h>

namespace gridwright::bench {
namespace {

/// A game along the solution, to its end or half of the way.
QJsonObject playedGame(const battleships::Puzzle& puzzle, bool toTheEnd) {
    const battleships::Marks solution = solve(puzzle).solution.value();
    battleships::Game game(puzzle);
    for (const Cell cell : cellsOf(solution))
        if (toTheEnd || cell.row < puzzle.height() / 2) game.mark({{cell, solution[cell]}});
    return game.toJson();
}

QJsonObject playedGame(const jump::Level& level, bool toTheEnd) {
    jump::Route route = solve(level).value().route;
    if (!toTheEnd) route.resize((route.size() + 1) / 2);
    jump::Game game(level);
    for (const jump::Move& move : route)
        game.play(move);
    return game.toJson();
}

void storeGame(const Entry& entry, const GameInfo& info, bool toTheEnd) {
    constexpr qint64 milliseconds = 200'000;
    QJsonObject game = std::visit([&](const auto& puzzle) { return playedGame(puzzle, toTheEnd); }, entry.puzzle);
    game["puzzle"] = qs(nativeText(entry));
    game["milliseconds"] = milliseconds;
    const bool isWon = game["over"].toBool();
    GameKeeper keeper([&] { return game; });
    keeper.open(identityOf(entry));
    keeper.noteNewMove(isWon);
    if (isWon) {
        keeper.addResult({true, 3, {}, milliseconds, true});
        keeper.addWin({.game = qs(info.id),
                       .title = titleOf(entry),
                       .size = gridSizeOf(entry),
                       .milliseconds = milliseconds,
                       .stars = 3,
                       .isUnaided = true});
    }
    keeper.saveSoon();
    keeper.close();
}

/// On the built-in puzzles, and then on generated ones. One in five is left unfinished.
void storeGames(const GameInfo& info, int games) {
    std::map<QByteArray, Entry> puzzles;
    for (const auto& series : info.series)
        for (const Entry& entry : library::builtInShelf(series.path)->entries())
            if (std::ssize(puzzles) < games) puzzles.emplace(identityOf(entry), entry);
    for (std::uint64_t seed = 1; std::ssize(puzzles) < games; ++seed)
        if (const Result<Entry> entry = info.daily(0)(seed, {})) puzzles.emplace(identityOf(*entry), *entry);
    int stored = 0;
    for (const auto& [identity, entry] : puzzles)
        storeGame(entry, info, ++stored % 5 != 0);
}

/// The program tells of both moments in its log. It is killed, so that it leaves all as it was.
void launch(const QString& platform, Series& painted, Series& filled) {
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.insert("QT_QPA_PLATFORM", platform);
    environment.insert("QT_LOGGING_RULES", "gridwright.startup.info=true");
    environment.insert("QT_FORCE_STDERR_LOGGING", "1");
    QProcess program;
    program.setProcessEnvironment(environment);
    const QString path = QCoreApplication::applicationDirPath() + "/gridwright";
    QByteArray log;
    QElapsedTimer clock;
    const auto millisecondsUntil = [&](const char* line) {
        for (; !log.contains(line); log += program.readAllStandardError())
            if (!program.waitForReadyRead())
                throw std::runtime_error(
                    fmt::format("{} did not log \"{}\": {}", path.toStdString(), line, log.toStdString()));
        return static_cast<double>(clock.nsecsElapsed()) / 1e6;
    };
    program.setReadChannel(QProcess::StandardError);
    clock.start();
    program.start(path, {});
    painted.add(millisecondsUntil("the window is painted"));
    filled.add(millisecondsUntil("Home has the progress"));
    program.kill();
    program.waitForFinished();
}

void reportLaunches(const QString& platform) {
    constexpr int launches = 15;
    Series painted;
    Series filled;
    // The first fills the caches of the disk and of the fonts.
    launch(platform, painted, filled);
    painted = filled = {};
    for (int round = 0; round < launches; ++round)
        launch(platform, painted, filled);
    fmt::print("{} stored games, {} launches on {}: first paint median {:.0f} ms, best {:.0f}, worst {:.0f}; "
               "Home has the progress at median {:.0f} ms\n",
               Progress::glanceAtAll().size(), launches, platform.toStdString(), painted.median(),
               painted.percentile(0), painted.most(), filled.median());
}

} // namespace

void startup(Bench& bench) {
    constexpr int gamesOfEachKind = 250;
    const QTemporaryDir data;
    const QByteArray usualData = qgetenv("XDG_DATA_HOME");
    qputenv("XDG_DATA_HOME", data.path().toUtf8());
    const QString platform = qEnvironmentVariableIsEmpty("DISPLAY") ? "offscreen" : "xcb";
    reportLaunches(platform);
    for (const GameInfo& info : allGames())
        storeGames(info, gamesOfEachKind);
    const auto stored = Progress::glanceAtAll();
    bench.check(std::ranges::count_if(stored, [](const auto& game) { return game.second.hasMoves; }) ==
                    gamesOfEachKind * sizeOf(allGames()),
                "some of the games were not stored");
    reportLaunches(platform);
    qputenv("XDG_DATA_HOME", usualData);
}

} // namespace gridwright::bench
