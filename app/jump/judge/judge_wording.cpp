#include "app/jump/judge/judge_wording.h"

#include "app/common/text.h"
#include "app/jump/idea_wording.h"
#include "solver/core/exhaustive.h"

namespace gridwright::jump {
namespace {

std::pair<QString, QString> wordsFor(Family family) {
    const auto words = [](const QString& name, const QString& purpose) { return std::pair(name, purpose); };
    switch (family) {
    case Family::Example: return words(JudgeWording::tr("Examples"), JudgeWording::tr("The statement's own"));
    case Family::Small:
        return words(JudgeWording::tr("Small"), JudgeWording::tr("Tiny grids, and the powers 1, 9, a, z, A and Z"));
    case Family::Rules: return words(JudgeWording::tr("Rules"), JudgeWording::tr("A misread rule changes the answer"));
    case Family::Ideas: return words(JudgeWording::tr("Ideas"), JudgeWording::tr("The best route does something odd"));
    case Family::Thin: return words(JudgeWording::tr("Thin"), JudgeWording::tr("One or two rows or columns"));
    case Family::KnifeEdge:
        return words(JudgeWording::tr("Knife edge"), JudgeWording::tr("Just enough energy or time, or one less"));
    case Family::Sprint: return words(JudgeWording::tr("Sprint"), JudgeWording::tr("Time for only the longest jumps"));
    case Family::OutOfReach:
        return words(JudgeWording::tr("Out of reach"), JudgeWording::tr("Chargers walled off, or too dear to reach"));
    case Family::Strides:
        return words(JudgeWording::tr("Strides"), JudgeWording::tr("The cheapest jumps on lanes of every length"));
    case Family::Twins: return words(JudgeWording::tr("Twins"), JudgeWording::tr("Many chargers of nearly one power"));
    case Family::Ladder:
        return words(JudgeWording::tr("Ladder"), JudgeWording::tr("Each charger pays the way to the next"));
    case Family::Hurry:
        return words(JudgeWording::tr("Hurry"), JudgeWording::tr("Too little time for the cheapest pace"));
    case Family::BreakEven:
        return words(JudgeWording::tr("Break-even"), JudgeWording::tr("A T at which one plan takes over"));
    case Family::Overtaker:
        return words(JudgeWording::tr("Overtaker"), JudgeWording::tr("A far charger wins, but very late"));
    case Family::LateArrival:
        return words(JudgeWording::tr("Late arrival"), JudgeWording::tr("Nearly 1,000 seconds before the long stay"));
    case Family::LongWayHome:
        return words(JudgeWording::tr("Long way home"), JudgeWording::tr("Hundreds of steps after the long stay"));
    case Family::Alphabet:
        return words(JudgeWording::tr("Alphabet"), JudgeWording::tr("Every power from 1 to Z has to be read rightly"));
    case Family::Heavy: return words(JudgeWording::tr("Heavy"), JudgeWording::tr("The most cells, jumps and energy"));
    }
    noSuchValue();
}

QString extentOf(const Level& level) {
    // A programmer reads "2 × 1" as rows by columns, and the rest of Gridwright means the opposite.
    return JudgeWording::tr("%n row(s) of %1", nullptr, level.tiles.height()).arg(numberText(level.tiles.width()));
}

QString amountsOf(const Level& level) {
    return JudgeWording::tr("%1 with E = %2 and T = %3")
        .arg(extentOf(level), numberText(level.energy), numberText(level.seconds));
}

QString originOf(const Judgement::Failure& failure) {
    const Level& from = failure.original;
    const Level& to = failure.level;
    if (amountsOf(from) == amountsOf(to)) return JudgeWording::tr("The level is %1.").arg(amountsOf(to));
    if (from.energy == to.energy && from.seconds == to.seconds)
        return JudgeWording::tr("Shrunk from %1 to %2.").arg(extentOf(from), amountsOf(to));
    return JudgeWording::tr("Shrunk from %1 to %2.").arg(amountsOf(from), amountsOf(to));
}

} // namespace

QString JudgeWording::nameOf(Verdict verdict) {
    switch (verdict) {
    case Verdict::Accepted: return tr("Accepted");
    case Verdict::WrongAnswer: return tr("Wrong answer");
    case Verdict::TimeLimit: return tr("Time limit");
    case Verdict::MemoryLimit: return tr("Memory limit");
    case Verdict::Crash: return tr("Crash");
    case Verdict::CompileError: return tr("Compile error");
    }
    noSuchValue();
}

QString JudgeWording::nameOf(Family family) { return wordsFor(family).first; }

QString JudgeWording::purposeOf(Family family) { return wordsFor(family).second; }

QString JudgeWording::titleOfCase(int index) {
    if (familyOfCase(index) == Family::Example) return tr("Test %1 (example %2)").arg(index + 1).arg(index);
    return tr("Test %1 (%2)").arg(index + 1).arg(nameOf(familyOfCase(index)));
}

QString JudgeWording::headlineOf(const Judgement& judgement) {
    const QString number = numberText(judgement.passed + 1);
    const QString cases = numberText(judgement.cases);
    if (judgement.failure) {
        const Family family = familyOfCase(judgement.passed);
        return tr("%1 on test %2 of %3 (%4)")
            .arg(nameOf(judgement.verdict), number, cases,
                 family == Family::Example ? tr("the statement's example %1").arg(judgement.passed) : nameOf(family));
    }
    if (judgement.verdict != Verdict::Accepted) return nameOf(judgement.verdict);
    if (judgement.stage == Judgement::Stage::Compiling) return tr("Compiling");
    if (judgement.stage == Judgement::Stage::Done) return tr("Accepted: %1 of %1 passed").arg(cases);
    return tr("%1 of %2 passed so far").arg(numberText(judgement.passed), cases);
}

QString JudgeWording::factsOf(const Judgement& judgement) {
    if (!judgement.failure) {
        if (judgement.passed == 0) return {};
        const QString longest = tr("The slowest level took %1 s.").arg(judgement.longestSeconds, 0, 'f', 2);
        const std::int64_t megabytes = (judgement.peakBytes + (1 << 20) - 1) >> 20;
        return megabytes == 0 ? longest : tr("%1 The most memory seen was %2 MB.").arg(longest).arg(megabytes);
    }
    const Judgement::Failure& failure = *judgement.failure;
    QStringList sentences{originOf(failure)};
    if (!failure.isSmallest && judgement.stage > Judgement::Stage::Shrinking)
        sentences << tr("There was no time to shrink it further.");
    sentences << (judgement.reply.number ? tr("The answer is %1, and the program gives %2.")
                                               .arg(numberText(failure.expected), numberText(*judgement.reply.number))
                                         : tr("The answer is %1.").arg(numberText(failure.expected)));
    return sentences.join(' ');
}

QString JudgeWording::answersOf(const Judgement& judgement) {
    if (!judgement.failure || !judgement.reply.number) return {};
    return tr("Expected %1, got %2.").arg(numberText(judgement.failure->expected), numberText(*judgement.reply.number));
}

QString JudgeWording::backgroundOf(const Judgement& judgement) {
    if (!judgement.failure) return factsOf(judgement);
    const Judgement::Failure& failure = *judgement.failure;
    QStringList sentences{originOf(failure)};
    if (!failure.isSmallest && judgement.stage > Judgement::Stage::Shrinking)
        sentences << (failure.level == failure.original ? tr("No smaller one was found in the time.")
                                                        : tr("There was no time to shrink it further."));
    if (failure.suspicion && failure.suspicion->tried > 1)
        sentences << tr("The others compared are its answers to other levels, some made for the purpose.");
    else if (const int left = judgement.cases - judgement.passed - 1; left > 0)
        sentences << tr("The {last test is|%Ln later tests are} not judged.", nullptr, left);
    return sentences.join(' ');
}

QString JudgeWording::causeOf(const Judgement& judgement, Goal goal) {
    if (!judgement.failure) return judgement.reply.trouble;
    const Judgement::Failure& failure = *judgement.failure;
    if (judgement.reply.number)
        return judgement.stage == Judgement::Stage::Done ? ofWrongNumber(failure, *judgement.reply.number, goal)
                                                         : QString();
    const bool isAtALimit = judgement.verdict == Verdict::TimeLimit || judgement.verdict == Verdict::MemoryLimit;
    constexpr std::int64_t longGame = 10'000;
    if (isAtALimit && failure.level.seconds >= longGame && failure.level.tiles.size() < failure.original.tiles.size())
        return judgement.reply.trouble + ' ' +
               tr("Likely mistake: its work grows with T. All but a few thousand seconds are one stay on one charger.");
    if (judgement.verdict == Verdict::TimeLimit)
        return judgement.reply.trouble + ' ' + tr("To check the answers of a slow program, raise the time limit.");
    if (const auto& site = failure.crashSite)
        return judgement.reply.trouble + ' ' + tr("It goes wrong in line %1: %2").arg(site->line).arg(site->code);
    return judgement.reply.trouble;
}

QString JudgeWording::ofWrongNumber(const Judgement::Failure& failure, std::int64_t got, Goal goal) {
    if (const auto& suspicion = failure.suspicion) {
        const int others = suspicion->tried - 1;
        const QString evidence =
            others == 0 ? tr("That gives this very answer.")
            : suspicion->explained == suspicion->tried
                ? tr("That gives this very answer, and fits {the other|all %Ln others} compared.", nullptr, others)
                : tr("That gives this very answer, and fits %1 of the %2 others compared.")
                      .arg(numberText(suspicion->explained - 1), numberText(others));
        return tr("Likely mistake: %1 %2").arg(describe(*suspicion, goal), evidence);
    }
    QStringList sentences{tr("The program's %1").arg(Wording::ofClaim(got, failure.expected, failure.rivals, goal))};
    if (const auto& symptom = failure.symptom) {
        // A likely mistake leads the report, and a mere place to look follows the claim.
        const bool isPlaceToLook =
            symptom->kind == Symptom::Kind::LongGames || symptom->kind == Symptom::Kind::LongWait;
        sentences.insert(isPlaceToLook ? 1 : 0, describe(*symptom));
    } else if (failure.missedIdea) {
        sentences << tr("No more can be had without an idea that it was never seen to use: %1")
                         .arg(IdeaWording::clueTo(*failure.missedIdea));
    }
    return sentences.join(' ');
}

QString JudgeWording::describe(const Symptom& symptom) {
    const QString amount = numberText(symptom.amount);
    const auto horizon = [](const QString& need) {
        return tr("Likely mistake: its horizon, the seconds that it plays one by one, is too short. %1 For N = rows × "
                  "columns, 3N seconds before the long stay and N after it are always enough.")
            .arg(need);
    };
    switch (symptom.kind) {
    case Symptom::Kind::Overflow:
        return tr("Likely mistake: an overflow. It was wrong only where the energy outgrows 32 bits.");
    case Symptom::Kind::Rounding:
        return tr("Likely mistake: a float. It was wrong only in the last digits, where the energy outgrows 24 bits.");
    case Symptom::Kind::HorizonBefore:
        return horizon(tr("The best route takes %1 seconds to reach its long stay.").arg(amount));
    case Symptom::Kind::HorizonAfter:
        return horizon(tr("The best route takes %1 seconds to go home from its long stay.").arg(amount));
    case Symptom::Kind::EitherHorizon:
        return horizon(tr("The best route takes %1 seconds to reach its long stay, and %2 to go home.")
                           .arg(amount, numberText(symptom.secondAmount)));
    case Symptom::Kind::JumpLength:
        return tr("Likely mistake: a limit on jumps. The best route has one of %1 cells, and the program was wrong "
                  "only where there is one as long.")
            .arg(amount);
    case Symptom::Kind::LongGames:
        return tr("It is right on this level with T = %1, so look at how it skips the seconds of a longer game.")
            .arg(amount);
    case Symptom::Kind::LongWait:
        return tr("It was wrong only where T is more than %1 seconds for each cell, so look at how it adds the long "
                  "stay: to which entries, and for how many seconds.")
            .arg(amount);
    }
    noSuchValue();
}

QString JudgeWording::describe(const Suspicion& suspicion, Goal goal) {
    const QString limit = numberText(suspicion.limit);
    switch (suspicion.mistake) {
    case Mistake::ThirtyTwoBits: return tr("it counts in 32 bits, and the answer needs 64.");
    case Mistake::ZeroForNoRoute:
        return tr("it gives 0 where no route ends on %1, and not −1.").arg(Wording::nameOf(goal));
    case Mistake::NoRouteForZero: return tr("it gives −1 where the best route ends with 0, which is a score.");
    case Mistake::CapitalsAsSmallLetters: return tr("it reads A–Z as 10–35, like a–z. They are 36–61.");
    case Mistake::CasesSwapped: return tr("it swaps the cases. a–z are 10–35, and A–Z are 36–61.");
    case Mistake::LettersFromNine: return tr("each letter's power is one too low. a is 10, and A is 36.");
    case Mistake::LettersFromEleven: return tr("each letter's power is one too high. a is 10, and A is 36.");
    case Mistake::CapitalsFromThirtyFive: return tr("each capital's power is one too low. A is 36, and Z is 61.");
    case Mistake::MissesOnePower:
        return tr("it does not charge on “%1”, which has power %2.")
            .arg(QChar(characterOf(static_cast<Tile>(suspicion.limit))), limit);
    case Mistake::OneSecondMore:
    case Mistake::OneSecondLess: {
        const QString seconds = suspicion.mistake == Mistake::OneSecondMore ? "T + 1" : "T − 1";
        return suspicion.limit == 1
                   ? tr("it plays %1 seconds.").arg(seconds)
                   : tr("from T = %1 on, it plays %2 seconds. Check the length of its long wait.").arg(limit, seconds);
    }
    case Mistake::ZeroIsDeath: return tr("it takes an energy of 0 for death. Only less than 0 is.");
    case Mistake::GoesIntoDebt: return tr("it lets the energy fall below 0 on the way.");
    case Mistake::CostsItsLength: return tr("it pays k for a jump of k cells, and not k².");
    case Mistake::JumpsOverWalls: return tr("it jumps over walls.");
    case Mistake::JumpsDiagonally: return tr("it jumps diagonally.");
    case Mistake::LandingCharges: return tr("it charges on landing. Only a second of waiting charges.");
    case Mistake::LeavingCharges: return tr("it charges in the second in which it jumps off. Only waiting charges.");
    case Mistake::EndsOnTheTarget:
        return tr("it never leaves %1. A route may land there, go on and come back.").arg(Wording::nameOf(goal));
    case Mistake::WaitsOnlyOnChargers:
        return tr("it waits only on chargers. Any cell will do, %1 too.").arg(Wording::nameOf(goal));
    case Mistake::StartsOnAnyCharger:
        return tr("it charges on a cell that it has not reached. Its mark for “out of reach”, about %1, gains energy "
                  "until it counts.")
            .arg(numberText(-suspicion.limit));
    case Mistake::ShortJumps:
        return tr("it {moves only one cell at a time|never jumps more than %Ln cells}. Any length is allowed.", nullptr,
                  static_cast<int>(suspicion.limit));
    case Mistake::NeverCharges: return tr("it never charges.");
    case Mistake::StrongestChargerOnly: return tr("it charges only on the strongest charger. A weaker one can pay.");
    case Mistake::NearestChargerOnly: return tr("it charges only on the nearest charger. A further one can pay.");
    case Mistake::OneChargerOnly: return tr("it charges on one cell only. One charger can pay the way to another.");
    case Mistake::ExtrapolatesEarly:
        return tr("it stops by second %1 and extends the last gain. The best plan takes over later than that.")
            .arg(limit);
    }
    noSuchValue();
}

} // namespace gridwright::jump
