#include "app/common/store/game_store.h"

#include "app/common/local_time.h"

#include <QCoreApplication>

namespace gridwright {

GameStore::GameStore(QObject* parent) : QObject(parent) {
    m_retry.setInterval(2000);
    m_retry.setSingleShot(true);
    connect(&m_retry, &QTimer::timeout, this, &GameStore::flush);
}

GameStore& GameStore::instance() {
    static auto* const store = new GameStore(QCoreApplication::instance());
    return *store;
}

void GameStore::put(Game game) {
    std::erase_if(m_held, [&](const Game& held) { return held.file == game.file; });
    m_held.push_back(std::move(game));
    flush();
}

void GameStore::noteAid(const QByteArray& puzzle, Aid aid) {
    Game help{std::make_shared<Progress>(puzzle), {}, {}};
    help.record.aidedAt[aid] = localNow().toSecsSinceEpoch();
    emit aided(help.file->path(), help.record);
    put(std::move(help));
}

void GameStore::changeJournal(Journal::Change change) {
    m_journalChanges.push_back(std::move(change));
    flush();
}

std::optional<GameStore::Game> GameStore::orphanOf(const QString& path) const {
    for (const Game& held : m_held)
        if (held.file.use_count() == 1 && held.file->path() == path && !held.json.isEmpty()) return held;
    return std::nullopt;
}

std::optional<QString> GameStore::flush() {
    std::optional<QString> lastFailure;
    for (const Game& game : std::exchange(m_held, {})) {
        const std::optional<QString> failure = game.file->save(game.json, game.record);
        if (failure) {
            m_held.push_back(game);
            lastFailure = failure;
        }
        emit tried(game.file.get(), failure);
    }
    if (const auto failure = m_journalChanges.empty() ? std::nullopt : Journal::update(m_journalChanges))
        lastFailure = failure;
    else
        m_journalChanges.clear();
    if (lastFailure) m_retry.start();
    return lastFailure;
}

} // namespace gridwright
