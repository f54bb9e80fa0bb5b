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
            const Solution solution = solve(level, control).value_or(Solution{});
            post([this, best = solution.energy, track = std::make_shared<const Track>(level, solution.route)] {
                m_findings.best = best;
                m_findings.track = track;
                emit solved();
            });
            // Rivals come before the wavefront so that the two never need their memory at the same time.
            post([this, rivals = rivalsOf(level, control)] {
                m_findings.rivals = rivals;
                emit advanced();
            });
            if (auto front = Wavefront::of(level, control)) {
                const auto wavefront = std::make_shared<const Wavefront>(std::move(*front));
                post([this, wavefront, byTime = wavefront->historyOf(*level.target),
                      diagnosis = solution.energy < 0 ? diagnose(level, *wavefront, control) : std::nullopt] {
                    m_findings.wavefront = wavefront;
                    m_findings.byTime = byTime;
                    m_findings.diagnosis = diagnosis;
                    emit advanced();
                });
            }
            return scoreByEnergy(level, control);
        },
        [this](std::vector<EnergyPoint> points) {
            m_findings.byEnergy = std::move(points);
            emit advanced();
        });
}

} // namespace gridwright::jump
