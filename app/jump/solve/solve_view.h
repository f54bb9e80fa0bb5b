#pragma once

#include "app/common/mode_view.h"
#include "app/common/playback.h"
#include "app/jump/level_document.h"
#include "app/jump/paint/kept_painter.h"
#include "app/jump/paint/painter.h"
#include "app/jump/solve/study.h"
#include "gridwright/unstable/jump_analysis.h"

class QLabel;

namespace gridwright {
class Chooser;
class StepList;
} // namespace gridwright

namespace gridwright::jump {

class CheckPage;
class HeatPanel;
class RoutePage;
class WhatIfPage;
class WhyPage;

/// Plays the best route, and shows why nothing beats it.
class SolveView : public ModeView {
    Q_DECLARE_TR_FUNCTIONS(jump::SolveView)

public:
    explicit SolveView(LevelDocument& document);

    bool showsAnswer() const override { return m_document.problem().isEmpty(); }
    Picture picture() const override;
    Scene scene() const;
    /// Turns to Check, with this as the answer.
    void check(const QString& answer);
    /// For a view that is itself part of the judge: all but Check is folded away until it is asked for.
    void serveTheJudge();

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    enum Page : std::uint8_t { Moves, Why, Rivals, WhatIf, Check };

    void buildPanel();
    void turnTo(Page page);
    void setFolded(bool isFolded);
    /// The route that is drawn beside the best one on the present page. Its track may be null.
    Runner comparison() const;
    bool showsVariant() const { return m_study.level() != m_document.level(); }
    void start();
    void clear();
    void showRoute();
    void showAnalysis();
    void showComparison();
    void showOrHidePlot();
    void showMoment();
    void pickRival(int row);
    std::int64_t second() const;
    void seekSecond(std::int64_t second);

    LevelDocument& m_document;

    Study m_study;
    Playback m_playback;
    KeptPainter m_painter;
    /// What the timeline runs along: the best route, or for a level with none, a wait through its first seconds.
    Track m_clock;
    std::shared_ptr<const Track> m_rival;
    std::optional<Cell> m_rivalCharger;
    /// A second that was asked for, which a position on the timeline may be too coarse to hold.
    std::optional<std::int64_t> m_exactSecond;
    Job m_rivalJob;

    TransportBar* m_transport;
    RoutePage* m_route;
    WhyPage* m_why;
    QLabel* m_bestName = nullptr;
    QLabel* m_best = nullptr;
    QLabel* m_now = nullptr;
    QLabel* m_diagnosis = nullptr;
    Plot* m_plot = nullptr;
    Chooser* m_tabs = nullptr;
    QWidget* m_unfold = nullptr;
    std::array<QWidget*, 5> m_pages{};
    StepList* m_rivals = nullptr;
    HeatPanel* m_heat = nullptr;
    WhatIfPage* m_whatIf = nullptr;
    CheckPage* m_check = nullptr;
};

} // namespace gridwright::jump
