#include "app/jump/course/course_view.h"

#include "app/common/text.h"
#include "app/common/widgets/amount_edit.h"
#include "app/common/widgets/choosers.h"
#include "app/common/widgets/parts.h"
#include "app/common/widgets/wrapping_row.h"
#include "app/jump/course/course_stage.h"
#include "app/jump/edit/inks.h"
#include "app/jump/wording.h"

#include <QAbstractItemView>
#include <QComboBox>
#include <QStandardItemModel>

namespace gridwright::jump {

CourseView::CourseView()
    : m_pages(new Chooser({tr("1. The table"), tr("2. Too slow"), tr("3. Cost per cell"), tr("4. One long stay"),
                           tr("5. Arrivals (optional)"), tr("6. The program")},
                          [this](int page) { m_course.turnTo(static_cast<Subject>(page)); })),
      m_levels(new QComboBox), m_inks(new Inks(true)), m_energy(makeAmount(tr("Starting energy"), &Level::energy, 0)),
      m_seconds(makeAmount(tr("Seconds"), &Level::seconds, 1)),
      m_reset(button(
          tr("Reset"), [this] { m_course.reset(); }, tr("Take back all changes to this level"))),
      m_unfold(
          button(tr("Change this level"), {}, tr("Draw on it, set its energy and time, or take a level of your own"))),
      m_stage(new CourseStage(m_course, *m_inks)) {
    m_levels->setAccessibleName(tr("The level"));
    m_levels->setFixedWidth(180);
    m_levels->view()->setMinimumWidth(320);
    m_inks->setSizePolicy(QSizePolicy::Maximum, QSizePolicy::Maximum);
    QWidget* tools =
        wrappingRow({row({m_levels, m_inks}),
                     row({label(tr("Energy E")), m_energy, label(tr("Seconds T")), m_seconds, m_reset}), nullptr});
    QWidget* top = wrappingRow({m_pages, m_unfold});
    m_unfold->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    QWidget* head = column({top, tools});
    tools->hide();
    m_unfold->setCheckable(true);
    connect(m_unfold, &QPushButton::toggled, this, [this, tools](bool isOpen) {
        tools->setVisible(isOpen);
        if (!isOpen) m_inks->setCurrent(Inks::pointer);
        emit changed();
    });
    head->layout()->setContentsMargins(14, 8, 14, 8);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    // Tab comes back to the board by way of the focus proxies, so whatever was added before that would be passed over.
    layout->addWidget(m_stage, 1);
    layout->insertWidget(0, head);
    setFocusProxy(m_stage);

    connect(m_levels, &QComboBox::activated, this,
            [this](int index) { m_course.takeUp(index == 0 ? std::nullopt : std::optional(m_offered.at(index - 1))); });
    connect(&m_course, &Course::changed, this, &CourseView::refresh);
    connect(&m_course, &Course::turned, this, &CourseView::listLevels);
    connect(m_stage, &ModeView::toolRequested, this, &ToolView::toolRequested);
    m_course.turnTo(Subject::Table);
}

// The stage refers to the course, so it goes first.
CourseView::~CourseView() { delete m_stage; }

ModeView* CourseView::view() const { return m_stage; }

QJsonObject CourseView::state() const {
    QJsonObject state = m_course.state();
    state["showsTools"] = m_unfold->isChecked();
    return state;
}

void CourseView::restore(const QJsonObject& state) {
    m_course.restore(state);
    m_unfold->setChecked(state["showsTools"].toBool());
}

QString CourseView::status() const {
    return tr(
        "Alt+Left and Right turn the page · Page Up and Down scroll it · Shift+Arrow moves on the level, Enter picks, "
        "# . * $ and 1–9 draw");
}

AmountEdit* CourseView::makeAmount(const QString& name, std::int64_t Level::* amount, qint64 least) {
    auto* field = new AmountEdit(name, least, maxAmount);
    field->setFixedWidth(112);
    field->setToolTip(name);
    field->onChanged = [this, name, amount](qint64 value) {
        Level level = m_course.level();
        level.*amount = value;
        m_course.edit(level, name);
    };
    field->onRefused = [this](const QString& reason) { m_stage->warn(reason); };
    return field;
}

void CourseView::listLevels() {
    const std::optional<formats::Entry>& own = m_course.own();
    m_offered = openPuzzles ? openPuzzles() : std::vector<formats::Entry>();
    std::erase_if(m_offered, [&](const formats::Entry& entry) {
        const Level* level = std::get_if<Level>(&entry.puzzle);
        return !level || problemWith(*level);
    });
    auto current =
        std::ranges::find_if(m_offered, [&](const auto& entry) { return own && entry.puzzle == own->puzzle; });
    if (own && current == m_offered.end()) current = m_offered.insert(m_offered.begin(), *own);
    m_levels->clear();
    m_levels->addItem(tr("This page's example"));
    for (const formats::Entry& entry : m_offered)
        m_levels->addItem(entry.about.title.empty() ? Wording::factsOf(std::get<Level>(entry.puzzle))
                                                    : shownTitle(entry.about.title));
    m_levels->setCurrentIndex(own ? 1 + static_cast<int>(current - m_offered.begin()) : 0);
    m_levels->addItem(tr("For your own level, open it in a tab"));
    static_cast<QStandardItemModel*>(m_levels->model())->item(m_levels->count() - 1)->setEnabled(false);
}

void CourseView::refresh() {
    m_pages->setCurrent(static_cast<int>(m_course.subject()));
    m_energy->setAmount(m_course.level().energy);
    m_seconds->setAmount(m_course.level().seconds);
    m_reset->setEnabled(m_course.isEdited());
    emit changed();
}

void CourseView::showEvent(QShowEvent*) { listLevels(); }

} // namespace gridwright::jump
