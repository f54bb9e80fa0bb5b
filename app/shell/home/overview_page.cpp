#include "app/shell/home/overview_page.h"

#include "app/common/export/seedless.h"
#include "app/common/local_time.h"
#include "app/common/text.h"
#include "app/common/widgets/parts.h"
#include "app/shell/home/progress_row.h"
#include "app/shell/home/puzzle_card.h"
#include "app/shell/home/week_strip.h"

#include <span>

namespace gridwright {
namespace {

constexpr int gap = 16;

QWidget* panelOf(const QString& name, const QString& caption, QWidget* action, std::vector<QWidget*> rows) {
    QWidget* names = column({label(name, "title"), paragraph(caption, "muted")});
    names->layout()->setSpacing(1);
    QWidget* head = row({names, action});
    static_cast<QBoxLayout*>(head->layout())->setStretchFactor(names, 1);
    head->layout()->setContentsMargins(4, 0, 0, 8);
    rows.insert(rows.begin(), head);
    rows.push_back(nullptr);
    QFrame* panel = card(rows);
    panel->layout()->setContentsMargins(12, 12, 16, 4);
    panel->layout()->setSpacing(0);
    return panel;
}

} // namespace

QString streakText(int days) {
    return days == 0 ? OverviewPage::tr("Win a daily for a streak")
                     : OverviewPage::tr("%n day(s) in a row", nullptr, days);
}

OverviewPage::OverviewPage(QWidget* parent) : QWidget(parent) {
    auto* page = new QVBoxLayout(this);
    page->setContentsMargins({});
    page->setSpacing(gap);
    page->addWidget(makeHead());
    page->addWidget(makeCards());

    auto* columns = new QHBoxLayout;
    auto* right = new QVBoxLayout;
    page->addLayout(columns);
    page->addStretch();
    const std::vector<GameInfo> games = gamesByName();
    columns->addWidget(makeGamePanel(games.front()), 1);
    columns->addLayout(right, 1);
    right->addWidget(makeDropZone());
    for (const GameInfo& game : std::span(games).subspan(1))
        right->addWidget(makeGamePanel(game));
    right->addWidget(makeOwnPanel(), 1);
    setFocusProxy(&m_lead->actionButton());
    showDay({}, localNow().date());
    m_lead->offer(std::nullopt, tr("One moment…"), tr("Play"));
    showDailies(std::nullopt);
}

QWidget* OverviewPage::makeHead() {
    m_week = new WeekStrip;
    m_week->setAccessibleName(tr("This week"));
    m_week->setToolTip(tr("Win one of a day's puzzles on that day to keep your streak"));
    connect(m_week, &QPushButton::clicked, this, &OverviewPage::calendarRequested);
    m_totals = label({}, "muted");
    m_totals->setContentsMargins(10, 6, 0, 0);
    m_totals->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    QWidget* head =
        row({m_date = label({}, "figure"), m_totals, m_week, m_streak = label({}, "streak"),
             button(tr("Calendar"), [this] { emit calendarRequested(); }, tr("The puzzles of past days"), "link")});
    static_cast<QBoxLayout*>(head->layout())->setStretchFactor(m_totals, 1);
    head->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Maximum);
    return head;
}

// The calendar shows all that the week does, so it is the week that gives way.
void OverviewPage::fitHead() {
    const QWidget& head = *m_week->parentWidget();
    const int week = m_week->isHidden() ? m_week->width() + head.layout()->spacing() : 0;
    m_week->setVisible(head.sizeHint().width() + week + m_totals->sizeHint().width() <= width());
}

void OverviewPage::resizeEvent(QResizeEvent*) { fitHead(); }

QWidget* OverviewPage::makeCards() {
    std::vector<QWidget*> cards{m_lead = new PuzzleCard({}, "primary")};
    for (const GameInfo& game : gamesByName())
        cards.push_back(m_dailies.emplace_back(new PuzzleCard(tr("Today's %1").arg(game.name))));
    for (QWidget* offered : cards)
        connect(static_cast<PuzzleCard*>(offered), &PuzzleCard::chosen, this, &OverviewPage::puzzleChosen);
    QWidget* all = row(cards);
    all->layout()->setSpacing(gap);
    return all;
}

ProgressRow* OverviewPage::makeShelfRow(int section) {
    return m_shelfRows[section] =
               new ProgressRow(m_sections[section].name, [this, section] { emit sectionRequested(section); });
}

QWidget* OverviewPage::makeGamePanel(const GameInfo& game) {
    QPushButton* make = button(tr("New puzzle"), [this, id = game.id] { emit newPuzzleRequested(id); });
    make->setAccessibleName(tr("New %1 puzzle").arg(game.name));
    std::vector<QWidget*> rows;
    for (int section = 0; section < std::ssize(m_sections); ++section) {
        if (m_sections[section].game != game.id) continue;
        rows.push_back(makeShelfRow(section));
        if (rows.size() > 1 || game.topics.empty()) continue;
        Practice& practice = m_practices[game.id] = {nullptr, game.topics, game.topics.front().id};
        rows.push_back(practice.row = new ProgressRow(tr("Practise"),
                                                      [this, &practice] { emit practiceRequested(practice.topic); }));
    }
    for (const Tool& tool : game.tools)
        rows.push_back(new ProgressRow(tool.name, [this, id = tool.id] { emit toolRequested(id); }));
    if (game.isTimed) rows.push_back(new ProgressRow(tr("Bests and history"), [this] { emit historyRequested(); }));
    return panelOf(game.name, game.tagline, make, rows);
}

QWidget* OverviewPage::makeOwnPanel() {
    constexpr int mostPacks = 3;
    std::vector<QWidget*> rows;
    for (int index = 0; index < mostPacks; ++index) {
        auto* packRow = new ProgressRow({}, [this, index] { emit packChosen(m_packRows[index].second); });
        packRow->hide();
        m_packRows.emplace_back(packRow, nullptr);
        rows.push_back(packRow);
    }
    rows.insert(rows.end(), {makeShelfRow(library::ownSection()), makeShelfRow(library::examplesSection())});
    return panelOf(tr("More puzzles"), tr("Your own, and the original problems"),
                   button(tr("New pack"), [this] { emit newPackRequested(); }), rows);
}

void OverviewPage::showPacks(const Standing& standing) {
    constexpr int widest = 190;
    for (std::size_t index = 0; index < m_packRows.size(); ++index) {
        auto& [packRow, shown] = m_packRows[index];
        packRow->setVisible(index < standing.packs.size());
        if (index >= standing.packs.size()) continue;
        const auto& [pack, progress] = standing.packs[index];
        shown = pack;
        packRow->setName(fontMetrics().elidedText(pack->title().simplified(), Qt::ElideRight, widest));
        packRow->setProgress(progress.solved, progress.puzzles, progress.puzzles > 0 ? progress.text() : tr("empty"));
    }
}

QWidget* OverviewPage::makeDropZone() {
    QWidget* words = column({paragraph(tr("Stuck on a puzzle from elsewhere?"), "title"),
                             paragraph(tr("Drop a file, a link, or a screenshot or photo of Battleships."), "muted")});
    words->layout()->setSpacing(1);
    QWidget* ways = row({words,
                         button(
                             tr("Paste"), [this] { emit pasteRequested(); }, tr("Ctrl+V")),
                         button(tr("Open…"), [this] { emit openRequested(); }, tr("Ctrl+O"))});
    static_cast<QBoxLayout*>(ways->layout())->setStretchFactor(words, 1);
    QFrame* zone = withRole(card({ways}), "drop");
    zone->layout()->setContentsMargins(16, 10, 16, 10);
    return zone;
}

void OverviewPage::showLead(const Standing& standing) {
    const auto offer = [this](const QString& heading, const std::optional<library::Place>& place, const QString& text,
                              const QString& action) {
        m_lead->setHeading(heading);
        m_lead->offer(place, text, action);
    };
    const auto nameOf = [this](const library::Place& place) {
        constexpr int widest = 260;
        const QString title = titleOf(place.entry());
        if (const QString grade = titleWithoutSeed(title); grade != title)
            return tr("%1 · %2").arg(fontMetrics().elidedText(grade.simplified(), Qt::ElideMiddle, widest),
                                     sizeText(gridSizeOf(place.entry())));
        return fontMetrics().elidedText(title.simplified(), Qt::ElideMiddle, widest);
    };
    if (const auto& game = standing.resumable) {
        const QString time =
            gameOf(game->place.entry()).isTimed ? '\n' + tr("%1 so far").arg(clockText(game->milliseconds)) : QString();
        offer(tr("Continue"), game->place, nameOf(game->place) + time, tr("Resume"));
        m_lead->showPosition(game->position);
    } else if (standing.nextLesson && standing.isNewcomer) {
        offer(tr("New here?"), standing.nextLesson,
              tr("Learn Battleships by playing it. The first lesson takes two minutes."), tr("First lesson"));
    } else if (const auto& lesson = standing.nextLesson) {
        offer(tr("Next lesson"), lesson, tr("Lesson %1: %2").arg(lesson->index + 1).arg(nameOf(*lesson)), tr("Learn"));
    } else if (standing.nextPuzzle) {
        offer(tr("Next up"), standing.nextPuzzle, nameOf(*standing.nextPuzzle), tr("Play"));
    } else {
        offer(tr("All done"), std::nullopt, tr("You have solved every built-in puzzle."), {});
    }
    m_lead->actionButton().setVisible(!m_lead->actionButton().text().isEmpty());
}

void OverviewPage::showPractice(const Journal& journal) {
    for (auto& [game, practice] : m_practices) {
        const auto last = std::ranges::find(practice.topics, journal.lastTopic, &Topic::id);
        const Topic& topic = last == practice.topics.end() ? practice.topics.front() : *last;
        const Journal::Form form = journal.formOn(topic.id);
        practice.topic = topic.id;
        practice.row->setName(form.tried == 0 ? tr("Practise a technique") : tr("Practise: %1").arg(topic.name));
        // Beside a bar there is room only for the short form.
        const QString figure =
            form.outOf() > 0 ? form.text() : tr("%1 of %2 at first try").arg(form.found).arg(form.tried);
        practice.row->setProgress(form.found, form.outOf(), form.tried == 0 ? QString() : figure);
    }
}

void OverviewPage::showDay(const Streak& streak, QDate today) {
    m_date->setText(locale().toString(today, tr("dddd d MMMM")));
    m_week->showWeek(streak, today);
}

void OverviewPage::showStanding(const Standing& standing, const QDateTime& now) {
    const Streak streak = streakIn(standing.journal, now);
    showDay(streak, now.date());
    m_totals->setText(standing.solved == 0
                          ? QString()
                          : tr("%Ln solved · ★ %1", nullptr, standing.solved).arg(numberText(standing.stars)));
    m_streak->setText(streakText(streak.days));
    restyle(m_streak, "role", streak.days > 0 ? "streak" : "muted");
    fitHead();
    showLead(standing);
    showPacks(standing);
    showPractice(standing.journal);
    for (const auto& [section, tally] : standing.shelves) {
        const bool countsStars =
            m_sections[section].series && m_sections[section].series->kind == Series::Kind::Campaign;
        QString figure = tally.puzzles == 0 ? tr("none yet") : tr("%1 of %2").arg(tally.solved).arg(tally.puzzles);
        if (tally.stars > 0) figure = tr("%1 · ★ %2").arg(figure).arg(tally.stars);
        m_shelfRows.at(section)->setProgress(countsStars ? tally.stars : tally.solved,
                                             tally.puzzles * (countsStars ? 3 : 1), figure);
    }
}

void OverviewPage::showDailies(const std::optional<Dailies>& dailies) {
    for (int index = 0; index < std::ssize(m_dailies); ++index)
        m_dailies[index]->offerDaily(dailies, index);
}

} // namespace gridwright
