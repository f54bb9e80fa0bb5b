#include "app/shell/home/calendar_page.h"

#include "app/common/text.h"
#include "app/common/widgets/parts.h"
#include "app/shell/home/overview_page.h"
#include "app/shell/home/puzzle_card.h"
#include "app/shell/home/week_strip.h"

#include <QCalendarWidget>
#include <QTextCharFormat>

namespace gridwright {

class DayCalendar : public QCalendarWidget {
public:
    DayCalendar() {
        setAccessibleName(CalendarPage::tr("Past days"));
        setVerticalHeaderFormat(NoVerticalHeader);
        setDateEditEnabled(false);
        // The week of the daily puzzles gets harder from Monday on.
        setFirstDayOfWeek(Qt::Monday);
        for (const Qt::DayOfWeek day : {Qt::Saturday, Qt::Sunday})
            setWeekdayTextFormat(day, {});
        setMinimumHeight(360);
    }

    void setKept(std::set<QDate> kept) {
        m_kept = std::move(kept);
        updateCells();
    }
    /// The best stars in each game that was solved, as "B ★★☆".
    void setResults(QDate day, const QStringList& results) {
        m_results[day] = results;
        updateCell(day);
    }

protected:
    void paintCell(QPainter* painter, const QRect& rect, QDate day) const override {
        const Theme& theme = Theme::current();
        painter->save();
        painter->fillRect(rect, theme.surface);
        painter->setRenderHint(QPainter::Antialiasing);
        const QRectF cell = QRectF(rect).adjusted(2.5, 2.5, -2.5, -2.5);
        const bool isOnOffer = day <= maximumDate();
        if (day.month() == monthShown()) {
            const bool isChosen = day == selectedDate();
            painter->setPen(isChosen ? QPen(theme.accent, 2) : isOnOffer ? QPen(theme.border) : Qt::NoPen);
            painter->setBrush(isChosen ? theme.selection : theme.surface);
            painter->drawRoundedRect(cell, 7, 7);
            const QRectF inside = cell.adjusted(7, 4, -5, -3);
            painter->setFont(drawingFont(13, day == maximumDate() ? QFont::Bold : QFont::Normal));
            painter->setPen(isOnOffer ? theme.text : blend(theme.muted, theme.surface, 0.35));
            painter->drawText(inside, Qt::AlignLeft | Qt::AlignTop, QString::number(day.day()));
            painter->setFont(drawingFont(11));
            painter->setPen(theme.premise);
            if (m_results.contains(day))
                painter->drawText(inside, Qt::AlignLeft | Qt::AlignBottom, m_results.at(day).join('\n'));
            if (m_kept.contains(day)) paintKeptDay(*painter, inside.topRight() + QPointF(-8, 9), 8);
        }
        painter->restore();
    }

private:
    std::set<QDate> m_kept;
    std::map<QDate, QStringList> m_results;
};

CalendarPage::CalendarPage(QWidget* parent)
    : QWidget(parent), m_calendar(new DayCalendar), m_streak(label({}, "streak")), m_day(label({}, "title")) {
    std::vector<QWidget*> side{m_day};
    for (const GameInfo& game : gamesByName()) {
        side.push_back(m_cards.emplace_back(new PuzzleCard(game.name)));
        connect(m_cards.back(), &PuzzleCard::chosen, this, &CalendarPage::puzzleChosen);
    }
    side.push_back(nullptr);
    QWidget* cards = column(side);
    cards->layout()->setSpacing(12);
    cards->setFixedWidth(330);
    auto* body = new QHBoxLayout;
    body->setSpacing(24);
    auto* month = new QVBoxLayout;
    month->setSpacing(8);
    month->addWidget(m_calendar, 1);
    month->addWidget(
        paragraph(tr("A tick marks a day on which you won one of its puzzles. Past puzzles earn their stars, "
                     "but do not mend a streak. They get harder from Monday to Sunday."),
                  "muted"));
    body->addLayout(month, 1);
    body->addWidget(cards);
    auto* page = new QVBoxLayout(this);
    page->setContentsMargins({});
    page->setSpacing(12);
    page->addWidget(row({label(tr("Daily puzzles"), "figure"), nullptr, m_streak}));
    page->addLayout(body, 1);
    setFocusProxy(m_calendar);
    m_dayJob.runOnlyInSightOf(this);
    m_monthJob.runOnlyInSightOf(this);
    connect(m_calendar, &QCalendarWidget::selectionChanged, this, &CalendarPage::showDay);
    connect(m_calendar, &QCalendarWidget::currentPageChanged, this, &CalendarPage::surveyMonth);
    connect(m_calendar, &QCalendarWidget::activated, &m_cards.front()->actionButton(), &QPushButton::click);
}

void CalendarPage::showStanding(const Standing& standing, const QDateTime& now) {
    const Streak streak = streakIn(standing.journal, now);
    m_streak->setText(streak.longest > streak.days
                          ? tr("%1 · longest %2").arg(streakText(streak.days)).arg(streak.longest)
                          : streakText(streak.days));
    restyle(m_streak, "role", streak.days > 0 ? "streak" : "muted");
    m_calendar->setKept(streak.kept);
    if (m_calendar->maximumDate() != now.date()) {
        m_calendar->setMaximumDate(now.date());
        m_calendar->setSelectedDate(now.date());
    }
    showDay();
    surveyMonth();
}

void CalendarPage::showDay() {
    const auto offer = [this](const std::optional<Dailies>& dailies) {
        for (int index = 0; index < std::ssize(m_cards); ++index)
            m_cards[index]->offerDaily(dailies, index);
    };
    const QDate day = m_calendar->selectedDate();
    m_day->setText(locale().toString(day, tr("dddd d MMMM yyyy")));
    offer(std::nullopt);
    m_dayJob.start([day](const Control& control) { return gatherDailies(day, control); }, offer);
}

void CalendarPage::surveyMonth() {
    const QDate first(m_calendar->yearShown(), m_calendar->monthShown(), 1);
    const QDate last = std::min(first.addMonths(1).addDays(-1), m_calendar->maximumDate());
    m_monthJob.start(
        [this, first, last](const Control& control, const Job::Post& post) {
            for (QDate day = last; day >= first && !control.shouldStop(); day = day.addDays(-1)) {
                QStringList results;
                for (const Entry& entry : library::daily(day, control)->entries())
                    if (const int stars = Progress(identityOf(entry)).glance().record.stars; stars > 0)
                        results << gameOf(entry).name.left(1) + ' ' + starsText(stars);
                post([this, day, results] { m_calendar->setResults(day, results); });
            }
            return true;
        },
        [](bool) {});
}

} // namespace gridwright
