#pragma once

#include "app/battleships/question.h"
#include "app/battleships/solve/outline.h"
#include "app/common/job.h"

namespace gridwright::battleships {

/// A proof, or the reply to a question, as it comes from the worker. It has no widgets.
class Argument : public QObject {
    Q_OBJECT
public:
    explicit Argument(const Puzzle& puzzle);

    void prove(const Puzzle& puzzle);
    void answer(const Question& question);

    Job& job() { return m_job; }
    const Timeline& timeline() const { return *m_timeline; }
    const Outline& outline() const { return m_outline; }
    /// What is said before the first step.
    const QString& heading() const { return m_heading; }
    const QString& text() const { return m_text; }

    /// Where the reader can go from there: to a key idea, or to another question.
    struct Link {
        QString text;
        std::variant<int, Case> rowOrGuess;

        bool isKeyIdea() const { return std::holds_alternative<int>(rowOrGuess); }
    };
    const std::vector<Link>& links() const { return m_links; }

    /// What the reader should be told apart from the steps.
    struct Notice {
        QString text;
        bool isTrouble = false;
        /// Whether editing the board is the way out.
        bool blamesBoard = false;
    };

signals:
    /// The timeline and the outline are new objects.
    void begun();
    void grew();
    void finished(const gridwright::battleships::Argument::Notice& notice);

private:
    void begin(Scene start);
    /// Opens on the key ideas, unless there is a heading already.
    void finish(const Proof& proof, const Notice& notice);

    std::unique_ptr<Timeline> m_timeline;
    Outline m_outline;
    QString m_heading;
    QString m_text;
    std::vector<Link> m_links;
    Job m_job;
};

} // namespace gridwright::battleships
