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
        m_index->setFixedWidth(260);
        for (const Technique technique : allTechniques())
            m_index->addRow(Names::of(technique), Names::of(rankOf(technique)));
        m_board->setWatched(true);
        m_board->paint = [this](QPainter& painter, const BoardLayout& layout, const Theme& theme) {
            paintBoard(painter, layout, theme, scene());
        };
        m_board->describe = [this](Cell place) { return Names::ofPlace(m_example->puzzle(), scene().marks, place); };
        m_playback.partsIn = [this](int beat) { return m_reading.partsIn(beat); };
        m_playback.durationOf = [this](int beat) { return 3000 * m_reading.partsIn(beat); };

        QWidget* side = column({m_card, m_fleet,
                                paragraph(tr("Orange is what a claim rests on, blue what it decides, green where ships "
                                             "could lie, and purple what is only supposed."),
                                          "muted"),
                                nullptr});
        side->setFixedWidth(328);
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
        resize(1180, 620);

        connect(m_index, &StepList::picked, this, [this](int row) { turnTo(allTechniques()[row]); });
        connect(&m_playback, &Playback::moved, this, [this] {
            if (m_playback.step() != m_reading.beat() || m_playback.part() != m_reading.part())
                turn([this] { m_reading.turnTo(m_playback.step(), m_playback.part()); });
            m_board->update();
        });
        connect(m_card, &StepCard::asked, this, [this] {
            m_playback.pause();
            turn([this] { m_reading.toggleAnswer(); });
        });
        connect(m_card, &StepCard::chosen, this, [this](int alike) {
            m_playback.pause();
            turn([&] { m_reading.choose(alike); });
        });
        connect(&m_card->nextButton(), &QPushButton::clicked, this, [this] {
            if (!m_reading.page().isAnswer) return m_playback.stepForward();
            turn([this] { m_reading.turnAnswerBy(1); });
        });
    }

    void turnTo(Technique technique) {
        auto example = exampleOf(technique);
        if (!example) return;
        m_playback.seek(0);
        m_example = std::move(example);
        turn([this] { m_reading = Reading(*m_example); });
        m_index->showRow(static_cast<int>(std::ranges::find(allTechniques(), technique) - allTechniques().begin()));
        m_title->setText(Names::of(technique));
        m_lesson->setText(textOf(technique).lesson);
        m_board->setShape(shapeOf(m_example->puzzle(), true));
        m_playback.setStepCount(m_example->size());
        m_playback.play();
    }

protected:
    void keyPressEvent(QKeyEvent* event) override {
        if (!m_card->takeKey(*event) && !m_transport->takeKey(*event)) QDialog::keyPressEvent(event);
    }

private:
    Scene scene() const {
        Scene shown = m_reading.page().scene;
        shown.fraction = std::min(1.0, 5 * m_playback.fraction());
        return shown;
    }

    void turn(const std::function<void()>& change) {
        change();
        Page page = m_reading.page();
        if (m_reading.beat() < 0) {
            page.heading = tr("An example");
            page.sentence = tr("Can you find the step? Play or step on to see it.");
        }
        m_card->showPage(page);
        m_card->nextButton().setEnabled(!m_reading.isAtEnd());
        m_fleet->setFleet(
            m_example->puzzle().fleet,
            shipsFoundIn(m_example->puzzle(), m_example->sceneAt(std::max(-1, m_reading.beat() - 1)).marks));
        m_board->update();
    }

    std::unique_ptr<Timeline> m_example = std::make_unique<Timeline>(blankPuzzle(1, 1));
    Reading m_reading{*m_example};
    Playback m_playback;
    StepList* m_index = new StepList(tr("Techniques"));
    QLabel* m_title = label({}, "figure");
    QLabel* m_lesson = paragraph();
    BoardView* m_board = new BoardView;
    StepCard* m_card = new StepCard(false);
    FleetView* m_fleet = new FleetView(true);
    TransportBar* m_transport = new TransportBar(m_playback);
};

} // namespace

std::unique_ptr<Timeline> exampleOf(Technique technique) {
    const Result<formats::Entry> board = exampleBoardOf(technique);
    const auto exercise = board ? exerciseIn(std::get<Puzzle>(board->puzzle), technique).value() : std::nullopt;
    if (!exercise) return nullptr;
    auto example = std::make_unique<Timeline>(Scene(exercise->puzzle, exercise->marks));
    example->add(exercise->steps[0]);
    return example;
}

void showTechniqueHelp(QWidget* window, Technique technique) {
    auto* help = static_cast<TechniqueHelp*>(window->findChild<QDialog*>(TechniqueHelp::name));
    if (!help) help = new TechniqueHelp(window);
    help->show();
    help->raise();
    help->turnTo(technique);
}

} // namespace gridwright::battleships
