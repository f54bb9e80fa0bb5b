#include "app/shell/new_tab.h"

#include "app/common/text.h"
#include "app/common/widgets/banner.h"
#include "app/common/widgets/busy_bar.h"
#include "app/common/widgets/parts.h"
#include "app/common/widgets/screen_fit.h"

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
    frame->setMaximumWidth(410);
    return frame;
}

/// The first choices of where puzzles go. Packs that exist come after them.
enum Destination : std::uint8_t { InTab, InNewPack, InFirstPack };

/// Offers the grades above the one that is chosen in `grades`. Its index is thus the number of steps up.
QComboBox* riseFrom(const QComboBox* grades) {
    auto* rise = new QComboBox;
    rise->setToolTip(NewTab::tr("Makes several puzzles that get harder, from the one chosen above up to this"));
    const auto offer = [rise, grades] {
        const QString chosen = rise->currentText();
        const QSignalBlocker quiet(rise);
        rise->clear();
        rise->addItem(NewTab::tr("Not rising"));
        for (int grade = grades->currentIndex() + 1; grade < grades->count(); ++grade)
            rise->addItem(grades->itemText(grade));
        rise->setCurrentText(chosen);
    };
    QObject::connect(grades, &QComboBox::currentIndexChanged, rise, offer);
    offer();
    return rise;
}

} // namespace

NewTab::NewTab() : m_banner(new Banner(this)) {
    auto* sheet = withRole(new QFrame, "sheet");
    body()->addWidget(scrolling(sheet));
    auto* page = new QVBoxLayout(sheet);
    auto* cards = new QHBoxLayout;
    page->addStretch(2);
    page->addLayout(cards);
    page->addStretch(3);
    cards->setSpacing(20);
    cards->addStretch();
    for (const GameInfo& game : gamesByName())
        cards->addWidget(makeCard(game), 1);
    cards->addStretch();
    (new BusyBar(this))->watch(m_job, tr("Generating"));
}

QWidget* NewTab::makeCard(const GameInfo& game) {
    NewForm form = game.makeForm();
    QSpinBox* count = spinBox(tr("How many"), 1, 1000);
    QComboBox* rise = riseFrom(form.grades);
    QComboBox* destination = m_destinations.emplace_back(new QComboBox);
    destination->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    destination->setAccessibleName(tr("Put them in"));
    destination->addItems({tr("a new tab"), tr("a new pack")});
    connect(rise, &QComboBox::currentIndexChanged, this, [=](int steps) {
        constexpr int usualPack = 12;
        if (steps > 0 && count->value() == 1) count->setValue(usualPack);
        if (steps > 0 && destination->currentIndex() == InTab) destination->setCurrentIndex(InNewPack);
    });
    QWidget* amount = row({count, label(tr("in")), destination});
    amount->setAccessibleName(tr("How many, and where"));
    static_cast<QBoxLayout*>(amount->layout())->setStretchFactor(destination, 1);
    auto* seed = new QLineEdit;
    seed->setPlaceholderText(tr("any"));
    seed->setToolTip(tr("The same settings and seed give everyone the same puzzle"));
    form.fields.insert(form.fields.begin() + 1, {tr("Rising to"), rise});
    form.fields.insert(form.fields.end(), {{tr("How many"), amount}, {tr("Seed"), seed}});
    const auto start = [=, this, name = game.name] {
        std::vector<Generator> generators;
        for (int step = 0; step <= rise->currentIndex(); ++step) {
            const Result<Generator> generator = form.generator(form.grades->currentIndex() + step);
            if (!generator) return m_banner->warn(errorText(generator.error()));
            generators.push_back(*generator);
        }
        const QString grade = form.grades->currentText();
        const QString title = rise->currentIndex() > 0 ? tr("%1: %2 to %3").arg(name, grade, rise->currentText())
                                                       : tr("%1: %2").arg(name, grade);
        const KnownPack pack{title, destination->currentData().toString()};
        generate(generators, count->value(), seed->text(),
                 destination->currentIndex() == InTab ? std::nullopt : std::optional(pack));
    };
    QPushButton* play = button(tr("Generate"), start, {}, "primary");
    if (!focusProxy()) setFocusProxy(play);
    QWidget* made = gameCard(game.name, game.rulesInBrief, form.fields, play, button(form.drawCaption, [=, this] {
                                 draw(form.blankPuzzle(), destination->currentData().toString());
                             }));
    m_cards[game.id] = {made, play};
    return made;
}

void NewTab::showEvent(QShowEvent*) {
    const std::vector<KnownPack> packs = knownPacks ? knownPacks() : std::vector<KnownPack>();
    for (QComboBox* destination : m_destinations) {
        const int chosen = destination->currentIndex();
        const QVariant path = destination->currentData();
        while (destination->count() > InFirstPack)
            destination->removeItem(InFirstPack);
        for (const KnownPack& pack : packs)
            destination->addItem(quotedTitle(pack.title.simplified()), pack.path);
        destination->setCurrentIndex(chosen < InFirstPack ? chosen : std::max<int>(InTab, destination->findData(path)));
    }
}

void NewTab::aimAt(const QString& pack) {
    for (QComboBox* destination : m_destinations)
        destination->setCurrentIndex(std::max<int>(InNewPack, destination->findData(pack)));
}

void NewTab::turnTo(const std::string& game) {
    if (m_cards.contains(game)) m_cards.at(game).second->setFocus();
}

void NewTab::keyPressEvent(QKeyEvent* event) {
    if (pressFocusedButton(*event)) return;
    for (const auto& [game, form] : m_cards)
        if (isEnter(*event) && form.first->isAncestorOf(QApplication::focusWidget())) return form.second->click();
    Tab::keyPressEvent(event);
}

void NewTab::generate(const std::vector<Generator>& generators, int wanted, const QString& typedSeed,
                      const std::optional<KnownPack>& pack) {
    const QString typed = typedSeed.trimmed();
    bool valid = true;
    const std::uint64_t seed = typed.isEmpty() ? freshSeed() : typed.toULongLong(&valid);
    if (!valid) return m_banner->warn(tr("The seed must be a whole number, or be left empty."));
    m_banner->hide();
    m_job.start([generators, seed,
                 wanted](const Control& control) { return generateSeries(generators, seed, wanted, control); },
                [this, wanted, pack](const Generated& made) {
                    if (made.entries.empty())
                        return m_banner->warn(tr("Nothing was generated: %1.").arg(errorText(made.failure.value())));
                    if (!made.failure) return deliver(made.entries, pack);
                    m_banner->warn(tr("Made %1 of %2, and then stopped: %3.")
                                       .arg(made.entries.size())
                                       .arg(wanted)
                                       .arg(errorText(*made.failure)),
                                   pack ? tr("Keep those made") : tr("Open those made"),
                                   [this, made, pack] { deliver(made.entries, pack); });
                });
}

void NewTab::deliver(const std::vector<Entry>& entries, const std::optional<KnownPack>& pack) {
    if (pack)
        emit madeForPack(*pack, entries);
    else
        emit listMade(shelfOf(entries, tr("Generated puzzles")));
    emit used();
}

void NewTab::draw(const Result<Entry>& entry, const QString& pack) {
    if (!entry) return m_banner->warn(errorText(entry.error()));
    emit puzzleChosen(shelfOf({*entry}, {}), 0, Mode::Edit);
    if (!pack.isEmpty()) emit drawnForPack(pack);
    if (!m_job.isRunning()) emit used();
}

} // namespace gridwright
