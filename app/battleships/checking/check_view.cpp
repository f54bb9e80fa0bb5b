#include "app/battleships/checking/check_view.h"

#include "app/battleships/checking/check_wording.h"
#include "app/battleships/checking/corner_view.h"
#include "app/battleships/checking/correction_pad.h"
#include "app/battleships/checking/doubt_list.h"
#include "app/battleships/clues/clue_painter.h"
#include "app/battleships/clues/fleet_field.h"
#include "app/battleships/fleet_view.h"
#include "app/battleships/play/play_view.h"
#include "app/battleships/wording.h"
#include "app/common/board/board_view.h"
#include "app/common/store/kept_picture.h"
#include "app/common/widgets/banner.h"
#include "app/common/widgets/busy_bar.h"
#include "app/common/widgets/choosers.h"
#include "app/common/widgets/parts.h"
#include "app/common/widgets/wrapping_row.h"
#include "solver/core/cells.h"

#include <QApplication>
#include <QCheckBox>
#include <QKeyEvent>
#include <QSpinBox>

namespace gridwright::battleships {
namespace {

constexpr int bothLayers = static_cast<int>(Layers::Both);
constexpr int readingAlone = static_cast<int>(Layers::Reading);
constexpr int wholePicture = readingAlone + 1;

} // namespace

CheckView::CheckView(Scanner scanner)
    : m_check(std::move(scanner)), m_corners(new CornerView(m_check)), m_several(paragraph({}, "caption")),
      m_headline(paragraph({}, "title")), m_detail(paragraph({}, "muted")),
      m_play(button(tr("Play"), [this] { play(); }, tr("Play the board as it now stands (Enter)"), "primary")) {
    // First, so that the board has its shape by the time that the other parts hear of a change.
    connect(&m_check, &PictureCheck::changed, this, &CheckView::refresh);
    m_pad = new CorrectionPad(m_check, *board());
    m_takeBack = button(
        tr("Undo that"),
        [this] {
            for (const Puzzle spoilt = m_check.board()->puzzle(); canUndo() && m_check.board()->puzzle() == spoilt;)
                undo();
        },
        {}, "link");
    m_takeBack->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    m_headline->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    m_detail->setMinimumHeight(2 * m_detail->fontMetrics().lineSpacing() + 4);
    addAboveBoard(makeBar());
    addBesideBoard(m_corners);
    panel()->setSpacing(12);
    for (QWidget* part : std::initializer_list<QWidget*>{m_several, card({row({m_headline, m_takeBack}), m_detail}),
                                                         makeGridTools(), makeDoubts(), m_pad, makeFleetTools()})
        panel()->addWidget(part);
    panel()->setStretchFactor(m_doubtTools, 1000);
    panel()->addStretch(1);
    addBelowPanel(row({m_play}));
    connectBoard();
    for (QWidget* stage : std::initializer_list<QWidget*>{board(), m_corners})
        (new BusyBar(stage))->watch(m_check.readingJob(), tr("Reading the picture"));
    adopt(m_check.judgingJob(), tr("Checking"), [this] { m_check.judge(); });
    connect(m_corners, &CornerView::cornersPlaced, this, &CheckView::readAtCorners);
    connect(m_pad, &CorrectionPad::refused, this, [this](const QString& reason) { banner()->warn(reason); });
    connect(&m_check, &PictureCheck::boardsFound, this, [this] {
        const bool isClear = m_check.boards().size() == 1 && m_check.openDoubts().empty();
        turnTo(m_check.boards().size() == 1 ? bothLayers : wholePicture);
        if (std::exchange(m_wantsToPlay, false) && isClear && isVisible()) play();
    });
    turnTo(wholePicture);
}

// A field reports its text as it loses the focus, and must do so before the check has gone.
CheckView::~CheckView() {
    blockSignals(true);
    if (QWidget* focused = focusWidget()) focused->clearFocus();
    board()->removeEventFilter(this);
    m_doubts->disconnect(this);
}

QWidget* CheckView::makeBar() {
    m_sights = new Chooser(QStringList{tr("Both"), tr("Picture"), tr("Reading"), tr("Whole picture")},
                           [this](int sight) { turnTo(sight); });
    const QStringList tips{tr("What was read, traced over the straightened picture (P)"),
                           tr("The straightened picture alone (P)"), tr("What was read, alone (P)"),
                           tr("All of the picture, with the corners of the grid to drag (K)")};
    for (int sight = 0; sight <= wholePicture; ++sight) {
        QAbstractButton* segment = m_sights->buttonAt(sight);
        segment->setToolTip(tips[sight]);
        segment->setMinimumWidth(segment->fontMetrics().horizontalAdvance(segment->text()) + 26);
    }
    QPushButton* previous = button("‹", [this] { turnBoards(-1); }, tr("The board before (Page Up)"));
    QPushButton* next = button("›", [this] { turnBoards(1); }, tr("The next board (Page Down)"));
    previous->setAccessibleName(tr("Previous board"));
    next->setAccessibleName(tr("Next board"));
    m_boardPicker = row({m_boardNumber = label({}, "heading"), previous, next});
    QWidget* bar = withRole(
        row({m_sights, nullptr, m_legend = label(tr("Green is given; blue is yours"), "muted"), m_boardPicker}),
        "page");
    bar->setAttribute(Qt::WA_StyledBackground);
    bar->layout()->setContentsMargins(14, 10, 14, 2);
    return bar;
}

QWidget* CheckView::makeDoubts() {
    m_doubts = new DoubtList(m_check);
    connect(m_doubts, &DoubtList::picked, this, &CheckView::goTo);
    connect(m_doubts, &QListWidget::currentRowChanged, this, &CheckView::pointAt);
    m_confirm = button(
        tr("It is right"), [this] { confirmDoubt(); }, tr("Confirm the chosen doubt as it was read, and go on (C)"),
        "link");
    QPushButton* next = button(tr("Next"), [this] { goToNextDoubt(1); }, tr("Go to the next doubt (N)"), "link");
    m_doubtTools = column({wrappingRow({m_doubtHeading = label({}, "heading"), nullptr, m_confirm, next}), m_doubts});
    m_doubtTools->layout()->setSizeConstraint(QLayout::SetMinAndMaxSize);
    connect(&m_check, &PictureCheck::changed, next, [this, next] { next->setEnabled(!m_check.openDoubts().empty()); });
    return m_doubtTools;
}

QWidget* CheckView::makeGridTools() {
    constexpr int usualSide = 10;
    const auto sizeSet = [this](int) {
        const QSignalBlocker blocker(m_countsCells);
        m_countsCells->setChecked(false);
        readAtCorners();
    };
    m_columns = spinBox(tr("Columns"), 1, maxSide, sizeSet);
    m_rows = spinBox(tr("Rows"), 1, maxSide, sizeSet);
    showValue(m_columns, usualSide);
    showValue(m_rows, usualSide);
    m_countsCells = checkBox(tr("Count them in the picture"), true, [this](bool) { readAtCorners(); });
    m_search = button(tr("Look for boards again"), [this] { m_check.findBoards(); }, {}, "link");
    m_addBoard =
        button(tr("Add a board that was missed"), [this] { m_check.choose(sizeOf(m_check.boards())); }, {}, "link");
    const QString help = tr("Drag the corners to those of the grid, without its counts, and it is read again. The "
                            "arrows move a corner too, and Space takes the next.");
    return m_gridTools = column({label(tr("The grid"), "heading"), paragraph(help, "muted"),
                                 wrappingRow({label(tr("Columns")), m_columns, label(tr("Rows")), m_rows, nullptr}),
                                 m_countsCells, wrappingRow({m_search, m_addBoard, nullptr})});
}

QWidget* CheckView::makeFleetTools() {
    m_fleet = new FleetField(
        [this](const Fleet& fleet) { m_check.change([&](CheckedBoard& checked) { checked.setFleet(fleet); }); },
        [this](const QString& refusal) { refusal.isEmpty() ? banner()->hide() : banner()->warn(refusal); });
    m_fleetView = new FleetView(true);
    m_fleetView->setAccessibleName(tr("Ships of the fleet"));
    return m_fleetTools = column({row({label(tr("Fleet"), "heading"), m_fleet}), m_fleetView});
}

void CheckView::connectBoard() {
    board()->setCursorAlwaysShown(true);
    board()->installEventFilter(this);
    board()->paint = [this](QPainter& painter, const BoardLayout& layout, const Theme& theme) {
        if (!m_check.board()) return;
        paintCheck(painter, layout, theme, board()->rect(), m_check, m_straightener,
                   static_cast<Layers>(std::min(m_sights->current(), readingAlone)), m_doubts->currentRow());
        paintTyping(painter, layout, theme, board()->cursorCell(), m_pad->unfinishedCount());
    };
    board()->describe = [this](Cell place) {
        const CheckedBoard* checked = m_check.board();
        if (!checked) return QString();
        QString text = Names::ofPlace(checked->puzzle(), checked->position(), place);
        for (const int doubt : m_check.openDoubts())
            if (contains(checked->placesOf(doubt), place)) text += ". " + checked->doubts()[doubt].text;
        return text;
    };
    board()->takeKey = [this](const QKeyEvent& event) {
        if (arrowOf(event)) notePlaceChosen();
        return m_pad->takeKey(event) || takeKey(event);
    };
    connect(board(), &BoardView::pressed, this, [this](Cell place) {
        notePlaceChosen();
        for (const int doubt : m_check.openDoubts()) {
            if (!contains(m_check.board()->placesOf(doubt), place)) continue;
            m_doubts->setCurrentRow(doubt);
            board()->setCursorCell(place);
            return m_pad->followCursor();
        }
    });
}

void CheckView::showPicture(const KeptPicture& picture) {
    m_straightener.setPicture(picture.preview, picture.whole.size());
    m_corners->setPicture(picture.preview, picture.whole.size());
    m_check.setPicture(picture.whole);
    if (m_check.board()) turnTo(bothLayers);
}

void CheckView::restore(const QJsonObject& state) {
    m_check.restore(state);
    if (m_check.board()) turnTo(readingAlone);
}

QString CheckView::status() const { return checkStatusOf(m_check); }

bool CheckView::hasUnplayedCorrections() const {
    return std::ranges::any_of(m_check.boards(),
                               [](const CheckedBoard& one) { return one.isCorrected() && !one.isPlayed(); });
}

Picture CheckView::picture() const {
    return pictureOf(m_check.board() ? sceneOf(m_check) : Scene(blankPuzzle(1, 1, {})), {});
}

bool CheckView::showsWholePicture() const { return m_sights->current() == wholePicture; }

void CheckView::turnTo(int sight) {
    if (!m_check.board()) sight = wholePicture;
    if (m_check.board() && !m_check.hasPicture()) sight = readingAlone;
    const bool hadFocus = isAncestorOf(QApplication::focusWidget());
    m_sights->setCurrent(sight);
    QWidget* stage = showsWholePicture() ? static_cast<QWidget*>(m_corners) : board();
    stage->show();
    setFocusProxy(stage);
    if (hadFocus) stage->setFocus();
    (showsWholePicture() ? static_cast<QWidget*>(board()) : m_corners)->hide();
    refreshBar();
    refreshPanel();
    board()->update();
}

void CheckView::turnBoards(int by) {
    const int boards = sizeOf(m_check.boards());
    if (boards > 0) m_check.choose((std::min(m_check.current(), by > 0 ? boards - 1 : boards) + by + boards) % boards);
}

void CheckView::refresh() {
    if (const CheckedBoard* checked = m_check.board()) board()->setShape(shapeOf(checked->puzzle()));
    if (!m_check.board() && !showsWholePicture()) turnTo(wholePicture);
    banner()->hide();
    makeRoomForCounts();
    refreshBar();
    refreshPanel();
    board()->refresh();
    emit changed();
}

void CheckView::refreshBar() {
    const int boards = sizeOf(m_check.boards());
    for (int sight = 0; sight <= wholePicture; ++sight)
        m_sights->buttonAt(sight)->setEnabled((sight == wholePicture || m_check.board()) &&
                                              (sight == readingAlone || m_check.hasPicture()));
    m_boardPicker->setVisible(boards > (m_check.board() ? 1 : 0));
    m_legend->setVisible(m_sights->current() == bothLayers && boards == 1 && m_check.board() &&
                         m_check.board()->hasMarks());
    m_boardNumber->setText(!m_check.board()
                               ? tr("A new board")
                               : (m_check.board()->isPlayed() ? tr("Board %1 of %2, played") : tr("Board %1 of %2"))
                                     .arg(m_check.current() + 1)
                                     .arg(boards));
}

void CheckView::refreshPanel() {
    const CheckedBoard* checked = m_check.board();
    const auto [headline, detail] = checkSummaryOf(m_check);
    m_several->setVisible(showsWholePicture() && m_check.boards().size() > 1);
    m_several->setText(tr("The picture has %n board(s). Click the one that you want; the others will wait here.",
                          nullptr, sizeOf(m_check.boards())));
    m_headline->setText(headline);
    m_detail->setText(detail);
    m_play->setEnabled(checked != nullptr);
    m_play->setText(checked && m_check.boards().size() > 1 ? tr("Play board %1").arg(m_check.current() + 1)
                                                           : tr("Play"));
    m_doubtTools->setVisible(checked && !checked->doubts().empty());
    m_doubtHeading->setText(doubtsHeadingOf(m_check));
    m_confirm->setEnabled(contains(m_check.openDoubts(), m_doubts->currentRow()));
    m_pad->setVisible(!showsWholePicture() && (m_isPlaceChosen || !checked || checked->doubts().empty()));
    // The chart is for comparing with the fleet that is printed in the picture.
    m_fleetView->setVisible(showsWholePicture());
    const auto& finding = m_check.finding();
    m_takeBack->setVisible(checked && finding && finding->blamesChange);
    restyle(m_play, "role", finding && finding->status == Status::None ? "" : "primary");
    m_fleetTools->setVisible(checked != nullptr);
    m_gridTools->setVisible(showsWholePicture() && m_corners->showsCorners());
    m_search->setVisible(m_check.boards().empty() && !m_check.wasSearched());
    m_addBoard->setVisible(checked != nullptr);
    m_corners->setCells(chosenSize().value_or(QSize(0, 0)));
    if (!checked) return;
    const Puzzle& puzzle = checked->puzzle();
    m_fleet->showFleet(puzzle.fleet, wrongSumsOf(puzzle).blameFleet());
    m_fleetView->setFleet(puzzle.fleet, {});
    if (m_check.isReading() || !m_check.areCornersRead() || !m_check.trouble().isEmpty()) return;
    showValue(m_columns, puzzle.width());
    showValue(m_rows, puzzle.height());
}

void CheckView::makeRoomForCounts() {
    const int room = m_check.hasPicture() ? roomForPictureCounts(board()->size(), board()->shape()) : 0;
    board()->setContentsMargins(0, 0, room, room);
}

bool CheckView::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() == QEvent::Resize) makeRoomForCounts();
    if (event->type() != QEvent::MouseButtonPress) return PictureView::eventFilter(watched, event);
    // A click on a count of the picture means the one beside it.
    const BoardLayout layout = board()->boardLayout();
    const QPointF point = static_cast<QMouseEvent*>(event)->position();
    const QPointF edge = layout.window.bottomRight() + QPointF(layout.countMargin, layout.countMargin);
    const auto place = layout.placeAt({std::min(point.x(), edge.x()), std::min(point.y(), edge.y())});
    if (!place || layout.placeAt(point) || static_cast<QMouseEvent*>(event)->button() != Qt::LeftButton) return false;
    board()->setCursorCell(*place);
    emit board() -> pressed(*place, Qt::LeftButton);
    return true;
}

std::optional<QSize> CheckView::chosenSize() const {
    return m_countsCells->isChecked() ? std::nullopt : std::optional(QSize(m_columns->value(), m_rows->value()));
}

void CheckView::readAtCorners() { m_check.readAtCorners(chosenSize()); }

void CheckView::notePlaceChosen() {
    if (!std::exchange(m_isPlaceChosen, true)) refreshPanel();
}

void CheckView::pointAt(int doubt) {
    m_confirm->setEnabled(contains(m_check.openDoubts(), doubt));
    board()->update();
    // The list also reports while it is being emptied for another board.
    if (doubt < 0 || !m_check.board() || doubt >= sizeOf(m_check.board()->doubts())) return;
    if (const std::vector<Cell> places = m_check.board()->placesOf(doubt); !places.empty()) {
        notePlaceChosen();
        board()->pointWithKeys(places[0]);
        m_pad->followCursor();
    }
}

void CheckView::goTo(int doubt) {
    m_doubts->setCurrentRow(doubt);
    pointAt(doubt);
    // The fleet is printed outside the grid, if anywhere.
    if (std::holds_alternative<Doubt::TheFleet>(m_check.board()->doubts()[doubt].about)) {
        turnTo(wholePicture);
        return m_fleet->setFocus();
    }
    if (showsWholePicture()) turnTo(bothLayers);
    setFocus();
}

void CheckView::goToNextDoubt(int by) {
    const std::vector<int> open = m_check.openDoubts();
    if (open.empty()) return;
    const int from = m_doubts->currentRow();
    const auto after = std::ranges::upper_bound(open, from);
    const auto notBefore = std::ranges::lower_bound(open, from);
    goTo(by > 0 ? (after == open.end() ? open.front() : *after)
                : (notBefore == open.begin() ? open.back() : *std::prev(notBefore)));
    // Not into the fleet's field, where the keys that go through the doubts would be typed.
    setFocus();
}

void CheckView::confirmDoubt() {
    const int doubt = m_doubts->currentRow();
    if (contains(m_check.openDoubts(), doubt))
        m_check.change([doubt](CheckedBoard& checked) { checked.setSettled(doubt, true); });
    if (m_check.openDoubts().empty() && showsWholePicture()) turnTo(bothLayers);
    goToNextDoubt(1);
}

void CheckView::play() {
    m_wantsToPlay = m_check.isSearching();
    if (!m_check.board() || m_check.isReading()) return;
    if (m_fleet->isModified()) {
        m_fleet->setFocus();
        return banner()->warn(tr("The fleet that you typed cannot be read. Mend it, or press Escape to take it back."));
    }
    m_check.change(&CheckedBoard::notePlayed);
    const auto handOver = [marks = m_check.board()->marks()](ModeView& view) {
        auto* game = dynamic_cast<BoardPlayView*>(&view);
        if (game) game->takeFromPicture(marks);
        return game != nullptr;
    };
    const bool isSound = m_check.finding() && m_check.finding()->status == Status::Unique;
    emit chosen({{m_check.board()->puzzle(), {}, {}, {}}, handOver, isSound && m_check.boards().size() == 1});
}

bool CheckView::takeKey(const QKeyEvent& event) {
    const int sight = m_sights->current();
    switch (event.key()) {
    case Qt::Key_Return:
    case Qt::Key_Enter:
        if (!event.isAutoRepeat()) play();
        break;
    case Qt::Key_N: goToNextDoubt(event.modifiers() & Qt::ShiftModifier ? -1 : 1); break;
    case Qt::Key_C: confirmDoubt(); break;
    case Qt::Key_F: m_fleet->setFocus(Qt::ShortcutFocusReason); break;
    case Qt::Key_P: turnTo(sight < readingAlone ? sight + 1 : bothLayers); break;
    case Qt::Key_K: turnTo(showsWholePicture() ? bothLayers : wholePicture); break;
    case Qt::Key_PageUp: turnBoards(-1); break;
    case Qt::Key_PageDown: turnBoards(1); break;
    default: return false;
    }
    return true;
}

void CheckView::keyPressEvent(QKeyEvent* event) {
    if (pressFocusedButton(*event)) return;
    if (isEnter(*event) && m_fleet->hasFocus() && m_fleet->isModified()) return;
    // In a field, Enter only ends the typing.
    if (isEnter(*event) && (m_fleet->hasFocus() || m_columns->hasFocus() || m_rows->hasFocus())) return setFocus();
    if (!isPlain(*event) || !takeKey(*event)) PictureView::keyPressEvent(event);
}

} // namespace gridwright::battleships
