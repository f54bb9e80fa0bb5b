#pragma once

#include "app/battleships/board_document.h"
#include "app/battleships/painter.h"
#include "app/battleships/play/hint.h"
#include "app/common/play/coach.h"
#include "app/common/play/game_keeper.h"

namespace gridwright::battleships {

/// Three stars are for a clean game, and two allow three hints or mistakes; but no more than the help allows.
int starsFor(int hints, int mistakes, const Aids& aids);

/// Gives hints in stages, finds mistakes, and scores a game. All three that it is given must outlive it.
class BoardCoach : public Coach {
    Q_OBJECT
public:
    BoardCoach(Game& game, const BoardDocument& document, GameKeeper& keeper);

    /// To be called after a change that has not won the game. It drops any hint, and says how things stand.
    void commentOnPosition();
    /// Records the win at once, with as many stars as are certain, and then reviews it.
    void scoreWin(qint64 milliseconds);

    /// Begins a hint, gives its next stage, or applies it.
    void hint();
    void check();
    /// Takes the game back to just before its first mistake.
    void rewind();

    /// The hint that is being given, if any.
    const Hint* givenHint() const { return m_hint ? &*m_hint : nullptr; }
    /// Moves about in it.
    void changeHint(const std::function<void(Hint&)>& change);
    /// Turns the case that it is in into a trial of the player's own.
    void handOverHint();
    /// Asking counts as a hint, unless it is about the one being given.
    Question questionOn(std::optional<Case> guess);
    bool offersRewind() const { return m_offersRewind; }
    bool isAdvising() const { return m_hint || m_offersRewind; }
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
    /// The rules and the controls until a first board has been won or help was had, and what else this one needs
    /// saying.
    QString guidance(bool isUnaided) const;
    /// With any hints of a game that was stored before help was noted.
    Aids aids() const;
    /// Returns whether it is a personal best.
    bool recordWin(int stars, qint64 milliseconds);
    void announceWin(qint64 milliseconds);
    void countHint(std::optional<Game::Told> step = {});
    void takeAdvice(const Known<Advice>& advice);
    void reportOnSoundness(int lastSound);
    void reportMistake();
    /// For a state that came from a picture, of whose marks going back would leave none.
    void dropWrongMarksOf(int state);
    template <class Done>
    void findLastSoundState(Done done);

    Game& m_game;
    const BoardDocument& m_document;
    GameKeeper& m_keeper;
    bool m_isNewcomer;
    std::optional<Hint> m_hint;
    bool m_offersRewind = false;
    /// The cells of the marks that rewinding has just taken out of those from a picture.
    std::vector<Cell> m_takenOut;
    std::vector<JudgedMove> m_review;
};

} // namespace gridwright::battleships
