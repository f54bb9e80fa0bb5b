#include "app/jump/edit/edit_view.h"

#include "app/common/board/board_view.h"
#include "app/common/store/settings.h"
#include "app/common/text.h"
#include "app/common/widgets/amount_edit.h"
#include "app/common/widgets/banner.h"
#include "app/common/widgets/choosers.h"
#include "app/common/widgets/parts.h"
#include "app/jump/wording.h"

#include <QCheckBox>
#include <QFormLayout>
#include <QKeyEvent>
#include <QSpinBox>

namespace gridwright::jump {
namespace {

/// The palette, with a 1 standing for a charger of the chosen power.
constexpr std::string_view inks = "#.1*$";

/// A tool's face, as a line through points of a square from 0 to 10.
GlyphButton* toolButton(const QString& name, const QPolygonF& points, Qt::PenStyle style = Qt::SolidLine) {
    return new GlyphButton(name, [=](QPainter& painter, const QRectF& rect, const Theme& theme) {
        painter.setPen(QPen(theme.text, 1.6, style, Qt::RoundCap, Qt::RoundJoin));
        painter.drawPolyline(QTransform::fromTranslate(rect.left() + 4, rect.top() + 4)
                                 .scale((rect.width() - 8) / 10, (rect.height() - 8) / 10)
                                 .map(points));
    });
}

} // namespace

EditView::EditView(LevelDocument& document)
    : EditorView(document), m_document(document), m_caption(label(tr("Best final energy"), "muted")), m_best(label()),
      m_grading(paragraph({}, "muted")),
      m_liveRoute(checkBox(tr("Show the best route as I draw"), settings::liveRoute, [this] { board()->update(); })) {
    m_grading->setMinimumHeight(2 * fontMetrics().lineSpacing() + 4);
    m_best->setMinimumHeight(34);
    panel()->addWidget(card({m_caption, m_best, m_grading}));
    panel()->addWidget(makePalettes());
    panel()->addWidget(makeLevelFields());
    panel()->addWidget(m_liveRoute);
    addAboutFields();

    board()->setCursorAlwaysShown(true);
    board()->paint = [this](QPainter& painter, const BoardLayout& layout, const Theme& theme) {
        paintLevel(painter, layout, theme, scene());
    };
    board()->describe = [this](Cell cell) { return Wording::ofCell(m_document.level(), cell); };
    board()->takeKey = [this](const QKeyEvent& event) { return takeKey(event); };
    connect(board(), &BoardView::pressed, this, &EditView::press);
    connect(board(), &BoardView::dragged, this, &EditView::drag);
    connect(board(), &BoardView::released, this, [this] {
        m_stroke.reset();
        m_document.endGesture();
    });
    connect(&document, &Document::changed, this, &EditView::refresh);
    connect(&document, &Document::assessed, this, &EditView::refresh);
    refresh();
}

QWidget* EditView::makePalettes() {
    m_power = spinBox(tr("Charger power"), 1, maxPower);
    m_power->setValue(5);
    const QStringList names{tr("Wall (#)"), tr("Empty (.)"), tr("Charger (1–9, a–z, A–Z)"), tr("Start (*)"),
                            tr("Target ($)")};
    std::vector<QPushButton*> swatches;
    for (const char character : inks)
        swatches.push_back(new GlyphButton(
            names[static_cast<int>(swatches.size())],
            [this, character](QPainter& painter, const QRectF& rect, const Theme& theme) {
                paintTile(painter, rect, theme,
                          character == '1' ? static_cast<Tile>(m_power->value()) : tileOf(character).value_or(empty));
                if (character == '*') paintStart(painter, rect, theme);
                if (character == '$') paintTarget(painter, rect, theme);
            }));
    m_inks = new Chooser(swatches, [this](int) {
        if (m_tools->current() == Select) m_tools->buttonAt(Pencil)->click();
    });
    connect(m_power, &QSpinBox::valueChanged, this, [this] {
        m_inks->setCurrent(static_cast<int>(inks.find('1')));
        m_inks->update();
    });

    const QPolygonF box({{0.5, 1.5}, {9.5, 1.5}, {9.5, 8.5}, {0.5, 8.5}, {0.5, 1.5}});
    m_tools = new Chooser(
        {toolButton(tr("Pencil"), {{{1, 9}, {1.5, 6.5}, {7.5, 0.5}, {9.5, 2.5}, {3.5, 8.5}, {1, 9}}}),
         toolButton(tr("Line"), QList<QPointF>{{1, 9}, {9, 1}}), toolButton(tr("Rectangle"), box),
         toolButton(tr("Fill"),
                    {{{3, 0}, {8, 5}, {4, 9}, {0, 5}, {4, 1}, {8, 5}, {0, 5}, {8, 5}, {9.5, 7}, {9.5, 9.5}}}),
         toolButton(tr("Select, and drag to move"), box, Qt::DotLine)},
        [this](int) {
            m_selection.reset();
            board()->update();
        });
    const auto action = [this](const QString& name, const QPolygonF& points, Rearrangement how) {
        GlyphButton* made = toolButton(name, points);
        connect(made, &QPushButton::clicked, this, [this, how] { rearrange(how); });
        return made;
    };
    const QPolygonF bothWays({{2.5, 2.5}, {0, 5}, {2.5, 7.5}, {0, 5}, {10, 5}, {7.5, 2.5}, {10, 5}, {7.5, 7.5}});
    return column(
        {row({m_inks, nullptr, label(tr("Power")), m_power}),
         row({m_tools, nullptr, action(tr("Mirror the selection, or the level"), bothWays, Rearrangement::Mirror),
              action(tr("Flip the selection, or the level"), QTransform(0, 1, 1, 0, 0, 0).map(bothWays),
                     Rearrangement::Flip),
              action(tr("Turn the selection, or the level"),
                     {{{1, 9.5}, {1, 5.5}, {1.8, 3.8}, {3.5, 3}, {9.5, 3}, {7, 0.5}, {9.5, 3}, {7, 5.5}}},
                     Rearrangement::Turn)}),
         paragraph(tr("Click or drag to paint, and right-click to erase. Or type a cell: # . * $, or a power as 1–9, "
                      "a–z, A–Z."),
                   "muted")});
}

QWidget* EditView::makeLevelFields() {
    const auto resize = [this](int) {
        m_document.edit(resized(m_document.level(), m_width->value(), m_height->value()));
    };
    m_width = spinBox(tr("Width"), 1, maxSide, resize);
    m_height = spinBox(tr("Height"), 1, maxSide, resize);
    const auto field = [this](const QString& name, qint64 least, std::int64_t Level::* member) {
        auto* made = new AmountEdit(name, least, maxAmount);
        made->onChanged = [this, name, member](qint64 amount) {
            Level level = m_document.level();
            level.*member = amount;
            m_document.edit(level, name);
        };
        made->onRefused = [this](const QString& reason) { banner()->warn(reason); };
        return made;
    };
    m_energy = field(tr("Energy E"), 0, &Level::energy);
    m_seconds = field(tr("Seconds T"), 1, &Level::seconds);
    auto* fields = new QWidget;
    auto* form = new QFormLayout(fields);
    form->setContentsMargins({});
    form->addRow(label(tr("Size")), row({m_width, label("×"), m_height, nullptr}));
    for (AmountEdit* amount : {m_energy, m_seconds})
        form->addRow(label(amount->accessibleName()), amount);
    return fields;
}

bool EditView::showsAnswer() const { return m_liveRoute->isChecked() && m_document.problem().isEmpty(); }

Scene EditView::scene() const {
    Scene shown(m_document.level());
    if (const auto& optimum = m_document.optimum(); optimum && m_liveRoute->isChecked())
        shown.player = {optimum, static_cast<double>(optimum->moves()), false, false};
    if (m_selection) shown.selection = {m_selection->first, m_selection->last};
    return shown;
}

void EditView::refresh() {
    const Level& level = m_document.level();
    const QString problem = m_document.problem();
    const auto par = m_document.par();
    showFigure(m_best, !problem.isEmpty() ? QString("–") : par ? numberText(*par) : QString("…"));
    m_grading->setText(!problem.isEmpty()     ? problem
                       : par == -1            ? tr("The target cannot be reached. Solve says why.")
                       : m_document.grading() ? Wording::ofGrading(*m_document.grading())
                                              : QString());
    showValue(m_width, level.tiles.width());
    showValue(m_height, level.tiles.height());
    m_energy->setAmount(level.energy);
    m_seconds->setAmount(level.seconds);
    if (m_selection && !level.tiles.contains(m_selection->last)) m_selection.reset();
    if (m_stroke && shapeOf(m_stroke->before) != shapeOf(level)) m_stroke.reset();
    board()->setShape(shapeOf(level));
    board()->refresh();
}

char EditView::ink() const {
    const char chosen = inks[m_inks->current()];
    return chosen == '1' ? characterOf(static_cast<Tile>(m_power->value())) : chosen;
}

void EditView::press(Cell cell, Qt::MouseButton button) {
    banner()->hide();
    m_document.endGesture();
    const bool lifts = m_tools->current() == Select && m_selection && m_selection->contains(cell);
    m_stroke = {
        m_document.level(), {cell}, button == Qt::RightButton ? '.' : ink(), lifts ? m_selection : std::nullopt};
    drag(cell);
}

void EditView::drag(Cell cell) {
    if (!m_stroke) return;
    Stroke& stroke = *m_stroke;
    const Cell anchor = stroke.cells.front();
    const auto paint = [&](const std::vector<Cell>& cells) {
        m_document.edit(painted(stroke.before, tileOf(stroke.character) ? cells : std::vector{cell}, stroke.character),
                        "stroke");
    };
    switch (static_cast<Tool>(m_tools->current())) {
    case Pencil:
        for (const Cell next : lineBetween(stroke.cells.back(), cell))
            if (next != stroke.cells.back()) stroke.cells.push_back(next);
        return paint(stroke.cells);
    case Line: return paint(lineBetween(anchor, cell));
    case Rectangle: return paint(Area::between(anchor, cell).cells());
    case Fill: return paint(regionAround(stroke.before, anchor));
    case Select: break;
    }
    m_selection = stroke.lifted.value_or(Area::between(anchor, cell));
    if (stroke.lifted) {
        const Cell to = stroke.lifted->shifted(cell.row - anchor.row, cell.column - anchor.column, stroke.before).first;
        m_document.edit(rearranged(stroke.before, *m_selection, Rearrangement::Move, to).value(), "stroke");
    }
    board()->update();
}

bool EditView::takeKey(const QKeyEvent& event) {
    if (event.key() == Qt::Key_Escape && m_selection) {
        m_selection.reset();
        board()->update();
        return true;
    }
    const bool erases = event.key() == Qt::Key_Delete || event.key() == Qt::Key_Backspace;
    const char character = erases ? '.' : event.text().size() == 1 ? event.text()[0].toLatin1() : '\0';
    const std::optional<Tile> tile = tileOf(character);
    if (!tile && character != '*' && character != '$') return false;
    const bool fillsSelection = m_selection && tile;
    m_document.edit(painted(m_document.level(),
                            fillsSelection ? m_selection->cells() : std::vector{board()->cursorCell()}, character));
    if (tile > 0) m_power->setValue(*tile);
    if (!erases) m_inks->setCurrent(static_cast<int>(inks.find(tile > 0 ? '1' : character)));
    return true;
}

void EditView::rearrange(Rearrangement how) {
    Area area = m_selection.value_or(Area::allOf(m_document.level()));
    const auto level = rearranged(m_document.level(), area, how, area.first);
    if (!level) return banner()->warn(tr("The selection would not fit on the level if it were turned."));
    if (m_selection) m_selection = area;
    m_document.edit(*level);
    board()->update();
}

} // namespace gridwright::jump
