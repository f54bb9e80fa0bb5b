#include "app/shell/new_tab.h"

#include "app/common/text.h"
#include "app/common/widgets/banner.h"
#include "app/common/widgets/busy_bar.h"
#include "app/common/widgets/parts.h"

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

} // namespace

NewTab::NewTab() : m_banner(new Banner) {
    auto* cards = new QHBoxLayout;
    cards->setSpacing(20);
    cards->addStretch();
    for (const GameInfo& game : gamesByName())
        cards->addWidget(makeCard(game));
    cards->addStretch();

    body()->addWidget(m_banner);
    body()->addStretch(2);
    body()->addLayout(cards);
    body()->addStretch(3);
    withRole(this, "page")->setAttribute(Qt::WA_StyledBackground);
    (new BusyBar(this))->watch(m_job, tr("Generating"));
}

QWidget* NewTab::makeCard(const GameInfo& game) {
    NewForm form = game.makeForm();
    QSpinBox* count = spinBox(tr("How many"), 1, 1000);
    count->setToolTip(tr("Several open as a list, ready to print"));
    auto* seed = new QLineEdit;
    seed->setPlaceholderText(tr("any"));
    seed->setToolTip(tr("The same settings and seed give everyone the same puzzle"));
    form.fields.insert(form.fields.end(), {{tr("How many"), count}, {tr("Seed"), seed}});
    QPushButton* play =
        button(tr("Generate"), [=, this] { generate(form.generator(form.grades->currentIndex()), count->value(), seed->text()); }, {}, "primary");
    if (!focusProxy()) setFocusProxy(play);
    QWidget* made = gameCard(game.name, game.rulesInBrief, form.fields, play,
                             button(form.drawCaption, [this, form] { draw(form.blankPuzzle()); }));
    m_cards[game.id] = {made, play};
    return made;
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

void NewTab::generate(const Result<Generator>& generator, int wanted, const QString& typedSeed) {
    if (!generator) return m_banner->warn(errorText(generator.error()));
    const QString typed = typedSeed.trimmed();
    bool valid = true;
    const std::uint64_t seed = typed.isEmpty() ? freshSeed() : typed.toULongLong(&valid);
    if (!valid) return m_banner->warn(tr("The seed must be a whole number, or be left empty."));
    m_banner->hide();
    m_job.start([make = *generator, seed,
                 wanted](const Control& control) { return generateSeries(make, seed, wanted, control); },
                [this, wanted](const Generated& made) {
                    if (made.entries.empty())
                        return m_banner->warn(tr("Nothing was generated: %1.").arg(errorText(made.failure.value())));
                    const SharedShelf shelf = shelfOf(made.entries, tr("Generated puzzles"));
                    if (!made.failure) return emit listMade(shelf);
                    m_banner->warn(tr("Made %1 of %2, and then stopped: %3.")
                                       .arg(made.entries.size())
                                       .arg(wanted)
                                       .arg(errorText(*made.failure)),
                                   tr("Open those made"), [this, shelf] { emit listMade(shelf); });
                });
}

void NewTab::draw(const Result<Entry>& entry) {
    if (!entry) return m_banner->warn(errorText(entry.error()));
    emit puzzleChosen(shelfOf({*entry}, {}), 0, Mode::Edit);
}

} // namespace gridwright
