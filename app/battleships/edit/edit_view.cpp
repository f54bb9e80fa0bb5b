#include "app/battleships/edit/edit_view.h"

#include "app/battleships/clues/clue_painter.h"
#include "app/battleships/clues/fleet_field.h"
#include "app/battleships/clues/swatches.h"
#include "app/battleships/edit/workshop.h"
#include "app/battleships/fleet_view.h"
#include "app/battleships/wording.h"
#include "app/common/board/board_view.h"
#include "app/common/text.h"
#include "app/common/widgets/banner.h"
#include "app/common/widgets/choosers.h"
#include "app/common/widgets/parts.h"
#include "gridwright/unstable/battleships_setting.h"
#include "solver/core/cells.h"

#include <QKeyEvent>
#include <QSpinBox>

namespace gridwright::battleships {

EditView::EditView(BoardDocument& document)
    : EditorView(document), m_document(document), m_answer(document), m_workshop(new Workshop(document, this)) {
    m_way = new Chooser(QStringList{tr("Type the clues"), tr("Draw the answer")}, [this](int) {
        m_typist.interrupt();
        refresh();
    });
    if (!document.draftText().isEmpty()) m_way->setCurrent(1);
    for (QWidget* part : {m_workshop->verdictCard(), static_cast<QWidget*>(m_way), makeClueTools(), makeAnswerTools(),
                          makeBoardFields(), m_workshop->tools()})
        panel()->addWidget(part);
    panel()->addWidget(aboutFields());
    panel()->addStretch();
    adopt(m_workshop->countJob(), tr("Examining"));
    watch(m_workshop->toolJob(), tr("Choosing givens"));

    board()->setCursorAlwaysShown(true);
    board()->paint = [this](QPainter& painter, const BoardLayout& layout, const Theme& theme) {
        paintBoard(painter, layout, theme, scene());
        paintSums(painter, layout, theme, m_workshop->wrongSums());
        paintTyping(painter, layout, theme, board()->cursorCell(), m_typist.unfinished());
    };
    board()->describe = [this](Cell place) { return Names::ofPlace(m_document.puzzle(), scene().marks, place); };
    board()->takeKey = [this](const QKeyEvent& event) {
        return drawsAnswer() ? takeAnswerKey(event) : takeClueKey(event);
    };
    connect(board(), &BoardView::pressed, this, &EditView::press);
    connect(board(), &BoardView::dragged, this, &EditView::drag);
    connect(board(), &BoardView::released, this, &EditView::release);
    connect(board(), &BoardView::hovered, this, [this](std::optional<Cell> place) {
        if (m_carriesByKeys && place && m_document.puzzle().givens.contains(*place)) drag(*place);
    });
    connect(&document, &Document::changed, this, [this] {
        m_answer.letGo();
        m_carriesByKeys = false;
        banner()->hide();
        refresh();
    });
    connect(&document, &Document::assessed, this, &EditView::refresh);
    connect(m_workshop, &Workshop::decorationChanged, board(), qOverload<>(&QWidget::update));
    connect(m_workshop, &Workshop::reported, this, [this](const QString& text, bool isTrouble) {
        if (isTrouble)
            banner()->warn(text);
        else
            banner()->inform(text);
    });
    refresh();
}

QWidget* EditView::makeClueTools() {
    std::vector<QPushButton*> buttons;
    buttons.reserve(swatches.size());
    for (const Given given : swatches)
        buttons.push_back(swatchButton(given));
    m_palette = new Chooser(buttons, {});
    const QString help = tr("Click a cell to place a given; right-click to clear it. Click the first count, and type "
                            "them all, rows and then columns.");
    return m_clueTools = column({m_palette, paragraph(help + ' ' + CountTypist::help(), "muted")});
}

QWidget* EditView::makeAnswerTools() {
    m_fleetView = new FleetView;
    m_fleetView->setCursor(Qt::OpenHandCursor);
    connect(m_fleetView, &FleetView::shipTaken, this, [this](int length) { report(m_answer.takeFromFleet(length)); });
    connect(m_fleetView, &FleetView::shipMoved, this, [this](QPointF point) {
        const auto place = board()->boardLayout().placeAt(board()->mapFromGlobal(point));
        m_answer.carryTo(place && m_document.puzzle().givens.contains(*place) ? place : std::nullopt);
        board()->update();
    });
    connect(m_fleetView, &FleetView::shipDropped, this, [this] {
        // The keys that turn and remove a ship act on the one under the cursor.
        if (const auto ship = m_answer.carried(); ship && m_answer.carriedFits()) board()->setCursorCell(ship->first);
        board()->setFocus();
        report(m_answer.drop());
    });
    m_adopt = button(
        tr("Use solution"), [this] { m_answer.setShips(finishedShips(m_document.verdict().value().solution.value())); },
        tr("Lay the ships as the solver has them"));
    QWidget* actions =
        row({button(
                 tr("Shuffle"), [this] { report(m_answer.shuffle()); }, tr("Lay the whole fleet at random")),
             button(tr("Clear"), [this] { m_answer.setShips({}); }), m_adopt});
    const QString help = tr("Drag a ship in, or type its length. Right-click or R turns it, and Delete removes it. "
                            "Click a cell to give it away, or a count to hide it.");
    return m_answerTools = column({m_fleetView, paragraph(help, "muted"), actions});
}

QWidget* EditView::makeBoardFields() {
    m_width = spinBox(tr("Width"), 1, maxSide, [this](int) { resizeBoard(); });
    m_height = spinBox(tr("Height"), 1, maxSide, [this](int) { resizeBoard(); });
    m_fleet = new FleetField(
        [this](const Fleet& fleet) {
            Puzzle puzzle = m_document.puzzle();
            puzzle.fleet = fleet;
            apply(puzzle);
        },
        [this](const QString& refusal) { refusal.isEmpty() ? banner()->hide() : report(refusal); });
    return column(
        {row({label(tr("Size")), m_width, label("×"), m_height, nullptr}), row({label(tr("Fleet")), m_fleet})});
}

bool EditView::drawsAnswer() const { return m_way->current() == 1; }

Scene EditView::scene() const {
    Scene shown(m_document.puzzle());
    m_workshop->decorate(shown);
    if (!drawsAnswer()) return shown;
    for (const Berth& ship : m_answer.mooredShips())
        for (const Mark mark : {Mark::Ship, Mark::Water})
            for (const Cell cell : mark == Mark::Ship ? bodyOf(ship) : ringOf(shown.puzzle, ship))
                if (shown.marks[cell] == Mark::Open) shown.marks[cell] = mark;
    if (m_answer.placed() == shown.puzzle.fleet) shown.marks = flooded(shown.marks);
    // While ships are still to be laid, the counts are bound to fall short of the fleet.
    if (m_answer.placed() != shown.puzzle.fleet) shown.violations.clear();
    shown.carried = m_answer.carried();
    shown.carriedFits = m_answer.carriedFits();
    return shown;
}

void EditView::refresh() {
    const Puzzle& puzzle = m_document.puzzle();
    m_clueTools->setVisible(!drawsAnswer());
    m_answerTools->setVisible(drawsAnswer());
    m_fleetView->setFleet(puzzle.fleet, m_answer.placed());
    m_adopt->setEnabled(m_document.verdict() && m_document.verdict()->solution);
    showValue(m_width, puzzle.width());
    showValue(m_height, puzzle.height());
    m_fleet->showFleet(puzzle.fleet, m_workshop->wrongSums().blameFleet());
    m_workshop->setCopying(!drawsAnswer());
    board()->setShape(shapeOf(puzzle));
    board()->refresh();
}

void EditView::report(const QString& refusal) {
    if (!refusal.isEmpty()) banner()->warn(refusal);
    board()->refresh();
}

void EditView::apply(const Puzzle& puzzle, const QString& gesture) {
    Draft draft{puzzle, {}};
    Fleet left = puzzle.fleet;
    for (const Berth& ship : m_document.state().ships)
        if (canMoor(puzzle, {}, ship) && left[ship.length]-- > 0) draft.ships.push_back(ship);
    m_document.edit(draft, gesture);
}

void EditView::setGiven(Cell cell, Given given, const QString& gesture) {
    Puzzle puzzle = m_document.puzzle();
    puzzle.givens[cell] = given;
    apply(puzzle, gesture);
}

void EditView::press(Cell place, Qt::MouseButton button) {
    const auto line = lineOfPlace(m_document.puzzle(), place);
    m_typist.interrupt();
    m_document.endGesture();
    if (std::exchange(m_carriesByKeys, false)) return report(m_answer.drop());
    if (line) {
        if (drawsAnswer() || button == Qt::RightButton) m_answer.toggleCount(*line);
    } else if (!drawsAnswer()) {
        const Given chosen = swatches[m_palette->current()];
        m_ink = button == Qt::RightButton || m_document.puzzle().givens[place] == chosen ? Given::None : chosen;
        drag(place);
    } else if (button == Qt::RightButton) {
        report(m_answer.turn(place));
    } else {
        m_clicked = place;
    }
}

void EditView::drag(Cell cell) {
    if (m_ink) return setGiven(cell, *m_ink, "stroke");
    if (const auto from = std::exchange(m_clicked, std::nullopt)) m_answer.takeFromBoard(*from);
    m_answer.carryTo(cell);
    board()->update();
}

void EditView::release() {
    m_ink.reset();
    if (const auto cell = std::exchange(m_clicked, std::nullopt); cell && m_document.puzzle().givens.contains(*cell))
        m_answer.toggleGiven(*cell);
    report(m_answer.drop());
    m_document.endGesture();
}

bool EditView::takeClueKey(const QKeyEvent& event) {
    const Cell cursor = board()->cursorCell();
    Puzzle puzzle = m_document.puzzle();
    if (const auto typed = m_typist.take(puzzle, cursor, event)) {
        if (typed->line) {
            countOf(puzzle, *typed->line) = typed->count;
            apply(puzzle);
        }
        board()->pointWithKeys(typed->cursor);
        report(typed->refusal);
        return true;
    }
    const std::optional<Given> given = givenTypedBy(event);
    if (!given || !puzzle.givens.contains(cursor)) return false;
    if (given != Given::None) m_palette->setCurrent(swatchOf(*given));
    setGiven(cursor, *given);
    return true;
}

bool EditView::takeAnswerKey(const QKeyEvent& event) {
    const Cell cursor = board()->cursorCell();
    if (!m_document.puzzle().givens.contains(cursor)) return false;
    const int key = event.key();
    if (key >= Qt::Key_0 && key <= Qt::Key_9) {
        // 0 takes the longest ship left, which reaches lengths past 9.
        int length = key == Qt::Key_0 ? maxShipLength : key - Qt::Key_0;
        while (key == Qt::Key_0 && length > 1 && m_answer.placed()[length] >= m_document.puzzle().fleet[length])
            --length;
        report(m_answer.takeFromFleet(length));
        m_answer.carryTo(cursor);
        m_carriesByKeys = m_answer.isCarrying();
    } else if (key == Qt::Key_R) {
        report(m_answer.turn(cursor));
    } else if (isErasing(event)) {
        m_answer.remove(cursor);
    } else if (key == Qt::Key_Escape) {
        m_answer.letGo();
        m_carriesByKeys = false;
    } else {
        return false;
    }
    board()->refresh();
    return true;
}

void EditView::resizeBoard() {
    Puzzle puzzle = m_document.puzzle();
    puzzle.givens = resized(puzzle.givens, m_width->value(), m_height->value());
    const int fresh = m_document.state().ships.empty() ? hiddenCount : 0;
    puzzle.rowCounts.resize(puzzle.height(), fresh);
    puzzle.columnCounts.resize(puzzle.width(), fresh);
    apply(puzzle);
}

} // namespace gridwright::battleships
