#include "app/jump/edit/edit_view.h"

#include "app/common/board/board_view.h"
#include "app/common/store/settings.h"
#include "app/common/text.h"
#include "app/common/widgets/amount_edit.h"
#include "app/common/widgets/banner.h"
#include "app/common/widgets/choosers.h"
#include "app/common/widgets/parts.h"
#include "app/common/widgets/wrapping_row.h"
#include "app/jump/edit/ideas_page.h"
#include "app/jump/edit/palette.h"
#include "app/jump/idea_wording.h"
#include "app/jump/paint/route_key.h"
#include "app/jump/wording.h"

#include <QCheckBox>
#include <QClipboard>
#include <QFormLayout>
#include <QGuiApplication>
#include <QKeyEvent>
#include <QMimeData>
#include <QSpinBox>

namespace gridwright::jump {
namespace {

/// Rows of a level that are a part of one. Plain text on the clipboard is a puzzle to open.
constexpr const char* regionType = "application/x-gridwright-jump-region";

} // namespace

EditView::EditView(LevelDocument& document)
    : EditorView(document), m_document(document), m_canvas(document), m_best(label()),
      m_verdict(paragraph({}, "muted")), m_palette(new Palette), m_ideas(new IdeasPage(document)),
      m_liveRoute(checkBox(tr("Show the solution as I draw"), settings::liveRoute, [this] { refresh(); })) {
    buildPanel();
    addBelowBoard(new RouteKey(*board(), [this] { return scene(); }));
    watch(m_ideas->job(), tr("Mapping the plans"), [this] { m_ideas->drawMap(); });
    m_idleJob.runOnlyInSightOf(this);

    board()->setCursorAlwaysShown(true);
    board()->paint = [this](QPainter& painter, const BoardLayout& layout, const Theme& theme) {
        paintLevel(painter, layout, theme, scene());
    };
    board()->describe = [this](Cell cell) { return Wording::ofCell(m_document.level(), cell); };
    board()->takeKey = [this](const QKeyEvent& event) { return takeKey(event); };
    connect(board(), &BoardView::pressed, this, [this](Cell cell, Qt::MouseButton button) {
        banner()->hide();
        m_canvas.press(cell, m_palette->tool(), button == Qt::RightButton ? '.' : m_palette->inks().current());
        showSelection();
    });
    connect(board(), &BoardView::dragged, this, [this](Cell cell) {
        m_canvas.drag(cell);
        board()->update();
    });
    connect(board(), &BoardView::released, this, [this] { m_canvas.release(); });
    connect(m_palette, &Palette::toolChosen, this, [this] {
        m_canvas.dropSelection();
        showSelection();
    });
    connect(m_palette, &Palette::rearrangementAsked, this, [this](Rearrangement how) {
        if (!m_canvas.rearrange(how)) banner()->warn(tr("The selection would not fit on the level if it were turned."));
        board()->update();
    });
    connect(&m_ideas->list(), &IdeaList::pickChanged, board(), qOverload<>(&QWidget::update));
    connect(&document, &Document::puzzleChanged, this, &EditView::findIdleChargers);
    connect(&document, &Document::assessed, this, &EditView::findIdleChargers);
    connect(&document, &Document::changed, this, &EditView::refresh);
    findIdleChargers();
}

void EditView::buildPanel() {
    // It keeps room for a long verdict, so that the controls under it stay where they are.
    m_verdict->setMinimumHeight(4 * fontMetrics().lineSpacing() + 4);
    m_verdict->setAlignment(Qt::AlignTop);
    m_best->setMinimumHeight(34);
    panel()->setSpacing(4);
    QWidget* drawing = column({m_palette, makeLevelFields(), m_liveRoute, aboutFields()});
    drawing->layout()->setSpacing(4);
    auto* pages = new Chooser(QStringList{tr("Draw"), tr("Ideas")}, [this, drawing](int page) {
        (page == 0 ? static_cast<QWidget*>(m_ideas) : drawing)->hide();
        (page == 0 ? drawing : m_ideas)->show();
        refresh();
        if (showsAnswer()) emit answerShown();
    });
    panel()->addWidget(card({wrappingRow({label(tr("Par, the best score"), "muted"), nullptr, m_best}), m_verdict}));
    for (QWidget* part : std::initializer_list<QWidget*>{pages, drawing, m_ideas})
        panel()->addWidget(part);
    panel()->addStretch();
    m_ideas->hide();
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
    form->setVerticalSpacing(3);
    form->addRow(label(tr("Size")), row({m_width, label("×"), m_height, nullptr}));
    for (AmountEdit* amount : {m_energy, m_seconds})
        form->addRow(label(amount->accessibleName()), amount);
    return fields;
}

bool EditView::isAdvising() const { return m_liveRoute->isChecked() || !m_ideas->isHidden(); }

Scene EditView::scene() const {
    Scene shown(m_document.level());
    if (const std::optional<Area>& area = m_canvas.selection()) shown.selection = {area->first, area->last};
    shown.cursor = board()->cursorCell();
    if (!isAdvising()) return shown;
    shown.main = Runner::still(m_document.optimum(), Owner::Solver);
    shown.idle = m_idle;
    if (m_ideas->isHidden()) return shown;
    shown.second = m_ideas->list().without();
    shown.focus = {m_ideas->list().cells()};
    return shown;
}

void EditView::findIdleChargers() {
    // Each charger takes a search of its own.
    constexpr int mostChargers = 60;
    m_idle.clear();
    m_idleJob.cancel();
    const Level& level = m_document.level();
    const std::optional<Ideas>& ideas = m_document.ideas();
    if (ideas && ideas->par >= 0 &&
        std::ranges::count_if(level.tiles, [](Tile tile) { return tile > 0; }) <= mostChargers)
        m_idleJob.start(
            [level, ideas = *ideas](const Control& control) { return idleChargersOf(level, ideas, control); },
            [this](const Known<std::vector<Cell>>& idle) {
                if (idle.isKnown()) m_idle = idle.value();
                refresh();
            });
    refresh();
}

QString EditView::verdict() const {
    if (QString problem = m_document.problem(); !problem.isEmpty()) return problem;
    if (m_document.par() == -1) return tr("The flag cannot be reached. Solve says why.");
    const std::optional<Grading>& grading = m_document.grading();
    if (!grading) return {};
    const Ideas ideas = m_document.ideas().value_or(Ideas());
    QStringList parts{Wording::ofGrading(m_document.level(), *grading, grading->difficultyWith(ideas))};
    QStringList names;
    for (const Idea idea : ideas.decisive())
        names << IdeaWording::nameOf(idea).toLower();
    if (isAdvising() && !names.isEmpty())
        parts << tr("Par takes {an idea|these ideas}: %1.", nullptr, static_cast<int>(names.size()))
                     .arg(names.join("; "));
    if (isAdvising() && !m_idle.empty())
        parts << tr("%1 {is|are} not needed.", nullptr, static_cast<int>(m_idle.size())).arg(cellsText(m_idle));
    return parts.join(' ');
}

void EditView::refresh() {
    const Level& level = m_document.level();
    const auto par = m_document.par();
    showFigure(m_best, !m_document.problem().isEmpty() ? QString("–") : par ? numberText(*par) : QString("…"));
    m_verdict->setText(verdict());
    showValue(m_width, level.tiles.width());
    showValue(m_height, level.tiles.height());
    m_energy->setAmount(level.energy);
    m_seconds->setAmount(level.seconds);
    m_canvas.catchUp();
    board()->setShape(shapeOf(level));
    board()->refresh();
}

void EditView::showSelection() {
    board()->update();
    emit undoStateChanged();
}

bool EditView::takeKey(const QKeyEvent& event) {
    if (event.key() == Qt::Key_Escape && hasSelection()) {
        m_canvas.dropSelection();
        showSelection();
        return true;
    }
    const std::optional<char> character = inkOf(event);
    if (!character) return false;
    m_canvas.type(board()->cursorCell(), *character);
    if (event.text() == QChar(*character)) m_palette->inks().setCurrent(*character);
    return true;
}

void EditView::copySelection() {
    QByteArrayList rows;
    for (const std::string& row : m_canvas.selectedRows())
        rows << QByteArray::fromStdString(row);
    auto* region = new QMimeData;
    region->setData(regionType, rows.join('\n'));
    region->setText(rows.join('\n'));
    QGuiApplication::clipboard()->setMimeData(region);
}

void EditView::cutSelection() {
    copySelection();
    m_canvas.clearSelected();
}

bool EditView::pasteSelection() {
    const QMimeData* held = QGuiApplication::clipboard()->mimeData();
    if (!held || !held->hasFormat(regionType)) return false;
    std::vector<std::string> rows;
    for (const QByteArray& row : held->data(regionType).split('\n'))
        rows.push_back(row.toStdString());
    if (!levelFromRows(rows, 0, 1)) return false;
    m_canvas.paste(rows, board()->cursorCell());
    m_palette->takeUp(Canvas::Tool::Select);
    showSelection();
    return true;
}

} // namespace gridwright::jump
