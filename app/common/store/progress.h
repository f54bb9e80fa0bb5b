#pragma once

#include "app/common/store/aids.h"

#include <QCoreApplication>
#include <QDateTime>
#include <QJsonObject>
#include <map>
#include <optional>

namespace gridwright {

/// A player's bests on one puzzle.
struct Record {
    bool finished = false;
    int stars = 0;
    std::optional<qint64> score;
    /// The quickest of the wins that earned those stars.
    std::optional<qint64> milliseconds;
    /// Whether some win was unaided. Records from before that was noted do not say.
    bool isUnaided = false;
    /// When each kind of help was last had on this puzzle, in seconds since 1970.
    std::map<Aid, qint64> aidedAt{};

    /// Keeps the better of each, and returns whether any improved on an earlier win.
    bool merge(const Record& other);
    /// "★★☆ 4:07".
    QString text() const;
};

/// The file that holds one puzzle's record and its games in progress. It is named by a hash of the puzzle, so an
/// edited puzzle starts afresh. Several running copies may share it: records are merged, and a copy replaces only the
/// very game that it loaded or last saved.
class Progress {
    Q_DECLARE_TR_FUNCTIONS(Progress)

public:
    struct Stored {
        Record record;
        /// The latest game, or nothing.
        QJsonObject game;
        int otherGames = 0;
        /// What became of a file that could not be used.
        QString notice;
    };

    /// What a file says at a glance.
    struct Glance {
        Record record;
        /// Whether its latest game has moves, and whether that game is over.
        bool hasMoves = false;
        bool isOver = false;
        qint64 milliseconds = 0;
        /// The puzzle in the native format. Version 1 does not hold it.
        QString puzzle{};
        QDateTime saved{};

        bool isInPlay() const { return hasMoves && !isOver; }
    };

    explicit Progress(const QByteArray& puzzle);

    /// The hash that names a puzzle's file.
    static QString keyOf(const QByteArray& puzzle);
    QString key() const;
    QString path() const { return m_path; }
    /// These change nothing on disk.
    Glance glance() const;
    /// Every puzzle's, by its key.
    static std::map<QString, Glance> glanceAtAll();
    Stored load();
    /// Turns to the game that has lain longest.
    QJsonObject switchGame();
    /// With no game, only the record is added to. Returns the reason if it fails.
    std::optional<QString> save(const QJsonObject& game, Record record);
    /// Moves the file out of harm's way, and returns a sentence that says so.
    QString setAside(const QString& problem);

private:
    QString m_path;
    QString m_stamp;
};

} // namespace gridwright
