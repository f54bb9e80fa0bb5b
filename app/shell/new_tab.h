#pragma once

#include "app/entries/generation.h"
#include "app/shell/packs/known_pack.h"
#include "app/shell/tab.h"

class QComboBox;
class QPushButton;

namespace gridwright {

class Banner;

/// Generates puzzles of either game, or begins an empty one.
class NewTab : public Tab {
    Q_OBJECT

public:
    NewTab();

    /// Those that generated puzzles can be put in.
    std::function<std::vector<KnownPack>()> knownPacks;

    /// Chooses the pack with this path for them.
    void aimAt(const QString& pack);
    /// Highlights the Generate button of a game, by its `GameInfo::id`.
    void turnTo(const std::string& game);

    QString title() const override { return tr("New"); }
    QJsonObject toJson() const override { return {{"kind", "new"}}; }

signals:
    void madeForPack(const gridwright::KnownPack& pack, const std::vector<gridwright::Entry>& entries);
    /// The tab of an empty puzzle has just been opened, which is to live in the pack at this path.
    void drawnForPack(const QString& path);
    /// What was asked for has been handed over, and nothing more is being made.
    void used();

protected:
    void showEvent(QShowEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    QWidget* makeCard(const GameInfo& game);
    /// With a generator for each grade, and nothing for a tab in place of a pack.
    void generate(const std::vector<Generator>& generators, int wanted, const QString& typedSeed,
                  const std::optional<KnownPack>& pack);
    void deliver(const std::vector<Entry>& entries, const std::optional<KnownPack>& pack);
    void draw(const Result<Entry>& entry, const QString& pack);

    Job m_job;
    Banner* m_banner;
    std::vector<QComboBox*> m_destinations;
    /// By game: its card, and its Generate button.
    std::map<std::string, std::pair<QWidget*, QPushButton*>> m_cards;
};

} // namespace gridwright
