#include "app/shell/tool_tab.h"

namespace gridwright {
namespace {

std::optional<std::pair<std::string, Tool>> findTool(const QString& id) {
    for (const GameInfo& game : allGames())
        for (const Tool& tool : game.tools)
            if (tool.id == id) return std::pair(game.id, tool);
    return std::nullopt;
}

} // namespace

bool ToolTab::exists(const QString& id) { return findTool(id).has_value(); }

ToolTab::ToolTab(const QString& id, std::function<std::vector<Entry>()> openPuzzles) {
    std::tie(m_game, m_tool) = findTool(id).value();
    m_view = m_tool.make();
    m_view->openPuzzles = std::move(openPuzzles);
    body()->addWidget(m_view, 1);
    setFocusProxy(m_view);
    connect(m_view, &ToolView::changed, this, &Tab::changed);
    connect(m_view, &ToolView::toolRequested, this, &Tab::toolRequested);
    connect(m_view, &ToolView::puzzleRequested, this,
            [this](const Entry& entry) { emit puzzleChosen(shelfOf({entry}, {}), 0, Mode::Solve); });
}

} // namespace gridwright
