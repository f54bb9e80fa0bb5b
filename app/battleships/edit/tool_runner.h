#pragma once

#include "app/battleships/board_document.h"
#include "gridwright/unstable/battleships_tools.h"

namespace gridwright::battleships {

/// What a tool has to tell, perhaps with a way on that holds until the next edit.
struct ToolNotice {
    QString text;
    bool isTrouble = false;
    QString remedy{};
    std::function<void()> action{};
};

/// Runs the setter's tools on a worker. Each is one undo step, and says what of the setter's it has taken away.
class ToolRunner : public QObject {
    Q_OBJECT

public:
    explicit ToolRunner(BoardDocument& document);

    Job& job() { return m_job; }

    void shuffle();
    void fillInTheRest();
    void clear();
    void laySolution();
    void makeUnique();
    void removeSpareGivens();
    void aimFor(const Target& target);

signals:
    void started();
    void reported(const gridwright::battleships::ToolNotice& notice);

private:
    struct Tool {
        std::function<Reworked(const Draft&, std::uint64_t seed, const Control&)> work;
        /// Said if it finds nothing to change.
        QString idleText;
        std::optional<Target> target{};
        /// Whether it is asked for in order to take ships away, so that this is no news.
        bool removesShips = false;
    };

    void run(const Tool& tool);
    ToolNotice noticeOfChange(const Tool& tool, const Draft& before, const Draft& after);
    ToolNotice noticeOfHindrance(const Tool& tool, const Hindrance& hindrance);

    BoardDocument& m_document;
    /// What the running tool began with.
    Draft m_start;
    Job m_job;
};

} // namespace gridwright::battleships
