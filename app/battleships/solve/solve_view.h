#pragma once

#include "app/battleships/board_document.h"
#include "app/battleships/solve/timeline.h"
#include "app/common/mode_view.h"
#include "app/common/playback.h"

class QLabel;
class QPushButton;

namespace gridwright {
class StepList;
}

namespace gridwright::battleships {

class FleetView;
class StepCard;

/// Walks through a board's proof, which grows as the worker finds it.
class SolveView : public ModeView {
    Q_DECLARE_TR_FUNCTIONS(battleships::SolveView)

public:
    explicit SolveView(BoardDocument& document);

    Picture picture() const override { return pictureOf(scene(), m_document.about()); }

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    Scene scene() const;
    void start();
    void listNewBeats();
    void finish(const Proof& proof);
    void refresh();
    void explainCell(Cell cell);
    void markGrounds(std::vector<int> grounds);
    /// The beat that comes after the innermost case or list of cases that playback is in.
    std::optional<int> beatAfterCases() const;
    void skipCases();

    BoardDocument& m_document;
    std::unique_ptr<Timeline> m_timeline;

    QString m_summary;
    Job m_job;
    Playback m_playback;
    /// What the panel tells of: a beat, or -1 for the start.
    std::optional<int> m_shownBeat;
    /// The beat that answers the last "why?", and the earlier ones that it rests on.
    std::optional<int> m_askedBeat;
    std::vector<int> m_grounds;

    TransportBar* m_transport;
    StepCard* m_card;
    FleetView* m_fleet;
    QLabel* m_why;
    QPushButton* m_skip;
    StepList* m_list;
};

} // namespace gridwright::battleships
