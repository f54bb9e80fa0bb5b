#pragma once

#include "app/common/job.h"
#include "app/jump/track.h"
#include "gridwright/unstable/jump_analysis.h"
#include "gridwright/unstable/jump_ideas.h"

namespace gridwright::jump {

/// All that Solve knows of one level. The parts arrive from the worker one by one, the route first.
class Study : public QObject {
    Q_OBJECT

public:
    struct Findings {
        std::optional<std::int64_t> best;
        std::shared_ptr<const Track> track;
        std::optional<Ideas> ideas;
        std::optional<std::vector<Rival>> rivals;
        std::shared_ptr<const Wavefront> wavefront;
        std::vector<Stretch> byTime;
        std::optional<Diagnosis> diagnosis;
        /// The route to the diagnosis' furthest cell.
        std::shared_ptr<const Track> nearestMiss;
        std::optional<std::vector<EnergyPoint>> byEnergy;
    };

    /// A level that is not playable is only shown.
    void open(const Level& level);
    const Level& level() const { return m_level; }
    const Findings& findings() const { return m_findings; }
    Job& job() { return m_job; }

signals:
    /// The level has changed, and nothing is known of it yet.
    void opened();
    void solved();
    void advanced();

private:
    Level m_level;
    Findings m_findings;
    Job m_job;
};

} // namespace gridwright::jump
