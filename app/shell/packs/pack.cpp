#include "app/shell/packs/pack.h"

#include "app/common/text.h"
#include "app/shell/tasks.h"

#include <QFileInfo>
#include <ranges>

namespace gridwright {

Pack::Pack(SharedShelf shelf, Tasks& tasks) : m_tasks(tasks), m_shelf(std::move(shelf)), m_history(m_shelf->bytes) {}

bool Pack::hasChangesWaiting() const {
    return std::ranges::any_of(m_turns | std::views::drop(1), [](const Turn& turn) { return turn.change != nullptr; });
}

void Pack::change(ShelfChange change, const QString& gesture, Then then) {
    enqueue({std::move(change), gesture, std::move(then)});
}

void Pack::afterChanges(std::function<void()> action) {
    if (!isBusy()) return action();
    enqueue({.last = std::move(action)});
}

void Pack::refresh() {
    if (!m_shelf->path.isEmpty()) enqueue({});
}

void Pack::moveTo(const QString& path) {
    const Result<SharedShelf> copy = shelfFromText(m_shelf->bytes, QFileInfo(path).fileName(), path);
    if (!copy) return;
    const QString formerPath = std::exchange(m_shelf, *copy)->path;
    m_loss.clear();
    emit edited(formerPath);
    emit updated();
}

void Pack::enqueue(Turn turn) {
    m_turns.push_back(std::move(turn));
    if (m_turns.size() == 1) begin();
}

void Pack::begin() {
    const Turn& turn = m_turns.front();
    ShelfChange change = turn.change;
    if (const int step = m_history.at() + turn.steps; turn.steps != 0 && step >= 0 && step < m_history.size())
        change = changes::restoring(m_shelf->bytes, m_history[step]);
    const auto next = [self = shared_from_this()] {
        self->m_turns.pop_front();
        if (self->isBusy()) self->begin();
    };
    const Job& job = m_tasks.runToEnd((change ? tr("Saving %1") : tr("Reading %1")).arg(m_shelf->name),
                                      [known = m_shelf, change](const Control&) { return visitPack(known, change); },
                                      [this, next](const PackVisit& visit) {
                                          finish(m_turns.front(), visit);
                                          next();
                                      });
    connect(&job, &Job::failed, &job, next);
}

void Pack::takeUp(const SharedShelf& found) {
    const bool isFirst = m_shelf->bytes.isEmpty();
    m_shelf = found;
    m_gesture.clear();
    if (isFirst)
        m_history = History(found->bytes);
    else
        m_history.push(found->bytes);
    emit reread(!isFirst && found->bytes != std::exchange(m_expected, {}));
}

void Pack::finish(const Turn& turn, const PackVisit& visit) {
    const bool isLossNew = std::exchange(m_loss, visit.loss) != visit.loss;
    if (visit.found)
        takeUp(visit.found);
    else if (isLossNew && m_loss.isEmpty())
        emit reread(false);
    if (visit.written) {
        const QByteArray& bytes = visit.written->bytes;
        if (turn.steps != 0)
            m_history.goTo(m_history.at() + turn.steps);
        else if (!turn.gesture.isEmpty() && turn.gesture == m_gesture)
            m_history.amend(bytes);
        else if (bytes != m_history.now())
            m_history.push(bytes);
        m_gesture = turn.gesture;
        emit edited(std::exchange(m_shelf, visit.written)->path);
    }
    if (visit.found || visit.written || isLossNew) emit updated();
    if (visit.changed && !*visit.changed) emit refused(errorText(visit.changed->error()));
    if (visit.changed && *visit.changed && turn.then) turn.then(**visit.changed);
    if (turn.last) turn.last();
}

} // namespace gridwright
