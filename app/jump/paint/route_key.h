#pragma once

#include "app/common/board/board_view.h"
#include "app/jump/paint/scene.h"

namespace gridwright::jump {

/// A strip under a board that says how its routes are to be read. It is drawn afresh whenever the board is.
class RouteKey : public QWidget {
public:
    RouteKey(BoardView& board, std::function<Scene()> scene);

protected:
    void paintEvent(QPaintEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    const BoardView& m_board;
    std::function<Scene()> m_scene;
};

} // namespace gridwright::jump
