#include "app/common/game_page.h"

#include "app/common/store/game_store.h"
#include "app/common/widgets/parts.h"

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

void GamePage::noteAnyLookAtAnswer() {
    if (const ModeView* shown = m_views[static_cast<int>(m_mode)]; shown && isVisible() && shown->showsAnswer())
        GameStore::instance().noteAid(m_document->identity(), Aid::Answer);
}

void GamePage::showEvent(QShowEvent* event) {
    QStackedWidget::showEvent(event);
    noteAnyLookAtAnswer();
}

void GamePage::replaceView(Mode mode) {
    const std::unique_ptr<ModeView> replaced(std::exchange(m_views[static_cast<int>(mode)], nullptr));
    if (mode == m_mode) setMode(mode);
}

void GamePage::setMode(Mode mode) {
    finishTyping();
    // An editor may since have come to show an answer, or that of another puzzle.
    if (m_mode == Mode::Edit) noteAnyLookAtAnswer();
    ModeView*& view = m_views[static_cast<int>(mode)];
    if (!view) {
        view = m_makeView(mode);
        connect(view, &ModeView::undoStateChanged, this, &GamePage::stateChanged);
        connect(view, &ModeView::nextPuzzleRequested, this, &GamePage::nextPuzzleRequested);
        connect(view, &ModeView::editRequested, this, [this] { setMode(Mode::Edit); });
        connect(view, &ModeView::playRequested, this, [this] { setMode(Mode::Play); });
        connect(view, &ModeView::solveRequested, this, [this] { setMode(Mode::Solve); });
        connect(view, &ModeView::practiceRequested, this, &GamePage::practiceRequested);
        connect(view, &ModeView::toolRequested, this, &GamePage::toolRequested);
        connect(view, &ModeView::answerShown, this, &GamePage::noteAnyLookAtAnswer);
        // Queued, as it is the view's own button that asks.
        connect(view, &ModeView::replacementRequested, this, [this, mode] { replaceView(mode); }, Qt::QueuedConnection);
        addWidget(view);
    }
    m_mode = mode;
    // A stack asks for the room of its largest page, unless the others are ignored.
    for (ModeView* made : m_views)
        if (const auto policy = made == view ? QSizePolicy::Preferred : QSizePolicy::Ignored; made)
            made->setSizePolicy(policy, policy);
    setCurrentWidget(view);
    setFocusProxy(view);
    view->setFocus();
    noteAnyLookAtAnswer();
    emit stateChanged();
}

} // namespace gridwright
