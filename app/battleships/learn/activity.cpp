#include "app/battleships/learn/activity.h"

namespace gridwright::battleships {

void Activity::changeReading(const std::function<void(Hint&)>& change) {
    if (m_reading) change(*m_reading);
    emit changed();
}

Fleet Activity::shipsFound() const {
    return m_reading ? m_reading->shipsFound() : shipsEvidentIn(m_game.puzzle(), m_game.now().marks);
}

Page Activity::pageSaying(const QString& heading, const QString& sentence) const {
    Page page{m_game.sceneAt(m_game.at()), heading, sentence};
    page.scene.violations = violations(m_game.puzzle(), page.scene.marks);
    return page;
}

void Activity::beginFrom(const Puzzle& puzzle, const Marks& marks) {
    m_game = Game(puzzle);
    m_game.setUp(marks);
}

} // namespace gridwright::battleships
