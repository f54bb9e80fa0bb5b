#include "app/jump/wording.h"

#include "app/common/text.h"
#include "app/jump/idea_wording.h"
#include "gridwright/unstable/jump_judging.h"
#include "solver/core/cells.h"
#include "solver/core/exhaustive.h"

namespace gridwright::jump {
namespace {

/// Plural forms depend on the last digits only, and `tr` takes an int.
int pluralOf(std::int64_t number) { return static_cast<int>(number < 1000 ? number : 1000 + number % 1000); }

QString tradeOffOf(const Phase& phase) {
    if (phase.power == 0)
        return Wording::tr("A jump of k cells costs k², so with time to spare single steps are cheapest.");
    const int length = cheapestJump(phase.power);
    const QString forgone = Wording::tr("A second spent travelling forgoes %1 energy").arg(phase.power);
    if (length == 1) return Wording::tr("%1, too little to pay for longer jumps.").arg(forgone);
    const QString ideal = Wording::tr("%1, so jumps of %2 are the cheapest way across").arg(forgone).arg(length);
    if (phase.longestJump > length)
        return Wording::tr("%1; here one of %2 fits the distance better.").arg(ideal).arg(phase.longestJump);
    return phase.longestJump < length
               ? Wording::tr("%1; here the way allows at most %2.").arg(ideal).arg(phase.longestJump)
           : phase.shortestJump < length ? Wording::tr("%1, where they fit.").arg(ideal)
                                         : ideal + '.';
}

bool carriesOut(const Phase& phase, const HeldIdea& held) {
    const bool travels = phase.shortestJump > 0;
    switch (held.idea) {
    case Idea::Overcharge: return phase.kind == Phase::Kind::TopUp && phase.to.cell == held.cells[0];
    case Idea::Ladder: return phase.kind == Phase::Kind::TopUp && phase.to.cell == held.cells[1];
    case Idea::Refusal: return phase.kind == Phase::Kind::LongCharge || phase.kind == Phase::Kind::Direct;
    case Idea::Overshoot: return phase.overshoots;
    case Idea::LongWay: return travels && phase.from.cell == held.cells[0];
    case Idea::BackFirst:
    case Idea::Sprint: return phase.kind == Phase::Kind::Approach;
    case Idea::PassBy: return travels && contains(phase.passed, held.cells[0]);
    }
    noSuchValue();
}

} // namespace

QString Wording::rulesInBrief() {
    return tr("When the time runs out, be on the flag with all the energy you can. Each second, jump k cells in a line "
              "and over no wall, for k² energy; or wait, and on a charger gain its number.");
}

QString Wording::moreRules() {
    return tr("A jump goes up, down, left or right, never diagonally, and costs 1 for one cell, 4 for two, 9 for "
              "three. Energy may not "
              "fall below 0. You may wait anywhere. Reaching the flag early does not end the game, and ending anywhere "
              "else loses it. Your score is the energy that you have left, and par is the best score possible.");
}

QString Wording::nameOf(Goal goal) { return goal == Goal::Flag ? tr("the flag") : tr("the target"); }

QString Wording::amountsOf(const Level& level) {
    const auto brief = [](std::int64_t amount) {
        const QString digits = QString::number(amount);
        constexpr int mostSpeltOut = 6;
        if (digits.size() > mostSpeltOut && digits.front() == '1' && digits.count('0') == digits.size() - 1) {
            QString power = "10";
            for (const QChar digit : QString::number(digits.size() - 1))
                power += QStringView(u"⁰¹²³⁴⁵⁶⁷⁸⁹")[digit.digitValue()];
            return power;
        }
        return amount > contestAmount ? shortNumberText(amount) : numberText(amount);
    };
    return tr("%1 energy · %2 s").arg(brief(level.energy), brief(level.seconds));
}

QString Wording::secondsText(std::int64_t seconds) {
    return tr("%1 second(s)", nullptr, pluralOf(seconds)).arg(numberText(seconds));
}

QString Wording::factsOf(const Level& level) {
    return tr("Jump · %1 × %2 · %3 energy · %4")
        .arg(level.tiles.width())
        .arg(level.tiles.height())
        .arg(numberText(level.energy), secondsText(level.seconds));
}

QString Wording::ofCharger(const Level& level, Cell cell) {
    return tr("the +%1 at %2").arg(numberText(level.tiles[cell]), cellText(cell));
}

QString Wording::parText(std::int64_t par) { return par < 0 ? tr("cannot be won") : tr("par %1").arg(numberText(par)); }

QString Wording::nameOf(Difficulty difficulty) {
    switch (difficulty) {
    case Difficulty::Easy: return tr("Easy");
    case Difficulty::Medium: return tr("Medium");
    case Difficulty::Hard: return tr("Hard");
    case Difficulty::Expert: return tr("Expert");
    }
    noSuchValue();
}

QString Wording::ofCell(const Level& level, Cell cell) {
    if (cell == level.start) return tr("start");
    if (cell == level.target) return tr("flag");
    const int tile = level.tiles[cell];
    return tile == wall ? tr("wall") : tile == empty ? tr("empty") : tr("charger of power %1").arg(tile);
}

QString Wording::ofMove(const Level& level, const Position& from, const Move& move) {
    const QString amount = numberText(move.amount);
    if (move.action == Action::Wait && level.tiles[from.cell] > 0)
        return tr("Charge %1 s at power %2").arg(amount).arg(int{level.tiles[from.cell]});
    switch (move.action) {
    case Action::Up: return tr("Up %1").arg(amount);
    case Action::Down: return tr("Down %1").arg(amount);
    case Action::Left: return tr("Left %1").arg(amount);
    case Action::Right: return tr("Right %1").arg(amount);
    case Action::Wait: return tr("Wait %1 s").arg(amount);
    }
    noSuchValue();
}

QString Wording::ofRun(const Level& level, const Track& track, const Run& run) {
    QString once = ofMove(level, track.at(run.firstMove), track.route()[run.firstMove]);
    if (run.moves == 2) return tr("%1, twice").arg(once);
    return run.moves == 1 ? once : tr("%1, %2 times").arg(once, numberText(run.moves));
}

QString Wording::sentenceOf(const Track& track, const Run& run) {
    const Position& from = track.at(run.firstMove);
    const Position& to = track.at(run.firstMove + run.moves);
    const QString state =
        tr("That leaves %1 energy, with %2 to go.").arg(numberText(to.energy), secondsText(to.secondsLeft));
    if (from.cell != to.cell)
        return tr("Jump from %1 to %2, for %3 energy. %4")
            .arg(cellText(from.cell), cellText(to.cell), numberText(from.energy - to.energy), state);
    return tr("Wait on %1 for %2, gaining %3. %4")
        .arg(cellText(from.cell), secondsText(from.secondsLeft - to.secondsLeft), numberText(to.energy - from.energy),
             state);
}

QString Wording::shortTextOf(const Route& route) {
    QStringList runs;
    for (const auto& [first, moves] : runsOf(route))
        runs << qs(routeText({route[first]})) + (moves > 1 ? QChar(u'×') + QString::number(moves) : QString());
    return runs.join(' ');
}

QString Wording::routeNameOf(Owner owner) {
    switch (owner) {
    case Owner::Player: return tr("Your route");
    case Owner::Solver: return tr("The best route");
    case Owner::Other: return tr("Another route");
    }
    noSuchValue();
}

QString Wording::ofRefusal(Refusal refusal, const Position& from, const Move& move) {
    switch (refusal) {
    case Refusal::NoTime:
        return from.secondsLeft == 0 ? tr("Time is up.")
                                     : tr("That takes too long: only %1 left.").arg(secondsText(from.secondsLeft));
    case Refusal::OffGrid: return tr("That would leave the grid.");
    case Refusal::Wall: return tr("A jump can neither cross a wall nor land on one.");
    case Refusal::NoEnergy:
        return tr("A jump of %1 costs %2 energy, and there is only %3.")
            .arg(numberText(move.amount), numberText(move.amount * move.amount), numberText(from.energy));
    case Refusal::None: return {};
    }
    noSuchValue();
}

QString Wording::nameOf(const Phase& phase) {
    switch (phase.kind) {
    case Phase::Kind::Approach: return tr("Reach the first charger");
    case Phase::Kind::TopUp:
        return phase.surplusSeconds > 0 ? tr("Charge more than a walk needs") : tr("Charge just enough");
    case Phase::Kind::Travel: return tr("Travel");
    case Phase::Kind::LongCharge: return tr("The long charge");
    case Phase::Kind::RunHome: return tr("The run home");
    case Phase::Kind::Direct: return tr("Go straight there");
    case Phase::Kind::Idle: return tr("Sit out the clock");
    }
    noSuchValue();
}

QString Wording::sentenceOf(const Phase& phase, const Ideas& ideas) {
    QStringList parts{factsOf(phase)};
    for (const HeldIdea& held : ideas.held)
        if (carriesOut(phase, held))
            parts << tr("Idea: %1, %2.")
                         .arg(IdeaWording::nameOf(held.idea).toLower(), IdeaWording::priceOf(ideas.par, held));
    return parts.join(' ');
}

QString Wording::factsOf(const Phase& phase) {
    const QString there = cellText(phase.to.cell);
    const QString change = numberText(std::abs(phase.to.energy - phase.from.energy));
    const QString jumps = tr("%n jump(s) to %1, for %2 energy.", nullptr, phase.moves).arg(there, change);
    const QString seconds = secondsText(phase.seconds());
    switch (phase.kind) {
    case Phase::Kind::Approach:
        if (phase.passed.size() > 1)
            return tr("%1 It passes the charger at %2, as a second is worth more further on, so it all comes out of "
                      "the starting %3.")
                .arg(jumps, cellText(phase.passed.front()), numberText(phase.from.energy));
        return tr("%1 Nothing can be charged before then, so it all comes out of the starting %2.")
            .arg(jumps, numberText(phase.from.energy));
    case Phase::Kind::TopUp:
        if (phase.surplusSeconds > 0)
            return tr("%1 on %2 at power %3 gives %4. That is %5 more than single steps would need: the rest pays for "
                      "longer jumps, which reach a stronger charger sooner.")
                .arg(seconds, there, QString::number(phase.power), change, secondsText(phase.surplusSeconds));
        return tr("%1 on %2 at power %3 gives %4: enough to get on, and no more, as a second is worth more on a "
                  "stronger charger.")
            .arg(seconds, there, QString::number(phase.power), change);
    case Phase::Kind::LongCharge:
        return tr("Every second that can be spared is spent on %1: %2 at power %3 gives %4.")
            .arg(there, seconds, QString::number(phase.power), change);
    case Phase::Kind::Idle: return tr("Waiting on %1 for %2 costs nothing.").arg(there, seconds);
    case Phase::Kind::Direct:
        return phase.longestJump > 1
                   ? tr("%1 No charger repays a wait, and time is too short for single steps.").arg(jumps)
                   : tr("%1 No charger repays a wait. %2").arg(jumps, tradeOffOf(phase));
    case Phase::Kind::Travel:
        // What such a second forgoes is the power of a charger that lies ahead, which a phase does not know.
        return tr("%1 Each second saved here goes to a stronger charger, and each unit spent has to be charged at %2.")
            .arg(jumps)
            .arg(phase.power);
    case Phase::Kind::RunHome: return jumps + ' ' + tradeOffOf(phase);
    }
    noSuchValue();
}

QString Wording::ofRival(const Rival& rival) {
    return tr("%1, power %2").arg(cellText(rival.charger)).arg(rival.power);
}

QString Wording::nameOf(const Diagnosis& diagnosis) {
    switch (diagnosis.cause) {
    case Diagnosis::Cause::WalledOff: return tr("Walled off");
    case Diagnosis::Cause::ShortOfEnergy: return tr("Short of energy");
    case Diagnosis::Cause::ShortOfTime: return tr("Short of time");
    case Diagnosis::Cause::ShortOfBoth: return tr("Short of energy and time");
    }
    noSuchValue();
}

QString Wording::sentenceOf(const Level& level, const Diagnosis& diagnosis, Goal goal) {
    QStringList parts{
        diagnosis.furthest == level.start
            ? tr("No cell nearer %1 than the start can be reached.").arg(nameOf(goal))
            : tr("The nearest that one can get to %1 is %2.").arg(nameOf(goal), cellText(diagnosis.furthest))};
    if (diagnosis.cause == Diagnosis::Cause::WalledOff)
        return (parts << tr("Walls cut it off, whatever the energy and the time.")).join(' ');
    parts << (diagnosis.leastSeconds ? tr("With T = %1 it could be won.").arg(numberText(*diagnosis.leastSeconds))
                                     : tr("No amount of time is enough with this energy."));
    parts << (diagnosis.leastEnergy ? tr("With E = %1 it could be won.").arg(numberText(*diagnosis.leastEnergy))
                                    : tr("No amount of energy is enough in this time."));
    return parts.join(' ');
}

QString Wording::ofGrading(const Level& level, const Grading& grading, Difficulty difficulty) {
    const auto chargers = std::ranges::count_if(level.tiles, [](Tile tile) { return tile > 0; });
    if (chargers == 0)
        return tr("%1. There is no charger, so there is only the way to choose.").arg(nameOf(difficulty));
    const Grading::Strategy best = std::ranges::max({Grading::Straight, Grading::Nearest, Grading::Strongest}, {},
                                                    [&](Grading::Strategy one) { return grading.scores[one]; });
    const std::int64_t score = grading.scores[best];
    if (score < 0) return tr("%1. No simple plan reaches the flag.").arg(nameOf(difficulty));
    const QString plan = best == Grading::Straight  ? tr("no charger")
                         : chargers == 1            ? tr("the charger")
                         : best == Grading::Nearest ? tr("only the nearest charger")
                                                    : tr("only the strongest charger");
    if (score == grading.par) return tr("%1. Par can be had with %2.").arg(nameOf(difficulty), plan);
    return tr("%1. The best simple plan uses %2, and misses par by %3.")
        .arg(nameOf(difficulty), plan, shortNumberText(grading.par - score));
}

QString Wording::ofReview(const Level& level, const Route& route, const Review& review) {
    const auto named = [&](int move) { return tr("Move %1 (%2)").arg(move + 1).arg(qs(routeText({route[move]}))); };
    const Position& end = review.positions.back();
    QStringList parts;
    if (const auto losing = review.firstLosingMove())
        parts << (review.best[*losing + 1] < 0
                      ? tr("%1 is the first to lose: it puts the flag out of reach.").arg(named(*losing))
                      : tr("%1 is the first to lose: the best still to be had falls from %2 to %3.")
                            .arg(named(*losing), numberText(review.best[*losing]),
                                 numberText(review.best[*losing + 1])));
    if (review.refusal != Refusal::None)
        parts << tr("%1 is illegal. %2")
                     .arg(named(review.legalMoves()), ofRefusal(review.refusal, end, route[review.legalMoves()]));
    else if (end.secondsLeft > 0)
        parts << tr("The route stops on %1 with %2 unused; it must fill T exactly.")
                     .arg(cellText(end.cell), secondsText(end.secondsLeft));
    else if (end.cell != level.target)
        parts << tr("The route ends on %1, not on the flag, and scores −1.").arg(cellText(end.cell));
    else
        parts << (parts.isEmpty() ? tr("The route is optimal: it scores %1.") : tr("The route scores %1."))
                     .arg(numberText(end.energy));
    return parts.join(' ');
}

QString Wording::ofClaim(std::int64_t claim, std::int64_t best, const std::vector<Rival>& rivals, Goal goal) {
    if (claim == best) return tr("%1 is right.").arg(numberText(claim));
    if (claim == static_cast<std::int32_t>(best))
        return tr("%1 is too low: it is what the right answer, %2, becomes in 32 bits.")
            .arg(numberText(claim), numberText(best));
    if (best < 0 && claim < 0) return tr("%1 is too low: with no route, the answer is −1.").arg(numberText(claim));
    if (best < 0)
        return tr("%1 is too high: %2 cannot be reached, so the answer is −1.").arg(numberText(claim), nameOf(goal));
    if (claim > best)
        return tr("%1 is too high, by %2: no route earns it.").arg(numberText(claim), numberText(claim - best));
    if (claim == -1) return tr("−1 is too low: %1 can be reached, with %2.").arg(nameOf(goal), numberText(best));
    QString low = tr("%1 is too low, by %2.").arg(numberText(claim), numberText(best - claim));
    const auto rival = std::ranges::find(rivals, claim, &Rival::score);
    if (claim >= 0 && rival != rivals.end())
        return tr("%1 It is the best score of the plan that charges at %2.").arg(low, ofRival(*rival));
    return low;
}

QString Wording::ofBest(const Known<Solution>& best) {
    if (!best.isKnown()) return tr("The time ran out before the best route was found, so the answer is not known.");
    if (best->energy < 0) return tr("No route ends on the flag, so the answer is −1.");
    return tr("The best final energy is %1.").arg(numberText(best->energy));
}

} // namespace gridwright::jump
