#include "app/shell/new_tab.h"

#include "app/battleships/fleet_text.h"
#include "app/battleships/wording.h"
#include "app/common/text.h"
#include "app/common/widgets/banner.h"
#include "app/common/widgets/busy_bar.h"
#include "app/common/widgets/parts.h"
#include "app/jump/wording.h"
#include "app/shell/help.h"
#include "gridwright/unstable/battleships_setting.h"

#include <QComboBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QSpinBox>

namespace gridwright {
namespace {

using Field = std::pair<QString, QWidget*>;

QWidget* gameCard(const QString& name, const QString& rules, const std::vector<Field>& fields, QWidget* play,
                  QWidget* draw) {
    auto* form = new QWidget;
    auto* layout = new QFormLayout(form);
    layout->setContentsMargins(0, 6, 0, 6);
    layout->setHorizontalSpacing(16);
    for (const auto& [caption, field] : fields) {
        if (field->accessibleName().isEmpty()) field->setAccessibleName(caption);
        layout->addRow(caption, field);
    }
    QFrame* frame = card({label(name, "figure"), paragraph(rules, "muted"), form, nullptr, row({play, draw})});
    frame->layout()->setContentsMargins(20, 14, 20, 18);
    frame->setFixedWidth(410);
    return frame;
}

QWidget* sizeRow(QSpinBox* width, QSpinBox* height) { return row({width, label("×"), height, nullptr}); }

} // namespace

NewTab::NewTab() : m_banner(new Banner) {
    auto* cards = new QHBoxLayout;
    cards->setSpacing(20);
    cards->addStretch();
    cards->addWidget(makeBoardCard());
    cards->addWidget(makeLevelCard());
    cards->addStretch();
    auto* whole = new QVBoxLayout(this);
    whole->setContentsMargins({});
    whole->addWidget(m_banner);
    whole->addStretch(2);
    whole->addLayout(cards);
    whole->addStretch(3);
    withRole(this, "page")->setAttribute(Qt::WA_StyledBackground);
    (new BusyBar(this))->watch(m_job, tr("Generating"));
}

NewTab::Form NewTab::makeForm(int width, int height, int longestSide) {
    const Form form{spinBox(tr("Columns"), 1, longestSide), spinBox(tr("Rows"), 1, longestSide),
                    spinBox(tr("How many"), 1, 1000), new QLineEdit};
    form.width->setValue(width);
    form.height->setValue(height);
    form.count->setToolTip(tr("Several open as a list, ready to print"));
    form.seed->setPlaceholderText(tr("any"));
    form.seed->setToolTip(tr("The same settings and seed give everyone the same puzzle"));
    return form;
}

QWidget* NewTab::makeBoardCard() {
    using namespace battleships;
    const Recipe usual;
    const Form form = makeForm(usual.width, usual.height, maxSide);
    auto* rank = new QComboBox;
    for (int index = 0; index <= static_cast<int>(Rank::Admiral); ++index)
        rank->addItem(Names::of(static_cast<Rank>(index)));
    rank->setCurrentIndex(static_cast<int>(usual.rank));
    rank->setToolTip(tr("From Seaman, the easiest, to Admiral"));
    auto* fleet = new QLineEdit(fleetText(usual.fleet));
    fleet->setToolTip(tr("One length for each ship"));
    QSpinBox* hidden = spinBox(tr("Hidden counts"), 0, 2 * maxSide);
    for (QSpinBox* side : {form.width, form.height})
        connect(side, &QSpinBox::valueChanged, fleet, [=] {
            if (!fleet->isModified()) fleet->setText(fleetText(usualFleet(form.width->value(), form.height->value())));
        });
    const auto withFleet = [=, this](const std::function<void(const Fleet&)>& use) {
        return [=, this] {
            const Result<Fleet> ships = parseFleet(fleet->text());
            ships ? use(*ships) : m_banner->warn(tr("The fleet cannot be read: %1.").arg(errorText(ships.error())));
        };
    };
    const auto play = withFleet([=, this](const Fleet& ships) {
        generate(Recipe{static_cast<Rank>(rank->currentIndex()), form.width->value(), form.height->value(), ships,
                        hidden->value()},
                 form);
    });
    const auto begin = withFleet([=, this](const Fleet& ships) {
        draw({blankPuzzle(form.width->value(), form.height->value(), ships), {}, {}, {}});
    });
    QWidget* first = button(tr("Generate"), play, {}, "primary");
    setFocusProxy(first);
    return gameCard(tr("Battleships"), battleshipsInBrief(),
                    {{tr("Rank"), rank},
                     {tr("Size"), sizeRow(form.width, form.height)},
                     {tr("Fleet"), fleet},
                     {tr("Hidden counts"), hidden},
                     {tr("How many"), form.count},
                     {tr("Seed"), form.seed}},
                    first, button(tr("Draw a board"), begin));
}

QWidget* NewTab::makeLevelCard() {
    using namespace jump;
    const Recipe usual;
    const Form form = makeForm(usual.width, usual.height, maxSide);
    auto* difficulty = new QComboBox;
    for (const Difficulty each : {Difficulty::Easy, Difficulty::Medium, Difficulty::Hard})
        difficulty->addItem(capitalised(Wording::nameOf(each)));
    difficulty->setCurrentIndex(static_cast<int>(usual.difficulty));
    const auto play = [=, this] {
        generate(Recipe{static_cast<Difficulty>(difficulty->currentIndex()), form.width->value(), form.height->value()},
                 form);
    };
    const auto begin = [=, this] {
        const Cell corner{form.height->value() - 1, form.width->value() - 1};
        const std::int64_t walk = corner.row + corner.column;
        const Level level{{corner.column + 1, corner.row + 1},
                          Cell{},
                          walk > 0 ? std::optional(corner) : std::nullopt,
                          walk + 5,
                          2 * walk + 1};
        draw({level, {}, {}, {}});
    };
    return gameCard(tr("Jump"), jumpInBrief(),
                    {{tr("Difficulty"), difficulty},
                     {tr("Size"), sizeRow(form.width, form.height)},
                     {tr("How many"), form.count},
                     {tr("Seed"), form.seed}},
                    button(tr("Generate"), play, {}, "primary"), button(tr("Draw a level"), begin));
}

void NewTab::generate(const AnyRecipe& recipe, const Form& form) {
    const QString typed = form.seed->text().trimmed();
    bool valid = true;
    const std::uint64_t seed = typed.isEmpty() ? freshSeed() : typed.toULongLong(&valid);
    if (!valid) return m_banner->warn(tr("The seed must be a whole number, or be left empty."));
    m_banner->hide();
    m_job.start(
        [recipe, seed, wanted = form.count->value()](const Control& control) -> Result<std::vector<Entry>> {
            std::vector<Entry> made;
            for (int index = 0; index < wanted; ++index) {
                const Control part{control.stop, [&](double share) { control.report((index + share) / wanted); }};
                const Result<Entry> entry = generateEntry(recipe, seedInSeries(seed, index), part);
                if (!entry) return entry.error();
                made.push_back(*entry);
                part.report(1);
            }
            return made;
        },
        [this](const Result<std::vector<Entry>>& made) {
            if (!made) return m_banner->warn(tr("Nothing was generated: %1.").arg(errorText(made.error())));
            emit listMade(shelfOf(*made, tr("Generated puzzles")));
        });
}

void NewTab::draw(const Entry& entry) { emit puzzleChosen(shelfOf({entry}, {}), 0, Mode::Edit); }

} // namespace gridwright
