#pragma once

#include "app/jump/judge/judgement.h"
#include "app/jump/wording.h"

namespace gridwright::jump {

/// Words for a judgement, and for the levels that it is made on.
struct JudgeWording {
    Q_DECLARE_TR_FUNCTIONS(JudgeWording)

public:
    static QString nameOf(Verdict verdict);
    static QString nameOf(Family family);
    static QString purposeOf(Family family);
    /// "Test 18 (Knife edge)", for an index from 0.
    static QString titleOfCase(int index);

    /// "Wrong answer on test 18 of 122 (Knife edge)", or what is being done.
    static QString headlineOf(const Judgement& judgement);
    /// What became of the failing level; or what an accepted program took.
    static QString factsOf(const Judgement& judgement);
    /// "Expected 495, got −1.", or nothing if the program gave no number.
    static QString answersOf(const Judgement& judgement);
    /// For the window, which has those first: where a failing level comes from, and what else was run.
    static QString backgroundOf(const Judgement& judgement);
    /// The likely mistake, or whatever else went wrong.
    static QString causeOf(const Judgement& judgement, Goal goal = Goal::Flag);

private:
    static QString describe(const Suspicion& suspicion, Goal goal);
    static QString describe(const Symptom& symptom);
    static QString ofWrongNumber(const Judgement::Failure& failure, std::int64_t got, Goal goal);
};

} // namespace gridwright::jump
