#include "app/shell/practice_tab.h"

namespace gridwright {

void PracticeTab::turnTo(const QString& topic) {
    std::optional<std::pair<GameInfo, Topic>> chosen;
    for (const GameInfo& game : allGames())
        for (const Topic& offered : game.topics)
            if (!chosen || offered.id == topic) chosen = {game, offered};
    if (m_view && chosen->second.id == m_topic.id) return m_view->setFocus();
    m_game = chosen->first.id;
    m_topic = chosen->second;
    if (m_view) {
        // It may be the view that asked.
        m_view->hide();
        m_view->deleteLater();
    }
    m_view = chosen->first.makePractice(m_topic.id);
    body()->addWidget(m_view, 1);
    setFocusProxy(m_view);
    m_view->setFocus();
    connect(m_view, &ModeView::practiceRequested, this, &PracticeTab::turnTo);
    connect(m_view, &ModeView::undoStateChanged, this, &Tab::changed);
    emit changed();
}

} // namespace gridwright
