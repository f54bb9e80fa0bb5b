#pragma once

#include "app/battleships/question.h"
#include "app/common/document.h"
#include "gridwright/unstable/battleships_locks.h"
#include "gridwright/unstable/battleships_training.h"

#include <QCoreApplication>

namespace gridwright::battleships {

class BoardDocument : public DocumentOf<Draft> {
    Q_DECLARE_TR_FUNCTIONS(BoardDocument)

public:
    explicit BoardDocument(const formats::Entry& entry);

    const Puzzle& puzzle() const { return state().puzzle; }
    /// Each is absent until it has been worked out for the present board; a rank, also if the board is not proper.
    const std::optional<Verdict>& verdict() const { return m_verdict; }
    std::optional<Rank> rank() const { return m_rank; }
    const std::optional<Workload>& workload() const { return m_workload; }
    /// The outermost steps of a proper board's proof. They come with the workload.
    const std::vector<Step>& path() const { return m_path; }
    QString grade() const override;
    QByteArray identity() const override;
    /// The drawn ships, if they solve the board.
    std::optional<Marks> drawnAnswer() const;
    /// Whether it has counts that do not come from the drawn ships, as typed ones do not.
    bool hasOwnCounts() const;
    formats::Entry entry() const override;

    /// The draft is the ships that are not locked, of a fleet that is partly laid or does not solve the board.
    QString draftText() const override;
    QJsonArray draftAsJson() const override;
    void restoreDraft(const QJsonArray& ships) override;
    QString status() const override;
    void assess() override;

    /// Leaves a question for Solve, whose view may not have been made yet.
    void ask(Question question) { m_question = std::move(question); }
    std::optional<Question> takeQuestion() { return std::exchange(m_question, std::nullopt); }

    /// Whether it is a board of the course, opened from there.
    bool isLesson() const;
    /// Whether Play begins with the lesson: when it was asked for, or else if there is no game to go on with.
    bool opensWithLesson() const;
    void askForLesson() { m_wantsLesson = true; }
    /// Ends the lesson, perhaps with marks for the game to go on from.
    void leaveLesson(std::optional<Marks> headStart);
    std::optional<Marks> takeHeadStart() { return std::exchange(m_headStart, std::nullopt); }

private:
    bool isSamePuzzle(const Draft& one, const Draft& other) const override { return one.puzzle == other.puzzle; }

    formats::Entry m_original;
    std::optional<Verdict> m_verdict;
    std::optional<Rank> m_rank;
    std::optional<Workload> m_workload;
    std::vector<Step> m_path;
    std::optional<Question> m_question;
    std::optional<bool> m_wantsLesson;
    std::optional<Marks> m_headStart;
};

} // namespace gridwright::battleships
