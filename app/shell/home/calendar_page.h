#pragma once

#include "app/common/job.h"
#include "app/shell/home/standing.h"

#include <QWidget>

class QLabel;

namespace gridwright {

class DayCalendar;
class PuzzleCard;

/// The daily puzzles of past days, with those that were solved.
class CalendarPage : public QWidget {
    Q_OBJECT
public:
    explicit CalendarPage(QWidget* parent);

    void showStanding(const Standing& standing, const QDateTime& now);

signals:
    void puzzleChosen(const gridwright::library::Place& place);

private:
    void showDay();
    /// A record is filed by its puzzle, so each day's puzzles are made in order to find theirs.
    void surveyMonth();

    DayCalendar* m_calendar;
    QLabel* m_streak;
    QLabel* m_day;
    std::vector<PuzzleCard*> m_cards;
    Job m_dayJob;
    Job m_monthJob;
};

} // namespace gridwright
