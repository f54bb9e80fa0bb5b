#pragma once

#include <QCoreApplication>
#include <QJsonObject>
#include <optional>

namespace gridwright {

/// A player's bests on one puzzle.
struct Record {
    bool finished = false;
    int stars = 0;
    std::optional<qint64> score;
    std::optional<qint64> milliseconds;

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

    explicit Progress(const QByteArray& puzzle);

    QString path() const { return m_path; }
    /// Changes nothing on disk.
    Record peekRecord() const;
    Stored load();
    /// Turns to the game that has lain longest.
    QJsonObject switchGame();
    /// Returns the reason if it fails.
    std::optional<QString> save(const QJsonObject& game, Record record);
    /// Moves the file out of harm's way, and returns a sentence that says so.
    QString setAside(const QString& problem);

private:
    QString m_path;
    QString m_stamp;
};

} // namespace gridwright
