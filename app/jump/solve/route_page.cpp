#include "app/jump/solve/route_page.h"

#include "app/common/text.h"
#include "app/common/widgets/parts.h"
#include "app/jump/panel_list.h"
#include "app/jump/wording.h"

namespace gridwright::jump {

RoutePage::RoutePage(const Study& study)
    : m_study(study), m_caption(paragraph()), m_moves(new PanelList(tr("Route"), 12)) {
    const auto remedy = [this](std::int64_t Level::* amount, std::optional<std::int64_t> Diagnosis::* least) {
        return button({}, [this, amount, least] {
            Level level = m_study.level();
            level.*amount = (m_study.findings().diagnosis.value().*least).value();
            emit varied(level);
        });
    };
    m_moreTime = remedy(&Level::seconds, &Diagnosis::leastSeconds);
    m_moreEnergy = remedy(&Level::energy, &Diagnosis::leastEnergy);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    for (QWidget* part : std::initializer_list<QWidget*>{m_moreTime, m_moreEnergy, m_caption, m_moves})
        layout->addWidget(part);
    connect(m_moves, &StepList::picked, this, [this](int row) {
        if (m_study.findings().best >= 0) emit picked(m_runs[row].firstMove + m_runs[row].moves);
    });
    for (const auto signal : {&Study::opened, &Study::solved, &Study::advanced})
        connect(&study, signal, this, &RoutePage::refresh);
}

void RoutePage::refresh() {
    const Study::Findings& findings = m_study.findings();
    const Diagnosis diagnosis = findings.diagnosis.value_or(Diagnosis());
    m_moreTime->setVisible(diagnosis.leastSeconds.has_value());
    m_moreTime->setText(tr("Show the route with T = %1").arg(numberText(diagnosis.leastSeconds.value_or(0))));
    m_moreEnergy->setVisible(diagnosis.leastEnergy.has_value());
    m_moreEnergy->setText(tr("Show the route with E = %1").arg(numberText(diagnosis.leastEnergy.value_or(0))));
    const bool isLost = findings.best == -1;
    QString caption = tr("No route ends on the flag.");
    if (findings.nearestMiss)
        caption += ' ' + tr("This one comes nearest, and ends on %1:").arg(cellText(diagnosis.furthest));
    showText(m_caption, isLost ? caption : QString());

    const std::shared_ptr<const Track>& track = isLost ? findings.nearestMiss : findings.track;
    if (std::exchange(m_listed, track) == track) return;
    m_moves->clearRows();
    m_moves->setDimsFuture(!isLost);
    m_runs = track ? runsOf(track->route()) : std::vector<Run>();
    for (const Run& run : m_runs) {
        const Position& from = track->at(run.firstMove);
        const Position& to = track->at(run.firstMove + run.moves);
        const QString moves = Wording::ofRun(m_study.level(), *track, run);
        m_moves->addRow(from.cell == to.cell ? moves : tr("%1, to %2").arg(moves, cellText(to.cell)),
                        changeText(to.energy - from.energy));
    }
}

void RoutePage::showMove(int move) {
    if (m_study.findings().best < 0) return;
    m_moves->showRow(static_cast<int>(std::ranges::upper_bound(m_runs, move, {}, &Run::firstMove) - m_runs.begin()) -
                     1);
}

} // namespace gridwright::jump
