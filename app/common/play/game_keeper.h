#pragma once

#include "app/common/play/attempt.h"
#include "app/common/store/journal.h"

#include <QTimer>
#include <functional>
#include <memory>

namespace gridwright {

/// Keeps one puzzle's game and record on disk while it is played, and knows what help the game has had.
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
    /// Turns to a stored game, or to a new one if the object is empty. From here on, results are held against the
    /// record as it now is.
    void beginGame(const QJsonObject& game = {});
    /// Keeps a result, and returns whether it is a personal best. A game may report again once more is known of it.
    bool addResult(Record result);
    /// Enters the game in the journal, if it is known when it ended. The keeper fills in what it knows.
    void addWin(Win win);

    /// Help that this game gets now.
    void noteAid(Aid aid);
    /// Help that only later moves can profit from.
    void noteAidForLater(Aid aid);
    /// To be called for a move that the player makes, and not for one that is undone or redone. It is made with all the
    /// help had so far; so looking at the answer after a win takes nothing from that win.
    void noteNewMove(bool endsGame);
    /// What the moves were made with, and what the next would be.
    const Aids& aids() const { return m_attempt.aids; }
    Aids aidsSoFar() const { return m_attempt.aidsWith(m_record); }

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
    Attempt m_attempt = Attempt::fromJson({});
    QTimer m_delay;
    bool m_isFailing = false;
};

} // namespace gridwright
