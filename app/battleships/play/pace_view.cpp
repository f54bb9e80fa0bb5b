#include "app/battleships/play/pace_view.h"

#include "app/battleships/wording.h"
#include "app/common/board/board_view.h"
#include "app/common/widgets/parts.h"

namespace gridwright::battleships {

PaceView::PaceView() : m_board(new BoardView), m_caption(paragraph({}, "muted")) {
    m_board->setAccessibleName(tr("The solver's board"));
    m_board->setWatched(true);
    m_board->paint = [this](QPainter& painter, const BoardLayout& layout, const Theme& theme) {
        if (!m_timeline) return;
        Scene scene = m_timeline->sceneAt(m_beat);
        scene.highlights.targets = scene.decided;
        paintBoard(painter, layout, theme, scene);
    };
    m_board->describe = [this](Cell place) {
        return m_timeline ? Names::ofPlace(m_timeline->puzzle(), m_timeline->sceneAt(m_beat).marks, place) : QString();
    };
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_board);
    // The caption floats over the board's margin, so that the two boards are the same size.
    auto* overlay = new QVBoxLayout(m_board);
    overlay->setContentsMargins(24, 8, 24, 8);
    overlay->addStretch();
    overlay->addWidget(m_caption);
}

void PaceView::keepPaceWith(const Puzzle& puzzle, const Marks& marks) {
    m_decided =
        static_cast<int>(std::ranges::count(puzzle.givens, Given::None) - std::ranges::count(marks, Mark::Open));
    if (!m_timeline || m_timeline->puzzle() != puzzle) {
        constexpr double timeLimit = 60;
        m_timeline = std::make_unique<Timeline>(puzzle);
        m_board->setShape(shapeOf(puzzle, true));
        m_job.start([puzzle](const Control& control) { return explain(puzzle, control.within(timeLimit)); },
                    [this](Proof proof) {
                        for (Step& step : proof.steps)
                            m_timeline->add(std::move(step));
                        refresh();
                    });
    }
    refresh();
}

void PaceView::refresh() {
    m_beat = m_timeline->paceOf(m_decided);
    m_caption->setText(m_beat < 0 ? tr("The solver keeps pace with you.")
                                  : tr("The solver, step %1: %2").arg(m_beat + 1).arg(m_timeline->sentence(m_beat)));
    m_board->update();
}

} // namespace gridwright::battleships
