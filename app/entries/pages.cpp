#include "app/entries/pages.h"

#include "app/battleships/edit/edit_view.h"
#include "app/battleships/play/play_view.h"
#include "app/battleships/solve/solve_view.h"
#include "app/entries/entries.h"
#include "app/jump/edit/edit_view.h"
#include "app/jump/play/play_view.h"
#include "app/jump/solve/solve_view.h"

namespace gridwright {
namespace {

template <class GameDocument, class Edit, class Play, class Solve>
GamePage* pageOf(const Entry& entry) {
    auto owned = std::make_unique<GameDocument>(entry);
    const auto makeView = [&document = *owned](Mode mode) -> ModeView* {
        if (mode == Mode::Edit) return new Edit(document);
        if (mode == Mode::Play) return new Play(document);
        return new Solve(document);
    };
    return new GamePage(std::move(owned), makeView);
}

} // namespace

GamePage* makePage(const Entry& entry) {
    if (levelIn(entry)) return pageOf<jump::LevelDocument, jump::EditView, jump::LevelPlayView, jump::SolveView>(entry);
    return pageOf<battleships::BoardDocument, battleships::EditView, battleships::BoardPlayView,
                  battleships::SolveView>(entry);
}

Entry entryOf(const GamePage& page) {
    if (const auto* level = dynamic_cast<const jump::LevelDocument*>(&page.document())) return level->entry();
    return dynamic_cast<const battleships::BoardDocument&>(page.document()).entry();
}

} // namespace gridwright
