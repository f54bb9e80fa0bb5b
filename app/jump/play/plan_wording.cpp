#include "app/jump/play/plan_wording.h"

#include "app/common/text.h"
#include "app/jump/wording.h"
#include "solver/core/cells.h"
#include "solver/core/exhaustive.h"

#include <span>

namespace gridwright::jump {
namespace {

bool failsForEnergy(const Plan& plan) { return plan.at(plan.failingMove().value() + 1).energy < 0; }

/// The cells of a plan's jumps from a move on.
Prospect prospectFrom(const Plan& plan, int firstMove) {
    Prospect prospect{{plan.at(firstMove).cell}};
    for (int move = firstMove; move < sizeOf(plan.moves()); ++move) {
        if (plan.moves()[move].action == Action::Wait) continue;
        prospect.cells.push_back(plan.at(move + 1).cell);
        if (move < plan.failingMove().value_or(move + 1)) ++prospect.firstFailing;
    }
    return prospect;
}

QString tripText(const Stage& stage) {
    return PlanWording::tr("%n jump(s) for %1 energy", nullptr, stage.jumps).arg(numberText(stage.cost));
}

QString destinationOf(const Stage& stage) {
    return stage.nextStop ? cellText(*stage.nextStop) : PlanWording::tr("the flag");
}

} // namespace

QString PlanWording::nameOf(const Plan& plan, const Leg& leg) {
    const QString there = cellText(leg.to.cell);
    if (leg.isStay) {
        const QString length = leg.takesSpareTime ? tr("the spare %1 s") : tr("%1 s");
        if (leg.moves == 0) return tr("No stay at %1").arg(there);
        return (leg.power > 0 ? tr("Charge %1 at %2") : tr("Wait %1 at %2"))
            .arg(length.arg(numberText(leg.seconds())), there);
    }
    const auto [shortest, longest] =
        std::ranges::minmax(std::span(plan.moves()).subspan(leg.firstMove, leg.moves), {}, &Move::amount);
    if (longest.amount == 1) return tr("%Ln step(s) to %1", nullptr, leg.moves).arg(there);
    const QString lengths =
        shortest.amount == longest.amount ? numberText(longest.amount) : tr("up to %1").arg(longest.amount);
    return tr("%Ln jump(s) of %1 to %2", nullptr, leg.moves).arg(lengths, there);
}

QString PlanWording::briefLackOf(const Plan& plan) {
    return failsForEnergy(plan) ? tr("%1 energy short").arg(numberText(plan.energyLacking()))
                                : tr("%1 too long").arg(Wording::secondsText(-plan.end().secondsLeft));
}

QString PlanWording::ofLack(const Plan& plan) {
    const QString where = cellText(plan.at(plan.failingMove().value()).cell);
    if (failsForEnergy(plan))
        return tr("The energy runs out at %1, and the whole way takes %2 more.")
            .arg(where, numberText(plan.energyLacking()));
    return tr("The time runs out at %1, and the whole way takes %2 more.")
        .arg(where, Wording::secondsText(-plan.end().secondsLeft));
}

QString PlanWording::ofFailure(const Plan& plan) {
    const Leg* stay = plan.stayThatCouldMend();
    QString cure = failsForEnergy(plan) ? tr("Make a trip cheaper, or undo.") : tr("Make a trip quicker, or undo.");
    if (stay)
        cure = (failsForEnergy(plan) ? tr("Stay longer at %1, or make a trip cheaper.")
                                     : tr("Stay less long at %1, or make a trip quicker."))
                   .arg(cellText(stay->to.cell));
    return ofLack(plan) + ' ' + cure;
}

std::optional<Prospect> PlanWording::failureOf(const Plan& plan) {
    if (!plan.failingMove()) return std::nullopt;
    Prospect failure = prospectFrom(plan, *plan.failingMove());
    failure.heading = briefLackOf(plan);
    return failure;
}

std::optional<Prospect> PlanWording::previewOf(const Game& game, const Aim& aim, bool hasWheel) {
    if (!aim.cell()) return std::nullopt;
    if (!aim.paces()) return Prospect{{*aim.cell()}, 0, tr("No way there"), {tr("Walls cut it off")}};
    if (!aim.outcome()) return std::nullopt;
    const Plan& outcome = *aim.outcome();
    const int first = sizeOf(game.plan().moves());
    const int jumps = sizeOf(outcome.moves()) - first;
    Prospect preview = prospectFrom(outcome, first);
    preview.heading =
        tr("%Ln jump(s), %1 energy", nullptr, jumps).arg(numberText(outcome.at(first).energy - outcome.end().energy));
    const QString energy = numberText(outcome.end().energy);
    const QString seconds = Wording::secondsText(outcome.secondsToSpare());
    if (outcome.failingMove())
        preview.lines << capitalised(briefLackOf(outcome));
    else if (outcome.end().cell == game.level().target && outcome.end().secondsLeft == 0)
        preview.lines << tr("Finish with %1").arg(energy);
    else if (const Leg* spare = outcome.spareLeg())
        preview.lines << tr("Arrive with %1, after %2 at %3").arg(energy, seconds, cellText(spare->to.cell));
    else
        preview.lines << tr("Arrive with %1, and %2 left").arg(energy, seconds);

    QStringList choices;
    if (jumps > aim.paces()->quickest) choices << (hasWheel ? tr("Wheel up or Q: quicker") : tr("Q: quicker"));
    if (jumps < aim.paces()->cheapest)
        choices << (hasWheel && choices.isEmpty() ? tr("Wheel down or C: cheaper") : tr("C: cheaper"));
    if (!choices.isEmpty()) preview.lines << choices.join(" · ");
    return preview;
}

QString PlanWording::nameOf(const Decision& decision) {
    const auto& [kind, loss, second, made, better] = decision;
    const QString from = cellText(made.from);
    const QString difference = Wording::secondsText(std::abs(made.stay - better.stay));
    switch (kind) {
    case Decision::Kind::WrongStop:
        return made.nextStop ? tr("You stopped next at %1").arg(destinationOf(made))
                             : tr("You made no stop after %1").arg(from);
    case Decision::Kind::LeftEarly: return tr("You left %1 %2 early").arg(from, difference);
    case Decision::Kind::StayedLong: return tr("You stayed at %1 %2 too long").arg(from, difference);
    case Decision::Kind::Idled: return tr("You idled for %1").arg(Wording::secondsText(made.otherWaits));
    case Decision::Kind::TooSlow: return tr("You went too slowly to %1").arg(destinationOf(made));
    case Decision::Kind::TooQuick: return tr("You hurried to %1").arg(destinationOf(made));
    case Decision::Kind::DearWay: return tr("You took a dear way to %1").arg(destinationOf(made));
    case Decision::Kind::MissedTarget: return tr("You did not reach the flag");
    case Decision::Kind::Unexplained: return tr("From %1 to %2").arg(from, destinationOf(made));
    }
    noSuchValue();
}

QString PlanWording::sentenceOf(const Level& level, const Decision& decision) {
    const auto& [kind, loss, second, made, better] = decision;
    const QString from = cellText(made.from);
    const QString gain = numberText(loss);
    if (kind == Decision::Kind::Unexplained) return tr("This part of the route lost %1.").arg(gain);
    if (kind == Decision::Kind::WrongStop)
        return better.nextStop ? tr("From %1 the best next stop is the +%2 at %3. That choice alone is worth %4.")
                                     .arg(from, numberText(level.tiles[*better.nextStop]), destinationOf(better), gain)
                               : tr("From %1 no further stop repays the trip to it. That choice alone is worth %2.")
                                     .arg(from, gain);
    const QString instead =
        better.stay > 0 ? tr("Stay %1 at %2, and go to %3 in %4")
                              .arg(Wording::secondsText(better.stay), from, destinationOf(better), tripText(better))
                        : tr("Go to %1 in %2").arg(destinationOf(better), tripText(better));
    if (kind == Decision::Kind::MissedTarget) return instead + '.';
    const QString done = made.stay > 0 ? tr("You stayed %1, and took %2.").arg(numberText(made.stay), tripText(made))
                                       : tr("You took %1.").arg(tripText(made));
    return tr("%1 %2: that is worth %3 more.").arg(done, instead, gain);
}

} // namespace gridwright::jump
