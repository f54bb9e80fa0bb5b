#pragma once

#include "app/shell/tab.h"

namespace gridwright {

/// Practice on one of a game's topics.
class PracticeTab : public Tab {
    Q_OBJECT

public:
    /// A topic that no game has is taken for the first that one has.
    void turnTo(const QString& topic);

    QString title() const override { return tr("Practice: %1").arg(m_topic.name); }
    std::string game() const override { return m_game; }
    KeyPlace keyPlace() const override { return KeyPlace::Practice; }
    ModeView* view() const override { return m_view; }
    QJsonObject toJson() const override { return {{"kind", "practice"}, {"topic", m_topic.id}}; }

private:
    std::string m_game;
    Topic m_topic;
    ModeView* m_view = nullptr;
};

} // namespace gridwright
