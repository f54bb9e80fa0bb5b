#pragma once

#include "app/battleships/checking/checked_board.h"
#include "app/battleships/clues/faults.h"
#include "app/common/job.h"

#include <QJsonObject>

namespace gridwright::battleships {

/// What reads pictures. It is called on a worker.
struct Scanner {
    std::function<decltype(scanBoards)> findBoards = scanBoards;
    std::function<decltype(scanBoardAt)> readBoardAt = scanBoardAt;
};

/// The boards of one picture while they are read and corrected, with a verdict on the one in hand.
class PictureCheck : public QObject {
    Q_OBJECT

public:
    /// It holds no solution, so that nothing can give one away.
    struct Finding {
        Status status = Status::GaveUp;
        /// Of a board with no solution whose sums are right.
        std::optional<Clash> clash{};
        /// Whether the board had a solution until one given was changed. The clash is then that given alone.
        bool blamesChange = false;
    };

    explicit PictureCheck(Scanner scanner = {});

    /// Looks for its boards, unless that was done before it was stored.
    void setPicture(const QImage& picture);
    bool hasPicture() const { return !m_picture.isNull(); }
    void findBoards();
    bool isReading() const { return m_reading.isRunning(); }
    /// Whether that is the search for boards, and no reading between corners.
    bool isSearching() const { return isReading() && m_isSearch; }
    /// Whether a search for boards has run to its end.
    bool wasSearched() const { return m_wasSearched; }
    /// Why the last attempt to read came to nothing, in whole sentences; or empty.
    const QString& trouble() const { return m_trouble; }

    const std::vector<CheckedBoard>& boards() const { return m_boards; }
    /// One past the last while a board that was missed is being given its corners, and `board` is then null.
    int current() const { return m_current; }
    const CheckedBoard* board() const { return m_current < std::ssize(m_boards) ? &m_boards[m_current] : nullptr; }
    void choose(int board);
    /// Changes the board in hand, if there is one.
    void change(const std::function<void(CheckedBoard&)>& change);

    /// Where the user has put them, or else where they were found, or else a first offer.
    QPolygonF corners() const;
    bool areCornersRead() const { return board() && (!m_placed || m_wasPlacedRead); }
    void moveCorners(const QPolygonF& corners);
    /// Reads the board in hand again, or a new one. With no `size`, the columns and rows are counted.
    void readAtCorners(std::optional<QSize> size);

    /// A doubt about the whole of a board without its one solution ends when corrections have given it that.
    bool isOpen(int doubt) const;
    std::vector<int> openDoubts() const;
    /// Absent while it is worked out.
    const std::optional<Finding>& finding() const { return m_finding; }

    bool canUndo() const;
    bool canRedo() const { return board() && board()->canRedo(); }
    void undo();
    void redo();

    QJsonObject toJson() const;
    void restore(const QJsonObject& json);

    Job& readingJob() { return m_reading; }
    Job& judgingJob() { return m_judging; }
    void judge();

signals:
    void changed();
    /// A search has found boards. It comes after `changed`.
    void boardsFound();

private:
    void dropCorners();
    void fail(const QString& trouble);
    void announce();

    Scanner m_scanner;
    QImage m_picture;
    bool m_isSearch = false;
    bool m_wasSearched = false;
    QString m_trouble;
    std::vector<CheckedBoard> m_boards;
    int m_current = 0;
    /// They stay put when they have been read: the reader would pull them back from each small move.
    std::optional<QPolygonF> m_placed;
    bool m_wasPlacedRead = false;
    std::optional<Puzzle> m_judged;
    std::optional<Finding> m_finding;
    /// A reading that was found to lack its one solution, where the corrected board has it.
    std::optional<Puzzle> m_mended;
    Job m_reading;
    Job m_judging;
};

} // namespace gridwright::battleships
