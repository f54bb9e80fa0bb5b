#pragma once

#include "app/battleships/solve/proof_player.h"
#include "app/common/widgets/step_list.h"

namespace gridwright::battleships {

/// The outline of the argument that is being played, unfolded where playback is and folded elsewhere.
class OutlineView : public StepList {
    Q_DECLARE_TR_FUNCTIONS(OutlineView)
public:
    /// The player must outlive it.
    explicit OutlineView(ProofPlayer& player);

    /// Flags the rows of some beats, and those that they are folded into.
    void markBeats(const std::vector<int>& beats);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void addNewRows();
    void followPlayer();
    void restateClaims();

    ProofPlayer& m_player;
    std::vector<int> m_marked;
    /// The innermost row that the reader was in when the claims were last stated.
    int m_entered = -1;
    /// The rows that show their claims. The reader has yet to come to the others.
    int m_told = 0;
    bool m_isPicking = false;
};

} // namespace gridwright::battleships
