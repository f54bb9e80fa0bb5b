#pragma once

#include "app/common/tool_view.h"
#include "app/shell/tab.h"

namespace gridwright {

/// One of `GameInfo::tools`.
class ToolTab : public Tab {
    Q_OBJECT

public:
    static bool exists(const QString& id);
    /// The tool must exist.
    ToolTab(const QString& id, std::function<std::vector<Entry>()> openPuzzles);

    const QString& id() const { return m_tool.id; }
    void restore(const QJsonObject& state) { m_view->restore(state); }

    QString title() const override { return m_tool.name; }
    QString status() const override { return m_view->status(); }
    std::string game() const override { return m_game; }
    KeyPlace keyPlace() const override { return KeyPlace::Tool; }
    ModeView* view() const override { return m_view->view(); }
    QJsonObject toJson() const override { return {{"kind", "tool"}, {"tool", id()}, {"state", m_view->state()}}; }

private:
    std::string m_game;
    Tool m_tool;
    ToolView* m_view = nullptr;
};

} // namespace gridwright
