#include "app/jump/solve/heat_panel.h"

#include "app/common/text.h"
#include "app/common/widgets/amount_edit.h"
#include "app/common/widgets/parts.h"
#include "app/jump/paint/painter.h"
#include "app/jump/wording.h"

#include <QCheckBox>
#include <QEvent>

namespace gridwright::jump {

HeatPanel::HeatPanel(const Study& study)
    : m_study(study), m_switch(checkBox(tr("Heat map of the best energies"), false, [this](bool) { refresh(); })),
      m_secondField(new AmountEdit(tr("The second"), 0, maxAmount)), m_legend(new QWidget),
      m_note(paragraph({}, "muted")),
      m_details(column({row({label(tr("At second")), m_secondField}), m_legend, m_note})) {
    m_legend->setFixedHeight(26);
    m_legend->installEventFilter(this);
    m_note->setFixedHeight(2 * fontMetrics().lineSpacing() + 4);
    m_secondField->onChanged = [this](qint64 second) { emit secondAsked(second); };
    // At the start there is nothing to see but one cell.
    connect(m_switch, &QCheckBox::clicked, this, [this](bool on) {
        if (on && m_second == 0) emit secondAsked(m_study.level().seconds);
    });
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_switch);
    layout->addWidget(m_details);
    m_details->hide();
    connect(&study, &Study::opened, this, &HeatPanel::refresh);
    connect(&study, &Study::advanced, this, &HeatPanel::refresh);
}

void HeatPanel::setOn(bool on) { m_switch->setChecked(on); }

void HeatPanel::setSecond(std::int64_t second) {
    m_secondField->setAmount(second);
    if (std::exchange(m_second, second) != second && m_switch->isChecked()) refresh();
}

void HeatPanel::setHovered(std::optional<Cell> cell) {
    m_hovered = cell;
    if (m_switch->isChecked()) describeHovered();
}

void HeatPanel::setNumbersDrawn(bool drawn) {
    if (std::exchange(m_areNumbersDrawn, drawn) != drawn && m_switch->isChecked()) describeHovered();
}

void HeatPanel::refresh() {
    const auto wanted = m_switch->isChecked() ? m_study.findings().wavefront : nullptr;
    if (std::exchange(m_wavefront, wanted) != wanted)
        m_reader = wanted ? std::optional(Wavefront::Reader(*wanted)) : std::nullopt;
    m_details->setVisible(m_switch->isChecked());
    m_heat = m_reader ? m_reader->at(m_second) : Grid<std::int64_t>();
    m_legend->update();
    describeHovered();
}

void HeatPanel::describeHovered() {
    m_job.cancel();
    m_way.reset();
    emit changed();
    if (m_heat.size() == 0)
        return m_note->setText(m_study.findings().byEnergy ? tr("This level has too many ways through it to map.")
                                                           : QString());
    if (!m_hovered || !m_heat.contains(*m_hovered))
        return m_note->setText((m_areNumbersDrawn && rangeOf(m_heat).second >= leastRelativeHeat
                                    ? tr("Numbers are gaps below the top.") + ' '
                                    : tr("Grey is out of reach.") + ' ') +
                               tr("Point at a cell to see how it is reached."));
    const Cell cell = *m_hovered;
    if (m_heat[cell] < 0) return m_note->setText(tr("%1 cannot be reached by then.").arg(cellText(cell)));
    const QString holds = tr("%1 can hold %2").arg(cellText(cell), numberText(m_heat[cell]));
    m_note->setText(holds);
    m_job.start([level = m_study.level(), second = m_second,
                 cell](const Control& control) { return bestRouteTo(level, cell, second, control); },
                [this, holds](const Known<Solution>& best) {
                    if (!best.isKnown()) return;
                    const Route& route = best->route;
                    m_way = std::make_shared<const Track>(m_study.level(), route);
                    const QString text =
                        route.empty() ? holds : tr("%1, by %2").arg(holds, Wording::shortTextOf(route));
                    // Two lines, less what wrapping wastes.
                    m_note->setText(m_note->fontMetrics().elidedText(text, Qt::ElideRight, 2 * m_note->width() - 60));
                    emit changed();
                });
}

bool HeatPanel::eventFilter(QObject*, QEvent* event) {
    if (event->type() != QEvent::Paint || m_heat.size() == 0) return false;
    const Theme& theme = Theme::current();
    const auto [least, most] = rangeOf(m_heat);
    QLinearGradient scale(0, 0, m_legend->width(), 0);
    scale.setStops({{0, colourOfHeat(theme, least, least, most)}, {1, theme.hot}});
    QPainter painter(m_legend);
    painter.fillRect(0, 0, m_legend->width(), 9, scale);
    painter.setFont(drawingFont(11));
    painter.setPen(theme.text);
    if (least < most) painter.drawText(m_legend->rect(), Qt::AlignLeft | Qt::AlignBottom, numberText(least));
    painter.drawText(m_legend->rect(), Qt::AlignRight | Qt::AlignBottom, numberText(most));
    return true;
}

} // namespace gridwright::jump
