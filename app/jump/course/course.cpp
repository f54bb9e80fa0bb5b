#include "app/jump/course/course.h"

#include "app/common/native_text.h"
#include "app/common/store/game_store.h"
#include "app/common/text.h"
#include "app/jump/entry.h"

#include <QJsonArray>

namespace gridwright::jump {
namespace {

const Level* wholeLevelOf(const std::optional<formats::Entry>& entry) {
    const Level* level = entry ? std::get_if<Level>(&entry->puzzle) : nullptr;
    return level && !problemWith(*level) ? level : nullptr;
}

} // namespace

Course::Course() {
    const auto add = [this](const std::vector<std::string>& rows, std::int64_t energy, std::int64_t seconds,
                            Cell cell) {
        m_examples.push_back({History(*levelFromRows(rows, energy, seconds)), cell});
    };
    add({"*.3..$"}, 4, 7, {0, 2});
    add({"*2..9.$"}, 1, 1000, {0, 6});
    add({"*g...............$"}, 1, 1000, {0, 1});
    add({"*2.....9..$"}, 1, 16, {0, 10});
    add({"*...2$", "#...4."}, 11, 30, {0, 5});
    add({"1...*.....9.$"}, 4, 1'000'000'000, {0, 12});
}

void Course::beginAfresh() {
    endGesture();
    m_insight.reset();
    emit turned();
    study();
}

void Course::turnTo(Subject subject) {
    m_subject = subject;
    beginAfresh();
}

void Course::takeUp(const std::optional<formats::Entry>& own) {
    const Level* whole = wholeLevelOf(own);
    m_own.reset();
    if (whole) {
        m_own = Desk{History(*whole), *whole->target};
        // Every page gives the best score away.
        GameStore::instance().noteAid(identityOf(*whole), Aid::Answer);
    }
    m_ownEntry = whole ? own : std::nullopt;
    beginAfresh();
}

void Course::edit(const Level& edited, const QString& gesture) {
    if (edited == level() || problemWith(edited)) return;
    if (std::exchange(m_gesture, gesture) == gesture && !gesture.isEmpty())
        desk().history.amend(edited);
    else
        desk().history.push(edited);
    study();
}

void Course::travel(int steps) {
    endGesture();
    desk().history.goTo(history().at() + steps);
    study();
}

Cell Course::cell() const {
    const Grid<Tile>& tiles = level().tiles;
    return tiles.contains(desk().cell) && tiles[desk().cell] != wall ? desk().cell : *level().target;
}

void Course::pick(Cell cell) {
    if (!level().tiles.contains(cell) || level().tiles[cell] == wall || cell == this->cell()) return;
    desk().cell = cell;
    if (m_subject == Subject::Arrivals) return study();
    emit changed();
}

void Course::study() {
    m_job.start([subject = m_subject, level = level(),
                 cell = cell()](const Control& control) { return insightInto(subject, level, cell, control); },
                [this](Known<Insight> insight) {
                    m_insight.reset();
                    if (insight.isKnown()) m_insight = std::move(insight).value();
                    emit changed();
                });
    emit changed();
}

QJsonObject Course::state() const {
    const auto stored = [](const Desk& one) {
        return one.history.now() == one.history[0] ? QString() : qs(nativeText({one.history.now(), {}, {}, {}}));
    };
    QJsonArray edits;
    for (const Desk& example : m_examples)
        edits << stored(example);
    QJsonObject state{{"page", static_cast<int>(m_subject)}, {"edits", edits}};
    if (m_own) {
        state["own"] = qs(nativeText(*m_ownEntry));
        state["ownEdit"] = stored(*m_own);
    }
    return state;
}

void Course::restore(const QJsonObject& state) {
    const auto restoreEdit = [](Desk& one, const QJsonValue& text) {
        const std::optional<formats::Entry> entry = entryIn(text.toString());
        if (const Level* edited = wholeLevelOf(entry)) one.history.push(*edited);
    };
    for (int page = 0; page < subjectCount; ++page)
        restoreEdit(m_examples.at(page), state["edits"][page]);
    takeUp(entryIn(state["own"].toString()));
    if (m_own) restoreEdit(*m_own, state["ownEdit"]);
    turnTo(static_cast<Subject>(std::clamp(state["page"].toInt(), 0, subjectCount - 1)));
}

} // namespace gridwright::jump
