#pragma once

#include "app/battleships/play/hint.h"
#include "app/common/job.h"

namespace gridwright::battleships {

/// One thing that a learner reads or does on a board. It has no widgets.
class Activity : public QObject {
    Q_OBJECT
public:
    /// The game must outlive it.
    explicit Activity(Game& game) : m_game(game) {}

    /// Sets the game up.
    virtual void begin() = 0;
    /// Its part in a lesson, in a word or two.
    virtual QString caption() const = 0;
    Page page() const { return m_reading ? m_reading->page() : ownPage(); }
    /// Those to be ticked off in the tray.
    virtual Fleet shipsFound() const;

    /// What its two buttons say, and do. One that is not on offer says nothing.
    virtual QString nextAction() const = 0;
    virtual void next() = 0;
    virtual QString helpAction() const { return {}; }
    virtual void help() {}

    virtual bool takesMarks() const { return false; }
    /// To be called after each move. A move that will not do is taken back.
    virtual void judgeMove() {}
    virtual bool canUndo() const { return false; }
    virtual void undo() {}

    /// The argument that is being read, if any.
    const Hint* reading() const { return m_reading ? &*m_reading : nullptr; }
    void changeReading(const std::function<void(Hint&)>& change);
    Job& job() { return m_job; }

signals:
    void changed();
    void done();

protected:
    /// What is shown while no argument is being read.
    virtual Page ownPage() const = 0;
    Game& game() const { return m_game; }
    /// The game as it stands, with these words.
    Page pageSaying(const QString& heading, const QString& sentence) const;
    void beginFrom(const Puzzle& puzzle, const Marks& marks);
    void read(const Step& step) { m_reading.emplace(Advice{Advice::Kind::Step, {step}}, m_game); }
    void stopReading() { m_reading.reset(); }

private:
    Game& m_game;
    std::optional<Hint> m_reading;
    Job m_job;
};

} // namespace gridwright::battleships
