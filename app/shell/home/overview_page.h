#pragma once

#include "app/shell/home/standing.h"

#include <QWidget>

class QLabel;

namespace gridwright {

class ProgressRow;
class PuzzleCard;
class WeekStrip;
struct Streak;

/// The front of Home: what to go on with, today's puzzles, and the progress in each game.
class OverviewPage : public QWidget {
    Q_OBJECT
public:
    explicit OverviewPage(QWidget* parent);

    void showStanding(const Standing& standing, const QDateTime& now);
    void showDailies(const std::optional<Dailies>& dailies);

signals:
    void puzzleChosen(const gridwright::library::Place& place);
    void sectionRequested(int section);
    void practiceRequested(const QString& topic);
    void toolRequested(const QString& tool);
    /// With a `GameInfo::id`.
    void newPuzzleRequested(const std::string& game);
    void calendarRequested();
    void historyRequested();
    void packChosen(const gridwright::SharedShelf& pack);
    void newPackRequested();
    void pasteRequested();
    void openRequested();

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    QWidget* makeHead();
    void fitHead();
    QWidget* makeCards();
    QWidget* makeGamePanel(const GameInfo& game);
    QWidget* makeOwnPanel();
    QWidget* makeDropZone();
    ProgressRow* makeShelfRow(int section);
    void showDay(const Streak& streak, QDate today);
    void showPacks(const Standing& standing);
    void showLead(const Standing& standing);
    void showPractice(const Journal& journal);

    struct Practice {
        ProgressRow* row = nullptr;
        std::vector<Topic> topics;
        /// The one that the row leads to.
        QString topic;
    };

    std::vector<library::Section> m_sections = library::sections();
    QLabel* m_date = nullptr;
    QLabel* m_totals = nullptr;
    WeekStrip* m_week = nullptr;
    QLabel* m_streak = nullptr;
    PuzzleCard* m_lead = nullptr;
    std::vector<PuzzleCard*> m_dailies;
    /// By section.
    std::map<int, ProgressRow*> m_shelfRows;
    std::vector<std::pair<ProgressRow*, SharedShelf>> m_packRows;
    /// By game.
    std::map<std::string, Practice> m_practices;
};

/// "6 days in a row", or how to begin.
QString streakText(int days);

} // namespace gridwright
