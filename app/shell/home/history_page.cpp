#include "app/shell/home/history_page.h"

#include "app/common/export/seedless.h"
#include "app/common/text.h"
#include "app/common/theme.h"
#include "app/common/widgets/parts.h"
#include "app/entries/entries.h"
#include "app/shell/home/progress_row.h"

#include <QGridLayout>
#include <span>

namespace gridwright {
namespace {

/// The latest times as bars, oldest first, with the best among them stressed.
class TimeBars : public QWidget {
public:
    explicit TimeBars(const Bests& bests) : m_best(bests.best().value_or(0)) {
        const auto shown = std::span(bests.times).last(std::min<std::size_t>(most, bests.times.size()));
        m_times.assign(shown.begin(), shown.end());
        QStringList times;
        for (const qint64 time : m_times)
            times << clockText(time);
        setToolTip(times.join(", "));
        setAccessibleName(toolTip());
        setFixedSize(most * pitch, 22);
    }

protected:
    void paintEvent(QPaintEvent*) override {
        const Theme& theme = Theme::current();
        QPainter painter(this);
        for (int place = 0; place < std::ssize(m_times); ++place) {
            const auto tall =
                static_cast<int>(2 + (height() - 2) * m_times[place] / std::max<qint64>(1, std::ranges::max(m_times)));
            painter.fillRect(place * pitch, height() - tall, pitch - 2, tall,
                             m_times[place] == m_best ? theme.accent : blend(theme.accent, theme.surface, 0.55));
        }
    }

private:
    static constexpr int most = 16;
    static constexpr int pitch = 8;

    std::vector<qint64> m_times;
    qint64 m_best;
};

/// A card with a heading, and rows of widgets under their captions.
QFrame* tableOf(const QString& heading, const QStringList& captions, const std::vector<std::vector<QWidget*>>& rows,
                const QString& ifEmpty, std::optional<int> rowGap = {}) {
    auto* table = new QWidget;
    auto* grid = new QGridLayout(table);
    grid->setContentsMargins(0, 4, 0, 0);
    grid->setHorizontalSpacing(18);
    if (rowGap) grid->setVerticalSpacing(*rowGap);
    for (int place = 0; place < captions.size() && !rows.empty(); ++place)
        grid->addWidget(label(captions[place], "small"), 0, place);
    for (int line = 0; line < std::ssize(rows); ++line)
        for (int place = 0; place < std::ssize(rows[line]); ++place)
            grid->addWidget(rows[line][place], line + 1, place);
    if (rows.empty()) grid->addWidget(paragraph(ifEmpty, "muted"), 0, 0);
    QFrame* made = card({label(heading, "title"), table, nullptr});
    made->layout()->setContentsMargins(16, 12, 16, 14);
    return made;
}

QString trendText(std::optional<double> trend) {
    if (!trend) return QString(u'–');
    const int percent = qRound(100 * std::abs(*trend));
    constexpr int steadyWithin = 5;
    if (percent < steadyWithin) return HistoryPage::tr("steady");
    return (*trend < 0 ? HistoryPage::tr("%1% less time") : HistoryPage::tr("%1% more time")).arg(percent);
}

QWidget* bestsTable(const Journal& journal, const GameInfo& game) {
    const auto time = [](std::optional<qint64> known) { return known ? clockText(*known) : QString(u'–'); };
    std::vector<std::vector<QWidget*>> rows;
    for (const Bests& bests : bestsIn(journal, game))
        rows.push_back({label(bests.grade.isEmpty() ? HistoryPage::tr("No rank") : bests.grade),
                        label(sizeText(bests.size)), label(QString::number(bests.wins)),
                        label(QString::number(bests.times.size())), label(time(bests.best()), "heading"),
                        label(time(bests.lately())), label(trendText(bests.trend())),
                        bests.times.size() > 1 ? new TimeBars(bests) : static_cast<QWidget*>(label(QString(u'–')))});
    return tableOf(HistoryPage::tr("%1 by rank and size").arg(game.name),
                   {HistoryPage::tr("Rank"), HistoryPage::tr("Size"), HistoryPage::tr("Wins"),
                    HistoryPage::tr("Unaided"), HistoryPage::tr("Best"), HistoryPage::tr("Mean of last 5"),
                    HistoryPage::tr("Trend"), HistoryPage::tr("Latest times, oldest first")},
                   rows, HistoryPage::tr("Win a board outside the course, and your times will gather here."));
}

QWidget* latestWins(const Journal& journal) {
    constexpr std::size_t most = 12;
    constexpr int widestTitle = 220;
    std::vector<std::vector<QWidget*>> rows;
    for (auto win = journal.wins.rbegin(); win != journal.wins.rend() && rows.size() < most; ++win) {
        QLabel* title = label();
        title->setText(title->fontMetrics().elidedText(win->title.isEmpty() ? sizeText(win->size)
                                                                            : titleWithoutSeed(win->title).simplified(),
                                                       Qt::ElideMiddle, widestTitle));
        rows.push_back(
            {label(win->finished.isValid() ? QLocale().toString(win->finished.date(), HistoryPage::tr("d MMM"))
                                           : HistoryPage::tr("earlier"),
                   "muted"),
             title, label(starsText(win->stars), "streak"),
             label(win->milliseconds > 0 ? clockText(win->milliseconds) : QString()),
             label(win->isUnaided && win->finished.isValid() ? HistoryPage::tr("unaided") : QString(), "muted")});
    }
    return tableOf(HistoryPage::tr("Latest wins"), {}, rows, HistoryPage::tr("None yet."));
}

} // namespace

HistoryPage::HistoryPage(QWidget* parent) : QWidget(parent) {
    auto* page = new QVBoxLayout(this);
    page->setContentsMargins({});
    page->addWidget(label(tr("Bests and history"), "figure"));
    page->addWidget(
        paragraph(tr("Times are those of unaided wins; lessons are left out. Once you have four of a kind, a trend "
                     "compares your newer times with the older. All of this stays on your computer."),
                  "muted"));
    page->addSpacing(6);
    page->addStretch(1);
}

QWidget* HistoryPage::makePractice(const Journal& journal) {
    std::vector<std::vector<QWidget*>> rows;
    for (const GameInfo& game : gamesByName())
        for (const Topic& topic : game.topics)
            if (const Journal::Form form = journal.formOn(topic.id); form.tried > 0) {
                auto* line = new ProgressRow(topic.name, [this, id = topic.id] { emit practiceRequested(id); });
                line->setProgress(form.found, form.outOf(), form.text());
                rows.push_back({line});
            }
    return tableOf(tr("Practice: found at the first try"), {}, rows, tr("You have not practised a technique yet."), 0);
}

void HistoryPage::showJournal(const Journal& journal) {
    std::vector<QWidget*> parts;
    for (const GameInfo& game : gamesByName())
        if (game.isTimed) parts.push_back(bestsTable(journal, game));
    QWidget* pair = row({latestWins(journal), makePractice(journal)});
    pair->layout()->setSpacing(16);
    for (const int half : {0, 1})
        static_cast<QBoxLayout*>(pair->layout())->setStretch(half, 1);
    parts.push_back(pair);
    delete std::exchange(m_content, column(parts));
    m_content->layout()->setSpacing(16);
    static_cast<QBoxLayout*>(layout())->insertWidget(layout()->count() - 1, m_content);
}

} // namespace gridwright
