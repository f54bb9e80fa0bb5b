#pragma once

#include "app/common/mode_view.h"
#include "app/common/playback.h"
#include "app/jump/course/course_page.h"

class QPushButton;

namespace gridwright {
class Figure;
}

namespace gridwright::jump {

class Inks;

/// The open page of the course: its level, which can be painted on, its figure and its words.
class CourseStage : public ModeView {
    Q_DECLARE_TR_FUNCTIONS(jump::CourseStage)

public:
    /// Both must outlive it.
    CourseStage(Course& course, Inks& inks);

    bool canUndo() const override { return m_course.history().canUndo(); }
    bool canRedo() const override { return m_course.history().canRedo(); }
    void undo() override { m_course.travel(-1); }
    void redo() override { m_course.travel(1); }
    Picture picture() const override;
    Scene scene() const;
    /// Until the next edit.
    void warn(const QString& text);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    CoursePage& page() const { return *m_pages.at(static_cast<int>(m_course.subject())); }
    bool hasInsight() const { return m_course.insight() != nullptr; }
    void buildPanel();
    void touch(Cell cell, char ink);
    void turn();
    void refresh();
    void showMoment();
    void shareHeight();

    Course& m_course;
    Inks& m_inks;
    Playback m_playback;
    std::array<CoursePage*, subjectCount> m_pages;
    Figure* m_figure;
    TransportBar* m_transport;
    QPushButton* m_back = nullptr;
    QPushButton* m_next = nullptr;
    char m_strokeInk = '.';
};

} // namespace gridwright::jump
