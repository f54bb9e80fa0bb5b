#include "app/battleships/play/toolbox.h"

#include "app/battleships/notes_painter.h"
#include "app/battleships/play/tray.h"
#include "app/battleships/wording.h"
#include "app/common/board/announce.h"
#include "app/common/board/board_view.h"
#include "app/common/widgets/choosers.h"
#include "app/common/widgets/parts.h"
#include "app/common/widgets/wrapping_row.h"
#include "solver/core/cells.h"

namespace gridwright::battleships {
namespace {

/// The pen, the pencil and then the colours.
Tool toolAt(int button) {
    return button < 2 ? Tool{static_cast<Tool::Kind>(button)} : Tool{Tool::Kind::Colour, button - 1};
}

int buttonOf(Tool tool) { return tool.kind == Tool::Kind::Colour ? tool.colour + 1 : static_cast<int>(tool.kind); }

} // namespace

Toolbox::Toolbox(BoardView& board, Hand& hand, std::function<bool()> takesInput)
    : m_board(board), m_hand(hand), m_takesInput(std::move(takesInput)), m_tray(new Tray) {
    QPushButton* suppose = button(tr("Suppose"), ifTaken([this] { m_hand.suppose(); }),
                                  tr("Start a trial, whose marks can be taken back at once (T)"));
    m_unfold = button(tr("Pencil, colours and trials…"), [this] { setFolded(false); }, tr("D, K and T"), "link");
    m_unfold->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    m_unfolded = wrappingRow({makePens(), nullptr, suppose});
    m_tools = column({m_unfold, m_unfolded});
    setFolded(false);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    for (QWidget* part : {static_cast<QWidget*>(m_tray), m_tools, makeShipRow(), makeTrialRow()})
        layout->addWidget(part);
    connectBoard();
    connectTray();
    connect(&hand, &Hand::changed, this, &Toolbox::refresh);
}

void Toolbox::setFolded(bool isFolded) {
    if (m_unfold->hasFocus()) m_board.setFocus();
    m_unfold->setVisible(isFolded);
    m_unfolded->setVisible(!isFolded);
}

std::function<void()> Toolbox::ifTaken(std::function<void()> action) {
    return [this, action = std::move(action)] {
        if (m_takesInput()) action();
    };
}

QWidget* Toolbox::makePens() {
    std::vector<QPushButton*> pens{button(tr("Pen"), {}, tr("Marks that count (D)")),
                                   button(tr("Pencil"), {}, tr("Small marks that no rule takes notice of (D)"))};
    for (int colour = 1; colour <= Notes::colours; ++colour)
        pens.push_back(new GlyphButton(
            tr("Colour %1 (K)").arg(QChar('a' + colour - 1)),
            [colour](QPainter& painter, const QRectF& face, const Theme& theme) {
                paintColour(painter, face, colour, theme);
            },
            pens[0]->sizeHint().height()));
    return m_pens = new Chooser(pens, [this](int pen) { m_hand.setTool(toolAt(pen)); });
}

QWidget* Toolbox::makeShipRow() {
    m_berths = label({}, "heading");
    m_berths->setToolTip(tr("A dotted stretch holds as many berths as its number says"));
    m_turn = button(tr("Turn"), [this] { m_hand.turnShip(); }, tr("Or drag the way it should lie (R)"), "link");
    return m_shipRow = card({wrappingRow({m_berths, nullptr, m_turn,
                                          button(
                                              tr("Put back"), [this] { m_hand.pickShip(0); }, tr("Escape"), "link")}),
                             paragraph(tr("Green marks each place where it could lie. Click to lay it; right-click, or "
                                          "X, crosses the place off."),
                                       "muted")});
}

QWidget* Toolbox::makeTrialRow() {
    m_supposing = paragraph({}, "muted");
    m_opposite = button(tr("Do opposite"), ifTaken([this] { m_hand.reject(true); }));
    return m_trialRow =
               column({m_supposing, wrappingRow({button(tr("Accept"), ifTaken([this] { m_hand.accept(); }),
                                                        tr("Keep the trial's marks (A)")),
                                                 button(tr("Reject"), ifTaken([this] { m_hand.reject(false); }),
                                                        tr("Take the trial's marks back (R)")),
                                                 m_opposite})});
}

void Toolbox::connectBoard() {
    connect(&m_board, &BoardView::pressed, this, [this](Cell place, Qt::MouseButton pressed) {
        if (!m_takesInput()) return;
        if (m_board.isDraggedByKeys())
            m_hand.carryOnFrom(place);
        else
            m_hand.press(place, pressed == Qt::RightButton ? Mark::Water : Mark::Ship);
    });
    connect(&m_board, &BoardView::dragged, &m_hand, &Hand::drag);
    connect(&m_board, &BoardView::released, &m_hand, &Hand::release);
    connect(&m_board, &BoardView::hovered, &m_hand, &Hand::hover);
    connect(&m_hand, &Hand::changed, &m_board, qOverload<>(&QWidget::update));
}

void Toolbox::connectTray() {
    connect(m_tray, &Tray::picked, this, [this](int length) {
        m_carriedTo.reset();
        if (m_takesInput()) m_hand.pickShip(length);
    });
    connect(m_tray, &Tray::carried, this, [this](QPointF pointer) {
        m_carriedTo = m_board.boardLayout().placeAt(m_board.mapFromGlobal(pointer));
        m_hand.hover(m_carriedTo);
    });
    connect(m_tray, &Tray::dropped, this, [this] {
        if (const auto cell = std::exchange(m_carriedTo, std::nullopt); cell && m_hand.ship() > 0)
            m_hand.markCell(*cell, Mark::Ship);
    });
}

void Toolbox::showFound(const Fleet& found) { m_tray->setFleet(m_hand.game().puzzle().fleet, found); }

void Toolbox::refresh() {
    const int ship = m_hand.ship();
    m_pens->setCurrent(buttonOf(m_hand.tool()));
    m_tray->setPicked(ship);
    m_shipRow->setVisible(ship > 0);
    m_turn->setVisible(ship > 1);
    if (ship > 0)
        m_berths->setText(tr("%n berth(s) for a %1", nullptr, sizeOf(m_hand.berths()))
                              .arg(ship > 4 ? tr("ship of %1").arg(ship) : Names::ofShips(ship)));

    const std::vector<Trial>& trials = m_hand.game().now().trials;
    if (m_hand.tool().kind != Tool::Kind::Pen || !trials.empty()) setFolded(false);
    m_trialRow->setVisible(!trials.empty() && !m_hand.game().isWon());
    if (trials.empty()) return;
    QStringList supposed;
    for (const Trial& trial : trials)
        supposed << trial.text();
    m_supposing->setText(tr("Supposing: %1").arg(supposed.join(" › ")));
    m_opposite->setEnabled(trials.back().hasOpposite());
    m_opposite->setToolTip(trials.back().hasOpposite()
                               ? tr("Reject the trial. %1 (O)").arg(trials.back().oppositeText())
                               : tr("Only one cell, or one ship, has an opposite"));
}

bool Toolbox::takeShipKey(int key) {
    if (key >= Qt::Key_0 && key <= Qt::Key_9) {
        const int length = key == Qt::Key_0 ? longestIn(m_hand.game().puzzle().fleet) : key - Qt::Key_0;
        m_hand.pickShip(length == m_hand.ship() ? 0 : length);
        m_hand.hover(m_board.cursorCell());
        announceHand();
        return true;
    }
    switch (m_hand.ship() > 0 ? key : 0) {
    case Qt::Key_R: m_hand.turnShip(); return true;
    case Qt::Key_X: m_hand.markHovered(Mark::Water); return true;
    case Qt::Key_Escape:
        m_hand.pickShip(0);
        announceHand();
        return true;
    default: return false;
    }
}

bool Toolbox::takeKey(const QKeyEvent& event) {
    if (event.modifiers() & (Qt::ControlModifier | Qt::AltModifier) || !m_takesInput()) return false;
    if (takeShipKey(event.key())) return true;
    const Tool tool = m_hand.tool();
    switch (event.key()) {
    case Qt::Key_S: m_hand.markCell(m_board.cursorCell(), Mark::Ship); break;
    case Qt::Key_W: m_hand.markCell(m_board.cursorCell(), Mark::Water); break;
    case Qt::Key_Delete:
    case Qt::Key_Backspace: m_hand.markCell(m_board.cursorCell(), Mark::Open); break;
    case Qt::Key_D: m_hand.setTool({tool.kind == Tool::Kind::Pen ? Tool::Kind::Pencil : Tool::Kind::Pen}); break;
    case Qt::Key_K:
        m_hand.setTool(tool.colour == Notes::colours ? Tool{} : Tool{Tool::Kind::Colour, tool.colour + 1});
        break;
    case Qt::Key_T: m_hand.suppose(); break;
    case Qt::Key_A: m_hand.accept(); break;
    case Qt::Key_R: m_hand.reject(false); break;
    case Qt::Key_O: m_hand.reject(true); break;
    default: return false;
    }
    if (buttonOf(m_hand.tool()) != buttonOf(tool)) announceHand();
    return true;
}

void Toolbox::announceHand() {
    const QAbstractButton* pen = m_pens->buttonAt(m_pens->current());
    const QString tool = pen->text().isEmpty() ? pen->accessibleName() : pen->text();
    announce(this, m_hand.ship() > 0 ? m_berths->text() : tool);
}

} // namespace gridwright::battleships
