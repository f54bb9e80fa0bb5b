#include "app/common/play/game_keeper.h"

#include "app/common/store/game_store.h"

namespace gridwright {

GameKeeper::GameKeeper(std::function<QJsonObject()> snapshot) : m_snapshot(std::move(snapshot)) {
    // Long enough for the move to be painted first, and short enough that a kill finds it on disk.
    m_delay.setInterval(40);
    m_delay.setSingleShot(true);
    connect(&m_delay, &QTimer::timeout, this, &GameKeeper::saveNow);
    connect(&GameStore::instance(), &GameStore::tried, this,
            [this](const Progress* file, const std::optional<QString>& failure) {
                if (file != m_file.get() || std::exchange(m_isFailing, failure.has_value()) == failure.has_value())
                    return;
                if (failure)
                    emit storingFailed(*failure);
                else
                    emit storingRecovered();
            });
}

Progress::Stored GameKeeper::open(const QByteArray& puzzle) {
    close();
    m_file = std::make_shared<Progress>(puzzle);
    Progress::Stored stored;
    if (const auto unstored = GameStore::instance().orphanOf(m_file->path())) {
        m_file = unstored->file;
        stored = {unstored->record, unstored->json, 0, {}};
    } else {
        stored = m_file->load();
    }
    m_record = stored.record;
    beginGame();
    emit recordChanged();
    return stored;
}

void GameKeeper::close() {
    flush();
    m_file.reset();
    m_isFailing = false;
}

void GameKeeper::saveSoon() {
    if (m_file && !m_delay.isActive()) m_delay.start();
}

void GameKeeper::flush() {
    if (m_delay.isActive()) saveNow();
}

void GameKeeper::saveNow() {
    m_delay.stop();
    if (m_file) GameStore::instance().put({m_file, m_snapshot(), m_record});
}

QJsonObject GameKeeper::switchGame() {
    flush();
    return m_file ? m_file->switchGame() : QJsonObject();
}

QString GameKeeper::setAside() { return m_file->setAside(tr("holds a game that cannot be played on this puzzle")); }

bool GameKeeper::addResult(const Record& result) {
    m_record.merge(result);
    emit recordChanged();
    saveSoon();
    return Record(m_recordToBeat).merge(result);
}

} // namespace gridwright
