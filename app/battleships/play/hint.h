#pragma once

#include "app/battleships/play/advice.h"
#include "app/battleships/solve/reading.h"

namespace gridwright::battleships {

/// Advice that is given away a stage at a time: where to look or what to try, and then each part of each step. Its
/// marks lie on the player's own board as a trial would, and change the game only when it is applied.
class Hint {
    Q_DECLARE_TR_FUNCTIONS(Hint)
public:
    /// The advice must have steps.
    Hint(Advice advice, const Game& game);

    const Page& page() const { return m_page; }
    const std::vector<Step>& steps() const { return m_advice.steps; }
    bool hasBegun() const { return m_reading.beat() >= 0; }
    /// Whether all that is left is to apply it.
    bool isTold() const { return m_reading.isAtEnd(); }
    /// Those that the present claim counts, and those that were evident before the hint.
    Fleet shipsFound() const;
    /// What the next press does, for its button.
    QString nextAction() const;

    void turnOn();
    void turnBack();
    void skipToConclusion();
    void toggleAnswer();
    void choose(int alike);
    void applyTo(Game& game) const;
    /// What it gives away, for the review.
    Game::Told told() const;

    /// Whether it stands in a case on one cell, which a trial of the player's own can stand for.
    bool canHandOver() const;
    /// Makes that trial, with the marks told so far.
    void handOverTo(Game& game) const;

private:
    void compose();
    void composeOpening();

    Advice m_advice;
    std::optional<Trial> m_trial;
    Timeline m_timeline;
    Reading m_reading;
    Page m_page;
};

} // namespace gridwright::battleships
