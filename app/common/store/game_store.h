#pragma once

#include "app/common/store/progress.h"

#include <QTimer>
#include <memory>

namespace gridwright {

/// Writes games to their progress files. One that cannot be written, as on a full disk, is held and tried again until
/// it can, even if its tab has closed meanwhile.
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
    /// A held game of this file that nobody is playing any more.
    std::optional<Game> orphanOf(const QString& path) const;
    /// Tries all held games now, and returns the reason if one is still not on disk.
    std::optional<QString> flush();

signals:
    /// With the reason if it failed.
    void tried(const gridwright::Progress* file, const std::optional<QString>& failure);

private:
    explicit GameStore(QObject* parent);

    std::vector<Game> m_held;
    QTimer m_retry;
};

} // namespace gridwright
