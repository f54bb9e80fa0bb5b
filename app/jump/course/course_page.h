#pragma once

#include "app/common/playback.h"
#include "app/jump/course/course.h"
#include "app/jump/paint/scene.h"

#include <QCoreApplication>
#include <QWidget>

class QBoxLayout;
class QLabel;
class QSlider;

namespace gridwright::jump {

/// One page of the course: its words and controls, what it draws on the board, and the figure under that. The virtual
/// functions are called only while the page is open and the course has an insight.
class CoursePage : public QWidget {
    Q_OBJECT

public:
    /// Brings the words and the controls up to date.
    virtual void refresh() = 0;
    virtual Scene scene() const = 0;
    virtual void paintFigure(QPainter& painter, const QRectF& room, const Theme& theme) const = 0;
    virtual void pickInFigure(QPointF, const QRectF&) {}

    /// For a page that is played step by step.
    virtual bool isPlayed() const { return false; }
    virtual int steps() const { return 0; }
    virtual QString captionAfter(int) const { return {}; }

signals:
    /// A control of its own has changed what it draws.
    void varied();

protected:
    CoursePage(Course& course, Playback& playback, const QString& title, const QString& introduction);

    Course& course() const { return m_course; }
    const Insight& insight() const { return *m_course.insight(); }
    Playback& playback() const { return m_playback; }
    /// How many steps have been begun.
    int stepsBegun() const { return std::min(m_playback.step() + 1, steps()); }

    /// These go one under another, in the order of the calls.
    void addPart(QWidget* part);
    /// A slider with its caption, which is returned in `caption`.
    QSlider* addSlider(const QString& name, QLabel*& caption, const std::function<void(int)>& moved);
    /// The box that says what the figure now shows, and the sentence under it that says what to try.
    void addFindings(const QString& invitation);
    void showFindings(const QString& heading, const QString& text);

private:
    Course& m_course;
    Playback& m_playback;
    QBoxLayout* m_layout;
    QLabel* m_heading;
    QLabel* m_findings;
};

/// Sets a slider without reporting it.
void showValue(QSlider* slider, int least, int most, int value);

/// For the figure of a page that has nothing to draw.
void paintNotice(QPainter& painter, const QRectF& room, const Theme& theme, const QString& text);

CoursePage* makeTablePage(Course& course, Playback& playback);
CoursePage* makeTooSlowPage(Course& course, Playback& playback);
CoursePage* makeCostPage(Course& course, Playback& playback);
CoursePage* makeOneStayPage(Course& course, Playback& playback);
CoursePage* makeArrivalsPage(Course& course, Playback& playback);
CoursePage* makeProgramPage(Course& course, Playback& playback);

} // namespace gridwright::jump
