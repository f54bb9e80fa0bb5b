#include "app/battleships/edit/edit_view.h"

#include "app/battleships/clues/clue_painter.h"
#include "app/battleships/clues/fleet_field.h"
#include "app/battleships/clues/swatches.h"
#include "app/battleships/edit/laying_buttons.h"
#include "app/battleships/edit/lock_menus.h"
#include "app/battleships/edit/lock_painter.h"
#include "app/battleships/edit/path_strip.h"
#include "app/battleships/edit/place_menu.h"
#include "app/battleships/edit/tool_wording.h"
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
    : EditorView(document), m_document(document), m_answer(document), m_clues(document), m_locks(document),
      m_runner(document) {
    QPushButton* locks = locksButton(document, [this] { return std::pair(board()->cursorCell(), drawsAnswer()); });
    QPushButton* symmetry = symmetryButton(document, [this](const QString& news) { banner()->inform(news); });
    m_workshop = new Workshop(document, m_runner, {locks, symmetry}, this);
    addBelowBoard(m_strip = new PathStrip(document));
    m_way = new Chooser(QStringList{tr("Type the clues"), tr("Draw the answer")}, [this](int) {
        m_typist.interrupt();
        if (m_strip->hasFocus()) board()->setFocus();
        refresh();
    });
    if (!document.state().ships.empty() && !document.drawnAnswer()) m_way->setCurrent(1);
    for (QWidget* part : {m_workshop->verdictCard(), static_cast<QWidget*>(m_way), makeClueTools(), makeAnswerTools(),
                          m_workshop->tools(), makeDetails()})
        panel()->addWidget(part);
    panel()->addStretch();
    adopt(m_workshop->countJob(), tr("Examining"));
    watch(m_runner.job(), tr("Reworking the board"));

    board()->setCursorAlwaysShown(true);
    board()->paint = std::bind_front(&EditView::paint, this);
    board()->describe = [this](Cell place) {
        return Names::ofPlace(m_document.puzzle(), scene().marks, place) + m_locks.noteOn(place, drawsAnswer());
    };
    board()->takeKey = [this](const QKeyEvent& event) {
        return takeLockKey(event) || (drawsAnswer() ? takeAnswerKey(event) : takeClueKey(event));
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
    connect(&m_runner, &ToolRunner::reported, this, [this](const ToolNotice& notice) {
        if (notice.isTrouble)
            banner()->warn(notice.text, notice.remedy, notice.action);
        else
            banner()->inform(notice.text, notice.remedy, notice.action);
    });
    // The button of a tool that has done its work is disabled, and would hand the focus to a neighbour.
    connect(&m_runner, &ToolRunner::started, board(), qOverload<>(&QWidget::setFocus));
    connect(&m_runner, &ToolRunner::aiming, this, [this](const Target& aim) { m_strip->setAimedFor(aim.technique); });
    connect(m_strip, &PathStrip::momentChanged, board(), qOverload<>(&QWidget::update));
    connect(m_strip, &PathStrip::answerShown, this, &ModeView::answerShown);
    connect(m_strip, &PathStrip::solveRequested, this, &ModeView::solveRequested);
    refresh();
}

bool EditView::showsAnswer() const { return m_document.drawnAnswer() || m_strip->hasTold(); }

QWidget* EditView::makeClueTools() {
    std::vector<QPushButton*> buttons;
    buttons.reserve(swatches.size());
    for (const Given given : swatches)
        buttons.push_back(swatchButton(given));
    m_palette = new Chooser(buttons, {});
    const QString help =
        tr("Click a cell to place a given; right-click to clear or lock it. Click the first count, and type "
           "them all, rows and then columns.");
    m_lockedShips = paragraph();
    return m_clueTools = column({m_palette, paragraph(help + ' ' + CountTypist::help(), "muted"), m_lockedShips});
}

QWidget* EditView::makeAnswerTools() {
    m_fleetView = new FleetView;
    m_fleetView->setAccessibleName(tr("Ships of the fleet"));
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
        drop();
    });
    m_laying = new LayingButtons(m_document, m_runner);
    const QString help =
        tr("Drag across cells to draw a ship, drag one from above, or type its length. Click to give a cell "
           "away or hide a count; right-click for more.");
    return m_answerTools = column({m_fleetView, paragraph(help, "muted"), m_laying});
}

QWidget* EditView::makeDetails() {
    const auto resizeBoard = [this](int) { reportLoss(m_clues.resize(m_width->value(), m_height->value())); };
    m_width = spinBox(tr("Width"), 1, maxSide, resizeBoard);
    m_height = spinBox(tr("Height"), 1, maxSide, resizeBoard);
    for (QSpinBox* side : {m_width, m_height})
        side->setToolTip(side->accessibleName());
    m_fleet =
        new FleetField([this](const Fleet& fleet) { reportLoss(m_clues.setFleet(fleet)); },
                       [this](const QString& refusal) { refusal.isEmpty() ? banner()->hide() : report(refusal); });
    QLabel* key = paragraph(tr("4×3 means three ships of length 4."), "muted");
    m_details = column({row({label(tr("Size")), m_width, label("×"), m_height, nullptr}),
                        row({label(tr("Fleet")), m_fleet}), key, aboutFields()});
    key->hide();
    connect(m_fleet, &QLineEdit::textChanged, key, [key](const QString& text) { key->setVisible(text.contains("×")); });
    m_unfold = button(
        {},
        [this] {
            m_wantsDetails = !m_wantsDetails;
            refresh();
        },
        {}, "link");
    m_unfold->setAccessibleName(tr("Size, fleet and title"));
    m_unfold->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    return column({m_unfold, m_details});
}

bool EditView::drawsAnswer() const { return m_way->current() == 1; }

Scene EditView::scene() const {
    Scene shown(m_document.puzzle());
    m_workshop->decorate(shown);
    if (drawsAnswer()) m_answer.showOn(shown);
    return shown;
}

void EditView::paint(QPainter& painter, const BoardLayout& layout, const Theme& theme) const {
    if (const std::optional<Scene> moment = m_strip->moment()) return paintBoard(painter, layout, theme, *moment);
    paintBoard(painter, layout, theme, scene());
    paintSums(painter, layout, theme, m_workshop->wrongSums());
    paintTyping(painter, layout, theme, board()->cursorCell(), m_typist.unfinished());
    Locks shown = m_document.state().locks;
    const std::vector<Berth> inSight = drawsAnswer() ? m_answer.mooredShips() : std::vector<Berth>();
    std::erase_if(shown.ships, [&](const Berth& ship) { return !contains(inSight, ship); });
    paintLocks(painter, layout, theme, m_document.puzzle(), shown);
}

void EditView::refresh() {
    const Puzzle& puzzle = m_document.puzzle();
    m_clueTools->setVisible(!drawsAnswer());
    m_answerTools->setVisible(drawsAnswer());
    m_unfold->setVisible(drawsAnswer());
    m_unfold->setText(m_wantsDetails ? tr("Hide size, fleet and title") : tr("Size, fleet and title…"));
    m_details->setVisible(m_wantsDetails || !drawsAnswer());
    m_fleetView->setFleet(puzzle.fleet, m_answer.placed());
    const int locked = sizeOf(m_document.state().locks.ships);
    showText(m_lockedShips,
             locked > 0 ? tr("{A ship is|%n ships are} locked: see Draw the answer.", nullptr, locked) : QString());
    m_runner.setShipsInSight(drawsAnswer());
    m_strip->setAnswerInSight(drawsAnswer() && m_document.drawnAnswer());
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

void EditView::reportLoss(const QString& loss) {
    if (!loss.isEmpty()) banner()->warn(loss, tr("Undo"), [this] { undo(); });
}

void EditView::drop() {
    const bool hadOwnCounts = m_answer.isCarrying() && m_document.hasOwnCounts();
    report(m_answer.drop());
    if (hadOwnCounts && !m_document.hasOwnCounts())
        reportLoss(tr("The counts now follow the ships that you lay, in place of those that the board had."));
}

void EditView::press(Cell place, Qt::MouseButton button) {
    // The click that leaves a moment of the path was not aimed at the draft.
    if (m_strip->moment()) return;
    const auto line = lineOfPlace(m_document.puzzle(), place);
    m_typist.interrupt();
    m_document.endGesture();
    if (m_carriesByKeys && button == Qt::RightButton && !line) return report(m_answer.turn(place));
    if (std::exchange(m_carriesByKeys, false)) return drop();
    if (button == Qt::RightButton) {
        showMenuAt(place);
    } else if (line) {
        if (drawsAnswer()) reportLoss(m_answer.toggleCount(*line));
    } else if (drawsAnswer()) {
        m_clicked = place;
    } else {
        const Given chosen = swatches[m_palette->current()];
        m_ink = m_document.puzzle().givens[place] == chosen ? Given::None : chosen;
        m_beforeStroke = m_document.state();
        drag(place);
    }
}

void EditView::showMenuAt(Cell place) {
    auto* menu = new PlaceMenu(m_document, place, drawsAnswer(), this);
    if (menu->isEmpty()) return menu->deleteLater();
    connect(menu, &PlaceMenu::refused, this, &EditView::report);
    connect(menu, &PlaceMenu::overrode, this, &EditView::reportLoss);
    menu->popup(board()->mapToGlobal(board()->boardLayout().rectOf(place).bottomRight().toPoint()));
}

void EditView::contextMenuEvent(QContextMenuEvent* event) {
    if (event->reason() == QContextMenuEvent::Keyboard && board()->hasFocus()) showMenuAt(board()->cursorCell());
}

void EditView::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Escape && m_strip->hasFocus()) return board()->setFocus();
    if (event->key() == Qt::Key_P && isPlain(*event) && m_document.workload())
        return m_strip->setFocus(Qt::ShortcutFocusReason);
    if (isPlain(*event) && (m_workshop->takeKey(*event) || (drawsAnswer() && m_laying->takeKey(*event)))) return;
    EditorView::keyPressEvent(event);
}

bool EditView::takeLockKey(const QKeyEvent& event) {
    if (event.key() != Qt::Key_K) return false;
    m_typist.interrupt();
    const std::vector<Locks> things = m_locks.lockablesAt(board()->cursorCell(), drawsAnswer());
    if (things.empty())
        banner()->inform(tr("There is nothing to lock here. Givens, ships and counts can be locked."));
    else
        m_locks.toggle(event.modifiers() & Qt::ShiftModifier ? things.back() : things.front());
    return true;
}

void EditView::drag(Cell cell) {
    if (m_ink) return m_clues.setGiven(cell, *m_ink, "stroke");
    if (const auto from = std::exchange(m_clicked, std::nullopt); from && !m_answer.takeFromBoard(*from))
        m_answer.drawFrom(*from);
    m_answer.carryTo(cell);
    board()->update();
}

void EditView::release() {
    if (m_carriesByKeys) return;
    if (std::exchange(m_ink, std::nullopt)) reportLoss(ToolWording::overridden(m_beforeStroke, m_document.state()));
    if (const auto cell = std::exchange(m_clicked, std::nullopt); cell && m_document.puzzle().givens.contains(*cell))
        reportLoss(m_answer.toggleGiven(*cell));
    drop();
    m_document.endGesture();
}

bool EditView::takeClueKey(const QKeyEvent& event) {
    const Cell cursor = board()->cursorCell();
    const Puzzle& puzzle = m_document.puzzle();
    if (const auto typed = m_typist.take(puzzle, cursor, event)) {
        if (typed->line) m_clues.setCount(*typed->line, typed->count);
        board()->pointWithKeys(typed->cursor);
        report(typed->refusal);
        return true;
    }
    const std::optional<Given> given = givenTypedBy(event);
    if (!given || !puzzle.givens.contains(cursor)) return false;
    if (given != Given::None) m_palette->setCurrent(swatchOf(*given));
    m_clues.setGiven(cursor, *given);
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
        report(m_answer.remove(cursor));
    } else if (key == Qt::Key_Escape) {
        m_answer.letGo();
        m_carriesByKeys = false;
    } else {
        return false;
    }
    board()->refresh();
    return true;
}

} // namespace gridwright::battleships
