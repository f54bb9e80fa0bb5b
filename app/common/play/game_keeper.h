#pragma once

#include "app/common/store/progress.h"

#include <QTimer>
#include <functional>
#include <memory>

namespace gridwright {

/// Keeps one puzzle's game and record on disk while it is played.
class GameKeeper : public QObject {
    Q_OBJECT
public:
    /// `snapshot` gives the game as it stands. It is not called after `close`.
    explicit GameKeeper(std::function<QJsonObject()> snapshot);

    /// Turns to the progress of a puzzle, given as text that says all that matters about it.
    Progress::Stored open(const QByteArray& puzzle);
    /// Hands over what is not yet on disk, and turns away from the puzzle.
    void close();
    void saveSoon();
    /// Does now what `saveSoon` would do later.
    void flush();

    /// Turns to the game that another window left on this puzzle.
    QJsonObject switchGame();
    /// For a file whose game makes no sense. Returns a sentence that says where it now is.
    QString setAside();

    const Record& record() const { return m_record; }
    /// From here on, results are held against the record as it now is.
    void beginGame() { m_recordToBeat = m_record; }
    /// Keeps a result, and returns whether it is a personal best. A game may report again once more is known of it.
    bool addResult(const Record& result);

signals:
    void recordChanged();
    void storingFailed(const QString& reason);
    void storingRecovered();

private:
    void saveNow();

    std::function<QJsonObject()> m_snapshot;
    std::shared_ptr<Progress> m_file;
    Record m_record;
    Record m_recordToBeat;
    QTimer m_delay;
    bool m_isFailing = false;
};

} // namespace gridwright
