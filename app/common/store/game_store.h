#pragma once

#include "app/common/store/journal.h"
#include "app/common/store/progress.h"

#include <QTimer>
#include <memory>

namespace gridwright {

/// Writes games to their progress files, and changes to the journal. What cannot be written, as on a full disk, is held
/// and tried again until it can, even if its tab has closed meanwhile.
class GameStore : public QObject {
    Q_OBJECT
public:
    struct Game {
        std::shared_ptr<Progress> file;
        QJsonObject json;
        Record record;
    };

    static GameStore& instance();

    /// Takes the place of any game that is held for the same `Progress`.
    void put(Game game);
    /// Notes help on a puzzle, whether or not a game on it is open.
    void noteAid(const QByteArray& puzzle, Aid aid);
    void changeJournal(Journal::Change change);
    /// A held game of this file that nobody is playing any more.
    std::optional<Game> orphanOf(const QString& path) const;
    /// Tries all held games now, and returns the reason if one is still not on disk.
    std::optional<QString> flush();

signals:
    /// With the reason if it failed.
    void tried(const gridwright::Progress* file, const std::optional<QString>& failure);
    /// With no more than the help in the record.
    void aided(const QString& path, const gridwright::Record& record);

private:
    explicit GameStore(QObject* parent);

    std::vector<Game> m_held;
    std::vector<Journal::Change> m_journalChanges;
    QTimer m_retry;
};

} // namespace gridwright
