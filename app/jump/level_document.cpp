#include "app/jump/level_document.h"

#include "app/common/text.h"
#include "app/jump/entry.h"
#include "app/jump/wording.h"

namespace gridwright::jump {

QString LevelDocument::problem() const {
    if (!level().start) return tr("The level has no start yet.");
    return level().target ? QString() : tr("The level has no flag yet.");
}

formats::Entry LevelDocument::entry() const {
    return {
        level(), about(), level() == std::get<Level>(m_original.puzzle) ? m_original.statedEnergy : std::nullopt, {}};
}

QByteArray LevelDocument::identity() const { return identityOf(level()); }

QString LevelDocument::status() const {
    QString facts = Wording::factsOf(level());
    const auto stated = entry().statedEnergy;
    // What a built-in level states is of no concern to its player.
    if (!m_par || !stated || !series().isEmpty()) return facts;
    return stated == m_par ? tr("%1 · agrees with the stated answer").arg(facts)
                           : tr("%1 · the stated answer, %2, differs from ours, %3")
                                 .arg(facts, numberText(*stated), numberText(*m_par));
}

void LevelDocument::assess() {
    m_par.reset();
    m_optimum.reset();
    m_grading.reset();
    m_ideas.reset();
    if (!problem().isEmpty()) return assessment().cancel();
    assessment().start(
        [this, level = level()](const Control& control, const Job::Post& post) {
            const auto solution = solve(level, control);
            if (!solution) return std::optional<Ideas>();
            post([this, par = solution->energy, track = std::make_shared<const Track>(level, solution->route)] {
                m_par = par;
                m_optimum = track;
                emit assessed();
            });
            post([this, grading = jump::grade(level, control)] {
                if (grading.isKnown()) m_grading = grading.value();
                emit assessed();
            });
            return std::optional(ideasOf(level, *solution, control));
        },
        [this](std::optional<Ideas> ideas) {
            m_ideas = std::move(ideas);
            emit assessed();
        });
}

} // namespace gridwright::jump
