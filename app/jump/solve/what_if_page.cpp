#include "app/jump/solve/what_if_page.h"

#include "app/common/text.h"
#include "app/common/widgets/parts.h"
#include "app/common/widgets/wrapping_row.h"

namespace gridwright::jump {
namespace {

QString chargerText(const std::optional<Cell>& charger) {
    return charger ? cellText(*charger) : WhatIfPage::tr("no charger");
}

/// One curve, with a fold wherever `far` lies well beyond the interesting part, which ends at `busyEnd`.
PlotData plotOf(std::vector<PlotData::Point> points, std::vector<PlotData::Marker> markers, qint64 least,
                PlotData::Point busyEnd, PlotData::Point far) {
    if (far.x > busyEnd.x) points.push_back(far);
    const qint64 lowest = points.front().y;
    PlotData data{{{points}}, std::move(markers), {}, {}};
    data.x = {{least, busyEnd.x, points.back().x}, std::max(qint64{1}, busyEnd.x - least)};
    data.y = {{lowest, busyEnd.y, points.back().y}, std::max(qint64{1}, busyEnd.y - lowest)};
    return data;
}

} // namespace

WhatIfPage::WhatIfPage(const Study& study, const LevelDocument& document)
    : m_study(study), m_document(document), m_timePlot(new Plot(tr("Best score against the time T"), 150)),
      m_energyPlot(new Plot(tr("Best score against the energy E"), 150)), m_note(paragraph({}, "muted")),
      m_actions(wrappingRow({button(tr("Back to the level"), [this] { emit varied(m_document.level()); }),
                             button(tr("Keep these values"), [this] { emit kept(); })})) {
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    for (QWidget* part : std::initializer_list<QWidget*>{m_timePlot, m_energyPlot, m_note, m_actions})
        layout->addWidget(part);
    layout->addStretch();
    m_timePlot->describe = [this](qint64 seconds) {
        return tr("T = %1: %2").arg(numberText(seconds), numberText(energyAt(m_byTime, seconds)));
    };
    m_energyPlot->describe = [this](qint64 energy) {
        return tr("E = %1: %2").arg(numberText(energy), scoreAtEnergy(energy));
    };
    for (const auto& [plot, member] : {std::pair{m_timePlot, &Level::seconds}, {m_energyPlot, &Level::energy}})
        connect(plot, &Plot::picked, this, [this, member = member](qint64 value) {
            Level level = m_study.level();
            if (std::exchange(level.*member, value) != value) emit varied(level);
        });
    connect(&study, &Study::opened, this, &WhatIfPage::refresh);
    connect(&study, &Study::advanced, this, &WhatIfPage::refresh);
}

void WhatIfPage::forgetCurves() {
    m_plottedEnergy.reset();
    m_plottedSeconds.reset();
}

QString WhatIfPage::scoreAtEnergy(std::int64_t energy) const {
    if (energy == m_study.level().energy && m_study.findings().best) return numberText(*m_study.findings().best);
    const auto above = std::ranges::lower_bound(m_byEnergy, energy, {}, &EnergyPoint::energy);
    if (above == m_byEnergy.end()) return numberText(m_byEnergy.back().score + energy - m_byEnergy.back().energy);
    if (above->energy == energy || above->score < 0) return numberText(above->score);
    return tr("between %1 and %2").arg(numberText((above - 1)->score), numberText(above->score));
}

void WhatIfPage::refresh() {
    const Level& level = m_study.level();
    if (m_plottedEnergy != level.energy) plotByTime();
    if (m_plottedSeconds != level.seconds) plotByEnergy();
    m_timePlot->setCursorAt(level.seconds);
    m_energyPlot->setCursorAt(level.energy);
    const bool differs = level != m_document.level();
    m_note->setText(differs ? tr("Showing T = %1 and E = %2.").arg(numberText(level.seconds), numberText(level.energy))
                            : tr("Drag the orange line to see the route change. Dotted lines show where the level can "
                                 "first be won, and where another charger becomes the best."));
    m_actions->setVisible(differs);
}

void WhatIfPage::plotByTime() {
    m_byTime = m_study.findings().byTime;
    m_plottedEnergy = m_study.findings().wavefront ? std::optional(m_study.level().energy) : std::nullopt;
    if (m_byTime.empty()) return m_timePlot->setData({});
    std::vector<PlotData::Point> points;
    std::vector<PlotData::Marker> markers{{m_byTime[0].from, tr("wins from %1").arg(numberText(m_byTime[0].from))}};
    for (std::size_t i = 0; i < m_byTime.size(); ++i) {
        const Stretch& stretch = m_byTime[i];
        if (i > 0) points.push_back({stretch.from - 1, energyAt(m_byTime, stretch.from - 1)});
        points.push_back({stretch.from, stretch.energy});
        if (i > 0 && stretch.power != m_byTime[i - 1].power)
            markers.push_back({stretch.from, chargerText(stretch.charger)});
    }
    const auto at = [&](qint64 seconds) { return PlotData::Point{seconds, energyAt(m_byTime, seconds)}; };
    points.push_back(at(m_byTime.back().from * 5 / 4 + 4));
    m_timePlot->setData(
        plotOf(points, markers, 1, points.back(), at(std::min(maxAmount, m_document.level().seconds * 5 / 4))));
}

void WhatIfPage::plotByEnergy() {
    const auto& found = m_study.findings().byEnergy;
    m_byEnergy = found.value_or(std::vector<EnergyPoint>());
    m_plottedSeconds = found ? std::optional(m_study.level().seconds) : std::nullopt;
    if (m_byEnergy.empty()) return m_energyPlot->setData({});
    std::vector<PlotData::Point> points;
    std::vector<PlotData::Marker> markers;
    for (std::size_t i = 0; i < m_byEnergy.size(); ++i) {
        const EnergyPoint& point = m_byEnergy[i];
        if (point.score < 0) continue;
        if (points.empty())
            markers.push_back({point.energy, tr("wins from %1").arg(numberText(point.energy))});
        else if (point.power != m_byEnergy[i - 1].power)
            markers.push_back({point.energy, chargerText(point.charger)});
        points.push_back({point.energy, point.score});
    }
    const auto at = [last = points.back()](qint64 energy) { return PlotData::Point{energy, last.y + energy - last.x}; };
    points.push_back(at(points.back().x * 9 / 8 + 2));
    m_energyPlot->setData(
        plotOf(points, markers, 0, points.back(), at(std::min(maxAmount, m_document.level().energy * 5 / 4))));
}

} // namespace gridwright::jump
