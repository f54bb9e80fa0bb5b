#include "app/battleships/play/recap_card.h"

#include "app/battleships/wording.h"
#include "app/common/text.h"
#include "app/common/widgets/parts.h"

#include <QGridLayout>

namespace gridwright::battleships {

RecapCard::RecapCard() {
    withRole(this, "card");
    (new QVBoxLayout(this))->setContentsMargins(10, 8, 10, 10);
    hide();
}

QWidget* RecapCard::makeTable(const Recap& recap) {
    auto* table = new QWidget;
    table->setToolTip(plainToolTip(
        tr("Found: a move of yours that followed by this technique.\nHinted: a hint that used it.\nMissed: you "
           "guessed, or went wrong, where it had a step to offer.\nRoutine marks are the Seaman's simple steps.")));
    auto* grid = new QGridLayout(table);
    grid->setContentsMargins({});
    grid->setHorizontalSpacing(6);
    grid->setVerticalSpacing(1);
    grid->setColumnStretch(0, 1);
    const auto addRow = [&](QWidget* name, const QStringList& figures, const char* role) {
        const int line = grid->count() / 5;
        name->setMinimumWidth(40);
        grid->addWidget(name, line, 0, Qt::AlignLeft);
        for (int place = 0; place < figures.size(); ++place)
            grid->addWidget(label(figures[place], role), line, place + 1, Qt::AlignRight);
    };
    addRow(label(tr("Technique"), "heading"), {tr("time"), tr("found"), tr("hinted"), tr("missed")}, "small");
    const auto figure = [](int count) { return count > 0 ? QString::number(count) : QString(u'–'); };
    for (const Recap::Tally& tally : recap.tallies) {
        QWidget* name = nullptr;
        if (const auto technique = tally.technique) {
            constexpr int widest = 132;
            name = button(
                fontMetrics().elidedText(Names::of(*technique), Qt::ElideRight, widest),
                [this, technique] { emit practiceRequested(*technique); }, tr("Practise %1").arg(Names::of(*technique)),
                "link");
        } else {
            name = label(tr("Routine marks"));
            name->setContentsMargins(3, 2, 0, 2);
        }
        addRow(name, {clockText(tally.milliseconds), figure(tally.found), figure(tally.hinted), figure(tally.missed)},
               "");
    }
    return table;
}

void RecapCard::showRecap(const Recap& recap, const std::vector<JudgedMove>& moves) {
    std::vector<QWidget*> parts{makeTable(recap)};
    if (const auto move = recap.longestThought)
        parts.push_back(button(
            tr("Longest think: %1. See the move").arg(clockText(moves[*move].milliseconds)),
            [this, move] { emit movePicked(*move); }, {}, "item"));
    if (const auto technique = recap.toPractise)
        parts.push_back(button(tr("Practise this: %1").arg(Names::of(*technique)),
                               [this, technique] { emit practiceRequested(*technique); }));
    for (QWidget* part : parts)
        part->setMinimumWidth(1);
    delete std::exchange(m_content, column(parts));
    layout()->addWidget(m_content);
}

} // namespace gridwright::battleships
