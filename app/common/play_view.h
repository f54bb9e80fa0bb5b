#pragma once

#include "app/common/board/board_layout.h"
#include "app/common/document.h"
#include "app/common/mode_view.h"
#include "app/common/store/progress.h"

#include <QTimer>

class QLabel;

namespace gridwright {

class GameClock;

/// What playing either game shares: the clock, the record, a card for messages, and a game that is kept on disk.
class PlayView : public ModeView {
    Q_OBJECT

public:
    explicit PlayView(Document& document);

protected:
    /// Takes up the document's puzzle if it is not the one being played. Called when the view comes into sight.
    virtual void follow() = 0;
    virtual QJsonObject gameAsJson() const = 0;
    /// Starts a stored game, or a new one if the object is empty. Returns false, changing nothing, if it is not a
    /// possible game on this puzzle.
    virtual bool loadGame(const QJsonObject& game) = 0;

    /// Turns to the progress of a puzzle, given as text that says all that matters about it.
    void openProgress(const QByteArray& puzzle);
    /// Writes out what is not yet on disk, and turns away from the puzzle. A subclass calls it when it is destroyed.
    void closeProgress();
    void saveSoon();
    const Record& record() const { return m_record; }
    /// Keeps a finished game's result, and returns whether it is a personal best.
    bool addResult(const Record& result);

    GameClock* clock() const { return m_clock; }
    /// The clock with the personal best beside it.
    QWidget* clockRow() const { return m_clockRow; }
    QWidget* messageCard(const std::vector<QWidget*>& extras = {});
    void say(const QString& heading, const QString& text);
    /// The puzzle's own note and credit, as a paragraph to put before other text.
    QString noteText() const;
    /// Covers the board if the clock is paused, and returns whether it did.
    bool paintPause(QPainter& painter, const BoardLayout& layout, const Theme& theme) const;
    /// Ends a pause, and returns whether there was one.
    bool resume();

    void showEvent(QShowEvent* event) override;

private:
    void load(const QJsonObject& game);
    void save();
    void showRecord();

    Document& m_played;
    GameClock* m_clock;
    QLabel* m_best;
    QWidget* m_clockRow;
    QLabel* m_heading;
    QLabel* m_message;
    std::optional<Progress> m_progress;
    Record m_record;
    QTimer m_saveDelay;
};

} // namespace gridwright
