#include "app/jump/solve/study.h"

namespace gridwright::jump {

void Study::open(const Level& level) {
    m_job.cancel();
    m_level = level;
    m_findings = {};
    emit opened();
    if (problemWith(level)) return;
    m_job.start(
        [this, level](const Control& control, const Job::Post& post) {
            const auto solution = solve(level, control);
            if (!solution) return Known<std::vector<EnergyPoint>>(notKnown);
            post([this, best = solution->energy, track = std::make_shared<const Track>(level, solution->route)] {
                if (std::exchange(m_findings.best, best)) return;
                m_findings.track = track;
                emit solved();
            });
            post([this, ideas = ideasOf(level, *solution, control)] {
                m_findings.ideas = ideas;
                emit advanced();
            });
            // Rivals come before the wavefront so that the two never need their memory at the same time.
            post([this, rivals = rivalsOf(level, control)] {
                if (rivals.isKnown()) m_findings.rivals = rivals.value();
                emit advanced();
            });
            if (Known<Wavefront> front = Wavefront::of(level, control); front.isKnown()) {
                const auto wavefront = std::make_shared<const Wavefront>(std::move(front).value());
                const Known<Diagnosis> diagnosis =
                    solution->energy < 0 ? diagnose(level, *wavefront, control) : notKnown;
                post([this, wavefront, byTime = wavefront->historyOf(*level.target), diagnosis,
                      miss = diagnosis.isKnown() ? bestRouteTo(level, diagnosis->furthest, level.seconds, control)
                                                 : notKnown] {
                    m_findings.wavefront = wavefront;
                    m_findings.byTime = byTime;
                    if (diagnosis.isKnown()) m_findings.diagnosis = diagnosis.value();
                    if (miss.isKnown()) m_findings.nearestMiss = std::make_shared<const Track>(m_level, miss->route);
                    emit advanced();
                });
            }
            return scoreByEnergy(level, control);
        },
        [this](const Known<std::vector<EnergyPoint>>& points) {
            if (points.isKnown()) m_findings.byEnergy = points.value();
            emit advanced();
        });
}

} // namespace gridwright::jump
