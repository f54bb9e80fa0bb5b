#pragma once

#include "app/common/board/board_layout.h"
#include "app/common/document.h"
#include "app/common/mode_view.h"
#include "app/common/play/game_keeper.h"

#include <QPushButton>
#include <QTimer>

class QLabel;

namespace gridwright {

class Coach;
class GameClock;

/// What the two Play views share: the clock, the record, the coach's card, and the way on from a finished game.
class PlayView : public ModeView {
    Q_OBJECT
public:
    explicit PlayView(Document& document);

    /// Hands the game to the store now, if it has changed.
    void storeGame() { m_keeper.flush(); }
    /// Whether the way on leads to the puzzle's pack, as no other puzzle follows there.
    void setLastOfPack(bool isLast);

protected:
    /// Sets up a new game on the document's puzzle. Returns the puzzle's identity, or nothing if it cannot be played.
    virtual std::optional<QByteArray> takeUpPuzzle() = 0;
    virtual QJsonObject gameAsJson() const = 0;
    /// Starts a stored game, or a new one if the object is empty. Returns false, changing nothing, if it is not a
    /// possible game on this puzzle.
    virtual bool loadGame(const QJsonObject& game) = 0;

    GameKeeper& keeper() { return m_keeper; }
    /// Whether the game is on the document's present puzzle, which it may not be while the view is out of sight.
    bool isCurrent() const { return m_playedRevision == m_played.puzzleRevision(); }
    /// A subclass calls it when it is destroyed, while it can still give its game.
    void putGameAway();
    /// To be called when the player has changed the game.
    void noteMove(bool isOver);

    GameClock* clock() const { return m_clock; }
    /// Whether the game is unaided, and the personal best. The clock is out of sight until a view gives it a place.
    QWidget* standingRow() const { return m_standingRow; }
    /// Shows what a coach says.
    QWidget* cardFor(const Coach& coach, QWidget* links = nullptr);
    /// "Next puzzle" and "Play again". The first stands out if the player is done, and otherwise the second, which
    /// can then have a caption of its own.
    QWidget* endRow() const { return m_endRow; }
    void stressEndRow(bool isDone, const QString& retryCaption = {});
    void setNextCaption(const QString& caption);
    /// Enter on the board presses the one that stands out, while they are in sight.
    bool takeEndKey(const QKeyEvent& event);
    /// Covers the board if the clock is paused, and returns whether it did.
    bool paintPause(QPainter& painter, const BoardLayout& layout, const Theme& theme) const;
    /// Ends a pause, and returns whether there was one.
    bool resume();

    void playAgain();

    void showEvent(QShowEvent* event) override;
    /// Stores the game, as Home may be what comes into sight.
    void hideEvent(QHideEvent* event) override;

private:
    void catchUpWithDocument();
    void load(const QJsonObject& game);
    void showStanding();

    Document& m_played;
    std::optional<Revision> m_playedRevision;
    GameKeeper m_keeper;
    About m_shownAbout;
    GameClock* m_clock;
    /// The puzzle in the native format, by which Home finds the way back to a game.
    QString m_puzzleText;
    QLabel* m_aided;
    QLabel* m_best;
    QWidget* m_standingRow;
    QPushButton* m_next;
    QPushButton* m_again;
    QWidget* m_endRow;
    QString m_nextCaption = m_next->text();
    bool m_isLastOfPack = false;
};

} // namespace gridwright
