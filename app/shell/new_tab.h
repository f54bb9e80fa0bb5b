#pragma once

#include "app/entries/generation.h"
#include "app/shell/tab.h"

namespace gridwright {

class Banner;

/// Generates puzzles of either game, or begins an empty one.
class NewTab : public Tab {
    Q_OBJECT

public:
    NewTab();

    QString title() const override { return tr("New"); }
    QJsonObject toJson() const override { return {{"kind", "new"}}; }

private:
    QWidget* makeCard(const GameInfo& game);
    void generate(const Result<Generator>& generator, int wanted, const QString& typedSeed);
    void draw(const Result<Entry>& entry);

    Job m_job;
    Banner* m_banner;
};

} // namespace gridwright
