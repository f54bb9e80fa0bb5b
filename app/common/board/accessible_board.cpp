#include "app/common/board/accessible_board.h"

#include "app/common/board/board_view.h"
#include "app/common/text.h"
#include "solver/core/cells.h"

#include <QAccessibleWidget>
#include <QPointer>
#include <QTimer>
#include <map>

namespace gridwright {
namespace {

int columnsOf(const BoardView& board) { return board.shape().columns + (board.shape().hasCounts ? 1 : 0); }
int rowsOf(const BoardView& board) { return board.shape().rows + (board.shape().hasCounts ? 1 : 0); }
int indexOf(const BoardView& board, Cell cell) { return cell.row * columnsOf(board) + cell.column; }

class AccessibleCell : public QAccessibleInterface, public QAccessibleTableCellInterface {
public:
    AccessibleCell(BoardView* board, Cell cell) : m_board(board), m_cell(cell) {}

    void* interface_cast(QAccessible::InterfaceType type) override {
        return type == QAccessible::TableCellInterface ? static_cast<QAccessibleTableCellInterface*>(this) : nullptr;
    }
    bool isValid() const override {
        return m_board && m_cell.row < rowsOf(*m_board) && m_cell.column < columnsOf(*m_board);
    }
    QObject* object() const override { return nullptr; }
    QAccessibleInterface* parent() const override { return QAccessible::queryAccessibleInterface(m_board); }
    QAccessibleInterface* childAt(int, int) const override { return nullptr; }
    QAccessibleInterface* child(int) const override { return nullptr; }
    int childCount() const override { return 0; }
    int indexOfChild(const QAccessibleInterface*) const override { return -1; }
    /// On entering a row of `Cell`s, Orca reads all of it and does not say which has the cursor.
    QAccessible::Role role() const override { return QAccessible::ListItem; }
    void setText(QAccessible::Text, const QString&) override {}

    QString text(QAccessible::Text kind) const override {
        if (kind != QAccessible::Name || !isValid() || !m_board->describe) return {};
        if (m_board->shape().contains(m_cell))
            return BoardView::tr("%1: %2").arg(cellText(m_cell), m_board->describe(m_cell));
        const bool isCorner = m_cell == Cell{m_board->shape().rows, m_board->shape().columns};
        return isCorner ? QString() : m_board->describe(m_cell);
    }
    QRect rect() const override {
        return isValid() ? m_board->boardLayout().rectOf(m_cell).toRect().translated(m_board->mapToGlobal(QPoint()))
                         : QRect();
    }
    QAccessible::State state() const override {
        QAccessible::State state;
        state.focusable = true;
        state.focused = isValid() && m_board->cursorCell() == m_cell && m_board->hasFocus();
        return state;
    }

    bool isSelected() const override { return false; }
    // Its name has its letter and number, which headers would have said twice.
    QList<QAccessibleInterface*> columnHeaderCells() const override { return {}; }
    QList<QAccessibleInterface*> rowHeaderCells() const override { return {}; }
    int columnIndex() const override { return m_cell.column; }
    int rowIndex() const override { return m_cell.row; }
    int columnExtent() const override { return 1; }
    int rowExtent() const override { return 1; }
    QAccessibleInterface* table() const override { return parent(); }

private:
    QPointer<BoardView> m_board;
    Cell m_cell;
};

class AccessibleBoard : public QAccessibleWidget, public QAccessibleTableInterface {
public:
    explicit AccessibleBoard(BoardView* board) : QAccessibleWidget(board, QAccessible::Table) {
        m_delay.setSingleShot(true);
        m_delay.callOnTimeout([this] { tellCursor(); });
    }
    ~AccessibleBoard() override {
        for (const auto& [cell, id] : m_cells)
            QAccessible::deleteAccessibleInterface(id);
    }

    /// One key may move the cursor and change its cell several times, and Qt tells of the board's own focus last.
    void tellCursorSoon() {
        if (board().hasFocus()) return m_delay.start();
        m_told.reset();
    }

    void* interface_cast(QAccessible::InterfaceType type) override {
        return type == QAccessible::TableInterface ? static_cast<QAccessibleTableInterface*>(this)
                                                   : QAccessibleWidget::interface_cast(type);
    }
    int childCount() const override { return rowCount() * columnCount(); }
    QAccessibleInterface* child(int index) const override {
        return cellAt(index / columnCount(), index % columnCount());
    }
    QAccessibleInterface* focusChild() const override {
        return board().hasFocus() ? child(indexOf(board(), board().cursorCell())) : nullptr;
    }
    int indexOfChild(const QAccessibleInterface* child) const override {
        const auto* cell = dynamic_cast<const AccessibleCell*>(child);
        return cell ? indexOf(board(), {cell->rowIndex(), cell->columnIndex()}) : -1;
    }
    QAccessibleInterface* childAt(int x, int y) const override {
        const auto place = board().boardLayout().placeAt(board().mapFromGlobal(QPointF(x, y)));
        return place ? cellAt(place->row, place->column) : nullptr;
    }

    QAccessibleInterface* cellAt(int row, int column) const override {
        if (row < 0 || column < 0 || row >= rowCount() || column >= columnCount()) return nullptr;
        QAccessible::Id& id = m_cells[{row, column}];
        if (id == 0) id = QAccessible::registerAccessibleInterface(new AccessibleCell(&board(), {row, column}));
        return QAccessible::accessibleInterface(id);
    }
    int rowCount() const override { return rowsOf(board()); }
    int columnCount() const override { return columnsOf(board()); }
    QString rowDescription(int row) const override {
        return row < board().shape().rows ? QString::number(row + 1) : BoardView::tr("Counts");
    }
    QString columnDescription(int column) const override {
        return column < board().shape().columns ? qs(columnName(column)) : BoardView::tr("Counts");
    }

    // A board has a cursor, and no selection.
    QAccessibleInterface* caption() const override { return nullptr; }
    QAccessibleInterface* summary() const override { return nullptr; }
    int selectedCellCount() const override { return 0; }
    int selectedColumnCount() const override { return 0; }
    int selectedRowCount() const override { return 0; }
    QList<QAccessibleInterface*> selectedCells() const override { return {}; }
    QList<int> selectedColumns() const override { return {}; }
    QList<int> selectedRows() const override { return {}; }
    bool isColumnSelected(int) const override { return false; }
    bool isRowSelected(int) const override { return false; }
    bool selectRow(int) override { return false; }
    bool selectColumn(int) override { return false; }
    bool unselectRow(int) override { return false; }
    bool unselectColumn(int) override { return false; }
    void modelChange(QAccessibleTableModelChangeEvent*) override {}

private:
    BoardView& board() const { return *static_cast<BoardView*>(object()); }

    void tellCursor() {
        const QAccessibleInterface* cell = focusChild();
        if (!cell) return;
        const std::pair now(board().cursorCell(), cell->text(QAccessible::Name));
        const auto before = std::exchange(m_told, now);
        if (before == now) return;
        // Orca is silent on a new name, and on a focus that stays where it is. So a cell that changes is made anew.
        if (before && before->first == now.first)
            QAccessible::deleteAccessibleInterface(m_cells.extract(now.first).mapped());
        for (const auto type : {QAccessible::NameChanged, QAccessible::Focus}) {
            QAccessibleEvent event(focusChild(), type);
            tellScreenReader(&event);
        }
    }

    mutable std::map<Cell, QAccessible::Id> m_cells;
    /// The cursor's place and name as they were last told, since the board got the focus.
    std::optional<std::pair<Cell, QString>> m_told;
    QTimer m_delay;
};

QAccessibleInterface* interfaceFor(const QString&, QObject* object) {
    auto* board = qobject_cast<BoardView*>(object);
    return board ? new AccessibleBoard(board) : nullptr;
}

} // namespace

void (*tellScreenReader)(QAccessibleEvent*) = QAccessible::updateAccessibility;

void makeBoardsAccessible() { QAccessible::installFactory(interfaceFor); }

void announceCursor(BoardView* board) {
    if (auto* table = dynamic_cast<AccessibleBoard*>(QAccessible::queryAccessibleInterface(board)))
        table->tellCursorSoon();
}

void announceNewShape(BoardView* board) {
    if (!QAccessible::isActive()) return;
    QAccessibleTableModelChangeEvent event(board, QAccessibleTableModelChangeEvent::ModelReset);
    tellScreenReader(&event);
}

} // namespace gridwright
