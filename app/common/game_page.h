#pragma once

#include "app/common/document.h"
#include "app/common/mode_view.h"
#include "solver/core/exhaustive.h"

#include <QStackedWidget>
#include <array>

namespace gridwright {

enum class Mode : std::uint8_t { Edit, Play, Solve };

/// A puzzle in its three modes. A mode's view is made when it is first shown, and then kept.
class GamePage : public QStackedWidget {
    Q_OBJECT

public:
    GamePage(std::unique_ptr<Document> document, std::function<ModeView*(Mode)> makeView);
    ~GamePage() override;

    Document& document() const { return *m_document; }
    Mode mode() const { return m_mode; }
    void setMode(Mode mode);
    /// A mode must have been set.
    ModeView& view() const { return *m_views[static_cast<int>(m_mode)]; }
    /// Whether it shows a game that has been won.
    bool isFinished() const { return m_mode == Mode::Play && view().isFinished(); }

signals:
    /// The mode, the undo state or the status line has changed.
    void stateChanged();
    void nextPuzzleRequested();
    void practiceRequested(const QString& topic);
    void toolRequested(const QString& tool);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void replaceView(Mode mode);
    void noteAnyLookAtAnswer();

    std::unique_ptr<Document> m_document;
    std::function<ModeView*(Mode)> m_makeView;
    std::array<ModeView*, 3> m_views{};
    Mode m_mode = Mode::Edit;
};

/// A page for a game, from the classes of its document and two of its views, and what makes the third.
template <class GameDocument, class Edit, class Solve>
GamePage* pageFrom(const formats::Entry& entry, ModeView* (*makePlay)(GameDocument&)) {
    auto owned = std::make_unique<GameDocument>(entry);
    const auto makeView = [&document = *owned, makePlay](Mode mode) -> ModeView* {
        switch (mode) {
        case Mode::Edit: return new Edit(document);
        case Mode::Play: return makePlay(document);
        case Mode::Solve: return new Solve(document);
        }
        noSuchValue();
    };
    return new GamePage(std::move(owned), makeView);
}

} // namespace gridwright
