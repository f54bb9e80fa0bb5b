#pragma once

#include "app/jump/level_document.h"
#include "app/jump/solve/study.h"

class QLabel;

namespace gridwright::jump {

/// The best score against T and against E. Dragging along either asks for the level with that value.
class WhatIfPage : public QWidget {
    Q_OBJECT

public:
    /// The axes are fitted to the document's level, so that they hold still during a drag.
    WhatIfPage(const Study& study, const LevelDocument& document);

    void forgetCurves();

signals:
    void varied(const gridwright::jump::Level& level);
    void kept();

private:
    void refresh();
    void plotByTime();
    void plotByEnergy();
    QString scoreAtEnergy(std::int64_t energy) const;

    const Study& m_study;
    const LevelDocument& m_document;
    /// The curves on show, and the value of the other variable for which each holds.
    std::vector<Stretch> m_byTime;
    std::vector<EnergyPoint> m_byEnergy;
    std::optional<std::int64_t> m_plottedEnergy;
    std::optional<std::int64_t> m_plottedSeconds;
    Plot* m_timePlot;
    Plot* m_energyPlot;
    QLabel* m_note;
    QWidget* m_actions;
};

} // namespace gridwright::jump
