#pragma once

#include "app/battleships/learn/challenge.h"

namespace gridwright::battleships {

/// The first lesson: the counts, the pieces and the fleet, each learnt by making the marks that it gives.
class RulesLesson : public Challenge {
    Q_DECLARE_TR_FUNCTIONS(RulesLesson)
public:
    struct Task {
        QString heading;
        QString text;
        Mark mark = Mark::Water;
        std::vector<Cell> cells;
        /// What it rests on.
        std::vector<Cell> focus{};
        std::vector<Line> lines{};
    };

    /// The puzzle is that of `firstLesson`.
    RulesLesson(Game& game, Puzzle puzzle);

    void begin() override;
    QString caption() const override;
    /// The one that is asked for now. There is one until `done`.
    const Task& task() const { return m_tasks[m_task]; }

private:
    Page prompt() const override;
    void takeRightMarks(const Game::Changes& made) override;
    bool canFollow(const Case& branch) const override { return branch.steps.size() == 1; }
    bool isDone(const Task& wanted) const;

    Puzzle m_puzzle;
    std::vector<Task> m_tasks;
    std::size_t m_task = 0;
};

} // namespace gridwright::battleships
