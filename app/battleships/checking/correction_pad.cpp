#include "app/battleships/checking/correction_pad.h"

#include "app/battleships/clues/swatches.h"
#include "app/battleships/painter.h"
#include "app/battleships/wording.h"
#include "app/common/board/board_view.h"
#include "app/common/text.h"
#include "app/common/widgets/choosers.h"
#include "app/common/widgets/parts.h"
#include "app/common/widgets/wrapping_row.h"

#include <QKeyEvent>
#include <QStackedWidget>

namespace gridwright::battleships {

CorrectionPad::CorrectionPad(PictureCheck& check, BoardView& board)
    : m_check(check), m_board(board), m_heading(label({}, "heading")), m_pages(new QStackedWidget) {
    m_pages->addWidget(makeCellPage());
    m_pages->addWidget(makeCountPage());
    m_pages->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Maximum);
    auto* whole = new QVBoxLayout(this);
    whole->setContentsMargins({});
    whole->addWidget(m_heading);
    whole->addWidget(m_pages);
    connect(&check, &PictureCheck::changed, this, &CorrectionPad::refresh);
    connect(&board, &BoardView::hovered, this, &CorrectionPad::refresh);
    connect(&board, &BoardView::dragged, this, &CorrectionPad::followCursor);
    connect(&board, &BoardView::pressed, this, [this](Cell place, Qt::MouseButton button) {
        followCursor();
        if (button != Qt::RightButton || !m_check.board()) return;
        const std::optional<Line> line = lineOfPlace(m_check.board()->puzzle(), place);
        m_check.change([&](CheckedBoard& checked) {
            if (line) return checked.setCount(*line, hiddenCount);
            checked.setGiven(place, Given::None);
        });
    });
}

QWidget* CorrectionPad::makeCellPage() {
    std::vector<QWidget*> givens;
    for (const Given given : swatches) {
        QPushButton* swatch = swatchButton(given);
        swatch->setCheckable(true);
        connect(swatch, &QPushButton::clicked, this, [this, given] {
            changeCell([given](CheckedBoard& board, Cell cell) { board.setGiven(cell, given); });
        });
        givens.push_back(m_givens.emplace_back(given, swatch).second);
    }
    std::vector<QWidget*> marks;
    for (const Mark mark : {Mark::Water, Mark::Ship}) {
        const auto draw = [mark](QPainter& painter, const QRectF& rect, const Theme& theme) {
            if (mark == Mark::Water) return paintPiece(painter, rect, Given::Water, theme.accent);
            paintPiece(painter, rect.adjusted(5, 5, -5, -5), Given::Ship, theme.accent);
        };
        auto* swatch = new GlyphButton(
            mark == Mark::Water ? tr("Your own water (Shift+W)") : tr("Your own ship (Shift+S)"), draw, 32);
        swatch->setCheckable(true);
        connect(swatch, &QPushButton::clicked, this, [this, mark] { setMark(mark); });
        marks.push_back(m_marks.emplace_back(mark, swatch).second);
    }
    m_switch = button(
        {}, [this] { changeCell(&CheckedBoard::switchOwner); },
        tr("A given is part of the puzzle; a mark is yours, and can be taken back in the game (G)"), "link");
    QLabel* caption = label(tr("Your marks"), "muted");
    caption->setIndent(4);
    marks.insert(marks.end(), {caption, nullptr, m_switch});
    QWidget* page = column({row(givens), wrappingRow(marks), nullptr});
    for (int line = 0; line < 2; ++line)
        page->layout()->itemAt(line)->widget()->layout()->setSpacing(2);
    return page;
}

QWidget* CorrectionPad::makeCountPage() {
    std::vector<QWidget*> keys;
    for (const QChar character : QString("0123456789+?")) {
        const auto type = [this, character] {
            if (m_check.board()) apply(m_typist.take(m_check.board()->puzzle(), m_board.cursorCell(), character));
        };
        const QString tip = character == '+'   ? tr("Two digits follow")
                            : character == '?' ? tr("The count is hidden")
                                               : QString();
        keys.push_back(button(character, type, tip, "glyph"));
        keys.back()->setMinimumSize(16, 32);
    }
    QWidget* keypad = row(keys);
    keypad->layout()->setSpacing(2);
    return column({keypad, paragraph(CountTypist::help(), "muted"), nullptr});
}

void CorrectionPad::changeCell(const std::function<void(CheckedBoard&, Cell)>& change) {
    m_check.change([&, cell = m_board.cursorCell()](CheckedBoard& board) {
        if (board.marks().contains(cell)) change(board, cell);
    });
}

void CorrectionPad::setMark(Mark mark) {
    changeCell([mark](CheckedBoard& board, Cell cell) { board.setMark(cell, mark); });
}

bool CorrectionPad::apply(const std::optional<CountTypist::Typed>& typed) {
    if (!typed) return false;
    if (typed->line) m_check.change([&](CheckedBoard& board) { board.setCount(*typed->line, typed->count); });
    m_board.pointWithKeys(typed->cursor);
    if (!typed->refusal.isEmpty()) emit refused(typed->refusal);
    return true;
}

bool CorrectionPad::takeKey(const QKeyEvent& event) {
    if (!m_check.board()) return false;
    if (apply(m_typist.take(m_check.board()->puzzle(), m_board.cursorCell(), event))) return true;
    const int key = event.key();
    const std::optional<Given> given = givenTypedBy(event);
    if (event.modifiers() & Qt::ShiftModifier && (key == Qt::Key_W || key == Qt::Key_S))
        setMark(key == Qt::Key_W ? Mark::Water : Mark::Ship);
    else if (key == Qt::Key_G)
        changeCell(&CheckedBoard::switchOwner);
    else if (given)
        changeCell([&](CheckedBoard& board, Cell cell) { board.setGiven(cell, *given); });
    else
        return false;
    return true;
}

void CorrectionPad::followCursor() {
    m_typist.interrupt();
    refresh();
}

void CorrectionPad::refresh() {
    const Cell place = m_board.cursorCell();
    if (!m_check.board() || m_board.shape() != shapeOf(m_check.board()->puzzle())) return;
    const Puzzle& puzzle = m_check.board()->puzzle();
    const std::optional<Line> line = lineOfPlace(puzzle, place);
    m_pages->setCurrentIndex(line ? 1 : 0);
    if (line) return m_heading->setText(tr("Correct the count of %1").arg(Names::of(*line)));
    m_heading->setText(tr("Correct %1").arg(cellText(place)));
    const Given given = puzzle.givens[place];
    const Mark mark = m_check.board()->marks()[place];
    for (const auto& [own, swatch] : m_givens)
        swatch->setChecked(own == given && mark == Mark::Open);
    for (const auto& [own, swatch] : m_marks)
        swatch->setChecked(own == mark);
    m_switch->setVisible(given != Given::None || mark != Mark::Open);
    m_switch->setText(given == Given::None ? tr("Make it a given") : tr("Make it your mark"));
}

} // namespace gridwright::battleships
