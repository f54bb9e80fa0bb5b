#include "app/common/play/game_keeper.h"

#include "app/common/local_time.h"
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
    connect(&GameStore::instance(), &GameStore::aided, this, [this](const QString& path, const Record& help) {
        if (!m_file || m_file->path() != path) return;
        m_record.merge(help);
        emit recordChanged();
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
    beginGame(stored.game);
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
    if (!m_file) return;
    QJsonObject game = m_snapshot();
    game["attempt"] = m_attempt.toJson();
    game["saved"] = localNow().toString(Qt::ISODateWithMs);
    GameStore::instance().put({m_file, game, m_record});
}

QJsonObject GameKeeper::switchGame() {
    flush();
    return m_file ? m_file->switchGame() : QJsonObject();
}

QString GameKeeper::setAside() { return m_file->setAside(tr("holds a game that cannot be played on this puzzle")); }

void GameKeeper::beginGame(const QJsonObject& game) {
    m_recordToBeat = m_record;
    // A game that stands at its start begins now, however long ago it was opened.
    m_attempt = Attempt::fromJson(game["at"].toInt() > 0 ? game["attempt"].toObject() : QJsonObject());
    emit recordChanged();
}

bool GameKeeper::addResult(Record result) {
    // Nobody knows what help a game had that ended before such things were noted.
    result.isUnaided &= m_attempt.finished.isValid();
    m_record.merge(result);
    emit recordChanged();
    saveSoon();
    return Record(m_recordToBeat).merge(result);
}

void GameKeeper::addWin(Win win) {
    if (!m_file || !m_attempt.finished.isValid()) return;
    win.id = m_attempt.id;
    win.puzzle = m_file->key();
    win.begun = m_attempt.begun;
    win.finished = m_attempt.finished;
    GameStore::instance().changeJournal([win](Journal& journal) { journal.add(win); });
}

void GameKeeper::noteAid(Aid aid) {
    m_attempt.aids.insert(aid);
    noteAidForLater(aid);
}

void GameKeeper::noteAidForLater(Aid aid) {
    m_record.aidedAt[aid] = localNow().toSecsSinceEpoch();
    emit recordChanged();
    saveSoon();
}

void GameKeeper::noteNewMove(bool endsGame) {
    m_attempt.aids = aidsSoFar();
    if (endsGame) m_attempt.finished = localNow();
}

} // namespace gridwright
