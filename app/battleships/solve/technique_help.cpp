#include "app/battleships/solve/technique_help.h"

#include "app/battleships/fleet_view.h"
#include "app/battleships/lessons.h"
#include "app/battleships/solve/step_card.h"
#include "app/battleships/wording.h"
#include "app/common/board/board_view.h"
#include "app/common/playback.h"
#include "app/common/widgets/parts.h"
#include "app/common/widgets/step_list.h"
#include "app/common/widgets/transport_bar.h"
#include "gridwright/unstable/battleships_analysis.h"

#include <QDialog>

namespace gridwright::battleships {
namespace {

class TechniqueHelp : public QDialog {
    Q_DECLARE_TR_FUNCTIONS(TechniqueHelp)

public:
    static constexpr const char* name = "techniqueHelp";

    explicit TechniqueHelp(QWidget* parent) : QDialog(parent) {
        setObjectName(name);
        setWindowTitle(tr("Battleships techniques"));
        setAttribute(Qt::WA_DeleteOnClose);
        m_index->setDimsFuture(false);
        m_index->setFixedWidth(290);
        for (const Technique technique : allTechniques())
            m_index->addRow(Names::of(technique), Names::of(rankOf(technique)));
        m_board->setWatched(true);
        m_board->paint = [this](QPainter& painter, const BoardLayout& layout, const Theme& theme) {
            paintBoard(painter, layout, theme, scene());
        };
        m_board->describe = [this](Cell place) { return Names::ofPlace(m_example->puzzle(), scene().marks, place); };
        m_playback.durationOf = [](int) { return 1800; };

        QWidget* side = column(
            {m_card, m_fleet,
             paragraph(tr("Orange marks what a step rests on, and blue dashes what it decides. Capsules are berths."),
                       "muted"),
             nullptr});
        side->setFixedWidth(270);
        auto* example = new QHBoxLayout;
        example->addWidget(m_board, 1);
        example->addWidget(side);
        auto* page = new QVBoxLayout;
        page->addWidget(m_title);
        page->addWidget(m_lesson);
        page->addLayout(example, 1);
        page->addWidget(m_transport);
        auto* whole = new QHBoxLayout(this);
        whole->addWidget(m_index);
        whole->addLayout(page, 1);
        resize(960, 540);

        connect(m_index, &StepList::picked, this, [this](int row) { turnTo(allTechniques()[row]); });
        connect(&m_playback, &Playback::moved, this, &TechniqueHelp::refresh);
    }

    void turnTo(Technique technique) {
        auto example = exampleOf(technique);
        if (!example) return;
        m_playback.seek(0);
        m_example = std::move(example);
        m_index->showRow(static_cast<int>(std::ranges::find(allTechniques(), technique) - allTechniques().begin()));
        m_title->setText(Names::of(technique));
        m_lesson->setText(textOf(technique).lesson);
        m_board->setShape(shapeOf(m_example->puzzle()));
        m_playback.setStepCount(m_example->size());
        m_playback.play();
    }

protected:
    void keyPressEvent(QKeyEvent* event) override {
        if (!m_transport->takeKey(*event)) QDialog::keyPressEvent(event);
    }

private:
    Scene scene() const { return m_example->sceneAt(m_playback.step(), m_playback.fraction()); }

    void refresh() {
        const int beat = m_playback.step();
        if (beat < 0)
            m_card->showNote(tr("An example"), tr("Can you find the step? Play or step on to see it."));
        else
            m_card->showBeat(*m_example, beat);
        m_fleet->setFleet(m_example->puzzle().fleet,
                          shipsFoundIn(m_example->puzzle(), m_example->sceneAt(beat - 1).marks));
        m_board->update();
    }

    std::unique_ptr<Timeline> m_example = std::make_unique<Timeline>(blankPuzzle(1, 1));
    Playback m_playback;
    StepList* m_index = new StepList(tr("Techniques"));
    QLabel* m_title = label({}, "figure");
    QLabel* m_lesson = paragraph();
    BoardView* m_board = new BoardView;
    StepCard* m_card = new StepCard(false);
    FleetView* m_fleet = new FleetView;
    TransportBar* m_transport = new TransportBar(m_playback);
};

} // namespace

std::unique_ptr<Timeline> exampleOf(Technique technique) {
    const Result<formats::Entry> lesson = lessonOn(technique);
    if (!lesson) return nullptr;
    const Puzzle& puzzle = std::get<Puzzle>(lesson->puzzle);
    Marks marks = givenMarks(puzzle);
    for (Step& step : explain(puzzle).steps) {
        if (step.technique != technique) {
            for (const Cell cell : step.ship)
                marks[cell] = Mark::Ship;
            for (const Cell cell : step.water)
                marks[cell] = Mark::Water;
            continue;
        }
        auto example = std::make_unique<Timeline>(puzzle, marks);
        example->add(std::move(step));
        return example;
    }
    return nullptr;
}

void showTechniqueHelp(QWidget* window, Technique technique) {
    auto* help = static_cast<TechniqueHelp*>(window->findChild<QDialog*>(TechniqueHelp::name));
    if (!help) help = new TechniqueHelp(window);
    help->show();
    help->raise();
    help->turnTo(technique);
}

} // namespace gridwright::battleships
