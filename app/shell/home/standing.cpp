#include "app/shell/home/standing.h"

#include "app/common/text.h"

#include <QFileInfo>

namespace gridwright {
namespace {

using Glances = std::map<QString, Progress::Glance>;

/// For a game that a glance has shown to be in play.
Picture positionIn(const Entry& entry) { return playedPictureOf(entry, Progress(identityOf(entry)).load().game); }

class Gatherer {
public:
    Gatherer() {
        m_standing.journal = Journal::load();
        for (const auto& [key, glance] : m_glances) {
            m_standing.solved += glance.record.stars > 0 ? 1 : 0;
            m_standing.stars += glance.record.stars;
            m_standing.isNewcomer &= !glance.hasMoves && !glance.record.finished;
        }
    }

    /// Notes where its puzzles are, and returns the tally.
    Standing::OnShelf visit(const SharedShelf& shelf, const library::Section& section = {}) {
        Standing::OnShelf tally;
        for (int index = 0; index < std::ssize(shelf->items); ++index) {
            if (const SharedShelf& pack = shelf->items[index].pack) visitPack(pack, tally);
            if (!shelf->items[index].entry) continue;
            const library::Place place{shelf, index};
            const QString key = Progress::keyOf(identityOf(place.entry()));
            const Record record = m_glances.contains(key) ? m_glances.at(key).record : Record();
            m_places.emplace(key, place);
            ++tally.puzzles;
            tally.solved += record.stars > 0 ? 1 : 0;
            tally.stars += record.stars;
            if (section.series) noteInSeries(section, place, key, record);
        }
        return tally;
    }

    Standing finish(std::map<int, Standing::OnShelf> shelves, QDate today) {
        m_standing.shelves = std::move(shelves);
        for (const auto& [used, pack] : m_packs)
            m_standing.packs.emplace_back(pack, progressIn(*pack));
        std::vector<Win>& wins = m_standing.journal.wins;
        wins.insert(wins.begin(), m_earlierWins.begin(), m_earlierWins.end());
        QDateTime latest;
        std::optional<Standing::Resumable>& resumable = m_standing.resumable;
        for (const auto& [key, glance] : m_glances) {
            if (!glance.isInPlay() || glance.saved <= latest || isDailyOf(today, key)) continue;
            if (const auto place = placeOf(key, glance)) {
                latest = glance.saved;
                resumable = {*place, glance.milliseconds, {}};
            }
        }
        if (resumable) resumable->position = positionIn(resumable->place.entry());
        return std::move(m_standing);
    }

private:
    bool isDailyOf(QDate day, const QString& key) const {
        const auto& dailies = m_standing.journal.dailies;
        return dailies.contains(key) && dailies.at(key) == day;
    }

    void visitPack(const SharedShelf& pack, Standing::OnShelf& whole) {
        const Standing::OnShelf part = visit(pack);
        whole = {whole.puzzles + part.puzzles, whole.solved + part.solved, whole.stars + part.stars};
        QDateTime used = QFileInfo(pack->path).lastModified();
        for (const Entry& entry : pack->entries())
            if (const auto glance = m_glances.find(Progress::keyOf(identityOf(entry))); glance != m_glances.end())
                used = std::max(used, glance->second.saved);
        m_packs.emplace(used, pack);
    }

    void noteInSeries(const library::Section& section, const library::Place& place, const QString& key,
                      const Record& record) {
        auto& next = section.series->kind == Series::Kind::Course ? m_standing.nextLesson : m_standing.nextPuzzle;
        if (record.stars == 0 && !next) next = place;
        const auto isThatWin = [&](const Win& win) {
            return win.puzzle == key && win.milliseconds == record.milliseconds;
        };
        if (record.stars == 0 || section.series->kind != Series::Kind::Graded ||
            std::ranges::any_of(m_standing.journal.wins, isThatWin))
            return;
        m_earlierWins.push_back({.game = qs(section.game),
                                 .puzzle = key,
                                 .title = titleOf(place.entry()),
                                 .grade = section.series->grade,
                                 .size = gridSizeOf(place.entry()),
                                 .milliseconds = record.milliseconds.value_or(0),
                                 .stars = record.stars,
                                 .isUnaided = record.stars == 3});
    }

    std::optional<library::Place> placeOf(const QString& key, const Progress::Glance& glance) const {
        if (m_places.contains(key)) return m_places.at(key);
        const std::optional<Entry> entry = entryIn(glance.puzzle);
        return entry ? std::optional(library::Place{shelfOf({*entry}, {}), 0}) : std::nullopt;
    }

    Glances m_glances = Progress::glanceAtAll();
    std::map<QString, library::Place> m_places;
    std::multimap<QDateTime, SharedShelf, std::greater<>> m_packs;
    std::vector<Win> m_earlierWins;
    Standing m_standing;
};

} // namespace

Standing gatherStanding(const std::vector<SharedShelf>& alsoKnown, QDate today, const Control& control) {
    Gatherer gatherer;
    std::map<int, Standing::OnShelf> shelves;
    const std::vector<library::Section> sections = library::sections();
    for (int place = 0; place < std::ssize(sections) && !control.shouldStop(); ++place)
        if (sections[place].series || place == library::examplesSection() || place == library::ownSection())
            shelves[place] = gatherer.visit(sections[place].load(control), sections[place]);
    for (const SharedShelf& shelf : alsoKnown)
        gatherer.visit(shelf);
    return gatherer.finish(std::move(shelves), today);
}

Dailies gatherDailies(QDate day, const Control& control) {
    Dailies dailies{library::daily(day, control), {}, {}, {}};
    for (const Entry& entry : dailies.shelf->entries()) {
        dailies.summaries.push_back(summaryOf(entry, control));
        dailies.glances.push_back(Progress(identityOf(entry)).glance());
        dailies.positions.push_back(dailies.glances.back().isInPlay() ? std::optional(positionIn(entry))
                                                                      : std::nullopt);
    }
    return dailies;
}

} // namespace gridwright
