#pragma once

#include "app/common/document.h"
#include "app/jump/track.h"
#include "gridwright/formats.h"
#include "gridwright/unstable/jump_setting.h"

#include <QCoreApplication>

namespace gridwright::jump {

class LevelDocument : public DocumentOf<Level> {
    Q_DECLARE_TR_FUNCTIONS(LevelDocument)

public:
    explicit LevelDocument(const formats::Entry& entry)
        : DocumentOf(std::get<Level>(entry.puzzle), entry.about), m_original(entry) {}

    const Level& level() const { return state(); }
    /// What keeps the level from being played, as a sentence; empty if nothing does.
    QString problem() const;
    /// Each is absent until it has been worked out for the present level.
    std::optional<std::int64_t> par() const { return m_par; }
    const std::shared_ptr<const Track>& optimum() const { return m_optimum; }
    const std::optional<Grading>& grading() const { return m_grading; }
    const std::optional<Ideas>& ideas() const { return m_ideas; }
    formats::Entry entry() const override;
    QByteArray identity() const override;

    QString status() const override;
    void assess() override;

private:
    formats::Entry m_original;
    std::optional<std::int64_t> m_par;
    std::shared_ptr<const Track> m_optimum;
    std::optional<Grading> m_grading;
    std::optional<Ideas> m_ideas;
};

} // namespace gridwright::jump
