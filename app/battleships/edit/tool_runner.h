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

    /// A notice says where to find ships that are out of sight.
    void setShipsInSight(bool areInSight) { m_areShipsInSight = areInSight; }

    void shuffle();
    void fillInTheRest();
    void clear();
    void laySolution();
    void makeUnique();
    void removeSpareGivens();
    void aimFor(const Target& target);

signals:
    void started();
    void aiming(const gridwright::battleships::Target& target);
    void reported(const gridwright::battleships::ToolNotice& notice);

private:
    /// What a tool is asked for, and so is no news.
    enum class Purpose : std::uint8_t { Clues, Laying, Clearing };
    struct Tool {
        Purpose purpose;
        std::function<Reworked(const Draft&, std::uint64_t seed, const Control&)> work;
        /// Said if it finds nothing to change.
        QString idleText;
        std::optional<Target> target{};
    };

    void run(const Tool& tool);
    ToolNotice noticeOfChange(const Tool& tool, const Draft& before, const Draft& after);
    ToolNotice noticeOfHindrance(const Tool& tool, const Hindrance& hindrance);

    BoardDocument& m_document;
    /// What the running tool began with.
    Draft m_start;
    bool m_areShipsInSight = false;
    Job m_job;
};

} // namespace gridwright::battleships
