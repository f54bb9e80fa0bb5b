#pragma once

#include "app/entries/generation.h"
#include "app/shell/tab.h"

class QPushButton;

namespace gridwright {

class Banner;

/// Generates puzzles of either game, or begins an empty one.
class NewTab : public Tab {
    Q_OBJECT

public:
    NewTab();

    /// Highlights the Generate button of a game, by its `GameInfo::id`.
    void turnTo(const std::string& game);

    QString title() const override { return tr("New"); }
    QJsonObject toJson() const override { return {{"kind", "new"}}; }

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    QWidget* makeCard(const GameInfo& game);
    void generate(const Result<Generator>& generator, int wanted, const QString& typedSeed);
    void draw(const Result<Entry>& entry);

    Job m_job;
    Banner* m_banner;
    /// By game: its card, and its Generate button.
    std::map<std::string, std::pair<QWidget*, QPushButton*>> m_cards;
};

} // namespace gridwright
