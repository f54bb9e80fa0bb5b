#include "app/common/game_page.h"

namespace gridwright {

GamePage::GamePage(std::unique_ptr<Document> document, std::function<ModeView*(Mode)> makeView)
    : m_document(std::move(document)), m_makeView(std::move(makeView)) {
    connect(m_document.get(), &Document::changed, this, &GamePage::stateChanged);
    connect(m_document.get(), &Document::assessed, this, &GamePage::stateChanged);
    m_document->assessment().runOnlyInSightOf(this);
    m_document->assess();
}

GamePage::~GamePage() {
    // The views refer to the document, so they go first; and none may be shown as another is taken away.
    blockSignals(true);
    hide();
    qDeleteAll(m_views);
}

void GamePage::setMode(Mode mode) {
    ModeView*& view = m_views[static_cast<int>(mode)];
    if (!view) {
        view = m_makeView(mode);
        connect(view, &ModeView::undoStateChanged, this, &GamePage::stateChanged);
        connect(view, &ModeView::nextPuzzleRequested, this, &GamePage::nextPuzzleRequested);
        connect(view, &ModeView::editRequested, this, [this] { setMode(Mode::Edit); });
        connect(view, &ModeView::playRequested, this, [this] { setMode(Mode::Play); });
        connect(view, &ModeView::solveRequested, this, [this] { setMode(Mode::Solve); });
        addWidget(view);
    }
    m_mode = mode;
    setCurrentWidget(view);
    setFocusProxy(view);
    view->setFocus();
    emit stateChanged();
}

} // namespace gridwright
