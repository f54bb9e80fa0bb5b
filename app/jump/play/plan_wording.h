#pragma once

#include "app/jump/paint/scene.h"
#include "app/jump/play/aim.h"

#include <QCoreApplication>

namespace gridwright::jump {

/// Words for a player's plan: what it does, what it would do, where it fails, and what it cost.
struct PlanWording {
    Q_DECLARE_TR_FUNCTIONS(jump::PlanWording)

public:
    /// "Go to G1 in 3 jumps", "Charge 2 s at G1".
    static QString nameOf(const Leg& leg);
    /// Of a plan that fails: "3 energy short"; the same as a sentence; and with what would mend it.
    static QString briefLackOf(const Plan& plan);
    static QString ofLack(const Plan& plan);
    static QString ofFailure(const Plan& plan);

    /// The part of a plan that cannot be made, if there is one.
    static std::optional<Prospect> failureOf(const Plan& plan);
    /// The way to the aim, with its jumps, its cost and what would be left.
    static std::optional<Prospect> previewOf(const Game& game, const Aim& aim, bool hasWheel);

    /// "At G1, you left 2 seconds early".
    static QString earlyText(Cell charger, std::int64_t seconds);
    static QString nameOf(const Level& level, const Decision& decision);
    static QString sentenceOf(const Level& level, const Decision& decision);
    /// Where to look, without what to do there.
    static QString clueTo(const Decision& decision);
};

} // namespace gridwright::jump
