#pragma once

#include "app/battleships/board_document.h"
#include "app/battleships/learn/activity_view.h"

#include <deque>

class QLabel;

namespace gridwright::battleships {

/// What Play shows first on a board of the course. When the lesson is through, it leaves the board to be finished as
/// an ordinary game.
class LessonView : public ActivityView {
    Q_DECLARE_TR_FUNCTIONS(LessonView)
public:
    /// The document must be a lesson.
    explicit LessonView(BoardDocument& document);

private:
    void prepare(Technique technique);
    void goOn();
    void leave(std::optional<Marks> headStart);
    void showProgress() final;

    BoardDocument& m_document;
    std::optional<Technique> m_technique;
    std::deque<std::unique_ptr<Activity>> m_toCome;
    Job m_preparing;
    QLabel* m_progress;
};

} // namespace gridwright::battleships
