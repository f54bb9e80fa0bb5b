#pragma once

#include "app/battleships/board_document.h"
#include "app/battleships/painter.h"
#include "app/battleships/play/advice.h"
#include "app/common/play/coach.h"
#include "app/common/play/game_keeper.h"

namespace gridwright::battleships {

/// Three stars are for a clean game; each tier allows a little more help or error.
int starsFor(int hints, int mistakes);

/// Gives hints in stages, finds mistakes, and scores a game. All three that it is given must outlive it.
class BoardCoach : public Coach {
    Q_OBJECT
public:
    enum class HintStage : std::uint8_t { None, Where, Why };

    BoardCoach(Game& game, const BoardDocument& document, GameKeeper& keeper)
        : m_game(game), m_document(document), m_keeper(keeper) {}

    /// To be called after a change that has not won the game. It drops any hint, and says how things stand.
    void commentOnPosition();
    /// Records the win at once, with as many stars as are certain, and then reviews it.
    void scoreWin(qint64 milliseconds);

    /// Where to look, then why, and then the marks.
    void hint();
    void check();
    /// Takes the game back to just before its first mistake.
    void rewind();

    HintStage hintStage() const { return m_hintStage; }
    /// The step of the present hint, if there is one.
    const Step* hintedStep() const { return m_hintStage == HintStage::None ? nullptr : &m_advice.step; }
    bool offersRewind() const { return m_offersRewind; }
    /// The board as the player has it, with its broken rules and the hint.
    Scene scene() const;
    /// Empty until `reviewed`.
    const std::vector<JudgedMove>& review() const { return m_review; }

    /// The seconds that a hint may take to find its step.
    double patience = 10;

signals:
    /// The coach has changed the game: by a hint's marks, or by going back.
    void marked();
    void rewound();

private:
    void forgetAdvice();
    void takeAdvice(const Known<Advice>& advice);
    void reportOnSoundness(int lastSound);
    template <class Done>
    void findLastSoundState(Done done);

    Game& m_game;
    const BoardDocument& m_document;
    GameKeeper& m_keeper;
    Advice m_advice;
    HintStage m_hintStage = HintStage::None;
    bool m_offersRewind = false;
    std::vector<JudgedMove> m_review;
};

} // namespace gridwright::battleships
