#include "app/jump/play/plan_wording.h"

#include "app/common/text.h"
#include "app/jump/wording.h"
#include "solver/core/cells.h"
#include "solver/core/exhaustive.h"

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

/// "2 jumps to the +4 at C5 and 2 s there; 3 jumps to the flag".
QString itineraryOf(const Level& level, Cell from, const Route& route) {
    QStringList stages;
    int jumps = 0;
    for (const Move& move : route) {
        from = after(level, {from}, move).cell;
        if (move.action != Action::Wait) {
            ++jumps;
        } else if (level.tiles[from] > 0) {
            const QString stay = jumps == 0 ? PlanWording::tr("%1 s on %2")
                                            : PlanWording::tr("%n jump(s) to %2 and %1 s there", nullptr, jumps);
            stages << stay.arg(numberText(move.amount), Wording::ofCharger(level, from));
            jumps = 0;
        }
    }
    return (stages << PlanWording::tr("%n jump(s) to the flag", nullptr, jumps)).join("; ");
}

} // namespace

QString PlanWording::nameOf(const Leg& leg) {
    const QString there = cellText(leg.to.cell);
    if (leg.isStay) {
        const QString length = leg.takesSpareTime ? tr("the spare %1 s") : tr("%1 s");
        if (leg.moves == 0) return tr("No stay at %1").arg(there);
        return (leg.power > 0 ? tr("Charge %1 at %2") : tr("Wait %1 at %2"))
            .arg(length.arg(numberText(leg.seconds())), there);
    }
    if (leg.from.energy - leg.to.energy == leg.moves)
        return tr("Go to %1 in %Ln step(s)", nullptr, leg.moves).arg(there);
    return tr("Go to %1 in %Ln jump(s)", nullptr, leg.moves).arg(there);
}

QString PlanWording::briefLackOf(const Plan& plan) {
    return failsForEnergy(plan) ? tr("%1 energy short").arg(numberText(plan.energyLacking()))
                                : tr("%1 too long").arg(Wording::secondsText(-plan.end().secondsLeft));
}

QString PlanWording::ofLack(const Plan& plan) {
    const QString where = cellText(plan.at(plan.failingMove().value()).cell);
    if (failsForEnergy(plan))
        return tr("The energy runs out at %1. The whole plan needs %2 more.")
            .arg(where, numberText(plan.energyLacking()));
    return tr("The time runs out at %1. The whole plan needs %2 more.")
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
    if (failsForEnergy(plan) && plan.energyLacking() > -plan.at(*plan.failingMove() + 1).energy)
        failure.heading = tr("%1 in all").arg(failure.heading);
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
    const Leg* spare = outcome.spareLeg();
    if (outcome.failingMove())
        preview.lines << capitalised(briefLackOf(outcome));
    else if (outcome.end().cell == game.level().target && outcome.end().secondsLeft == 0)
        preview.lines << tr("Finish with %1").arg(energy);
    else
        preview.lines << (spare ? tr("Arrive with %1").arg(energy)
                                : tr("Arrive with %1, and %2 left").arg(energy, seconds));
    if (spare && spare->power > 0) {
        const std::int64_t lost = game.plan().spareLeg()->seconds() - spare->seconds();
        preview.lines << tr("Takes %1 s from the stay at %2, worth %3")
                             .arg(numberText(lost), cellText(spare->to.cell), numberText(lost * spare->power));
        preview.shortenedStay = {spare->to.cell, spare->seconds()};
    }
    if (!outcome.failingMove() && outcome.secondsToSpare() < aim.jumpsHome())
        preview.lines << tr("Too late for the flag, %Ln jump(s) away", nullptr, aim.jumpsHome());

    QStringList choices;
    if (jumps > aim.paces()->quickest) choices << (hasWheel ? tr("Wheel up or Q: quicker") : tr("Q: quicker"));
    if (jumps < aim.paces()->cheapest)
        choices << (hasWheel && choices.isEmpty() ? tr("Wheel down or C: cheaper") : tr("C: cheaper"));
    preview.keys = choices.join(" · ");
    return preview;
}

QString PlanWording::earlyText(Cell charger, std::int64_t seconds) {
    return tr("At %1, you left %2 early").arg(cellText(charger), Wording::secondsText(seconds));
}

QString PlanWording::nameOf(const Level& level, const Decision& decision) {
    const auto& [kind, loss, second, made, better, best, followsWrongStop, lostAfterwards] = decision;
    const QString from = cellText(made.from);
    const QString difference = Wording::secondsText(std::abs(made.stay - better.stay));
    // The loss is that of the stay and the trip together, and the trip's is often the greater part.
    if ((kind == Decision::Kind::LeftEarly || kind == Decision::Kind::StayedLong) && made.jumps != better.jumps) {
        const QString trip = made.jumps > better.jumps ? tr("You were slow to %1") : tr("You hurried to %1");
        return (kind == Decision::Kind::LeftEarly ? tr("%1, and left %2 early") : tr("%1, and left %2 late"))
            .arg(trip.arg(destinationOf(made)), from);
    }
    switch (kind) {
    case Decision::Kind::WrongStop:
        if (made.nextStop && better.nextStop && level.tiles[*better.nextStop] == level.tiles[*made.nextStop])
            return tr("You charged at %1, not at %2").arg(destinationOf(made), destinationOf(better));
        if (made.nextStop && (!better.nextStop || level.tiles[*better.nextStop] > level.tiles[*made.nextStop]))
            return tr("The stay at %1 did not pay").arg(destinationOf(made));
        return tr("You did not charge at %1").arg(destinationOf(better));
    case Decision::Kind::LeftEarly: return earlyText(made.from, better.stay - made.stay);
    case Decision::Kind::StayedLong: return tr("You stayed %2 too long at %1").arg(from, difference);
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
    const auto& [kind, loss, second, made, better, best, followsWrongStop, lostAfterwards] = decision;
    const QString from = cellText(made.from);
    const QString gain = numberText(loss);
    if (kind == Decision::Kind::Unexplained) return tr("This part of the route lost %1.").arg(gain);
    const QString preamble = followsWrongStop ? tr("On your own choice of chargers:") + ' ' : QString();
    if (kind == Decision::Kind::WrongStop) {
        const QString shares = tr("That choice cost %1, and your play after it %2.")
                                   .arg(numberText(loss - lostAfterwards), numberText(lostAfterwards)) +
                               ' ';
        return preamble + (lostAfterwards > 0 ? shares : QString()) +
               tr("To score %1: %2.").arg(numberText(best.energy), itineraryOf(level, made.from, best.route));
    }
    QString way = better.nextStop ? Wording::ofCharger(level, *better.nextStop) : destinationOf(better);
    if (kind != Decision::Kind::MissedTarget && better.cells != made.cells)
        way = (better.cells > made.cells ? tr("%1 by a longer way,") : tr("%1 by a shorter way,")).arg(way);
    const QString instead = better.stay > 0 ? tr("Stay %1 at %2, and go to %3 in %4")
                                                  .arg(Wording::secondsText(better.stay), from, way, tripText(better))
                                            : tr("Go to %1 in %2").arg(way, tripText(better));
    if (kind == Decision::Kind::MissedTarget) return instead + '.';
    const QString done = made.stay > 0
                             ? tr("You stayed %1, and took %2.").arg(Wording::secondsText(made.stay), tripText(made))
                             : tr("You took %1.").arg(tripText(made));
    return preamble + tr("%1 %2: that is worth %3 more.").arg(done, instead, gain);
}

QString PlanWording::clueTo(const Decision& decision) {
    const QString from = cellText(decision.made.from);
    if (decision.kind == Decision::Kind::WrongStop)
        return decision.second == 0 ? tr("There is a better charger to begin with.")
                                    : tr("There is a better choice of where to charge after %1.").arg(from);
    if (decision.better.cells != decision.made.cells)
        return tr("There is a better way from %1 to %2.").arg(from, destinationOf(decision.made));
    return (decision.made.stay == decision.better.stay
                ? tr("Look again at your strides from %1 to %2.")
                : tr("Look again at your stay on %1, and your pace from there to %2."))
        .arg(from, destinationOf(decision.made));
}

} // namespace gridwright::jump
